package dev.tactic.prolog.builtins.loading;

import dev.tactic.prolog.builtins.support.Arguments;
import dev.tactic.prolog.builtins.support.DeclarationArguments;
import dev.tactic.prolog.builtins.support.ListSpine;
import dev.tactic.prolog.builtins.support.Refusals;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.Cons;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.database.Module;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.machine.QualifiedTerm;
import dev.tactic.prolog.solver.BuiltinRegistry;
import dev.tactic.prolog.solver.GoalSearch;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code consult} and its kin. */
public final class LoadingBuiltins {
  private LoadingBuiltins() {}

  public static void install(BuiltinRegistry library) {

    library.deterministic(
        "[|]",
        2,
        (machine, args) ->
            load(
                machine,
                Atom.NIL.equals(args[1]) ? args[0] : new Cons(args[0], args[1]),
                true,
                null));
    library.deterministic("consult", 1, (machine, args) -> load(machine, args[0], true, null));
    library.deterministic("reconsult", 1, (machine, args) -> load(machine, args[0], true, null));
    library.deterministic("load_files", 1, (machine, args) -> load(machine, args[0], true, null));
    library.deterministic("load_files", 2, (machine, args) -> load(machine, args[0], true, null));
    library.deterministic(
        "ensure_loaded", 1, (machine, args) -> load(machine, args[0], false, null));
    for (String name : new String[] {"use_module", "autoload"}) {
      library.deterministic(name, 1, (machine, args) -> load(machine, args[0], false, null));
      library.deterministic(name, 2, (machine, args) -> load(machine, args[0], false, args[1]));
    }
    library.deterministic(
        "$anything_loaded", 0, (machine, args) -> !machine.store.names(Loader.LOADED).isEmpty());
    library.deterministic("reexport", 1, LoadingBuiltins::reexport);
    library.deterministic("make", 0, (machine, args) -> Loader.of(machine).reloadAll());
    library.deterministic(
        "initialization", 1, (machine, args) -> initialization(machine, args[0], "after_load"));
    library.deterministic(
        "initialization",
        2,
        (machine, args) ->
            initialization(machine, args[0], DeclarationArguments.atom(args[1]).name));
    library.deterministic("style_check", 1, LoadingBuiltins::styleCheck);
  }

  private static boolean load(
      Machine machine, HeapTerm files, boolean again, @Nullable HeapTerm imports) {
    for (HeapTerm file :
        files instanceof Cons ? ListSpine.items(machine, files) : new HeapTerm[0]) {
      if (file instanceof Var) {
        throw Refusals.oddArgument(machine, files);
      }
    }
    if (imports != null && !(imports instanceof Struct except && except.is("except", 1))) {
      Arrays.stream(ListSpine.usual(machine, imports)).forEach(Arguments::bound);
    }
    for (QualifiedTerm file : DeclarationArguments.items(machine, machine.context(), files)) {
      if (files instanceof Cons && Loader.of(machine).reportsMissing(file.term())) {
        continue;
      }
      Module loaded = Loader.of(machine).load(file.term(), file.module(), again, imports);
      if (loaded != null) {
        Imports.link(machine, loaded, file.module(), imports, false);
      }
    }
    return true;
  }

  private static boolean reexport(Machine machine, HeapTerm[] args) {
    for (QualifiedTerm file : DeclarationArguments.items(machine, machine.context(), args[0])) {
      Module loaded = Loader.of(machine).load(file.term(), file.module(), false, null);
      if (loaded != null) {
        Imports.link(machine, loaded, file.module(), null, true);
      }
    }
    return true;
  }

  private static boolean initialization(Machine machine, HeapTerm goal, String when) {
    FileLoader file = Loader.of(machine).current();
    if (file == null || when.equals("now")) {
      return GoalSearch.once(machine, machine.context(), goal);
    }
    file.runAfterLoading(Module.qualify(machine.context().name, goal), when.equals("main"));
    return true;
  }

  private static boolean styleCheck(Machine machine, HeapTerm[] args) {
    FileLoader file = Loader.of(machine).current();
    for (QualifiedTerm item : DeclarationArguments.items(machine, machine.context(), args[0])) {
      if (!(item.term() instanceof Struct change
          && List.of("+", "-", "?").contains(change.name().name)
          && change.arity() == 1)) {
        throw Refusals.oddArgument(machine, item.term());
      }
      if (file != null && change.arg(0).deref() instanceof Atom style) {
        file.clauses.checkStyle(style.name, !change.is("-", 1));
      }
    }
    return true;
  }
}
