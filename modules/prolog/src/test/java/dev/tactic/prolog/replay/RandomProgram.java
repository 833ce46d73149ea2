package dev.tactic.prolog.replay;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;

/**
 * A small program made from a seed, with a goal for it. Every such program ends, because a
 * predicate calls only those before it.
 */
public final class RandomProgram {
  private static final int PREDICATES = 5;

  private final Random random;
  private int predicate;
  final String goal = "p" + (PREDICATES - 1) + "(X, Y)";
  public final String text;

  public RandomProgram(int seed) {
    // Neighbouring seeds give Random nearly the same first numbers.
    random = new Random(seed * 0x9E3779B97F4A7C15L);
    List<String> clauses = new ArrayList<>(List.of(":- dynamic d/1.", "d(1).", "d(a)."));
    for (predicate = 0; predicate < PREDICATES; predicate++) {
      for (int left = 2 + random.nextInt(3); left > 0; left--) {
        String head = "p" + predicate + "(" + pattern("A", "C") + ", " + pattern("B", "D") + ")";
        clauses.add(
            predicate == 0 || random.nextInt(6) == 0 ? head + "." : head + " :- " + body(2) + ".");
      }
    }
    text = String.join(" ", clauses);
  }

  /** Prints the goal and the program of each seed, for the script that records the answers. */
  public static void main(String[] args) {
    for (int seed = 0; seed < Integer.parseInt(args[0]); seed++) {
      RandomProgram program = new RandomProgram(seed);
      System.out.println(program.goal + "\t" + program.text);
    }
  }

  private String pattern(String first, String second) {
    return pick(
        first,
        first,
        first,
        first,
        first,
        first,
        constant(),
        "f(" + first + ")",
        "[" + first + "|" + second + "]");
  }

  private String body(int depth) {
    List<String> goals = new ArrayList<>();
    for (int left = 1 + random.nextInt(depth + 1); left > 0; left--) {
      goals.add(
          depth > 0 && random.nextInt(3) == 0
              ? control(() -> "(" + body(depth - 1) + ")")
              : simple());
    }
    return String.join(", ", goals);
  }

  private String control(Supplier<String> inner) {
    return switch (random.nextInt(14)) {
      case 0, 1 -> "(" + inner.get() + " ; " + inner.get() + ")";
      case 2, 3 -> "(" + inner.get() + " -> " + inner.get() + " ; " + inner.get() + ")";
      case 4 -> "(" + inner.get() + " *-> " + inner.get() + " ; " + inner.get() + ")";
      case 5 -> "(" + inner.get() + " -> " + inner.get() + ")";
      case 6 -> pick("\\+ ", "\\+ \\+ ") + inner.get();
      case 7 -> pick("call(", "once(", "ignore(") + inner.get() + ")";
      case 8 -> "forall(" + inner.get() + ", " + inner.get() + ")";
      case 9 -> "findall(" + variable() + ", " + inner.get() + ", " + variable() + ")";
      case 10 -> "catch(" + inner.get() + ", ball(" + variable() + "), " + inner.get() + ")";
      case 11 -> "catch((" + inner.get() + ", throw(ball(1))), ball(_), " + inner.get() + ")";
      case 12 -> "aggregate_all(count, " + inner.get() + ", " + variable() + ")";
      default -> "(" + variable() + " = 1, " + inner.get() + ", fail ; true)";
    };
  }

  private String simple() {
    String x = variable();
    return switch (random.nextInt(18)) {
      case 0, 1 -> "!";
      case 2 -> x + " = " + constant();
      case 3 ->
          "unify_with_occurs_check(" + x + ", " + pick(variable(), "f(" + variable() + ")") + ")";
      case 4 -> x + pick(" \\= ", " \\== ", " @< ", " @>= ") + constant();
      case 5 -> pick("var(", "nonvar(", "\\+ atom(", "\\+ compound(") + x + ")";
      case 6 -> "member(" + x + ", [" + constant() + ", " + constant() + ", " + constant() + "])";
      case 7 -> "between(1, 2, N), " + x + " is N * 2 - 1";
      case 8 -> "write(" + constant() + ")";
      case 9 -> add("d(" + constant() + ")");
      case 10 -> pick("retract(d(" + pick("_", constant()) + "))", "d(" + x + ")");
      case 11 -> "dif(" + x + ", " + constant() + ")";
      case 12 -> "setof(K, member(K-" + x + ", [2-a, 1-b, 3-a]), " + variable() + ")";
      default -> call();
    };
  }

  /** A fact is added only if it is missing, or the search could grow without practical end. */
  private String add(String fact) {
    return "(" + fact + " -> true ; " + pick("assertz(", "asserta(") + fact + "))";
  }

  /** At most one argument can hold a variable that the caller sees again. */
  private String call() {
    String open = variable();
    String closed = pick("_", "_", "_", constant());
    String name = "p" + random.nextInt(predicate);
    return pick(name + "(", name + "(", "call(" + name + ", ")
        + pick(open + ", " + closed, closed + ", " + open)
        + ")";
  }

  private String variable() {
    return pick("A", "A", "B", "B", "C", "D", "E", "_");
  }

  private String constant() {
    return pick("a", "a", "b", "1", "1", "2", "[]", "f(a)", "[a]", "1.0", "\"s\"");
  }

  private String pick(String... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
