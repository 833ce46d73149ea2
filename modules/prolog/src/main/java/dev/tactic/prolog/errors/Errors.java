package dev.tactic.prolog.errors;

import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Int;
import dev.tactic.prolog.data.Struct;

/** The ISO errors. The machine adds the context: the built-in that was running. */
public final class Errors {
  private Errors() {}

  /** {@code error(Formal, Context)}. */
  public static PrologError formal(HeapTerm formal) {
    return new PrologError(formal, true, null);
  }

  public static PrologError instantiation() {
    return formal(Atom.of("instantiation_error"));
  }

  public static PrologError uninstantiation(HeapTerm culprit) {
    return formal(Struct.of("uninstantiation_error", culprit));
  }

  public static PrologError type(String type, HeapTerm culprit) {
    return formal(Struct.of("type_error", type.equals("[]") ? Atom.NIL : Atom.of(type), culprit));
  }

  public static PrologError domain(String domain, HeapTerm culprit) {
    return formal(Struct.of("domain_error", Atom.of(domain), culprit));
  }

  public static PrologError existence(String kind, HeapTerm culprit) {
    return formal(Struct.of("existence_error", Atom.of(kind), culprit));
  }

  public static PrologError permission(String action, String kind, HeapTerm culprit) {
    return formal(Struct.of("permission_error", Atom.of(action), Atom.of(kind), culprit));
  }

  public static PrologError representation(String what) {
    return formal(Struct.of("representation_error", Atom.of(what)));
  }

  public static PrologError evaluation(String what) {
    return formal(Struct.of("evaluation_error", Atom.of(what)));
  }

  public static PrologError syntax(String what) {
    return formal(Struct.of("syntax_error", Atom.of(what)));
  }

  /** {@code Name/Arity}. */
  public static HeapTerm indicator(String name, int arity) {
    return Struct.of("/", Atom.of(name), Int.of(arity));
  }
}
