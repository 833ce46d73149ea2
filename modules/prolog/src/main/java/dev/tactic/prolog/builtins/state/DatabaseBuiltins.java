package dev.tactic.prolog.builtins.state;

import dev.tactic.prolog.builtins.support.DeclarationArguments;
import dev.tactic.prolog.builtins.support.Refusals;
import dev.tactic.prolog.builtins.support.VariableCounts;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.Cons;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.database.Clause;
import dev.tactic.prolog.database.ClauseBodies;
import dev.tactic.prolog.database.ClauseCursor;
import dev.tactic.prolog.database.ClauseEntry;
import dev.tactic.prolog.database.Module;
import dev.tactic.prolog.database.Predicate;
import dev.tactic.prolog.database.PredicateProperties.Flag;
import dev.tactic.prolog.errors.Errors;
import dev.tactic.prolog.machine.BuiltinAnswers;
import dev.tactic.prolog.machine.InheritedFacts;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.machine.QualifiedTerm;
import dev.tactic.prolog.solver.BuiltinRegistry;

/** Adding, finding and removing clauses. */
public final class DatabaseBuiltins {
  /** A clause's parts, with the body in the module that it was written in. */
  public record Parts(QualifiedTerm head, HeapTerm body) {
    public static Parts of(Machine machine, Module context, HeapTerm clause) {
      QualifiedTerm whole = QualifiedTerm.strip(machine, context, clause);
      if (!(whole.term() instanceof Struct rule && rule.is(":-", 2))) {
        return new Parts(QualifiedTerm.of(machine, whole.module(), whole.term()), Atom.TRUE);
      }
      QualifiedTerm head = QualifiedTerm.of(machine, whole.module(), rule.arg(0));
      HeapTerm body = rule.arg(1).deref();
      boolean sameModule = head.module() == whole.module() || Atom.TRUE.equals(body);
      return new Parts(head, sameModule ? body : Module.qualify(whole.module().name, body));
    }
  }

  private DatabaseBuiltins() {}

  public static void install(BuiltinRegistry library) {
    library.deterministic("assert", 1, (machine, args) -> add(machine, args[0], true));
    library.deterministic("assertz", 1, (machine, args) -> add(machine, args[0], true));
    library.deterministic("asserta", 1, (machine, args) -> add(machine, args[0], false));
    library.searching("retract", 1, DatabaseBuiltins::retract);
    library.deterministic("retractall", 1, DatabaseBuiltins::retractAll);
    library.searching("clause", 2, DatabaseBuiltins::clause);
    library.deterministic("abolish", 1, (machine, args) -> abolish(machine, args[0]));
    library.deterministic("abolish", 2, (machine, args) -> abolish(machine, Struct.of("/", args)));
  }

  private static boolean add(Machine machine, HeapTerm term, boolean last) {
    Parts parts = Parts.of(machine, machine.context(), term);
    HeapTerm body = ClauseBodies.normalize(parts.body, machine.meter);
    Predicate predicate = toChange(machine, parts.head);
    if (!predicate.isDefined() && predicate.isLinkedToLibrary()) {
      machine.caveat(
          "this adds a clause to "
              + predicate.indicator()
              + ", which has been called as a library predicate; SWI-Prolog may call another of the two");
    }
    boolean isNew = !predicate.isDefined();
    modifiable(machine, predicate);
    if (isNew) {
      machine.database.declare(predicate, predicate.traits().with(Flag.ASSERTED));
    }
    Clause clause = new Clause(parts.head.term(), body, null, machine.meter);
    machine.reserve(clause.bytes());
    machine.database.add(predicate, clause, last);
    return true;
  }

  /** The program's own predicate for this head, be it the module's or an imported one. */
  private static Predicate owner(Machine machine, QualifiedTerm head) {
    Predicate own = head.own();
    return own.isDefined()
            || (own.traits().importedFrom() == null && !InheritedFacts.isImported(machine, own))
        ? own
        : head.resolve(machine.database);
  }

  /** The owner of a head, for a call that may change it. Only a plain change can be remembered. */
  private static Predicate toChange(Machine machine, QualifiedTerm head) {
    machine.noteWrite();
    Predicate predicate = owner(machine, head);
    if (isPlainlyDynamic(predicate) && predicate.module == head.module()) {
      machine.database.noteRead(predicate);
    } else {
      machine.noteEffect();
    }
    return predicate;
  }

  private static boolean isPlainlyDynamic(Predicate predicate) {
    return predicate.dynamic
        && !predicate.is(Flag.SURVIVES_DECLARATION)
        && !predicate.is(Flag.UNLISTED);
  }

  /** Makes the predicate dynamic, if it is new. */
  private static Predicate modifiable(Machine machine, Predicate predicate) {
    if (!isPlainlyDynamic(predicate)) {
      if (predicate.isDefined() && !predicate.is(Flag.PROVIDED) && !predicate.is(Flag.DYNAMIC)) {
        throw ProtectedPredicates.staticProcedure(machine, predicate);
      }
      DeclarationBuiltins.claim(machine, predicate);
      DeclarationBuiltins.declare(machine, predicate, Flag.DYNAMIC);
    }
    return predicate;
  }

  private static BuiltinAnswers retract(Machine machine, HeapTerm[] args) {
    Parts parts = Parts.of(machine, machine.context(), args[0]);
    Predicate predicate = toChange(machine, parts.head);
    if (!predicate.is(Flag.DYNAMIC)) {
      ProtectedPredicates.check(machine, predicate);
      if (predicate.isDefined() && !predicate.is(Flag.PROVIDED)) {
        throw ProtectedPredicates.staticProcedure(machine, predicate);
      }
      if (!predicate.isDefined()) {
        // Programs rely on this in place of a declaration: a later call fails, and is no error.
        DeclarationBuiltins.declare(machine, predicate, Flag.DYNAMIC);
        machine.database.declare(predicate, predicate.traits().with(Flag.UNLISTED));
      }
    }
    if (VariableCounts.isConstrained(machine, args[0])) {
      machine.caveat("retract/1 keeps a clause that breaks a dif/2, and SWI-Prolog may remove it");
    }
    return matching(machine, predicate, parts.head.term(), parts.body, true);
  }

  private static boolean retractAll(Machine machine, HeapTerm[] args) {
    QualifiedTerm head = QualifiedTerm.of(machine, machine.context(), args[0]);
    ClauseCursor cursor =
        new ClauseCursor(
            machine.database,
            machine.meter,
            modifiable(machine, toChange(machine, head)),
            head.term());
    while (cursor.hasNext()) {
      ClauseEntry entry = cursor.next();
      machine.charge(1);
      if (entry.clause().couldAnswer(head.term(), machine.bindings)) {
        machine.database.erase(entry);
      }
    }
    return true;
  }

  private static BuiltinAnswers clause(Machine machine, HeapTerm[] args) {
    QualifiedTerm head = QualifiedTerm.of(machine, machine.context(), args[0]);
    Predicate predicate = head.resolve(machine.database);
    if (head.term() instanceof Cons || Atom.NIL.equals(head.term())) {
      throw Refusals.oddArgument(machine, head.term());
    } else if (predicate.isWrittenInJava()
        || (predicate.module.library && ProtectedPredicates.covers(head.own()))) {
      throw Errors.permission(
          "access", "private_procedure", ProtectedPredicates.indicator(machine, predicate));
    }
    return matching(machine, predicate, head.term(), args[1], false);
  }

  private static BuiltinAnswers matching(
      Machine machine, Predicate predicate, HeapTerm head, HeapTerm body, boolean erases) {
    if (predicate.dynamic) {
      machine.database.noteRead(predicate);
    }
    ClauseCursor cursor = new ClauseCursor(machine.database, machine.meter, predicate, head);
    if (erases && cursor.hasSeveral()) {
      machine.database.noteOrderedRead(predicate);
      machine.database.openRetracts++;
    }
    return new BuiltinAnswers() {

      @Override
      public Runnable save() {
        return cursor.save();
      }

      @Override
      public boolean hasNext() {
        return cursor.hasNext();
      }

      @Override
      public boolean tryNext() {
        ClauseEntry entry = cursor.next();
        boolean fits = entry.clause().unify(head, body, machine.bindings);
        if (fits && erases) {
          machine.noteWrite();
          machine.database.erase(entry);
        }
        return fits;
      }
    };
  }

  private static boolean abolish(Machine machine, HeapTerm indicator) {
    Predicate predicate =
        DeclarationArguments.predicate(
            machine, QualifiedTerm.strip(machine, machine.context(), indicator));
    ProtectedPredicates.check(machine, predicate);
    machine.charge(predicate.clauseCount());
    machine.database.remove(predicate);
    return true;
  }
}
