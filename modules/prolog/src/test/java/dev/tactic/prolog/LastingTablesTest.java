package dev.tactic.prolog;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class LastingTablesTest {
  private static final String PROGRAM =
      """
      :- table steps/2, via/2, reach/2, best(_, max), offset/2, risky/2.
      :- dynamic extra/1.
      extra(0).
      steps(N, 0) :- N =< 1, !.
      steps(N, S) :- A is N // 2, B is N - 3, steps(A, X), steps(B, Y), length(_, 2), !, S is X + Y + 1.
      via(N, S) :- steps(N, A), offset(N, B), S is A + B.
      offset(N, S) :- extra(E), steps(N, A), S is A + E.
      reach(N, M) :- reach(N, K), M is (K * 2) mod 7.
      reach(N, N).
      best(N, S) :- between(1, N, K), steps(K, S).
      risky(N, S) :- steps(N, S), ( S mod 3 =:= 0 -> throw(three) ; true ).
      """;

  private static final List<String> GOALS =
      List.of(
          "steps(%d, S)",
          "via(%d, S)",
          "findall(M, reach(%d, M), S)",
          "best(%d, S)",
          "catch(risky(%d, S), three, S = caught)",
          "retract(extra(_)), assertz(extra(%d))",
          "abolish_all_tables, steps(%d, _), length(L, 1), term_to_atom(L, S)");

  @Test
  void anAggregatedArgumentMustBeUnbound() {
    assertThat(
            Bench.of(":- table p(_, max). p(a, 1).").answers("catch(p(a, 1), error(E, _), true)"))
        .containsExactly("E = uninstantiation_error(1)");
  }

  private static final class Switch extends FixedHost {
    final boolean remembers;
    long inferences;

    Switch(boolean remembers) {
      this.remembers = remembers;
    }

    @Override
    public boolean remembersCalls() {
      return remembers;
    }

    @Override
    public Limits limits() {
      return super.limits().withInferences(inferences);
    }
  }

  @Property(tries = 40, seed = "15")
  void aQueryCannotTellThatTablesLast(@ForAll long seed) {
    assertThat(transcript(seed, true)).isEqualTo(transcript(seed, false));
  }

  private static List<String> transcript(long seed, boolean remembers) {
    Random random = new Random(seed);
    Switch host = new Switch(remembers);
    host.inferences = 100_000;
    Engine engine = Engine.create(host);
    assertThat(engine.load(Source.of("p.pl", PROGRAM))).isEmpty();
    List<String> lines = new ArrayList<>();
    for (int round = 0; round < 20; round++) {
      host.inferences = random.nextInt(4) == 0 ? 50 + random.nextInt(1_000) : 100_000;
      List<String> goals = new ArrayList<>();
      for (int part = random.nextInt(3); part >= 0; part--) {
        goals.add(
            GOALS
                .get(random.nextInt(GOALS.size()))
                .formatted(1 + random.nextInt(40))
                .replaceAll("\\b[SL]\\b", "$0" + part));
      }
      try (Query query = engine.query(String.join(", ", goals))) {
        lines.add(query.next().isPresent() ? query.answerText() : "false");
      } catch (Stopped stopped) {
        lines.add(stopped.location() + " " + stopped.getMessage());
      }
      lines.add(goals + " took " + engine.inferences());
    }
    return lines;
  }

  @Test
  void aLaterQueryTakesTheTableAndDoesNoWork() {
    int[] looks = new int[1];
    Engine engine =
        Engine.create(
            new FixedHost() {
              @Override
              public boolean remembersCalls() {
                return true;
              }

              @Override
              public boolean interrupted() {
                looks[0]++;
                return false;
              }
            });
    engine.load(
        Source.of("p.pl", ":- table slow/0. slow :- forall(between(1, 1000000, _), true)."));
    assertThat(engine.once(Term.atom("slow"))).isPresent();
    int first = looks[0];
    assertThat(engine.once(Term.atom("slow"))).isPresent();
    // The host is asked once for each slice of real work.
    assertThat(looks[0] - first).isLessThan(first / 4);
  }

  @Test
  void aTableSurvivesAnAssert() {
    Bench bench = Bench.of(":- table p/1. :- dynamic q/1. q(1). p(X) :- q(X).");
    assertThat(bench.answers("p(A), retract(q(1)), assertz(q(2)), p(B)"))
        .containsExactly("A = 1, B = 1");
  }
}
