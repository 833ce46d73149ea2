package dev.tactic.players.model;

import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Term;
import dev.tactic.prolog.calls.CallGraph;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The terms that a program matches a value against, found by following its variable through the
 * clauses. They are hints at what to type, and every one is tried before it is believed.
 */
public final class ExpectedTerms {
  private static final int DEPTH = 3;

  /** A level is handed down through the whole game before it is looked at. */
  private static final int DEPTH_FOR_AN_ARGUMENT = 8;

  private final ProgramModel program;
  private final Set<Term> found = new LinkedHashSet<>();
  private final Set<List<Object>> followed = new HashSet<>();

  private ExpectedTerms(ProgramModel program) {
    this.program = program;
  }

  /** What is expected of the read at this place. */
  public static List<Term> ofRead(ProgramModel program, @Nullable Location read) {
    ExpectedTerms terms = new ExpectedTerms(program);
    for (CallGraph.Call call : program.graph().calls()) {
      if (read != null && read.equals(call.location())) {
        terms.followRead(call.caller(), read);
      }
    }
    return List.copyOf(terms.found);
  }

  /** What is expected of an argument, counted from 0. */
  public static List<Term> ofArgument(ProgramModel program, Indicator predicate, int index) {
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
      earlierReads += between && CallGraph.readsInput(call.callee()) ? 1 : 0;
    }
    List<Term> reads =
        goals(clause).stream().filter(goal -> CallGraph.readsInput(goal.indicator())).toList();
    if (earlierReads < reads.size()) {
      for (Term argument : reads.get(earlierReads).args()) {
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
    for (Term goal : goals(clause)) {
      int index = goal.args().indexOf(value);
      if (index >= 0) {
        followGoal(goal, index, clause, depth, outwards);
      }
    }
    int index = clause.head().args().indexOf(value);
    if (outwards && index >= 0) {
      followOut(clause.head().indicator(), index, depth - 1);
    }
  }

  private void followGoal(Term goal, int index, Rule clause, int depth, boolean outwards) {
    Indicator callee = goal.indicator();
    List<Term> arguments = goal.args();
    if (goal.is("member/2", "memberchk/2") && index == 0) {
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
        && (Words.EQUALITIES.has(callee.name())
            || Words.CONVERSIONS.texts().stream().anyMatch(callee.name()::startsWith))) {
      follow(arguments.get(1 - index), clause, depth, outwards);
    }
  }

  private static boolean isIdentity(Rule rule) {
    List<Term> arguments = rule.head().args();

    return arguments.get(0).equals(arguments.get(1))
        || rule.body().is("\\+/1", "not/1")
        || Words.EQUALITIES.has(rule.body().indicator().name());
  }

  private void followInto(Indicator predicate, int index, int depth) {
    for (Rule rule : program.rules(predicate)) {
      List<Term> arguments = rule.head().args();
      if (index < arguments.size()) {
        follow(arguments.get(index), rule, depth, false);
      }
    }
  }

  private void followOut(Indicator predicate, int index, int depth) {
    for (Indicator caller : program.graph().callers(predicate)) {
      for (Rule rule : program.rules(caller)) {
        for (Term goal : goals(rule)) {
          if (goal.indicator().equals(predicate)) {
            follow(goal.args().get(index), rule, depth, true);
          }
        }
      }
    }
  }

  private static List<Term> goals(Rule clause) {
    return Goals.of(clause).stream().map(Goals.Goal::term).toList();
  }
}
