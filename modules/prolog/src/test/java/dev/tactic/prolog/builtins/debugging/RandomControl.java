package dev.tactic.prolog.builtins.debugging;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * A small program of cuts, branches, negation and exceptions, made from a seed. Unlike the replay's
 * random programs it calls no library, whose insides SWI-Prolog's tracer would show.
 */
public final class RandomControl {
  private static final int PREDICATES = 4;

  private final Random random;
  private int predicate;
  final String text;

  RandomControl(int seed) {
    random = new Random(seed * 0x9E3779B97F4A7C15L);
    List<String> clauses = new ArrayList<>(List.of("case(p" + (PREDICATES - 1) + "(_))."));
    for (predicate = 0; predicate < PREDICATES; predicate++) {
      for (int left = 2 + random.nextInt(2); left > 0; left--) {
        String head = "p" + predicate + "(" + pick("X", "X", constant()) + ")";
        clauses.add(predicate == 0 ? "p0(" + constant() + ")." : head + " :- " + body(1) + ".");
      }
    }
    text = String.join(" ", clauses);
  }

  /** Prints the program of each seed, for the script that records the ports. */
  public static void main(String[] args) {
    for (int seed = 0; seed < Integer.parseInt(args[0]); seed++) {
      System.out.println(new RandomControl(seed).text);
    }
  }

  private String body(int depth) {
    List<String> goals = new ArrayList<>();
    for (int left = 1 + random.nextInt(2 + depth); left > 0; left--) {
      goals.add(depth > 0 && random.nextBoolean() ? control(depth - 1) : simple());
    }
    return String.join(", ", goals);
  }

  private String control(int depth) {
    return switch (random.nextInt(7)) {
      case 0 -> "(" + body(depth) + " ; " + body(depth) + ")";
      case 1 -> "(" + body(depth) + " -> " + body(depth) + " ; " + body(depth) + ")";
      case 2 -> "(" + call() + " *-> " + body(depth) + " ; " + body(depth) + ")";
      case 3 -> "\\+ (" + body(depth) + ")";
      case 4 -> "catch(" + call() + ", " + pick("ball", "other") + ", " + call() + ")";
      case 5 -> "(" + call() + " -> throw(ball) ; true)";
      default -> "once(" + call() + ")";
    };
  }

  private String simple() {
    return random.nextInt(3) > 0 ? call() : pick("!", "!", "fail", "p0(X), X = " + constant());
  }

  private String call() {
    return "p" + random.nextInt(predicate) + "(" + pick("X", "X", "Y", constant()) + ")";
  }

  private String constant() {
    return pick("a", "b", "c");
  }

  private String pick(String... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
