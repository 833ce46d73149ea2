package dev.tactic.prolog.machine;

import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.Compound;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.database.Database;
import dev.tactic.prolog.database.Module;
import dev.tactic.prolog.database.Predicate;
import dev.tactic.prolog.errors.Errors;

/** A term, and the module in which it is meant. */
public record QualifiedTerm(Module module, HeapTerm term) {
  /** Strips every {@code Module:} from the front of any term. {@code foo()} becomes {@code foo}. */
  public static QualifiedTerm strip(Machine machine, Module context, HeapTerm term) {
    term = term.deref();
    while (term instanceof Compound qualified
        && qualified.is(":", 2)
        && qualified.args[0].deref() instanceof Atom name) {
      machine.charge(1);
      context = machine.database.module(name.name);
      term = qualified.args[1].deref();
    }
    return new QualifiedTerm(
        context, term instanceof Compound empty && empty.args.length == 0 ? empty.name : term);
  }

  /** As {@link #strip}, for a term that must be an atom or a compound. */
  public static QualifiedTerm of(Machine machine, Module context, HeapTerm term) {
    QualifiedTerm callable = strip(machine, context, term);
    term = callable.term;
    if (term instanceof Struct struct && struct.is(":", 2)) {
      HeapTerm module = struct.arg(0).deref();
      throw module instanceof Var ? Errors.instantiation() : Errors.type("module", module);
    }
    if (!(term instanceof Atom || term instanceof Struct)) {
      throw term instanceof Var ? Errors.instantiation() : Errors.type("callable", term);
    }
    return callable;
  }

  public Atom name() {
    return term instanceof Struct struct ? struct.name() : (Atom) term;
  }

  public int arity() {
    return term instanceof Struct struct ? struct.arity() : 0;
  }

  /** The module's own predicate of this name, defined or not. */
  public Predicate own() {
    return module.predicate(name(), arity());
  }

  /** The predicate that calling this would run. */
  public Predicate resolve(Database database) {
    return database.resolve(module, name(), arity());
  }
}
