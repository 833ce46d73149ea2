package dev.tactic.prolog.builtins.loading;

import dev.tactic.prolog.Location;
import dev.tactic.prolog.Source;
import dev.tactic.prolog.Stopped;
import dev.tactic.prolog.builtins.state.DatabaseBuiltins;
import dev.tactic.prolog.builtins.state.DeclarationBuiltins;
import dev.tactic.prolog.builtins.support.DeclarationArguments;
import dev.tactic.prolog.builtins.support.LibraryImports;
import dev.tactic.prolog.builtins.tabling.TablingBuiltins;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.database.Clause;
import dev.tactic.prolog.database.ClauseBodies;
import dev.tactic.prolog.database.Module;
import dev.tactic.prolog.database.Predicate;
import dev.tactic.prolog.database.PredicateProperties;
import dev.tactic.prolog.database.PredicateProperties.Flag;
import dev.tactic.prolog.machine.InheritedFacts;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.machine.QualifiedTerm;
import dev.tactic.prolog.syntax.ReadTerm;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Adds the clauses of one source to the database, and warns of likely mistakes in them. */
public final class ClauseLoader {
  private final Machine machine;
  private final Loader loader;
  private final Source source;
  private final boolean provided;
  private final Set<Predicate> defined = new HashSet<>();
  private final Set<Predicate> scattered = new HashSet<>();
  private final Set<String> unchecked = new HashSet<>();
  private @Nullable Predicate previous;

  ClauseLoader(Machine machine, Loader loader, Source source, boolean provided) {
    this.machine = machine;
    this.loader = loader;
    this.source = source;
    this.provided = provided;
  }

  /** Tells the machine of the built-ins in this term for which code must be compiled otherwise. */
  public static void noticeNames(Machine machine, Module module, ReadTerm read) {
    for (HeapTerm part : read.positions().keySet()) {
      switch (part instanceof Struct struct
          ? struct.name().name
          : part instanceof Atom atom ? atom.name : "") {
        case "setarg", "nb_setarg", "nb_linkarg" -> machine.expectSetarg();
        case "call_with_depth_limit" -> machine.depthLimit.expect(machine.database);
        case "assert", "asserta", "assertz", "retract", "retractall" ->
            InheritedFacts.expectChanges(machine, module);
        default -> {}
      }
    }
  }

  void checkStyle(String style, boolean on) {
    if (on) {
      unchecked.remove(style);
    } else {
      unchecked.add(style);
    }
  }

  void warnOfSingletons(ReadTerm read) {
    List<String> names = read.singletons();
    if (!names.isEmpty() && !unchecked.contains("singleton")) {
      loader.warn(
          names.size() == 1
              ? "singleton variable "
                  + names.get(0)
                  + ": it appears only once, so check its spelling or write _"
              : "singleton variables "
                  + String.join(", ", names)
                  + ": each appears only once, so check the spelling or write _");
    }
  }

  void add(HeapTerm term, Module module, ReadTerm read) {
    String lacking = read.unsupported();
    if (term instanceof Struct rule && rule.is("=>", 2)) {
      term = refusingClause(module, rule, "=> rules");
    } else if (lacking != null) {
      term = refusingClause(module, term, lacking);
    }
    DatabaseBuiltins.Parts parts = DatabaseBuiltins.Parts.of(machine, module, term);
    HeapTerm body = ClauseBodies.normalize(LambdaExpansion.apply(machine, parts), machine.meter);
    Predicate predicate = parts.head().own();
    if (predicate.name.name.equals("goal_expansion") && predicate.arity == 2) {
      throw new Stopped(Stopped.Reason.UNSUPPORTED, "Tactic does not have goal_expansion/2");
    }
    if (defined.contains(predicate) && predicate.isDefined()) {
      warnIfScattered(predicate);
    } else if (!start(predicate, read.location())) {
      return;
    }
    previous = predicate;
    HeapTerm head = parts.head().term();
    if (predicate.is(Flag.TABLED)) {
      predicate = TablingBuiltins.worker(predicate);
      head = TablingBuiltins.rename(head, predicate.name);
    }
    Clause clause =
        new Clause(
            head,
            body,
            new Clause.Origin(read.location(), read.variables(), read.positions()),
            machine.meter);
    machine.reserve(clause.bytes());
    machine.database.add(predicate, clause, true);
  }

  /**
   * Stands in for a clause that Tactic cannot run, so that only a call which gets there is stopped.
   */
  private HeapTerm refusingClause(Module module, HeapTerm clause, String lacking) {
    loader.warn(
        "Tactic does not have " + lacking + "; a call of this clause leaves the verdict undecided");
    HeapTerm head =
        clause instanceof Struct rule && (rule.is(":-", 2) || rule.is("=>", 2))
            ? rule.arg(0).deref()
            : clause;
    if (clause instanceof Struct rule && rule.is("=>", 2)) {
      // A call that fits none of these rules is an error, so every call must be stopped.
      HeapTerm unguarded =
          head instanceof Struct guarded && guarded.is(",", 2) ? guarded.arg(0) : head;
      head =
          DeclarationArguments.mostGeneralHead(
              machine, QualifiedTerm.of(machine, module, unguarded).own());
    }
    return Struct.of(":-", head, Struct.of("$lacking", Atom.of(lacking)));
  }

  /** Readies a predicate for this source's first clause. False where a default is not wanted. */
  private boolean start(Predicate predicate, Location location) {
    if (provided && predicate.isDefined() && predicate.traits().file() != null) {
      return false;
    }
    DeclarationBuiltins.claim(machine, predicate);
    if (predicate.is(Flag.ASSERTED) && !provided) {
      loader.warn(
          predicate.indicator()
              + " replaces the clauses that were asserted; declare it dynamic to keep them");
      machine.database.remove(predicate);
    }
    if (LibraryImports.isImportedByName(machine, predicate.indicator().toString())) {
      machine.locateAt(location);
      machine.caveat(
          predicate.indicator()
              + " is also imported by name, and SWI-Prolog would keep the import");
    }
    PredicateProperties traits = predicate.traits();
    if (traits.importedFrom() != null) {
      loader.warn(Imports.overridden(predicate, traits.importedFrom()));
    }
    Predicate holder = predicate.is(Flag.TABLED) ? TablingBuiltins.worker(predicate) : predicate;
    if (traits.file() != null && !traits.has(Flag.MULTIFILE) && holder.clauseCount() > 0) {
      Location earlier = holder.clauses().get(0).location();
      loader.warn(
          predicate.indicator()
              + " replaces the definition"
              + (earlier == null ? " in another file" : " at " + earlier.fileAndLine()));
      machine.database.eraseAll(holder);
    }
    traits =
        traits
            .with(Flag.DEFINED)
            .withImport(null)
            .withFile(traits.has(Flag.MULTIFILE) ? null : source.path());
    machine.database.declare(predicate, provided ? traits.with(Flag.PROVIDED) : traits);
    if (holder != predicate) {
      machine.database.declare(holder, holder.traits().withFile(traits.file()));
    }
    defined.add(predicate);
    return true;
  }

  private void warnIfScattered(Predicate predicate) {
    boolean allowed =
        predicate.is(Flag.DISCONTIGUOUS)
            || predicate.is(Flag.MULTIFILE)
            || predicate.is(Flag.DYNAMIC)
            || unchecked.contains("discontiguous");
    if (predicate != previous && !allowed && scattered.add(predicate)) {
      loader.warn(
          "the clauses of "
              + predicate.indicator()
              + " are not together; if that is meant, declare :- discontiguous "
              + predicate.indicator()
              + ".");
    }
  }
}
