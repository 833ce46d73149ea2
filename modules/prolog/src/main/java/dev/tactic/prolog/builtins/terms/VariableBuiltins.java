package dev.tactic.prolog.builtins.terms;

import dev.tactic.prolog.builtins.support.Arguments;
import dev.tactic.prolog.builtins.support.ListSpine;
import dev.tactic.prolog.builtins.support.VariableCounts;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Int;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.solver.BuiltinRegistry;
import dev.tactic.prolog.unification.StandardOrder;
import java.util.ArrayList;
import java.util.List;

/** The predicates about a term's variables, and about terms that differ only in them. */
public final class VariableBuiltins {
  private VariableBuiltins() {}

  public static void install(BuiltinRegistry library) {
    library.deterministic("term_variables", 2, (m, args) -> list(m, args, Atom.NIL));
    library.deterministic("term_variables", 3, (m, args) -> list(m, args, args[2]));
    library.deterministic(
        "term_singletons",
        2,
        (m, args) -> m.unify(args[1], ListSpine.build(m, VariableCounts.singletons(m, args[0]))));
    library.deterministic("ground", 1, (m, args) -> VariableCounts.of(m, args[0]).isEmpty());
    library.deterministic("unify_with_occurs_check", 2, OccursCheck::withOccursCheck);
    library.deterministic("numbervars", 3, VariableBuiltins::numbervars);
    library.deterministic("=@=", 2, (m, args) -> areVariants(m, args[0], args[1]));
    library.deterministic("\\=@=", 2, (m, args) -> !areVariants(m, args[0], args[1]));
    library.deterministic("cyclic_term", 1, (m, args) -> VariableCounts.isCyclic(m, args[0]));
    library.deterministic("acyclic_term", 1, (m, args) -> !VariableCounts.isCyclic(m, args[0]));
    library.deterministic("same_term", 2, (m, args) -> args[0].deref().equals(args[1].deref()));
  }

  private static boolean list(Machine machine, HeapTerm[] args, HeapTerm tail) {

    return machine.unify(
        args[1], ListSpine.build(machine, VariableCounts.variables(machine, args[0]), tail));
  }

  private static boolean numbervars(Machine machine, HeapTerm[] args) {
    long next = Arguments.wholeNumber(args[1]);
    List<Var> variables = VariableCounts.variables(machine, args[0]);
    ListSpine.reserve(machine, variables.size(), 48);
    for (Var variable : variables) {
      if (!machine.unify(variable, Struct.of("$VAR", Int.of(next++)))) {
        return false;
      }
    }
    return machine.unify(args[2], Int.of(next));
  }

  private static boolean areVariants(Machine machine, HeapTerm left, HeapTerm right) {
    List<Var> shared = new ArrayList<>();
    return StandardOrder.identical(
        canonical(machine, left, shared), canonical(machine, right, shared), machine.bindings);
  }

  /** A copy whose variables, in order of appearance, are those of a list that grows as needed. */
  private static HeapTerm canonical(Machine machine, HeapTerm term, List<Var> shared) {
    if (VariableCounts.isConstrained(machine, term)) {
      machine.caveat("=@= ignores dif/2 here, and SWI-Prolog does not");
    }
    HeapTerm copy = machine.copyWithoutConstraints(term);
    alignVariables(machine, copy, shared);
    return copy;
  }

  /** Binds the variables of a fresh term, in order of appearance, to those of the list. */
  static void alignVariables(Machine machine, HeapTerm term, List<Var> shared) {
    List<Var> variables = VariableCounts.variables(machine, term);
    for (int i = 0; i < variables.size(); i++) {
      if (i == shared.size()) {
        shared.add(variables.get(i));
      } else {
        machine.unify(variables.get(i), shared.get(i));
      }
    }
  }
}
