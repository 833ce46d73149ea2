package dev.tactic.agent;

import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Lays out a rule as a person would. What it writes reads back as the same rule. */
final class RuleWriter {
  private static final int WIDTH = 100;

  /** Operator priorities: of an argument, of what is negated, and of one side of a relation. */
  private static final int ARGUMENT = 999;

  private static final int NEGATED = 900;
  private static final int SIDE = 699;

  private static final Set<String> RELATIONS =
      Set.of("=", "\\=", "==", "\\==", "is", "<", ">", "=<", ">=", "=:=", "=\\=");

  private RuleWriter() {}

  static String write(Rule rule) {
    List<Term.Variable> uses = Terms.variables(Logic.list(rule.head(), rule.body()));
    Term head = withoutLoneVariables(rule.head(), uses);
    if (rule.body().equals(Logic.TRUE)) {
      return drawn(head).orElse(operand(head, ARGUMENT)) + ".\n";
    }
    List<String> goals = goals(withoutLoneVariables(rule.body(), uses));
    String neck = operand(head, ARGUMENT) + " :-";
    String oneLine = neck + " " + String.join(", ", goals) + ".\n";
    return oneLine.length() <= WIDTH
        ? oneLine
        : neck + "\n    " + String.join(",\n    ", goals) + ".\n";
  }

  private static Term withoutLoneVariables(Term term, List<Term.Variable> uses) {
    return Terms.replace(
        term, it -> Collections.frequency(uses, it) == 1 ? Logic.ANY : Terms.requireReadable(it));
  }

  private static List<String> goals(Term conjunction) {
    List<String> goals = new ArrayList<>();
    for (Term goal : Terms.operands(",", conjunction)) {
      goals.add(goal(goal, ARGUMENT));
    }
    return goals;
  }

  private static String goal(Term goal, int priority) {
    if (goal instanceof Term.Compound call) {
      List<Term> args = call.args();
      if (args.size() == 1 && call.name().equals("\\+")) {
        return "\\+ " + goal(args.get(0), NEGATED);
      }
      if (args.size() == 2 && call.name().equals(",")) {
        return "( " + String.join(", ", goals(goal)) + " )";
      }
      if (args.size() == 2 && RELATIONS.contains(call.name())) {
        return operand(args.get(0), SIDE) + " " + call.name() + " " + operand(args.get(1), SIDE);
      }
    }
    return operand(goal, priority);
  }

  /** A term that is safe beside an operator and before a full stop. */
  private static String operand(Term term, int priority) {
    // The engine brackets an atom that is an operator, but only where it sees it as an operand.
    boolean bracketed =
        term instanceof Term.Atom && Logic.pair(Logic.ANY, term).toString().endsWith(")");
    String text = Term.toSource(term, priority);
    boolean endsInSymbol = "+-*/\\^<>=~:.?@#&$".indexOf(text.charAt(text.length() - 1)) >= 0;
    return bracketed || endsInSymbol ? "(" + text + ")" : text;
  }

  /** A fact whose last argument is a grid of atoms, with a line for each row. */
  private static Optional<String> drawn(Term fact) {
    List<Term> args = Terms.parts(fact);
    List<Term> rows = args.isEmpty() ? List.of() : items(args.get(args.size() - 1));
    List<String> grid = new ArrayList<>();
    for (Term row : rows) {
      if (items(row).isEmpty() || !items(row).stream().allMatch(it -> it instanceof Term.Atom)) {
        return Optional.empty();
      }
      grid.add(row.toString());
    }
    if (grid.size() < 2) {
      return Optional.empty();
    }
    StringBuilder text = new StringBuilder(Term.atom(Terms.indicator(fact).name()) + "(");
    for (Term arg : args.subList(0, args.size() - 1)) {
      text.append(Term.toSource(arg, ARGUMENT)).append(", ");
    }
    return Optional.of(
        text.toString().stripTrailing() + "\n    [" + String.join(",\n     ", grid) + "])");
  }

  private static List<Term> items(Term term) {
    return term instanceof Term.Items list && list.tail().equals(Term.NIL)
        ? list.items()
        : List.of();
  }
}
