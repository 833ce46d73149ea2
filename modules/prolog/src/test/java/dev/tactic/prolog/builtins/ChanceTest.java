package dev.tactic.prolog.builtins;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.prolog.Engine;
import dev.tactic.prolog.FixedHost;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.Query;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A proof is only sound if all that a program learns of chance and time comes from its host. */
class ChanceTest {
  /** Gives every sequence of draws in turn, as an odometer would. */
  private static final class Odometer extends FixedHost {
    final List<long[]> wheels = new ArrayList<>();
    int next;
    int unlisted;

    @Override
    public long draw(long bound, Location at) {
      if (next == wheels.size()) {
        wheels.add(new long[] {0, bound});
      }
      return wheels.get(next++)[0];
    }

    @Override
    public double drawFraction(Location at) {
      unlisted++;
      return 0.5;
    }

    @Override
    public double readClock(Location at) {
      unlisted++;
      return 0;
    }

    boolean advance() {
      next = 0;
      while (!wheels.isEmpty()) {
        long[] last = wheels.get(wheels.size() - 1);
        if (++last[0] < last[1]) {
          return true;
        }
        wheels.remove(wheels.size() - 1);
      }
      return false;
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          X is random(9)                   |  9 |  9
          random(1, 10, X)                 |  9 |  9
          random_between(1, 9, X)          |  9 |  9
          random_member(X, [a,b,c])        |  3 |  3
          random_select(X, [a,b,c], R)     |  3 |  3
          random_select(x, L, [a,b])       |  3 |  3
          random_permutation([a,b,c,d], X) | 24 | 24
          random_subseq([a,b,c], X, _)     |  8 |  8
          random_perm2(a, b, X, Y)         |  2 |  2
          randseq(2, 4, X)                 | 12 | 12
          randset(2, 4, X)                 | 12 |  6
          (maybe -> X = a ; X = b)         |  2 |  2
          (maybe(0.3) -> X = a ; X = b)    | 10 |  2
          (maybe(1, 3) -> X = a ; X = b)   |  3 |  2
          time(X = 1), sleep(1)            |  1 |  1
          """)
  void fewRunsGiveEveryOutcome(String goal, int expectedRuns, int expectedOutcomes) {
    Odometer host = new Odometer();
    Engine engine = Engine.create(host);
    Set<String> outcomes = new HashSet<>();
    int runs = 0;
    do {
      try (Query query = engine.query(goal)) {
        assertThat(query.next()).isPresent();
        outcomes.add(query.answerText());
        runs++;
      }
    } while (host.advance());
    assertThat(runs).isEqualTo(expectedRuns);
    assertThat(outcomes).hasSize(expectedOutcomes);
    assertThat(host.unlisted).isZero();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "random(_)",
        "random(0, 1.0, _)",
        "_ is random_float",
        "_ is cputime",
        "_ is realtime",
        "get_time(_)",
        "statistics(runtime, _)",
        "statistics(inferences, _)",
        "call_with_time_limit(1, true)"
      })
  void whatCannotBeListedIsToldToTheHost(String goal) {
    Odometer host = new Odometer();
    assertThat(Engine.create(host).query(goal).next()).isPresent();
    assertThat(host.unlisted).isPositive();
  }
}
