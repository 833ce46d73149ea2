package dev.tactic.prolog.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.prolog.Limits;
import dev.tactic.prolog.machine.CodeGenerator;
import dev.tactic.prolog.runtime.PausingQuery;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.ServiceLoader;
import java.util.function.Consumer;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class GeneratedCodeTest {
  private static final String[] NUMBERS = {
    "0",
    "1",
    "-1",
    "2",
    "7",
    "-3",
    "62",
    "64",
    "4294967296",
    "9223372036854775807",
    "-9223372036854775808",
    "2.5"
  };
  private static final String[] OPERATORS = {
    "+", "-", "*", "//", "mod", "rem", "min", "max", "/\\", "\\/", ">>"
  };
  private static final String[] RELATIONS = {"<", ">", "=<", ">=", "=:=", "=\\="};

  @Example
  void theEngineFindsTheGenerator() {
    assertThat(ServiceLoader.load(CodeGenerator.class))
        .singleElement()
        .isInstanceOf(JvmCodeGenerator.class);
  }

  @Property(tries = 40, seed = "11")
  void generatedCodeGivesTheSameAnswersAtTheSameCost(@ForAll long seed) {
    Random random = new Random(seed);
    StringBuilder program = new StringBuilder("q(A, A). q([A|_], f(A, _)). q(1, _). ");
    for (int clause = 0; clause < 4; clause++) {
      program.append(
          "p("
              + term(random, 3)
              + ", "
              + term(random, 2)
              + ") :- "
              + goal(random)
              + ", "
              + goal(random)
              + ". ");
      program.append("n(A, B, C) :- " + calculation(random) + ". ");
    }
    List<String> goals = new ArrayList<>();
    for (int goal = 0; goal < 15; goal++) {
      goals.add("p(" + term(random, 3).replaceAll("[ABC]", "_") + ", X)");
      goals.add("p(X, " + term(random, 2).replaceAll("[ABC]", "_") + ")");
      goals.add("n(" + pick(random, NUMBERS) + ", " + pick(random, NUMBERS) + ", X)");
    }
    compare(program.toString(), run -> goals.forEach(run::ask));
  }

  /** Runs a script on generated code and on the interpreter alone, and expects the same. */
  private static Transcript compare(String program, Consumer<Transcript> script) {
    Transcript interpreted = new Transcript(program, Transcript.NEVER);
    Transcript generated = new Transcript(program, 2);
    script.accept(interpreted);
    script.accept(generated);
    assertThat(generated.lines).as(program).isEqualTo(interpreted.lines);
    assertThat(interpreted.generated()).isZero();
    assertThat(generated.generated()).isPositive();
    return generated;
  }

  @Example
  void aRecursionDeeperThanJavasStackCanBeBacktrackedIntoAndCaught() {
    String program =
        """
        down(0, X, X) :- !, between(1, 3, X).
        down(N, X, Sum) :- M is N - 1, ( N mod 2 =:= 0 -> down(M, X, S) ; other(M, X, S) ),
            ( N =:= 7000, X =:= 3 -> throw(at(S)) ; true ), Sum is S + N.
        other(N, X, S) :- down(N, X, S).
        """;
    assertThat(compare(program, run -> run.ask("catch(down(50000, _, S), at(A), true)")).lines)
        .hasSize(4);
  }

  @Example
  void theInferenceLimitStopsAtTheSameGoal() {
    String program =
        "go(N) :- p(N), atom_length(N, _), M is N + 1, go(M). p(N) :- q(N), !. q(_). q(_).";
    compare(
        program,
        run -> {
          for (int limit = 100_000; limit < 100_008; limit++) {
            run.limits = run.limits.withInferences(limit);
            run.ask("go(0)");
          }
        });
  }

  @Example
  void anEndlessRecursionIsBlamedOnItsCall() {
    Transcript run = new Transcript("up(0, 0).\nup(N, D) :- up(N, E), D is E + 1.", 2);
    run.limits = new Limits(100_000_000, 4L << 20);
    run.ask("up(1, _)");
    assertThat(run.lines.get(0)).startsWith("main.pl:2:13 the memory limit").endsWith("in up/2");
  }

  @Example
  void codeIsDroppedWhenItsClausesChange() {
    compare(
        "sum(0, 0) :- !. sum(N, S) :- step(D), M is N - 1, sum(M, T), S is T + D. step(1).",
        run -> {
          run.ask("sum(9, S)");
          run.ask("abolish(step/1), catch(sum(9, S), error(E, _), true)");
          run.ask("assertz(step(2)), sum(9, S)");
        });
  }

  @Example
  void proofsAndCheckpointsAreTheSame() {
    String program =
        """
        go(Seen) :- pick(X), ask(Y), \\+ memberchk(X-Y, Seen), print(X-Y), go([X-Y|Seen]).
        pick(1). pick(2).
        ask(Y) :- read(Y), Y \\== no.
        """;
    compare(
        program,
        run -> {
          PausingQuery query = PausingQuery.prove(run.engine, "go([])");
          query.next();
          List<PausingQuery.Checkpoint> checkpoints = new ArrayList<>(List.of(query.checkpoint()));
          Random random = new Random(1);
          for (int i = 0; i < 60; i++) {
            query.restore(checkpoints.get(random.nextInt(checkpoints.size())));
            query.type(pick(random, "a.", "b.", "no."));
            query.next();
            run.lines.add(run.engine.inferences() + " " + query.proofSoFar());
            if (query.isWaiting()) {
              checkpoints.add(query.checkpoint());
            }
          }
        });
  }

  private static String term(Random random, int depth) {
    return switch (random.nextInt(depth == 0 ? 2 : 5)) {
      case 0 -> pick(random, "A", "B", "C", "_");
      case 1 -> pick(random, "A", "B", "a", "1", "[]", "f(a, a)");
      case 2 -> "f(" + term(random, depth - 1) + ", " + term(random, depth - 1) + ")";
      default -> "[" + term(random, depth - 1) + "|" + term(random, depth - 1) + "]";
    };
  }

  private static String goal(Random random) {
    return switch (random.nextInt(7)) {
      case 0 -> "!";
      case 1 -> pick(random, "A", "D") + " = " + term(random, 2).replaceAll("[ABC]", "E");
      case 2 -> "(" + pick(random, "var(A)", "B \\== a") + " -> C = 1 ; " + goal(random) + ")";
      case 3 -> "\\+ " + goal(random);
      case 4 -> "dif(A, 1)";
      default ->
          "q("
              + term(random, 1).replaceAll("[ABC]", "_")
              + ", "
              + pick(random, "A", "B", "C")
              + ")";
    };
  }

  private static String calculation(Random random) {
    String test =
        expression(random, 1) + " " + pick(random, RELATIONS) + " " + expression(random, 1);
    String result = "C is " + expression(random, 2);
    return random.nextBoolean()
        ? test + ", " + result
        : "(" + test + " -> " + result + " ; C is A << 3)";
  }

  private static String expression(Random random, int depth) {
    if (depth == 0) {
      return pick(random, "A", "B", "(" + pick(random, NUMBERS) + ")");
    }
    String operator = pick(random, OPERATORS);
    String left = pick(random, "", "", "abs", "-") + "(" + expression(random, depth - 1) + ")";
    return operator
        + "("
        + left
        + ", "
        + (operator.equals(">>") ? "3" : expression(random, depth - 1))
        + ")";
  }

  private static String pick(Random random, String... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
