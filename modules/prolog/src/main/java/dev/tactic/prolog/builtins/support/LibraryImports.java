package dev.tactic.prolog.builtins.support;

import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.Cons;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Int;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.machine.Machine;
import org.jspecify.annotations.Nullable;

/**
 * Which of SWI-Prolog's libraries the program has imported. Tactic needs no import, but in
 * SWI-Prolog one can change what a program means.
 */
public final class LibraryImports {
  private static final String LOADED = "library loaded:";
  private static final String WHOLE = "library imported:";
  private static final String BY_NAME = "imported by name:";

  private LibraryImports() {}

  /** Notes a {@code use_module}, with its list of imports if it has one. */
  public static void note(Machine machine, String library, @Nullable HeapTerm imports) {
    noteLoaded(machine, library);
    if (imports == null || !(imports.deref() instanceof Cons || Atom.NIL.equals(imports.deref()))) {
      machine.store.put(WHOLE + library, Atom.TRUE);
      return;
    }
    for (HeapTerm item : ListSpine.items(machine, imports)) {
      if (item.deref() instanceof Struct indicator
          && indicator.is("/", 2)
          && indicator.arg(0).deref() instanceof Atom name
          && indicator.arg(1).deref() instanceof Int arity) {
        machine.store.put(BY_NAME + new Indicator(name.name, (int) arity.value), Atom.TRUE);
      }
    }
  }

  /** Notes that SWI-Prolog would have loaded a library by itself. */
  public static void noteLoaded(Machine machine, String library) {
    machine.store.put(LOADED + library, Atom.TRUE);
  }

  public static boolean isLoaded(Machine machine, String library) {
    return machine.store.get(LOADED + library) != null;
  }

  /** Whether the predicate is imported, by its name or with the whole of its library. */
  public static boolean isImported(Machine machine, String library, String indicator) {
    return machine.store.get(WHOLE + library) != null || isImportedByName(machine, indicator);
  }

  public static boolean isImportedByName(Machine machine, String indicator) {
    return machine.store.get(BY_NAME + indicator) != null;
  }
}
