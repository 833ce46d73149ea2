package dev.tactic.prolog.builtins.loading;

import dev.tactic.prolog.builtins.state.DatabaseBuiltins;
import dev.tactic.prolog.builtins.support.LibraryImports;
import dev.tactic.prolog.builtins.support.VariableCounts;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.Cons;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.database.Predicate;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.solver.MetaCall;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Gives a clause's lambdas the meaning that they have in SWI-Prolog.
 *
 * <p>Normally a lambda is copied at each call, and so sees what the clause has bound by then. Once
 * library(yall) is loaded, SWI-Prolog compiles each lambda that it can tell is a goal. A compiled
 * lambda shares only its {@code {Free}} variables with the clause, so here the others are renamed.
 * It can tell only for a predicate that is loaded, and where that rests on the order of loading,
 * the clause gets a check that reports a caveat.
 */
final class LambdaExpansion {
  /** The predicates of library(apply) whose first argument is a closure. */
  private static final Set<String> APPLY =
      Set.of("maplist", "include", "exclude", "partition", "foldl", "scanl", "convlist");

  /** The built-ins, and which of their arguments are goals. */
  private static final Map<String, List<Integer>> CONTROL =
      Map.ofEntries(
          Map.entry(",/2", List.of(0, 1)),
          Map.entry(";/2", List.of(0, 1)),
          Map.entry("|/2", List.of(0, 1)),
          Map.entry("->/2", List.of(0, 1)),
          Map.entry("*->/2", List.of(0, 1)),
          Map.entry("forall/2", List.of(0, 1)),
          Map.entry("\\+/1", List.of(0)),
          Map.entry("not/1", List.of(0)),
          Map.entry("once/1", List.of(0)),
          Map.entry("ignore/1", List.of(0)),
          Map.entry("call/1", List.of(0)),
          Map.entry("catch/3", List.of(0, 2)),
          Map.entry("^/2", List.of(1)),
          Map.entry("findall/3", List.of(1)),
          Map.entry("findall/4", List.of(1)),
          Map.entry("bagof/3", List.of(1)),
          Map.entry("setof/3", List.of(1)));

  private static final int DEEPEST = 200;

  private final Machine machine;
  private final DatabaseBuiltins.Parts clause;

  private LambdaExpansion(Machine machine, DatabaseBuiltins.Parts clause) {
    this.machine = machine;
    this.clause = clause;
  }

  /** The clause's body as it is to be stored. The term that was read is changed in place. */
  static HeapTerm apply(Machine machine, DatabaseBuiltins.Parts clause) {
    boolean loaded = LibraryImports.isLoaded(machine, "yall") || expandsMaplist(machine);
    // A library that Tactic lacks may load library(yall) in its turn.
    if (!loaded && machine.store.names(MetaCall.MISSING_LIBRARY).isEmpty()) {
      return clause.body();
    }
    return new LambdaExpansion(machine, clause).goal(clause.body(), 0, loaded, 0);
  }

  /** These two load library(yall), and expand {@code maplist} themselves. */
  private static boolean expandsMaplist(Machine machine) {
    return LibraryImports.isLoaded(machine, "apply_macros")
        || LibraryImports.isLoaded(machine, "clpfd");
  }

  /**
   * Expands a goal that will be called with this many more arguments. It is {@code certain} if
   * SWI-Prolog surely looks inside this goal.
   */
  private HeapTerm goal(HeapTerm term, int arguments, boolean certain, int depth) {
    if (!(term.deref() instanceof Struct goal) || depth > DEEPEST) {
      return term;
    }
    if (isLambda(goal)) {
      // SWI-Prolog leaves a lambda alone that gets more arguments than it has parameters.
      return arguments > parameters(goal) ? goal : lambda(goal, certain, depth);
    }
    String name = goal.name().name;
    String indicator = name + "/" + goal.arity();
    List<Integer> goalArguments = CONTROL.get(indicator);
    boolean known = true;
    if (name.equals("call")) {
      goalArguments = List.of(0);
    } else if (goalArguments == null) {
      Predicate callee =
          machine.database.resolve(clause.head().module(), goal.name(), goal.arity());
      goalArguments = callee.traits().goalArguments();
      known = !callee.module.library || isImported(name, indicator);
    }
    boolean passesOn =
        name.equals("call")
            || name.equals("foldl")
            || (name.equals("maplist") && !expandsMaplist(machine));
    int added = passesOn ? goal.arity() - 1 : 0;
    for (int index : goalArguments) {
      goal.setArg(index, goal(goal.arg(index), added, certain && known, depth + 1));
    }
    return goal;
  }

  private boolean isImported(String name, String indicator) {
    String library =
        APPLY.contains(name) ? "apply" : name.startsWith("aggregate") ? "aggregate" : "";
    return LibraryImports.isImported(machine, library, indicator)
        || (name.equals("maplist") && expandsMaplist(machine));
  }

  private static boolean isLambda(Struct term) {
    return term.is(">>", 2) || (term.is("/", 2) && isFreeList(term.arg(0)));
  }

  private static int parameters(Struct lambda) {
    HeapTerm list = lambda.is("/", 2) ? Atom.NIL : lambda.arg(0).deref();
    if (list instanceof Struct both && both.is("/", 2)) {
      list = both.arg(1).deref();
    }
    int count = 0;
    for (; list instanceof Cons cell; list = cell.tail.deref()) {
      count++;
    }
    return count;
  }

  private static boolean isFreeList(HeapTerm term) {
    return Atom.CURLY.equals(term.deref())
        || (term.deref() instanceof Struct free && free.is("{}", 1));
  }

  private HeapTerm lambda(Struct lambda, boolean certain, int depth) {
    if (lambda.arg(1).deref() instanceof Var || lambda.arg(0).deref() instanceof Var) {
      return lambda;
    }
    lambda.setArg(1, goal(lambda.arg(1), 0, certain, depth + 1));
    HeapTerm head = lambda.arg(0).deref();
    HeapTerm free =
        isFreeList(head)
            ? head
            : head instanceof Struct both && both.is("/", 2) ? both.arg(0) : Atom.NIL;
    List<Var> hidden = new ArrayList<>(VariableCounts.variables(machine, lambda));
    hidden.removeAll(VariableCounts.variables(machine, free));
    if (certain) {
      Map<Var, Var> renamed = new HashMap<>();
      hidden.forEach(variable -> renamed.put(variable, machine.fresh()));
      rename(lambda, renamed);
      return lambda;
    }
    return hidden.isEmpty() ? lambda : Struct.of("$doubtful_lambda", Struct.list(hidden), lambda);
  }

  private static void rename(Struct term, Map<Var, Var> renamed) {
    ArrayDeque<Struct> pending = new ArrayDeque<>(List.of(term));
    while (!pending.isEmpty()) {
      Struct next = pending.pop();
      for (int index = 0; index < next.arity(); index++) {
        HeapTerm argument = next.arg(index).deref();
        if (argument instanceof Struct inner) {
          pending.push(inner);
        } else if (argument instanceof Var variable) {
          next.setArg(index, renamed.getOrDefault(variable, variable));
        }
      }
    }
  }
}
