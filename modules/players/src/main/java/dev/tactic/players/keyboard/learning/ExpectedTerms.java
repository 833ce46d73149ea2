package dev.tactic.players.keyboard.learning;

import dev.tactic.players.conventions.ClauseTerms;
import dev.tactic.players.keyboard.terminal.GameProgram;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Term;
import dev.tactic.prolog.calls.CallGraph;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The terms that a program matches a value against, found by following its variable through the
 * clauses. They are hints at what to type, and every one is tried before it is believed.
 */
final class ExpectedTerms {
  private static final int DEPTH = 3;

  /** A level is handed down through the whole game before it is looked at. */
  private static final int DEPTH_FOR_AN_ARGUMENT = 8;

  private static final Set<String> COMPARISONS =
      Set.of("=", "==", "\\=", "\\==", "=:=", "=\\=", "is");
  private static final Set<String> MEMBERSHIPS = Set.of("member", "memberchk");
  private static final Set<String> NEGATIONS = Set.of("\\+/1", "not/1", "catch/3", "ignore/1");

  /** The beginnings of the names of built-ins that turn one kind of text into another. */
  private static final List<String> CONVERSIONS =
      List.of("atom_", "string_", "number_", "char_code", "term_", "name", "downcase", "upcase");

  private final GameProgram program;
  private final Set<Term> found = new LinkedHashSet<>();
  private final Set<List<Object>> followed = new HashSet<>();

  private ExpectedTerms(GameProgram program) {
    this.program = program;
  }

  /** What is expected of the read at this place. */
  static List<Term> ofRead(GameProgram program, @Nullable Location read) {
    ExpectedTerms terms = new ExpectedTerms(program);
    for (CallGraph.Call call : program.graph().calls()) {
      if (read != null && read.equals(call.location())) {
        terms.followRead(call.caller(), read);
      }
    }
    return List.copyOf(terms.found);
  }

  /** What is expected of an argument, counted from 0. */
  static List<Term> ofArgument(GameProgram program, Indicator predicate, int index) {
    ExpectedTerms terms = new ExpectedTerms(program);
    terms.followInto(predicate, index, DEPTH_FOR_AN_ARGUMENT);
    return List.copyOf(terms.found);
  }

  private void followRead(Indicator caller, Location read) {
    Rule clause = null;
    for (Rule rule : program.rules(caller)) {
      clause = isBefore(rule.location(), read) ? rule : clause;
    }
    if (clause == null) {
      return;
    }
    int earlierReads = 0;
    for (CallGraph.Call call : program.graph().calls()) {
      boolean between =
          isBefore(clause.location(), call.location()) && isBefore(call.location(), read);
      earlierReads += between && GameProgram.isReader(call.callee()) ? 1 : 0;
    }
    List<Term> reads =
        goals(clause.body()).stream()
            .filter(goal -> GameProgram.isReader(ClauseTerms.indicator(goal)))
            .toList();
    if (earlierReads < reads.size()) {
      for (Term argument : ClauseTerms.arguments(reads.get(earlierReads))) {
        if (!Set.of("user_input", "current_input", "user", "[]").contains(argument.toString())) {
          follow(argument, clause, DEPTH, true);
        }
      }
    }
  }

  private static boolean isBefore(@Nullable Location first, @Nullable Location second) {
    return first != null
        && second != null
        && first.file().equals(second.file())
        && (first.line() != second.line()
            ? first.line() < second.line()
            : first.column() < second.column());
  }

  /** Notes a term, or follows a variable: into goals and, with {@code outwards}, out to callers. */
  private void follow(Term value, Rule clause, int depth, boolean outwards) {
    if (!(value instanceof Term.Variable variable)) {
      found.add(value);
      return;
    } else if (depth == 0 || variable.name().equals("_") || !followed.add(List.of(clause, value))) {
      return;
    }
    for (Term goal : goals(clause.body())) {
      int index = ClauseTerms.arguments(goal).indexOf(value);
      if (index >= 0) {
        followGoal(goal, index, clause, depth, outwards);
      }
    }
    int index = ClauseTerms.arguments(clause.head()).indexOf(value);
    if (outwards && index >= 0) {
      followOut(ClauseTerms.indicator(clause.head()), index, depth - 1);
    }
  }

  private void followGoal(Term goal, int index, Rule clause, int depth, boolean outwards) {
    Indicator callee = ClauseTerms.indicator(goal);
    List<Term> arguments = ClauseTerms.arguments(goal);
    if (MEMBERSHIPS.contains(callee.name()) && index == 0 && callee.arity() == 2) {
      found.addAll(arguments.get(1) instanceof Term.Items list ? list.items() : List.of());
    } else if (!program.rules(callee).isEmpty()) {
      followInto(callee, index, depth - 1);
      // As in same(Level, hard).
      if (callee.arity() == 2
          && program.rules(callee).stream().allMatch(ExpectedTerms::isIdentity)
          && arguments.get(1 - index) instanceof Term.Atom atom) {
        found.add(atom);
      }
    } else if (callee.arity() == 2
        && (COMPARISONS.contains(callee.name())
            || CONVERSIONS.stream().anyMatch(callee.name()::startsWith))) {
      follow(arguments.get(1 - index), clause, depth, outwards);
    }
  }

  private static boolean isIdentity(Rule rule) {
    List<Term> arguments = ClauseTerms.arguments(rule.head());
    boolean negates = NEGATIONS.contains(ClauseTerms.predicate(rule.body()));
    return arguments.get(0).equals(arguments.get(1))
        || negates
        || COMPARISONS.contains(ClauseTerms.indicator(rule.body()).name());
  }

  private void followInto(Indicator predicate, int index, int depth) {
    for (Rule rule : program.rules(predicate)) {
      List<Term> arguments = ClauseTerms.arguments(rule.head());
      if (index < arguments.size()) {
        follow(arguments.get(index), rule, depth, false);
      }
    }
  }

  private void followOut(Indicator predicate, int index, int depth) {
    for (Indicator caller : program.graph().callers(predicate)) {
      for (Rule rule : program.rules(caller)) {
        for (Term goal : goals(rule.body())) {
          if (ClauseTerms.indicator(goal).equals(predicate)) {
            follow(ClauseTerms.arguments(goal).get(index), rule, depth, true);
          }
        }
      }
    }
  }

  /** The goals of a body in their written order, negated ones too. */
  private static List<Term> goals(Term body) {
    List<Term> goals = new ArrayList<>();
    for (Term goal : ClauseTerms.calls(body)) {
      boolean wraps = NEGATIONS.contains(ClauseTerms.predicate(goal));
      goals.addAll(wraps ? goals(ClauseTerms.arguments(goal).get(0)) : List.of(goal));
    }
    return goals;
  }
}
