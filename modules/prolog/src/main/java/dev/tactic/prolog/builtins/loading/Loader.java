package dev.tactic.prolog.builtins.loading;

import dev.tactic.prolog.Diagnostic;
import dev.tactic.prolog.Diagnostic.Severity;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.Source;
import dev.tactic.prolog.builtins.support.DeclarationArguments;
import dev.tactic.prolog.builtins.support.ErrorText;
import dev.tactic.prolog.builtins.support.LibraryImports;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Int;
import dev.tactic.prolog.data.Str;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.database.Module;
import dev.tactic.prolog.database.Predicate;
import dev.tactic.prolog.errors.Errors;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.solver.MetaCall;
import dev.tactic.prolog.syntax.Dialect;
import dev.tactic.prolog.syntax.Operators;
import dev.tactic.prolog.unification.StandardOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds and loads the sources of one query, or of one load that the host asked for. */
public final class Loader {
  /** Under this prefix and a source's path, the store has the module that the source defines. */
  static final String LOADED = "loaded:";

  /** The path of the first source, whose siblings a query may consult. */
  private static final String FIRST_SOURCE = "first source";

  private static final int MOST_DIAGNOSTICS = 200;

  /** Where a source went, and what there is to say about it. */
  public record Result(Module module, List<Diagnostic> diagnostics) {}

  private final Machine machine;
  private final List<FileLoader> open = new ArrayList<>();
  private final List<Diagnostic> diagnostics = new ArrayList<>();
  private boolean forHost;

  private Loader(Machine machine) {
    this.machine = machine;
  }

  static Loader of(Machine machine) {
    return machine.queryPart(Loader.class, () -> new Loader(machine));
  }

  /** Loads a source into {@code user}; as defaults, if {@code provided}. */
  public static Result loadForHost(Machine machine, Source source, boolean provided) {
    Loader loader = of(machine);
    loader.forHost = true;
    if (!provided && machine.store.get(FIRST_SOURCE) == null) {
      machine.store.put(
          FIRST_SOURCE, Struct.of("-", Atom.of(source.name()), Atom.of(source.path())));
    }
    Module module = loader.read(source, machine.database.user, provided);
    Imports.link(machine, module, machine.database.user, null, false);
    return new Result(module, List.copyOf(loader.diagnostics));
  }

  /** The module that clauses are being loaded into, or null outside a load. */
  public static @Nullable Module sourceModule(Machine machine) {
    FileLoader file = of(machine).current();
    return file == null ? null : file.module;
  }

  /** Loads the clauses that follow into another module, as for a unit of tests. */
  public static void setSourceModule(Machine machine, Module module) {
    FileLoader file = of(machine).current();
    if (file != null) {
      file.module = module;
    }
  }

  /** Whether a directive that must be stopped ends just itself, and not a query around it. */
  boolean isForHost() {
    return forHost;
  }

  @Nullable FileLoader current() {
    return open.isEmpty() ? null : open.get(open.size() - 1);
  }

  /** Loads a file or a library. Returns the module to import from, if there is one. */
  @Nullable Module load(
      HeapTerm specification, Module into, boolean again, @Nullable HeapTerm imports) {
    if (specification instanceof Struct library && library.is("library", 1)) {
      String name = path(library.arg(0), 0);
      LibraryImports.note(machine, name, imports);
      useLibrary(name, imports);
      return null;
    }
    Source source = find(specification);
    boolean loading = open.stream().anyMatch(file -> file.source.path().equals(source.path()));
    if (machine.store.get(LOADED + source.path()) instanceof Atom module && (loading || !again)) {
      return module.isNil() ? null : machine.database.programModule(module.name);
    }
    return read(source, into, false);
  }

  /** Reports a file that does not exist, as the rest of a list of files is loaded even so. */
  boolean reportsMissing(HeapTerm specification) {
    if ((specification instanceof Struct library && library.is("library", 1))
        || search(specification).isPresent()) {
      return false;
    }
    HeapTerm ball =
        Struct.of("error", Errors.existence("source_sink", specification).term(), Atom.NIL);
    report(Severity.ERROR, ErrorText.describe(machine, ball));
    return true;
  }

  Source find(HeapTerm specification) {
    return search(specification).orElseThrow(() -> Errors.existence("source_sink", specification));
  }

  private Optional<Source> search(HeapTerm specification) {
    FileLoader file = current();
    Source from = file == null ? null : file.source;
    if (from == null
        && !machine.host.interactive()
        && machine.store.get(FIRST_SOURCE) instanceof Struct first) {
      from =
          new Source(
              DeclarationArguments.atom(first.arg(0)).name,
              DeclarationArguments.atom(first.arg(1)).name,
              "");
    }
    return machine.host.find(path(specification, 0), from);
  }

  boolean reloadAll() {
    for (String path : machine.store.names(LOADED)) {
      if (machine.host.interactive() && open.isEmpty()) {
        machine
            .host
            .find(path, null)
            .ifPresent(source -> read(source, machine.database.user, false));
      }
    }
    return true;
  }

  void noteModule(Source source, Module module) {
    machine.store.put(LOADED + source.path(), module.name);
  }

  void warn(String message) {
    report(Severity.WARNING, message);
  }

  private void report(Severity severity, String message) {
    FileLoader file = current();
    Location location = file == null ? machine.location() : file.location();
    report(
        new Diagnostic(
            severity, location == null ? new Location("query", 1, 1) : location, message));
  }

  void report(Diagnostic diagnostic) {
    // Past the cap, only news of a kind not yet told gets through.
    boolean told =
        diagnostics.size() >= MOST_DIAGNOSTICS
            && diagnostics.stream()
                .anyMatch(
                    earlier ->
                        earlier.severity() == diagnostic.severity()
                            && earlier.stop() == diagnostic.stop());
    if (!told) {
      diagnostics.add(diagnostic);
      machine.host.report(diagnostic);
    }
  }

  private Module read(Source source, Module into, boolean provided) {
    if (machine.store.get(LOADED + source.path()) != null) {
      forget(source);
    }
    if (!provided) {
      machine.store.put(LOADED + source.path(), Atom.NIL);
    }
    FileLoader file = new FileLoader(machine, this, source, into, provided);
    open.add(file);
    machine.runsDirective = true;
    try {
      return file.run();
    } finally {
      open.remove(open.size() - 1);
      machine.runsDirective = !open.isEmpty();
    }
  }

  private void forget(Source source) {
    for (Module module : machine.database.modules()) {
      for (Predicate predicate : module.predicates()) {
        if (source.path().equals(predicate.traits().file())) {
          machine.database.remove(predicate);
        }
      }
    }
  }

  private void useLibrary(String name, @Nullable HeapTerm imports) {
    if (name.equals("clpfd") && imports != null && isJustTranspose(imports)) {
      return;
    }
    if (!machine.database.library.offers(name)) {
      machine.store.put(MetaCall.MISSING_LIBRARY + name, Atom.TRUE);
      String part = name.equals("clpfd") ? " but for transpose/2" : "";
      warn(
          "Tactic does not have library("
              + name
              + ")"
              + part
              + "; a call into it leaves the verdict undecided");
      if (name.equals("clpfd")) {
        defineConstraintOperators();
      } else if (name.equals("pce")) {
        defineWindowOperators();
      }
    }
  }

  private boolean isJustTranspose(HeapTerm imports) {
    HeapTerm transpose = Struct.list(List.of(Errors.indicator("transpose", 2)));
    return StandardOrder.identical(imports, transpose, machine.bindings);
  }

  /** Lets the clauses that use clpfd be read, so that the rest of their file can still play. */
  private void defineConstraintOperators() {
    Operators operators = machine.dialect().operators();
    for (String relation : List.of("#=", "#\\=", "#<", "#>", "#=<", "#>=", "in", "ins", "in_set")) {
      operators = operators.with(700, "xfx", relation);
    }
    operators =
        operators
            .with(760, "yfx", "#<==>")
            .with(750, "xfy", "#==>")
            .with(750, "yfx", "#<==")
            .with(740, "yfx", "#\\/")
            .with(730, "yfx", "#\\")
            .with(720, "yfx", "#/\\")
            .with(710, "fy", "#\\")
            .with(450, "xfx", "..")
            .with(150, "fx", "#");
    machine.store.setDialect(new Dialect(operators, machine.dialect().doubleQuotes()));
  }

  /** The same for XPCE's objects and methods. */
  private void defineWindowOperators() {
    Operators operators =
        machine
            .dialect()
            .operators()
            .with(200, "fy", "@")
            .with(250, "yfx", "?")
            .with(910, "xfy", "::")
            .with(1200, "xfx", ":->")
            .with(1200, "xfx", ":<-");
    machine.store.setDialect(new Dialect(operators, machine.dialect().doubleQuotes()));
  }

  private static String path(HeapTerm specification, int depth) {
    HeapTerm term = specification.deref();
    if (term instanceof Struct parts && parts.is("/", 2) && depth < 20) {
      return path(parts.arg(0), depth + 1) + "/" + DeclarationArguments.atom(parts.arg(1)).name;
    }
    if (term instanceof Struct alias && alias.arity() == 1 && depth < 20) {
      return alias.name().name + "(" + path(alias.arg(0), depth + 1) + ")";
    }
    return term instanceof Int number
        ? Long.toString(number.value)
        : term instanceof Str string ? string.text : DeclarationArguments.atom(term).name;
  }
}
