package dev.tactic.prolog.builtins.loading;

import dev.tactic.prolog.Diagnostic;
import dev.tactic.prolog.Diagnostic.Severity;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.Source;
import dev.tactic.prolog.Stopped;
import dev.tactic.prolog.builtins.debugging.Tracer;
import dev.tactic.prolog.builtins.state.FlagBuiltins;
import dev.tactic.prolog.builtins.state.ProtectedPredicates;
import dev.tactic.prolog.builtins.support.DeclarationArguments;
import dev.tactic.prolog.builtins.support.ErrorText;
import dev.tactic.prolog.builtins.support.LibraryImports;
import dev.tactic.prolog.builtins.support.Refusals;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.Cons;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.database.Module;
import dev.tactic.prolog.database.Predicate;
import dev.tactic.prolog.database.PredicateProperties.Flag;
import dev.tactic.prolog.errors.CallSite;
import dev.tactic.prolog.errors.Errors;
import dev.tactic.prolog.errors.PrologError;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.machine.QualifiedTerm;
import dev.tactic.prolog.solver.GoalSearch;
import dev.tactic.prolog.solver.MetaCall;
import dev.tactic.prolog.syntax.Dialect;
import dev.tactic.prolog.syntax.Operators;
import dev.tactic.prolog.syntax.ReadTerm;
import dev.tactic.prolog.syntax.SyntaxError;
import dev.tactic.prolog.syntax.TermReader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads one source: hands its clauses on, and runs its directives. */
final class FileLoader {
  private static final int INCLUDE_DEPTH = 16;

  /** What the rest of a load may use, once a directive has used up the limit. */
  private static final long GRACE_INFERENCES = 1_000_000;

  private record Postponed(HeapTerm goal, Location location) {}

  final Source source;
  final ClauseLoader clauses;
  private final Machine machine;
  private final Loader loader;
  private final ConditionalCompilation conditions = new ConditionalCompilation();
  private final List<Postponed> postponed = new ArrayList<>();

  /** Where the next clause goes. */
  Module module;

  /** The source's own module, which a unit of tests leaves for a while. */
  private Module home;

  private Location location;
  private int includeDepth;
  private @Nullable Postponed main;

  /** In a module, the operators that outlast it: those from before, and those that it exports. */
  private @Nullable Operators outerOperators;

  FileLoader(Machine machine, Loader loader, Source source, Module into, boolean provided) {
    this.machine = machine;
    this.loader = loader;
    this.source = source;
    module = into;
    home = into;
    location = new Location(source.name(), 1, 1);
    clauses = new ClauseLoader(machine, loader, source, provided);
  }

  /** Returns the module that the source went into. */
  Module run() {
    String doubleQuotes = machine.dialect().doubleQuotes();
    try {
      readAll(source);
    } finally {
      machine.store.setDialect(
          new Dialect(
              outerOperators == null ? machine.dialect().operators() : outerOperators,
              doubleQuotes));
    }
    if (main != null) {
      postponed.add(main);
    }
    for (int i = 0; i < postponed.size(); i++) {
      Postponed initialization = postponed.get(i);
      location = initialization.location;
      guard(() -> runDirective(initialization.goal), () -> null);
    }
    return home;
  }

  Location location() {
    return location;
  }

  /** Keeps a goal for the end of the source. A script's main goal comes after all others. */
  void runAfterLoading(HeapTerm goal, boolean isMain) {
    Postponed later = new Postponed(machine.store.lastingCopy(goal), location);
    if (isMain) {
      main = later;
    } else {
      postponed.add(later);
    }
  }

  private void readAll(Source text) {
    TermReader reader = new TermReader(text, machine::fresh);
    while (true) {
      ReadTerm read;
      try {
        read = reader.next(machine.dialect());
      } catch (SyntaxError error) {
        if (conditions.isActive()) {
          String message = "syntax error: " + error.getMessage();
          loader.report(new Diagnostic(Severity.ERROR, error.location(), message, null, true));
        }
        continue;
      }
      if (read == null || Atom.of("end_of_file").equals(read.term())) {
        return;
      }
      location = read.location();
      guard(() -> take(read, reader), reader::pastingDamage);
    }
  }

  private void take(ReadTerm read, TermReader reader) {
    HeapTerm directive = directiveOf(read.term());
    if ((directive != null && conditions.follow(directive, this::solve))
        || !conditions.isActive()) {
      return;
    }
    ClauseLoader.noticeNames(machine, module, read);
    String pastingDamage =
        read.term() instanceof Struct split && looksLikeSplitNeck(split)
            ? reader.pastingDamage()
            : null;
    if (pastingDamage != null) {
      throw Errors.syntax(pastingDamage);
    }
    clauses.warnOfSingletons(read);
    for (HeapTerm term : expand(read.term())) {
      HeapTerm goal = directiveOf(term);
      if (goal != null) {
        Refusals.requireSupported(read);
        runDirective(goal);
      } else {
        clauses.add(
            module.name.name.startsWith("plunit_") ? asUnitClause(term) : term, module, read);
      }
    }
  }

  /** In a unit, {@code test/1} and {@code test/2} become one predicate, which keeps their order. */
  private static HeapTerm asUnitClause(HeapTerm clause) {
    if (clause.deref() instanceof Struct rule && rule.is(":-", 2)) {
      rule.setArg(0, asUnitClause(rule.arg(0)));
    } else if (clause.deref() instanceof Struct test
        && (test.is("test", 1) || test.is("test", 2))) {
      return Struct.of("unit test", test.arg(0), test.arity() == 1 ? Atom.NIL : test.arg(1));
    }
    return clause;
  }

  private static boolean looksLikeSplitNeck(Struct clause) {
    return clause.is(":", 2) && clause.arg(1) instanceof Struct body && body.is("-", 1);
  }

  private static @Nullable HeapTerm directiveOf(HeapTerm term) {
    return term.deref() instanceof Struct struct && (struct.is(":-", 1) || struct.is("?-", 1))
        ? struct.arg(0).deref()
        : null;
  }

  /** The terms that this one stands for, after {@code term_expansion/2} and grammar rules. */
  private List<HeapTerm> expand(HeapTerm term) {
    List<HeapTerm> terms = new ArrayList<>(List.of(term));
    Predicate hook = machine.database.user.find(Atom.of("term_expansion"), 2);
    Var expansion = machine.fresh();
    if (hook != null && hook.isDefined() && solve(Struct.of(hook.name, term, expansion))) {
      terms.clear();
      HeapTerm rest = expansion.deref();
      for (; rest instanceof Cons cell; rest = cell.tail.deref()) {
        machine.reserve(8);
        terms.add(cell.head.deref());
      }
      if (!Atom.NIL.equals(rest)) {
        terms.add(rest);
      }
    }
    for (int i = 0; i < terms.size(); i++) {
      if (terms.get(i) instanceof Struct rule && rule.is("-->", 2)) {
        Var clause = machine.fresh();
        solve(Struct.of(":", Atom.of("system"), Struct.of("dcg_translate_rule", rule, clause)));
        terms.set(i, clause.deref());
      }
    }
    return terms;
  }

  private void runDirective(HeapTerm goal) {
    if (goal instanceof Struct header && header.is("module", 2)) {
      startModule(header);
    } else if (goal instanceof Struct include && include.is("include", 1)) {
      if (includeDepth == INCLUDE_DEPTH) {
        throw Errors.permission("include", "source_sink", include.arg(0));
      }
      Source included = loader.find(include.arg(0).deref());
      includeDepth++;
      try {
        readAll(included);
      } finally {
        includeDepth--;
      }
    } else if (isCallIntoMissingLibrary(goal)) {
      // Most likely a declaration. If it defines something, a call to that is undecided in its
      // turn.
      skip("this directive was skipped, as it needs a library that Tactic does not have");
    } else if (!(goal instanceof Struct encoding && encoding.is("encoding", 1))
        && !solve(Tracer.goalFor(machine, module, goal))) {
      HeapTerm plain = QualifiedTerm.strip(machine, module, goal).term();
      report(
          Severity.WARNING, location, "the directive failed: " + ErrorText.quote(machine, plain));
    }
  }

  private void skip(String message) {
    report(Severity.WARNING, location, message);
    machine.locateAt(location);
    machine.harmlessCaveat(message);
  }

  private boolean isCallIntoMissingLibrary(HeapTerm goal) {
    return (goal instanceof Struct || goal instanceof Atom)
        && !machine.store.names(MetaCall.MISSING_LIBRARY).isEmpty()
        && !QualifiedTerm.of(machine, module, goal).resolve(machine.database).isDefined();
  }

  private void startModule(Struct header) {
    outerOperators = machine.dialect().operators();
    module = machine.database.programModule(DeclarationArguments.atom(header.arg(0)).name);
    home = module;
    loader.noteModule(source, module);
    for (QualifiedTerm export : DeclarationArguments.items(machine, module, header.arg(1))) {
      if (export.term() instanceof Struct operator && operator.is("op", 3)) {
        FlagBuiltins.defineOperators(machine, operator.arg(0), operator.arg(1), operator.arg(2));
        outerOperators = machine.dialect().operators();
      } else {
        Predicate predicate = DeclarationArguments.predicate(machine, export);
        ProtectedPredicates.check(machine, predicate);
        machine.database.declare(predicate, predicate.traits().with(Flag.EXPORTED));
      }
    }
  }

  private boolean solve(HeapTerm goal) {
    if (loader.isForHost()) {
      machine.locateAt(location);
    }
    return GoalSearch.once(machine, module, goal);
  }

  /** Runs one clause's or directive's work, and turns what goes wrong into a diagnostic. */
  private void guard(Runnable work, Supplier<@Nullable String> damage) {
    try {
      work.run();
    } catch (PrologError error) {
      String pastingDamage = damage.get();
      CallSite site = error.site();
      Location place = site == null || site.location() == null ? location : site.location();
      HeapTerm ball =
          error.isFormal() ? Struct.of("error", error.term(), machine.fresh()) : error.term();
      report(
          Severity.ERROR,
          place,
          pastingDamage != null && site == null
              ? pastingDamage
              : ErrorText.describe(machine, ball));
    } catch (Stopped stopped) {
      boolean endsSession = stopped.reason() == Stopped.Reason.HALT && machine.host.interactive();
      if (!loader.isForHost() || endsSession || stopped.reason() == Stopped.Reason.INTERRUPTED) {
        throw stopped;
      }
      reportStop(stopped);
    }
  }

  private void reportStop(Stopped stopped) {
    Stopped.Reason reason = stopped.reason();
    if (reason == Stopped.Reason.UNSUPPORTED && LibraryImports.isLoaded(machine, "pce")) {
      // Such a directive starts the program's game in a window, as others do at the keyboard.
      skip("this directive was ended where it needs a window, which Tactic does not have");
      return;
    }
    String message =
        switch (reason) {
          case HALT -> "this directive calls halt, so it was ended there";
          case INPUT ->
              "this directive waits for input, as a game does, so it was ended there; `tactic repl` runs it";
          case UNSUPPORTED -> stopped.getMessage();
          default -> "this directive was ended: " + stopped.getMessage();
        };
    boolean harmless = reason == Stopped.Reason.HALT || reason == Stopped.Reason.INPUT;
    // A gap in Tactic is no error of the author's.
    Severity severity =
        harmless
            ? Severity.NOTE
            : reason == Stopped.Reason.UNSUPPORTED ? Severity.WARNING : Severity.ERROR;
    loader.report(new Diagnostic(severity, location, message, reason, false));
    if (reason == Stopped.Reason.INFERENCES || reason == Stopped.Reason.MEMORY) {
      long limit = machine.host.limits().inferences();
      machine.allow(machine.host.limits().withInferences(Math.min(limit, GRACE_INFERENCES)));
    }
  }

  private void report(Severity severity, Location place, String message) {
    loader.report(new Diagnostic(severity, place, message));
  }
}
