package dev.tactic.prolog.machine;

import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.database.Module;
import dev.tactic.prolog.database.Predicate;

/**
 * Which dynamic predicates of {@code user} a module has called. SWI-Prolog imports one at its first
 * call, so an {@code assert} in that module changes it from then on, and makes a new one before.
 */
public final class InheritedFacts {
  private static final String CHANGES_FACTS = "changes facts:";
  private static final String CALLED = "inherited:";

  private InheritedFacts() {}

  /** Notes that a module's text mentions {@code assert} or its kin. */
  public static void expectChanges(Machine machine, Module module) {
    if (module != machine.database.user) {
      machine.store.put(CHANGES_FACTS + module.name.name, Atom.TRUE);
    }
  }

  /** Whether a call of the predicate from this module must be noted. */
  public static boolean matters(Machine machine, Module caller, Predicate callee) {
    return callee.dynamic
        && callee.module != caller
        && callee.module == machine.database.user
        && machine.store.get(CHANGES_FACTS + caller.name.name) != null;
  }

  public static void noteCall(Machine machine, Module caller, Predicate callee) {
    machine.noteEffect();
    machine.store.put(key(caller, callee), Atom.TRUE);
  }

  /** The step that goes before such a call. */
  public static InlineStep noting(Module caller, Predicate callee) {
    return new InlineStep() {
      @Override
      public boolean run(HeapTerm[] slots, Machine machine) {
        noteCall(machine, caller, callee);
        return true;
      }
    };
  }

  /** Whether a module's own name has come to stand for the predicate of {@code user}. */
  public static boolean isImported(Machine machine, Predicate own) {
    return own.module != machine.database.user && machine.store.get(key(own.module, own)) != null;
  }

  private static String key(Module caller, Predicate callee) {
    return CALLED + caller.name.name + ":" + callee.indicator();
  }
}
