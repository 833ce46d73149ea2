package dev.tactic.prolog.builtins.terms;

import dev.tactic.prolog.builtins.support.Arguments;
import dev.tactic.prolog.builtins.support.ListSpine;
import dev.tactic.prolog.builtins.support.VariableCounts;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.Cons;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.errors.Errors;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.machine.QualifiedTerm;
import dev.tactic.prolog.solver.BuiltinRegistry;
import dev.tactic.prolog.solver.GoalSearch;
import dev.tactic.prolog.unification.StandardOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** What the predicates that call goals and gather their solutions need from Java. */
public final class SolutionBuiltins {
  private SolutionBuiltins() {}

  public static void install(BuiltinRegistry library) {
    library.deterministic("$free_variables", 4, SolutionBuiltins::freeVariables);
    library.deterministic(
        "$without_carets", 2, (m, args) -> m.unify(args[1], strip(m, args[0], new ArrayList<>())));
    library.deterministic("$bags", 2, SolutionBuiltins::bags);
    library.deterministic("$keep", 2, SolutionBuiltins::keep);
    library.deterministic("$extend", 3, SolutionBuiltins::extend);
    library.deterministic("$first_solution", 2, SolutionBuiltins::firstSolution);
  }

  /**
   * Puts a copy of a term in front of the list in {@code box(List)}, whatever backtracking follows.
   */
  private static boolean keep(Machine machine, HeapTerm[] args) {
    if (!(args[0] instanceof Struct box && box.is("box", 1) && !box.isFrozen())) {
      throw Errors.type("box", args[0]);
    }
    ListSpine.reserve(machine, 1, 0);
    box.setArg(0, new Cons(machine.store.lastingCopy(args[1]), box.arg(0).deref()));
    return true;
  }

  /** {@code '$extend'(+Goal, +Arguments, -LongerGoal)}. */
  private static boolean extend(Machine machine, HeapTerm[] args) {
    QualifiedTerm goal = QualifiedTerm.of(machine, machine.database.user, args[0]);
    List<HeapTerm> arguments = new ArrayList<>();
    for (int i = 0; i < goal.arity(); i++) {
      arguments.add(((Struct) goal.term()).arg(i));
    }
    arguments.addAll(Arrays.asList(ListSpine.items(machine, args[1])));
    ListSpine.reserve(machine, arguments.size(), 0);
    HeapTerm longer =
        arguments.isEmpty()
            ? goal.name()
            : Struct.of(goal.name(), arguments.toArray(new HeapTerm[0]));
    boolean qualified = args[0] instanceof Struct struct && struct.is(":", 2);
    return machine.unify(args[2], qualified ? Struct.of(":", goal.module().name, longer) : longer);
  }

  /** {@code '$first_solution'(:Goal, -LeftChoices)}. */
  private static boolean firstSolution(Machine machine, HeapTerm[] args) {
    GoalSearch search = new GoalSearch(machine, machine.context(), args[0]);
    boolean solved = false;
    boolean leftChoices;
    try {
      solved = search.next();
      leftChoices = search.mayHaveMore();
    } finally {
      search.close(solved);
    }
    return solved && machine.unify(args[1], leftChoices ? Atom.TRUE : Atom.FALSE);
  }

  /** {@code '$free_variables'(+Template, +Goal, -PlainGoal, -Variables)}. */
  private static boolean freeVariables(Machine machine, HeapTerm[] args) {
    List<HeapTerm> quantified = new ArrayList<>();
    quantified.add(args[0]);
    HeapTerm goal = strip(machine, args[1], quantified);
    Map<Var, Boolean> free = VariableCounts.of(machine, goal);
    for (Var variable : VariableCounts.variables(machine, Struct.list(quantified))) {
      free.remove(variable);
    }
    return machine.unify(args[2], goal)
        && machine.unify(args[3], ListSpine.build(machine, new ArrayList<>(free.keySet())));
  }

  /** Removes each leading {@code Term^}, and keeps the innermost module. */
  private static HeapTerm strip(Machine machine, HeapTerm goal, List<HeapTerm> quantified) {
    HeapTerm module = null;
    HeapTerm rest = goal.deref();
    while (rest instanceof Struct struct && (struct.is("^", 2) || struct.is(":", 2))) {
      ListSpine.reserve(machine, 1, 0);
      machine.charge(1);
      if (struct.is(":", 2)) {
        module = struct.arg(0);
      } else if (quantified.size() < VariableCounts.UNGUARDED_STEPS) {
        quantified.add(struct.arg(0));
      } else {
        throw Errors.formal(Struct.of("representation_error", Atom.of("acyclic_term")));
      }
      rest = struct.arg(1).deref();
    }
    return module == null ? rest : Struct.of(":", module, rest);
  }

  /** Groups {@code Witness-Item} pairs by witness; witnesses that are variants count as one. */
  private static boolean bags(Machine machine, HeapTerm[] args) {
    HeapTerm[] pairs = ListSpine.items(machine, args[0]);
    List<Var> shared = new ArrayList<>();
    for (HeapTerm pair : pairs) {
      VariableBuiltins.alignVariables(machine, Arguments.compound(pair).arg(0), shared);
    }
    List<HeapTerm> sorted = SortBuiltins.byKey(machine, pairs);
    List<HeapTerm> bags = new ArrayList<>();
    for (int next = 0; next < sorted.size(); ) {
      HeapTerm witness = ((Struct) sorted.get(next)).arg(0);
      List<HeapTerm> bag = new ArrayList<>();
      while (next < sorted.size()
          && sorted.get(next) instanceof Struct pair
          && (bag.isEmpty() || StandardOrder.identical(pair.arg(0), witness, machine.bindings))) {
        bag.add(pair.arg(1));
        next++;
      }
      bags.add(Struct.of(Atom.MINUS, witness, ListSpine.build(machine, bag)));
    }
    return machine.unify(args[1], ListSpine.build(machine, bags));
  }
}
