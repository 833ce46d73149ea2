package dev.tactic.prolog.memo;

import dev.tactic.prolog.Stopped;
import dev.tactic.prolog.machine.ChoicePoint;
import dev.tactic.prolog.machine.Frame;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.unification.Bindings;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Stands for the choice points that a call would have left, had it not been answered from memory.
 * Backtracking gives the next outcome if that is known, and else computes the call after all.
 */
final class Replay extends ChoicePoint.Custom {
  final Outcome given;

  /** The serial number at which the search for {@link #given} would have begun. */
  final long firstSerial;

  /** That of the answer before. */
  final @Nullable Replay earlier;

  private final MemoCall call;

  /** The states that this answer left. */
  private final DynamicStates.State[] left;

  private Replay(MemoCall call, Outcome given, @Nullable Replay earlier, long firstSerial) {
    super(call.machine, call.args, call.continuation);
    this.call = call;
    this.given = given;
    this.earlier = earlier;
    this.firstSerial = firstSerial;
    left = Objects.requireNonNull(call.table.states.of(call.reads));
  }

  /** For a first answer that has just been computed, above a choice point that is now gone. */
  static Replay inPlaceOf(ChoicePoint bottom, MemoCall call, Outcome first, long firstSerial) {
    Replay replay = new Replay(call, first, null, firstSerial);
    replay.boundary = bottom.boundary;
    replay.trailTop = bottom.trailTop;
    return replay;
  }

  /** Leaves the machine as the search for this outcome would. Returns what runs next, or null. */
  static @Nullable Frame give(MemoCall call, Outcome outcome, @Nullable Replay earlier) {
    Machine machine = call.machine;
    Bindings bindings = machine.bindings;
    if (outcome.changes != null) {
      machine.noteWrite();
      DynamicStates.State[] before = Objects.requireNonNull(call.table.states.of(call.reads));
      for (NetChange change : outcome.changes) {
        change.apply(machine.database, call.reads, before);
      }
    }
    if (outcome.leavesChoices) {
      machine.push(new Replay(call, outcome, earlier, bindings.nextSerial));
    }
    if (outcome.answer != null) {
      outcome.answer.bind(call.variables, bindings);
    }
    bindings.nextSerial += outcome.variables;
    bindings.skip(outcome.work);
    machine.visit(outcome.site);
    call.reads.repeat(machine.database, outcome.readInOrder);
    call.payoff.gain(call.level, outcome.work / Bindings.VISITS_PER_INFERENCE);
    return outcome.answer == null ? null : call.continuation;
  }

  @Override
  public @Nullable Frame retry() {
    Outcome next = given.next;
    if (next != null && call.machine.bindings.canAfford(next.work) && call.seesSameProgram(left)) {
      return give(call, next, this);
    } else if (call.codeVersion != call.machine.database.codeVersion) {
      throw new Stopped(
          Stopped.Reason.UNSUPPORTED,
          "the program changed its static clauses and then backtracked into "
              + call.payoff.predicate.indicator()
              + ", whose answer was remembered: run it with --no-compile");
    }
    return Recording.catchUp(call, this);
  }
}
