package dev.tactic.prolog.builtins.io;

import dev.tactic.prolog.Stopped;
import dev.tactic.prolog.arithmetic.Functions;
import dev.tactic.prolog.builtins.support.Arguments;
import dev.tactic.prolog.builtins.support.ErrorText;
import dev.tactic.prolog.builtins.support.LibraryImports;
import dev.tactic.prolog.builtins.support.ListSpine;
import dev.tactic.prolog.builtins.support.Refusals;
import dev.tactic.prolog.builtins.support.TermPrinting;
import dev.tactic.prolog.builtins.support.TextForm;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Int;
import dev.tactic.prolog.data.Numeric;
import dev.tactic.prolog.data.Real;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.errors.Errors;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.solver.BuiltinRegistry;
import dev.tactic.prolog.syntax.Operator;
import dev.tactic.prolog.syntax.WriteOptions;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** What a program can learn of time, chance and the engine, and the messages that it prints. */
public final class SystemBuiltins {
  /** The readings of {@code time/1}, innermost first. They stay here, out of a program's sight. */
  private static final class Stopwatches implements Machine.Sized {
    final ArrayDeque<long[]> started = new ArrayDeque<>();

    @Override
    public long bytes() {
      return 40L * started.size();
    }
  }

  private SystemBuiltins() {}

  public static void install(BuiltinRegistry library) {
    library.deterministic("get_time", 1, (m, args) -> m.unify(args[0], new Real(m.readClock())));
    library.deterministic("sleep", 1, SystemBuiltins::sleep);
    library.deterministic("$inferences", 1, SystemBuiltins::inferences);
    library.deterministic("$start_stopwatch", 0, SystemBuiltins::startStopwatch);
    library.deterministic("$report_stopwatch", 0, SystemBuiltins::reportStopwatch);
    library.deterministic(
        "$error_text",
        2,
        (m, args) -> m.unify(args[1], TextForm.STRING.make(m, ErrorText.describe(m, args[0]))));
    library.deterministic("$operators", 1, SystemBuiltins::operators);
    library.deterministic("$shuffle", 2, SystemBuiltins::shuffle);
    library.deterministic(
        "abort",
        0,
        (m, args) -> {
          // A top level goes back to its prompt. Anywhere else the program has ended.
          throw m.host.interactive() && m.typedLines == null
              ? new Stopped(Stopped.Reason.INTERRUPTED, "aborted")
              : new Stopped(Stopped.Reason.HALT, "the program called abort", m.location(), 1);
        });
    library.deterministic(
        "$caveat",
        1,
        (m, args) -> {
          m.caveat(TermPrinting.text(m, args[0], WriteOptions.WRITE));
          return true;
        });
    library.deterministic(
        "$harmless_caveat",
        1,
        (m, args) -> {
          m.harmlessCaveat(TermPrinting.text(m, args[0], WriteOptions.WRITE));
          return true;
        });
    library.deterministic(
        "$later",
        1,
        (m, args) -> {
          m.harmlessCaveat(Functions.onlyLater(TermPrinting.text(m, args[0], WriteOptions.WRITE)));
          return true;
        });
    library.deterministic(
        "$extra",
        1,
        (m, args) -> {
          m.caveat(Functions.notInSwiProlog(TermPrinting.text(m, args[0], WriteOptions.WRITE)));
          return true;
        });
    library.deterministic(
        "$imported",
        2,
        (m, args) ->
            LibraryImports.isImported(
                m, Arguments.atom(args[0]).name, Arguments.atom(args[1]).name));
    library.deterministic(
        "$lacking",
        1,
        (m, args) -> {
          throw Refusals.lacking(Arguments.atom(args[0]).name);
        });
    library.deterministic(
        "$unsupported",
        1,
        (m, args) -> {
          throw Refusals.unsupported(TermPrinting.text(m, args[0], WriteOptions.WRITE));
        });
  }

  /** Fisher and Yates's shuffle: n items take ranges whose product is n!. */
  private static boolean shuffle(Machine machine, HeapTerm[] args) {
    List<HeapTerm> items = Arrays.asList(ListSpine.items(machine, args[0]));
    machine.charge(items.size());
    for (int left = items.size(); left > 1; left--) {
      Collections.swap(items, left - 1, (int) machine.draw(left));
    }
    return machine.unify(args[1], ListSpine.build(machine, items));
  }

  private static boolean sleep(Machine machine, HeapTerm[] args) {
    if (!(Arguments.bound(args[0]) instanceof Numeric seconds)) {
      throw Errors.type("float", args[0]);
    }
    machine.host.sleep(Math.max(0, seconds.toDouble()));
    return true;
  }

  /** The count differs from SWI-Prolog's, so a move that rests on it is treated as a timed one. */
  private static boolean inferences(Machine machine, HeapTerm[] args) {
    machine.readClock();
    return machine.unify(args[0], Int.of(machine.meter.used()));
  }

  private static boolean startStopwatch(Machine machine, HeapTerm[] args) {
    long[] reading = {machine.meter.used(), machine.host.stopwatchNanos()};
    machine.queryPart(Stopwatches.class, Stopwatches::new).started.push(reading);
    return true;
  }

  /** Goes straight to the host: through a stream, its length would show in the column. */
  private static boolean reportStopwatch(Machine machine, HeapTerm[] args) {
    long[] start = machine.queryPart(Stopwatches.class, Stopwatches::new).started.poll();
    if (start != null && machine.host.interactive()) {
      String inferences = Long.toString(machine.meter.used() - start[0]);
      String millis = Long.toString((machine.host.stopwatchNanos() - start[1]) / 1_000_000);
      machine.host.printError(
          "% "
              + NumberLayout.scaled(inferences, 0, ",")
              + " inferences in "
              + NumberLayout.scaled(millis, 3, "")
              + " seconds\n");
    }
    return true;
  }

  private static boolean operators(Machine machine, HeapTerm[] args) {
    List<HeapTerm> terms = new ArrayList<>();
    for (Operator each : machine.dialect().operators().all()) {
      terms.add(
          Struct.of("op", Int.of(each.priority()), Atom.of(each.type()), Atom.of(each.name())));
    }
    machine.charge(terms.size());
    ListSpine.reserve(machine, terms.size(), 128);
    return machine.unify(args[0], Struct.list(terms));
  }
}
