package dev.tactic.prolog.calls;

import dev.tactic.prolog.Location;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.Cons;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.database.Clause;
import dev.tactic.prolog.database.Database;
import dev.tactic.prolog.database.Module;
import dev.tactic.prolog.database.Predicate;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Lists the goals of one clause, with those that it hands to meta-predicates. */
public final class GoalWalker {
  /**
   * A goal as it is written.
   *
   * @param callee null where the goal is a variable
   * @param extra how many arguments are added to the term when it is called
   * @param guarded whether a {@code catch/3} around it would take an unknown predicate's error
   */
  public record WrittenGoal(
      HeapTerm term,
      @Nullable Predicate callee,
      int extra,
      @Nullable Location location,
      boolean guarded) {}

  private record Pending(
      HeapTerm term,
      Module module,
      GoalArgument role,
      @Nullable Location location,
      boolean guarded) {
    Pending with(HeapTerm part, GoalArgument partRole) {
      return new Pending(part, module, partRole, location, guarded);
    }
  }

  private static final GoalArgument PLAIN = new GoalArgument(0, 0, GoalArgument.Form.GOAL);

  private final Database database;
  private final Map<Predicate, List<GoalArgument>> ownMetaPredicates;
  private final Clause clause;
  private final ArrayDeque<Pending> pending = new ArrayDeque<>();
  private final List<WrittenGoal> goals = new ArrayList<>();

  private GoalWalker(
      Database database, Map<Predicate, List<GoalArgument>> ownMetaPredicates, Clause clause) {
    this.database = database;
    this.ownMetaPredicates = ownMetaPredicates;
    this.clause = clause;
  }

  /**
   * The goals, from left to right.
   *
   * @param ownMetaPredicates what is known of the arguments that the program's predicates call
   */
  public static List<WrittenGoal> goals(
      Database database,
      Map<Predicate, List<GoalArgument>> ownMetaPredicates,
      Module module,
      Clause clause) {
    GoalWalker walker = new GoalWalker(database, ownMetaPredicates, clause);
    if (!clause.isFact()) {
      walker.pending.push(new Pending(clause.body(), module, PLAIN, clause.location(), false));
    }
    while (!walker.pending.isEmpty()) {
      walker.visit(walker.pending.pop());
    }
    return walker.goals;
  }

  private void visit(Pending next) {
    HeapTerm term = next.term.deref();
    Location written = clause.locationOf(term);
    Location location = written == null ? next.location : written;
    next = new Pending(term, next.module, next.role, location, next.guarded);
    if (term instanceof Var) {
      goals.add(new WrittenGoal(term, null, next.role.extra(), location, next.guarded));
    } else if (term instanceof Struct qualified && qualified.is(":", 2)) {
      if (qualified.arg(0).deref() instanceof Atom name) {
        Module module = database.module(name.name);
        pending.push(new Pending(qualified.arg(1), module, next.role, location, next.guarded));
      }
    } else if (!(term instanceof Atom || term instanceof Struct) || visitsParts(next)) {
      return;
    } else {
      call(next);
    }
  }

  /** Takes apart what is no call itself: a quantifier, a lambda, or a piece of a grammar rule. */
  private boolean visitsParts(Pending next) {
    GoalArgument.Form form = next.role.form();
    if (!(next.term instanceof Struct struct)) {
      return form == GoalArgument.Form.GRAMMAR
          && (Atom.NIL.equals(next.term) || Atom.of("!").equals(next.term));
    }
    if (form == GoalArgument.Form.QUANTIFIED && struct.is("^", 2)) {
      pending.push(next.with(struct.arg(1), next.role));
    } else if (struct.is(">>", 2)) {
      int extra = next.role.extra() - parameterCount(struct.arg(0).deref());
      if (extra >= 0) {
        pending.push(next.with(struct.arg(1), new GoalArgument(0, extra, GoalArgument.Form.GOAL)));
      }
    } else if (form != GoalArgument.Form.GRAMMAR) {
      return false;
    } else if (struct.is("{}", 1)) {
      pending.push(next.with(struct.arg(0), PLAIN));
    } else if (List.of(",", ";", "|", "->", "\\+").contains(struct.name().name)) {
      for (int index = struct.arity() - 1; index >= 0; index--) {
        pending.push(next.with(struct.arg(index), next.role));
      }
    } else {
      return struct instanceof Cons;
    }
    return true;
  }

  private static int parameterCount(HeapTerm head) {
    HeapTerm list = head instanceof Struct free && free.is("/", 2) ? free.arg(1).deref() : head;
    int count = 0;
    for (; list instanceof Cons cell; list = cell.tail.deref()) {
      count++;
    }
    return Atom.NIL.equals(list) ? count : Integer.MAX_VALUE;
  }

  private void call(Pending next) {
    Atom name = next.term instanceof Struct struct ? struct.name() : (Atom) next.term;
    int written = next.term instanceof Struct struct ? struct.arity() : 0;
    Predicate callee = database.resolve(next.module, name, written + next.role.extra());
    goals.add(new WrittenGoal(next.term, callee, next.role.extra(), next.location, next.guarded));
    List<GoalArgument> arguments =
        callee.module.library
            ? GoalArgument.of(callee)
            : ownMetaPredicates.getOrDefault(callee, List.of());
    for (int i = arguments.size() - 1; i >= 0; i--) {
      GoalArgument argument = arguments.get(i);
      if (argument.index() < written) {
        Struct goal = (Struct) next.term;
        boolean guarded = next.guarded || (argument.index() == 0 && catchesUnknown(goal));
        pending.push(
            new Pending(goal.arg(argument.index()), next.module, argument, next.location, guarded));
      }
    }
  }

  private static boolean catchesUnknown(Struct goal) {
    if (!goal.is("catch", 3)) {
      return false;
    }
    HeapTerm catcher = goal.arg(1).deref();
    if (catcher instanceof Struct error && error.is("error", 2)) {
      catcher = error.arg(0).deref();
      return catcher instanceof Var
          || (catcher instanceof Struct formal && formal.is("existence_error", 2));
    }
    return catcher instanceof Var;
  }
}
