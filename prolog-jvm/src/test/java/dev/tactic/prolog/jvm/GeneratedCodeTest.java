package dev.tactic.prolog.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.prolog.PrologException;
import dev.tactic.prolog.Query;
import dev.tactic.prolog.Source;
import dev.tactic.prolog.machine.CodeGenerator;
import dev.tactic.prolog.runtime.RunningEngine;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.ServiceLoader;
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

  @Property(tries = 120, seed = "11")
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
    assertThat(transcript(program.toString(), goals, 2))
        .isEqualTo(transcript(program.toString(), goals, -1));
  }

  private static List<String> transcript(String program, List<String> goals, int hotAfter) {
    RunningEngine engine = new RunningEngine(new QuietHost());
    engine.setHotThreshold(hotAfter);
    assertThat(engine.load(Source.of("random.pl", program)))
        .noneMatch(found -> found.toString().contains("error"));
    List<String> lines = new ArrayList<>();
    for (String goal : goals) {
      try (Query query = engine.query(goal)) {
        while (query.next().isPresent()) {
          lines.add(query.answerText());
        }
      } catch (PrologException error) {
        lines.add(error.location() + " " + error.getMessage());
      }
      lines.add(goal + " took " + engine.inferences());
    }
    return lines;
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
