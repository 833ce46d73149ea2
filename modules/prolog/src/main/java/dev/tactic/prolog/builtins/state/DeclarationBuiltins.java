package dev.tactic.prolog.builtins.state;

import dev.tactic.prolog.builtins.support.DeclarationArguments;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Int;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.database.ClauseCursor;
import dev.tactic.prolog.database.Predicate;
import dev.tactic.prolog.database.PredicateProperties;
import dev.tactic.prolog.database.PredicateProperties.Flag;
import dev.tactic.prolog.errors.Errors;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.machine.QualifiedTerm;
import dev.tactic.prolog.solver.BuiltinRegistry;
import java.util.List;

/** {@code dynamic} and its kin. */
public final class DeclarationBuiltins {
  private static final int PREDICATE_BYTES = 512;
  private static final List<String> MODES =
      List.of("+", "-", "?", "*", "@", "!", ":", "^", "//", "++", "--");

  private DeclarationBuiltins() {}

  public static void install(BuiltinRegistry library) {
    library.deterministic(
        "dynamic", 1, (machine, args) -> declareAll(machine, args[0], Flag.DYNAMIC));
    library.deterministic(
        "thread_local", 1, (machine, args) -> declareAll(machine, args[0], Flag.DYNAMIC));
    library.deterministic(
        "discontiguous", 1, (machine, args) -> declareAll(machine, args[0], Flag.DISCONTIGUOUS));
    library.deterministic(
        "multifile", 1, (machine, args) -> declareAll(machine, args[0], Flag.MULTIFILE));
    library.deterministic("$survives_declaration", 1, DeclarationBuiltins::markSurvivors);
    library.deterministic("export", 1, DeclarationBuiltins::export);
    library.deterministic("meta_predicate", 1, DeclarationBuiltins::metaPredicate);
  }

  /** Readies a predicate for the program's own definition: a provided default gives way. */
  public static void claim(Machine machine, Predicate predicate) {
    ProtectedPredicates.check(machine, predicate);
    if (predicate.is(Flag.SURVIVES_DECLARATION)) {
      // What the program has declared about it meanwhile still holds.
      machine.database.eraseAll(predicate);
      machine.database.declare(
          predicate,
          predicate
              .traits()
              .without(Flag.PROVIDED)
              .without(Flag.SURVIVES_DECLARATION)
              .withFile(null));
    } else if (predicate.is(Flag.PROVIDED)) {
      machine.database.remove(predicate);
    }
  }

  static void declare(Machine machine, Predicate predicate, Flag flag) {
    if (!predicate.is(Flag.SURVIVES_DECLARATION)) {
      claim(machine, predicate);
    }
    machine.reserve(PREDICATE_BYTES);
    PredicateProperties declared = predicate.traits().without(Flag.ASSERTED).without(Flag.UNLISTED);
    machine.database.declare(predicate, declared.with(Flag.DEFINED).with(flag));
  }

  private static boolean declareAll(Machine machine, HeapTerm indicators, Flag flag) {
    for (QualifiedTerm indicator :
        DeclarationArguments.items(machine, machine.context(), indicators)) {
      declare(machine, DeclarationArguments.predicate(machine, indicator), flag);
    }
    return true;
  }

  /** For defaults that stand for facts from outside, which a program declares in order to load. */
  private static boolean markSurvivors(Machine machine, HeapTerm[] args) {
    for (QualifiedTerm indicator :
        DeclarationArguments.items(machine, machine.context(), args[0])) {
      Predicate predicate = DeclarationArguments.predicate(machine, indicator);
      if (predicate.is(Flag.PROVIDED)) {
        machine.database.declare(predicate, predicate.traits().with(Flag.SURVIVES_DECLARATION));
      }
    }
    return true;
  }

  private static boolean export(Machine machine, HeapTerm[] args) {
    for (QualifiedTerm indicator : DeclarationArguments.compounds(machine, args[0])) {
      Predicate predicate = DeclarationArguments.predicate(machine, indicator);
      ProtectedPredicates.check(machine, predicate);
      machine.database.declare(predicate, predicate.traits().with(Flag.EXPORTED));
    }
    return true;
  }

  private static boolean metaPredicate(Machine machine, HeapTerm[] args) {
    for (QualifiedTerm specification : DeclarationArguments.compounds(machine, args[0])) {
      if (specification.term() instanceof Struct modes) {
        for (HeapTerm mode : ClauseCursor.arguments(modes)) {
          if (!(mode.deref() instanceof Int
              || (mode.deref() instanceof Atom symbol && MODES.contains(symbol.name)))) {
            throw Errors.domain("meta_argument_specifier", mode.deref());
          }
        }
        Predicate predicate = specification.own();
        claim(machine, predicate);
        machine.database.declare(
            predicate,
            predicate.traits().withGoalArguments(PredicateProperties.goalArgumentsOf(modes)));
      }
    }
    return true;
  }
}
