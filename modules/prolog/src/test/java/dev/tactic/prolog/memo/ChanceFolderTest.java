package dev.tactic.prolog.memo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.prolog.Engine;
import dev.tactic.prolog.FixedHost;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.PrologException;
import dev.tactic.prolog.Query;
import dev.tactic.prolog.Snapshot;
import dev.tactic.prolog.Source;
import dev.tactic.prolog.Stopped;
import dev.tactic.prolog.replay.RandomProgram;
import dev.tactic.prolog.runtime.RunningEngine;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/** Holds all the runs with folded chance equal to all those with real draws. */
class ChanceFolderTest {
  private static final int MOST_RUNS = 300;

  /** Counts through every script of draws. */
  private static final class EveryRun extends FixedHost {
    /** For all that a run has shown, the most inferences that such a run took. */
    final Map<String, Long> results = new TreeMap<>();

    int runs;
    boolean stopped;
    private final boolean folds;
    private final List<long[]> script = new ArrayList<>();
    private final StringBuilder seen = new StringBuilder();
    private int drawn;

    EveryRun(String program, String goal, boolean folds) {
      this.folds = folds;
      RunningEngine engine = new RunningEngine(this);
      CallMemo.of(engine.machine()).rememberEverything();
      engine.load(Source.of("main.pl", program));
      Snapshot loaded = engine.snapshot();
      do {
        engine.restore(loaded);
        run(engine, goal);
      } while (++runs < MOST_RUNS && advance());
    }

    private void run(Engine engine, String goal) {
      seen.setLength(0);
      drawn = 0;
      try (Query query = engine.query(goal)) {
        for (int i = 0; i < 3 && query.next().isPresent(); i++) {
          seen.append(query.answerText()).append(';');
        }
      } catch (PrologException error) {
        seen.append(error.ball());
      } catch (Stopped stop) {
        stopped = true;
      }
      results.merge(seen.toString().replaceAll("_G?\\d+", "_"), engine.inferences(), Math::max);
    }

    private boolean advance() {
      while (!script.isEmpty()) {
        long[] last = script.get(script.size() - 1);
        if (++last[0] < last[1]) {
          return true;
        }
        script.remove(script.size() - 1);
      }
      return false;
    }

    @Override
    public long draw(long bound, Location at) {
      if (drawn == script.size()) {
        script.add(new long[] {0, bound});
      }
      assertThat(script.get(drawn)[1]).as("the same draws lead to the same range").isEqualTo(bound);
      return script.get(drawn++)[0];
    }

    @Override
    public void print(String text) {
      seen.append(text);
    }

    @Override
    public boolean foldsChance() {
      return folds;
    }

    @Override
    public boolean remembersCalls() {
      return folds;
    }
  }

  @Test
  void randomProgramsGiveTheSameResultsAndNoFewerInferences() {
    int fewerRuns = 0;
    for (int seed = 0; seed < Integer.getInteger("seeds", 400); seed++) {
      String program =
          new RandomProgram(seed)
              .text
              .replace("member(", "random_member(")
              .replace("random_member(K", "member(K")
              .replace("between(", "random_between(")
              .replace("!", seed % 2 == 0 ? "!" : "maybe");
      program = seed % 3 == 0 ? program : program.replaceAll("write\\((\\w+)\\)", "maybe");
      EveryRun real = new EveryRun(program, "p4(X, Y)", false);
      EveryRun folded = real.runs == MOST_RUNS ? null : new EveryRun(program, "p4(X, Y)", true);
      if (folded != null && !folded.stopped) {
        assertThat(folded.results.keySet()).as(program).isEqualTo(real.results.keySet());
        real.results.forEach(
            (result, most) ->
                assertThat(folded.results.get(result)).as(result).isGreaterThanOrEqualTo(most));
        fewerRuns += folded.runs < real.runs ? 1 : 0;
      }
    }
    assertThat(fewerRuns).isGreaterThan(40);
  }

  @Test
  void anAnswerThatTheCallerIgnoresMakesNoOutcome() {
    String program =
        "s(0, 0, 0) :- !. s(D, Move, V) :- E is D - 1, findall(W, (between(1, 9, _), s(E, _, W)), Ws), sum_list([1|Ws], V), random_between(1, 9, Move).";
    EveryRun folded = new EveryRun(program, "s(4, M, V)", true);
    assertThat(folded.stopped).isFalse();
    assertThat(folded.results).hasSize(9).containsKey("M = 9,\nV = 820;");
  }

  @Test
  void aVariableThatIsOnlyHandedOnIsNotIgnored() {
    EveryRun folded =
        new EveryRun(
            "go :- a(_). a(X) :- b(X), write(X). b(X) :- random_between(1, 3, X).", "go", true);
    assertThat(folded.results).containsOnlyKeys("1true;", "2true;", "3true;");
  }

  @Test
  void aFoldedCallOfDifMakesLaterBuiltInsNoCheaper() {
    String program =
        ":- dynamic d/1. go :- p(X), write(X), \\+ retract(d([a, b, c])). p(X) :- dif(a, b), random_between(1, 3, X).";
    EveryRun folded = new EveryRun(program, "go", true);
    new EveryRun(program, "go", false)
        .results.forEach(
            (result, most) -> assertThat(folded.results.get(result)).isGreaterThanOrEqualTo(most));
  }
}
