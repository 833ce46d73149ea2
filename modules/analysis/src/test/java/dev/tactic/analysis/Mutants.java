package dev.tactic.analysis;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Plants one fault in the text of a program whose clauses each start a line. */
final class Mutants {
  /**
   * A program with one fault.
   *
   * @param predicate the name of the predicate that has it
   */
  record Mutant(String text, String kind, String predicate, String change) {}

  /** A clause runs from the start of a line to the first line that ends in a full stop. */
  private static final Pattern CLAUSE = Pattern.compile("(?ms)^([a-z]\\w*)\\(.*?\\.$");

  private static final Pattern NUMBER = Pattern.compile("\\b\\d\\b");
  private static final Pattern CALL = Pattern.compile("\\w\\(([^()]*,[^()]*)\\)");

  private static final Pattern MARK = Pattern.compile("\\b[xo]\\b");
  private static final Pattern VARIABLE = Pattern.compile("\\b[A-Z]\\w*");
  private static final Pattern GOAL =
      Pattern.compile(",\\s+(!|(\\\\\\+ )?[a-z]\\w*\\([^()]*\\))(?=[,.])");
  private static final Map<String, String> OPPOSITES =
      Map.of(
          ">=", "=<", "=<", ">=", " > ", " < ", "max", "min", "min", "max", " - ", " + ", "is -",
          "is ", "\\+ ", "", "\\==", "==", "\\=", "=");
  private static final Pattern OPERATOR =
      Pattern.compile(">=|=<| > |max(?=[_(i])|min(?=[_(]|imise)| - |is -|\\\\\\+ |\\\\==?");
  private static final List<String> KINDS =
      List.of(
          "wrong constant",
          "swapped argument",
          "dropped clause",
          "wrong mark",
          "wrong operator",
          "wrong variable",
          "dropped goal");

  private final String original;
  private final int kinds;
  private final int largestNumber;
  private final List<MatchResult> clauses;

  /** Plants the first so many kinds of fault, in the clauses below any comment "The strategy". */
  Mutants(String original, int largestNumber, int kinds) {
    this.kinds = kinds;
    this.original = original;
    this.largestNumber = largestNumber;
    clauses =
        CLAUSE
            .matcher(original)
            .results()
            .filter(clause -> clause.start() > original.indexOf("% The strategy."))
            .toList();
  }

  /** The kinds are as likely as each other, and so are the clauses that a kind fits. */
  Mutant next(Random random) {
    int kind = random.nextInt(kinds);
    for (int tries = 0; tries < 100; tries++) {
      var clause = clauses.get(random.nextInt(clauses.size()));
      String before = clause.group();
      String after =
          switch (kind) {
            case 0 -> wrongConstant(before, random);
            case 1 -> swappedArguments(before, random);
            case 2 -> before.replaceAll("[^\n]", "");
            case 3 -> replaceOne(MARK, before, random, mark -> mark.equals("x") ? "o" : "x");
            case 4 -> replaceOne(OPERATOR, before, random, OPPOSITES::get);
            case 5 ->
                replaceOne(
                    VARIABLE, before, random, name -> pick(VARIABLE, before, random).group());
            default -> replaceOne(GOAL, before, random, goal -> goal.replaceAll("[^\n]", ""));
          };
      if (!after.equals(before)) {
        return new Mutant(
            original.substring(0, clause.start()) + after + original.substring(clause.end()),
            KINDS.get(kind),
            clause.group(1),
            (before + " => " + after).replaceAll("\\s+", " "));
      }
    }
    return next(random);
  }

  private static MatchResult pick(Pattern pattern, String clause, Random random) {
    List<MatchResult> all = pattern.matcher(clause).results().toList();
    return all.isEmpty() ? null : all.get(random.nextInt(all.size()));
  }

  private static String replaceOne(
      Pattern pattern, String clause, Random random, UnaryOperator<String> change) {
    MatchResult found = pick(pattern, clause, random);
    return found == null
        ? clause
        : clause.substring(0, found.start())
            + change.apply(found.group())
            + clause.substring(found.end());
  }

  private String wrongConstant(String clause, Random random) {
    return replaceOne(NUMBER, clause, random, number -> "" + random.nextInt(largestNumber + 1));
  }

  private static String swappedArguments(String clause, Random random) {
    var calls = CALL.matcher(clause).results().toList();
    if (calls.isEmpty()) {
      return clause;
    }
    var call = calls.get(random.nextInt(calls.size()));
    List<String> arguments = arguments(call.group(1));
    Collections.swap(arguments, random.nextInt(arguments.size()), random.nextInt(arguments.size()));
    String swapped = String.join(", ", arguments);
    return clause.substring(0, call.start(1)) + swapped + clause.substring(call.end(1));
  }

  /** Splits at the commas that are in no list. */
  private static List<String> arguments(String text) {
    List<String> arguments = new ArrayList<>();
    int depth = 0;
    int start = 0;
    for (int at = 0; at < text.length(); at++) {
      depth += text.charAt(at) == '[' ? 1 : text.charAt(at) == ']' ? -1 : 0;
      if (text.charAt(at) == ',' && depth == 0) {
        arguments.add(text.substring(start, at).trim());
        start = at + 1;
      }
    }
    arguments.add(text.substring(start).trim());
    return arguments;
  }

  /** The name of the predicate whose clause covers a line of a program. */
  static String predicateAt(String text, int line) {
    List<String> lines = text.lines().toList();
    int at = line - 1;
    while (lines.get(at).startsWith(" ")) {
      at--;
    }
    return lines.get(at).split("[( ]", -1)[0];
  }
}
