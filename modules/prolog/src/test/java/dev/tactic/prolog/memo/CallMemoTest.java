package dev.tactic.prolog.memo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.prolog.Caveat;
import dev.tactic.prolog.FixedHost;
import dev.tactic.prolog.Limits;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.PrologException;
import dev.tactic.prolog.Proof;
import dev.tactic.prolog.Query;
import dev.tactic.prolog.Source;
import dev.tactic.prolog.Stopped;
import dev.tactic.prolog.Term;
import dev.tactic.prolog.replay.RandomProgram;
import dev.tactic.prolog.runtime.PausingQuery;
import dev.tactic.prolog.runtime.RunningEngine;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds runs with remembering equal to runs without, in all that a host can see. */
class CallMemoTest {
  private static final int MOST_ANSWERS = 40;

  private static final String MINIMAX =
      """
      top([After|More], Me, Value) :- worth(After, Me, V), top(More, Me, W), larger(V, W, Value).
      top([], _, -9).
      options(B, Me, Os) :- findall(After, select(e, B, Me, After), Os).
      worth(B, Me, 1) :- three(B, Me).
      worth(B, Me, 0) :- \\+ three(B, Me), \\+ memberchk(e, B).
      worth(B, Me, V) :- \\+ three(B, Me), memberchk(e, B), rival(Me, You),
          options(B, You, Os), top(Os, You, W), V is -W.
      larger(V, W, V) :- V >= W.
      larger(V, W, W) :- V < W.
      rival(x, o). rival(o, x).
      three(B, M) :- member([I, J, K], [[1,2,3],[4,5,6],[7,8,9],[1,4,7],[2,5,8],[3,6,9],[1,5,9],[3,5,7]]),
          nth1(I, B, M), nth1(J, B, M), nth1(K, B, M), !.
      """;

  /** An engine, and everything that it has told its host. */
  private static final class Run extends FixedHost {
    final List<String> seen = new ArrayList<>();
    final RunningEngine engine;
    final CallMemo memo;
    Limits limits = super.limits();
    private final boolean remembers;
    private long draws;

    Run(String program, boolean remembers) {
      this.remembers = remembers;
      engine = new RunningEngine(this);
      memo = CallMemo.of(engine.machine());
      engine.load(Source.of("main.pl", program));
    }

    void ask(String goal, int mostAnswers) {
      try (Query query = engine.query(goal)) {
        for (int i = 0; i < mostAnswers && query.next().isPresent(); i++) {
          seen.add(query.answerText() + " " + query.mayHaveMore() + " " + engine.inferences());
        }
      } catch (PrologException error) {
        seen.add(error.location() + " " + error.ball());
      } catch (Stopped stopped) {
        seen.add(stopped.location() + " " + stopped.getMessage());
      }
      seen.add("took " + engine.inferences());
    }

    @Override
    public boolean remembersCalls() {
      return remembers;
    }

    @Override
    public boolean endsLuck() {
      return true;
    }

    @Override
    public Limits limits() {
      return limits == null ? super.limits() : limits;
    }

    @Override
    public void print(String text) {
      seen.add(text);
    }

    @Override
    public void caveat(Caveat caveat) {
      seen.add(caveat.toString());
    }

    @Override
    public long draw(long bound, Location at) {
      seen.add("draw at " + at);
      return draws++ % bound;
    }
  }

  /** Runs the script both ways, and returns how many calls were answered from memory. */
  private static long compare(String program, boolean everything, Consumer<Run> script) {
    Run plain = new Run(program, false);
    Run remembering = new Run(program, true);
    if (everything) {
      remembering.memo.rememberEverything();
    }
    script.accept(plain);
    script.accept(remembering);
    for (int i = 0; i < plain.seen.size(); i++) {
      assertThat(remembering.seen.get(i))
          .as("line %d of %s", i, program)
          .isEqualTo(plain.seen.get(i));
    }
    assertThat(remembering.seen).hasSameSizeAs(plain.seen);
    assertThat(plain.memo.hits()).isZero();
    return remembering.memo.hits();
  }

  @Test
  void randomProgramsCannotTell() {
    long hits = 0;
    for (int seed = 0; seed < Integer.getInteger("seeds", 300); seed++) {
      Random random = new Random(seed);
      List<Consumer<Run>> steps = new ArrayList<>();
      for (int i = 0; i < 12; i++) {
        String call =
            "p" + (2 + random.nextInt(3)) + (random.nextInt(4) == 0 ? "(X, X)" : "(X, Y)");
        String change = random.nextBoolean() ? "" : ", (retract(d(1)) -> true ; assertz(d(1)))";
        int answers = 1 + random.nextInt(random.nextBoolean() ? 3 : MOST_ANSWERS);
        long limit = random.nextInt(5) == 0 ? 1 + random.nextInt(80) : 100_000;
        steps.add(
            run -> {
              run.limits = run.limits.withInferences(limit);
              run.ask(call + ", print(X-Y)" + change, answers);
            });
      }
      hits += compare(new RandomProgram(seed).text, true, run -> steps.forEach(s -> s.accept(run)));
    }
    assertThat(hits).isGreaterThan(2000);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "p(X) :- q(Y), X is Y + random(5).",
        "p(X) :- q(X), write(X).",
        "p(X) :- q(_), flag(n, X, X + 1).",
        "p(X) :- q(_), msort([_, _], X).",
        "p(X) :- q(Y), dif(X, Y).",
        "p(X) :- q(Y), catch(X is Y / 0, error(X, _), true).",
        "p(X) :- q(Y), length(X, Y).",
        "p(X) :- q(Y), aggregate_all(count, between(1, Y, _), X).",
        "p(X) :- q(Y), Z = f(Y, [a, b, c, d, e, f, g, h, i, j]), same(Z, X), Z = X, Z == X.",
        "p(X) :- q(_), bagof(A-B, member(A-B, [1-[a, b, c, d, e, f, g, h, i, j, k, l]]), X).",
        ":- dynamic n/1. p(X) :- q(_), count(X), assertz(n(X)). count(X) :- findall(x, n(_), X)."
      })
  void whatSurroundsAPureCallHappensEachTime(String program) {
    String helpers = " q(X) :- member(X, [1, 2, 3]). same(X, Y) :- X = Y.";
    Consumer<Run> script =
        run -> {
          for (int answers : new int[] {1, 1, 2, 5, 5}) {
            run.ask("p(X), copy_term(X, Y), X =@= Y, print(X)", answers);
          }
        };
    assertThat(compare(program + helpers, true, script)).isPositive();
  }

  @Test
  void aLaterAnswerSeesTheClausesThatItsCallSaw() {
    String program = ":- dynamic d/1, e/1. d(1). d(2). d(3). e(a). p(X-Y) :- d(X), e(Y).";
    Consumer<Run> script =
        run -> {
          run.ask("p(_)", 1);
          run.ask("p(_)", 1);
          run.ask("p(X), retractall(d(_)), retractall(e(_)), assertz(e(b))", 5);
          assertThat(run.seen).anyMatch(line -> line.startsWith("X = 3-b"));
        };
    assertThat(compare(program, true, script)).isEqualTo(1);
  }

  @Test
  void aChangedProgramIsForgotten() {
    Consumer<Run> script =
        run -> {
          run.ask("p(X), p(Y)", 1);
          run.engine.load(Source.of("main.pl", "p(X) :- q(X). q(2)."));
          run.ask("p(X), p(Y)", 1);
        };
    assertThat(compare("p(X) :- q(X). q(1).", true, script)).isEqualTo(2);
  }

  @Test
  void aSearchIsRememberedUnaskedAndStopsAtTheSameGoal() {
    Consumer<Run> script =
        run -> {
          run.ask("worth([x,o,e,e,e,e,e,e,e], o, V)", 1);
          long whole = run.engine.inferences();
          for (long limit : new long[] {whole / 7, whole - 1, whole}) {
            run.limits = run.limits.withInferences(limit);
            run.ask("worth([x,o,e,e,e,e,e,e,e], o, V)", 1);
          }
        };
    assertThat(compare(MINIMAX, false, script)).isGreaterThan(100);
  }

  @Test
  void proofsAreTheSame() {
    Term goal = Term.of("go", Term.variable("Vs"));
    String program = MINIMAX + "go(Vs) :- findall(V, worth([x,o,x,o,e,e,e,e,e], o, V), Vs).";
    Consumer<Run> script =
        run -> {
          for (int i = 0; i < 2; i++) {
            run.seen.add(run.engine.prove(goal).next().orElseThrow().proofs().toString());
            run.ask("go(Vs)", 1);
          }
        };
    assertThat(compare(program, true, script)).isPositive();
  }

  @Test
  void callsBelowAShallowProofAreRemembered() {
    String program = MINIMAX + "go(V) :- worth([x,o,x,o,e,e,e,e,e], o, V).";
    Consumer<Run> script =
        run -> {
          Query query = run.engine.prove(Term.of("go", Term.variable("V")), 2);
          Proof worth = query.next().orElseThrow().proofs().get(0).children().get(0);
          assertThat(worth.children()).isEmpty();
          assertThat(worth.shortened()).isTrue();
          run.seen.add(worth.goal() + " " + run.engine.inferences());
        };
    assertThat(compare(program, true, script)).isGreaterThan(20);
  }

  @Test
  void aCheckpointMayLieBehindARememberedAnswer() {
    String program = "go :- q(_), !, q(X), read(Y), print(X-Y), Y = a. q(X) :- between(1, 4, X).";
    Consumer<Run> script =
        run -> {
          PausingQuery query = PausingQuery.open(run.engine, "go");
          query.next();
          PausingQuery.Checkpoint first = query.checkpoint();
          for (String lines : List.of("b. a.", "a.", "b. b. b. b.", "b. b. a.")) {
            query.restore(first);
            query.type(lines);
            run.seen.add(query.next().isPresent() + " " + run.engine.inferences());
          }
        };
    assertThat(compare(program, true, script)).isEqualTo(1);
  }

  /** Searches that take and give back facts in any order, and leave some changed. */
  @Test
  void randomChangesToTheDatabaseCannotTell() {
    long hits = 0;
    for (int seed = 0; seed < Integer.getInteger("seeds", 300); seed++) {
      Random random = new Random(seed * 0x9E3779B97F4A7C15L);
      StringBuilder program = new StringBuilder(":- dynamic d/1, e/2. d(1). d(2). e(1, a). p0(_).");
      for (int clause = 2; clause < 10; clause++) {
        program.append(" p" + clause / 2 + "(X) :- " + changingGoal(random, clause / 2));
        for (int more = random.nextInt(4); more > 0; more--) {
          program.append(", " + changingGoal(random, clause / 2));
        }
        program.append(".");
      }
      List<String> goals = new ArrayList<>();
      for (int i = 0; i < 30; i++) {
        goals.add(
            i % 3 == 0
                ? "retractall(d(_)), retractall(e(_, _)), "
                    + (random.nextBoolean()
                        ? "assertz(d(1)), assertz(d(2))"
                        : "assertz(d(2)), assertz(d(1))")
                : "p"
                    + (2 + random.nextInt(3))
                    + "(X), "
                    + changingGoal(random, 1)
                    + ", findall(A, (d(A) ; e(A, _)), L)");
      }
      hits +=
          compare(
              program.toString(),
              true,
              run -> {
                run.limits = run.limits.withInferences(5_000);
                for (int i = 0; i < goals.size(); i++) {
                  run.ask(goals.get(i), 1 + i % 4);
                }
              });
    }
    assertThat(hits).isGreaterThan(2500);
  }

  private static String changingGoal(Random random, int below) {
    int n = 1 + random.nextInt(3);
    String call = "p" + random.nextInt(below);
    List<String> goals =
        List.of(
            "assertz(d(" + n + "))",
            "asserta(d(" + n + "))",
            "retract(d(" + n + "))",
            "ignore(retract(d(X)))",
            "retract(d(_))",
            "retractall(d(" + n + "))",
            "(d(" + n + ") -> true ; X = 0)",
            "d(X)",
            "assertz(e(" + n + ", _))",
            "\\+ e(" + n + ", b)",
            "retractall(e(_, _))",
            "member(X, [1, 2])",
            "!",
            "true",
            call + "(X)",
            call + "(_)",
            "findall(Y, " + call + "(Y), _)",
            "\\+ \\+ " + call + "(1)");
    return goals.get(random.nextInt(goals.size()));
  }

  @Test
  void aSearchInTheDatabaseMeetsItsPositionsAgainInAnyOrder() {
    String program =
        ":- dynamic t/1. n(N) :- findall(K, (between(1, 8, I), \\+ t(I), assertz(t(I)), n(K), retract(t(I))), Ks), sum_list([1|Ks], N).";
    // There are 256 sets of facts, in 109,601 orders.
    assertThat(compare(program, true, run -> run.ask("n(109601)", 1))).isBetween(700L, 2000L);
  }

  @Test
  void aFactThatASearchTookBackLeavesNoTraceInTheCostOfLaterCalls() {
    String program = ":- dynamic d/2. p :- assertz(d(0, gone)), retract(d(0, gone)).";
    Consumer<Run> script =
        run -> {
          for (int i = 0; i < 3; i++) {
            run.ask("retractall(d(_, _)), forall(between(1, 70, N), assertz(d(N, _)))", 1);
            run.ask("p, d(_, any)", 1);
          }
        };
    assertThat(compare(program, true, script)).isPositive();
  }

  @Test
  void aSearchThatDrawsIsRememberedOnceItsLuckHasEnded() {
    String program =
        "t(0, 0) :- !. t(N, S) :- M is N - 1, t(M, A), t(M, B), S is A + B + random(2).";
    assertThat(compare(program, true, run -> run.ask("t(14, S)", 1))).isBetween(10L, 2000L);
  }
}
