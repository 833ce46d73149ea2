package dev.tactic.prolog.builtins.loading;

import dev.tactic.prolog.builtins.state.DeclarationBuiltins;
import dev.tactic.prolog.builtins.support.DeclarationArguments;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.database.Module;
import dev.tactic.prolog.database.Predicate;
import dev.tactic.prolog.database.PredicateProperties;
import dev.tactic.prolog.database.PredicateProperties.Flag;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.machine.QualifiedTerm;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes one module's predicates visible in another. */
final class Imports {
  private Imports() {}

  /** Imports what is wanted: a list, {@code except(List)}, or null for all exports. */
  static void link(
      Machine machine, Module from, Module into, @Nullable HeapTerm wanted, boolean exportsAgain) {
    if (from == into || into.library) {
      return;
    }
    for (Predicate export : choose(machine, from, wanted)) {
      Predicate name = into.predicate(export.name, export.arity);
      DeclarationBuiltins.claim(machine, name);
      String earlier = name.traits().importedFrom();
      if (name.isDefined()) {
        Loader.of(machine).warn(overridden(name, from.name.name));
      } else if (earlier == null) {
        PredicateProperties traits = name.traits().withImport(from.name.name);
        machine.database.declare(name, exportsAgain ? traits.with(Flag.EXPORTED) : traits);
      } else if (!earlier.equals(from.name.name)) {
        Loader.of(machine)
            .warn(
                name.indicator()
                    + " is not imported from "
                    + from.name.name
                    + ": it already comes from "
                    + earlier);
      }
    }
  }

  static String overridden(Predicate local, String module) {
    return "the local definition of "
        + local.indicator()
        + " overrides the one in module "
        + module;
  }

  private static List<Predicate> choose(Machine machine, Module from, @Nullable HeapTerm wanted) {
    boolean excepts = wanted instanceof Struct struct && struct.is("except", 1);
    List<Predicate> listed = new ArrayList<>();
    if (wanted != null) {
      for (QualifiedTerm item :
          DeclarationArguments.items(machine, from, excepts ? ((Struct) wanted).arg(0) : wanted)) {
        if (!(item.term() instanceof Struct operator && operator.is("op", 3))) {
          listed.add(DeclarationArguments.predicate(machine, item));
        }
      }
      if (!excepts) {
        return listed;
      }
    }
    List<Predicate> exports = new ArrayList<>();
    for (Predicate predicate : from.predicates()) {
      if (predicate.is(Flag.EXPORTED) && !listed.contains(predicate)) {
        exports.add(predicate);
      }
    }
    return exports;
  }
}
