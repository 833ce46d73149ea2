package dev.tactic.prolog.builtins.loading;

import dev.tactic.prolog.builtins.state.DeclarationBuiltins;
import dev.tactic.prolog.builtins.support.DeclarationArguments;
import dev.tactic.prolog.builtins.support.ListSpine;
import dev.tactic.prolog.builtins.tabling.TablingBuiltins;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.Cons;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.database.Clause;
import dev.tactic.prolog.database.Module;
import dev.tactic.prolog.database.Predicate;
import dev.tactic.prolog.database.PredicateProperties;
import dev.tactic.prolog.database.PredicateProperties.Flag;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.machine.QualifiedTerm;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
    Map<Predicate, Atom> renamed = newNames(machine, from, wanted);
    renamed.forEach((export, name) -> forward(machine, export, into.predicate(name, export.arity)));
    for (Predicate export : choose(machine, from, wanted)) {
      if (renamed.containsKey(export)) {
        continue;
      }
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

  /** The items of the form {@code Name/Arity as NewName}. */
  private static Map<Predicate, Atom> newNames(
      Machine machine, Module from, @Nullable HeapTerm wanted) {
    Map<Predicate, Atom> names = new LinkedHashMap<>();
    HeapTerm list =
        wanted instanceof Struct except && except.is("except", 1) ? except.arg(0).deref() : wanted;
    for (HeapTerm item : list instanceof Cons ? ListSpine.items(machine, list) : new HeapTerm[0]) {
      if (item instanceof Struct as && as.is("as", 2)) {
        names.put(
            DeclarationArguments.predicate(machine, new QualifiedTerm(from, as.arg(0).deref())),
            DeclarationArguments.atom(as.arg(1)));
      }
    }
    return names;
  }

  /** Gives the new name one clause, which calls the export. */
  private static void forward(Machine machine, Predicate export, Predicate alias) {
    DeclarationBuiltins.claim(machine, alias);
    HeapTerm call = DeclarationArguments.mostGeneralHead(machine, export);
    machine.database.eraseAll(alias);
    machine.database.declare(alias, alias.traits().with(Flag.DEFINED));
    machine.database.add(
        alias,
        new Clause(
            TablingBuiltins.rename(call, alias.name),
            Module.qualify(export.module.name, call),
            null,
            machine.meter),
        true);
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
