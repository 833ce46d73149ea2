package dev.tactic.prolog.builtins.state;

import dev.tactic.prolog.builtins.support.Arguments;
import dev.tactic.prolog.builtins.support.Refusals;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.Blob;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Int;
import dev.tactic.prolog.machine.DepthLimit;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.solver.BuiltinRegistry;
import org.jspecify.annotations.Nullable;

/**
 * What {@code call_with_inference_limit/3} and {@code call_with_depth_limit/3} rest on. Tactic
 * counts both otherwise than SWI-Prolog, so a goal that comes anywhere near its limit is a caveat.
 */
public final class LimitBuiltins {
  /** The most inferences that SWI-Prolog makes for one of Tactic's, as in a walk along a list. */
  private static final int INFERENCES_THERE = 32;

  private LimitBuiltins() {}

  /** One limited call, and the deadline of the one around it. */
  private static final class Allowance extends Blob {
    final long start;
    final long limit;
    final @Nullable Long outer;

    Allowance(Machine machine, long limit) {
      this.limit = limit;
      start = machine.meter.used();
      outer = machine.deadline.get();
    }
  }

  public static void install(BuiltinRegistry library) {
    library.library().prolog("limits");
    library.deterministic(
        "$allowance",
        2,
        (m, args) ->
            m.unify(
                args[1],
                new Allowance(m, Math.min(Arguments.wholeNumber(args[0]), Long.MAX_VALUE / 4))));
    library.deterministic("$set_deadline", 2, LimitBuiltins::setDeadline);
    library.deterministic("$clear_deadline", 3, LimitBuiltins::clearDeadline);
    library.deterministic("$within_allowance", 1, (m, args) -> isWithin(m, (Allowance) args[0]));
    library.deterministic("$open_depth", 2, LimitBuiltins::openDepth);
    library.deterministic(
        "$close_depth",
        0,
        (m, args) -> {
          m.depthLimit.close(m);
          return true;
        });
    library.deterministic("$deepest", 2, LimitBuiltins::deepest);
  }

  /** {@code '$set_deadline'(+Allowance, -NewestChoice)}. */
  private static boolean setDeadline(Machine machine, HeapTerm[] args) {
    Allowance allowance = (Allowance) args[0];
    long end = allowance.start + allowance.limit;
    machine.deadline.set(
        allowance.outer == null ? end : Math.min(end, allowance.outer), machine.bindings);
    return machine.unify(args[1], machine.choice);
  }

  /** {@code '$clear_deadline'(+Allowance, +NewestChoiceBefore, -Result)}. */
  private static boolean clearDeadline(Machine machine, HeapTerm[] args) {
    machine.deadline.set(((Allowance) args[0]).outer, machine.bindings);
    return machine.unify(args[2], machine.choice == args[1] ? Atom.of("!") : Atom.TRUE);
  }

  private static boolean isWithin(Machine machine, Allowance allowance) {
    long used = machine.meter.used() - allowance.start;
    if (used > allowance.limit / INFERENCES_THERE) {
      machine.caveat(
          "this goal comes near its limit of inferences, which SWI-Prolog counts otherwise");
    }
    return used <= allowance.limit;
  }

  private static boolean openDepth(Machine machine, HeapTerm[] args) {
    if (!machine.depthLimit.expected) {
      throw Refusals.unsupported("call_with_depth_limit/3 in a goal that was put together");
    }
    return machine.unify(args[1], machine.depthLimit.open(Arguments.integer(args[0]), machine));
  }

  private static boolean deepest(Machine machine, HeapTerm[] args) {
    DepthLimit.Probe probe = (DepthLimit.Probe) args[0];
    if (probe.deepestThere >= probe.limit) {
      machine.caveat("this goal comes near its limit of depth, which SWI-Prolog counts otherwise");
    } else {
      machine.harmlessCaveat("SWI-Prolog may report another depth, also within the limit");
    }
    return machine.unify(args[1], Int.of(probe.deepest));
  }
}
