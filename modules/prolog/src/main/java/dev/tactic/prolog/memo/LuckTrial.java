package dev.tactic.prolog.memo;

import dev.tactic.prolog.machine.ChoicePoint;
import dev.tactic.prolog.machine.Frame;
import dev.tactic.prolog.machine.Hook;
import dev.tactic.prolog.machine.Instruction;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.unification.StoredTerm;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Runs a call once for each outcome of its draws, like an odometer, to learn one more level of its
 * {@link Possibilities}. Every run is undone, and counts no inferences.
 */
final class LuckTrial extends Hook {
  private static final int MOST_RUNS = 2_000;

  final FoldedCall call;
  final @Nullable LuckTrial outer;

  /** The answers so far, from which the call goes on once the trial is over. */
  final Possibilities reached;

  private final Machine machine;
  private final long work;
  private final long otherEffects;
  private final long readClock;
  private int[] values = new int[8];
  private int[] bounds = new int[8];

  /** How many of the values are given for this run, and how many it has drawn. */
  private int scripted;

  private int drawn;
  private int runs;
  private ChoicePoint bottom;

  /** Where this run stands, and the count of work there. */
  private Possibilities place;

  private long workThere;

  LuckTrial(FoldedCall call, Possibilities reached, @Nullable LuckTrial outer) {
    this.call = call;
    this.reached = reached;
    this.outer = outer;
    machine = call.folder.machine;
    work = machine.bindings.work();
    otherEffects = machine.bindings.effects - machine.draws;
    readClock = ++machine.database.readClock;
    bottom = machine.choice;
    place = call.root;
  }

  Frame startRun() {
    if (++runs > MOST_RUNS) {
      throw ChanceFolder.cannot("one call's own draws have too many outcomes");
    }
    call.folder.checkBudget();
    drawn = 0;
    place = call.root;
    workThere = work;
    bottom =
        new ChoicePoint.Custom(machine, call.args, call.continuation) {
          @Override
          public @Nullable Frame retry() {
            return endRun();
          }
        };
    machine.push(bottom);
    // No catch/3 outside the call may see what a trial throws.
    Frame end = new Frame(Instruction.FAILING, Frame.NO_SLOTS, null, bottom);
    return call.compute(before(end, bottom));
  }

  long draw(long bound) {
    if (bound > MOST_RUNS || drawn > MOST_RUNS) {
      throw ChanceFolder.cannot("one call's own draws have too many outcomes");
    }
    if (drawn == values.length) {
      values = Arrays.copyOf(values, 2 * drawn);
      bounds = Arrays.copyOf(bounds, 2 * drawn);
    }
    if (drawn >= scripted) {
      values[drawn] = 0;
      bounds[drawn] = (int) bound;
    } else if (bounds[drawn] != bound) {
      throw ChanceFolder.cannot("the random calls differ from one run to the next");
    }
    return values[drawn++];
  }

  /** Takes an answer. */
  @Override
  public @Nullable Frame run(Frame continuation) {
    note(call.answer());
    place.leavesChoices |= machine.choice != bottom;
    if (place.level > reached.level) {
      machine.push(bottom);
    }
    return null;
  }

  private void note(@Nullable StoredTerm outcome) {
    if (machine.bindings.effects - machine.draws != otherEffects) {
      machine.noteEffect();
    }
    place = place.after(outcome);
    place.work = Math.max(place.work, machine.bindings.work() - workThere);
    workThere = machine.bindings.work();
  }

  private @Nullable Frame endRun() {
    if (place.level <= reached.level) {
      note(null);
    }
    machine.bindings.skip(work - machine.bindings.work());
    scripted = drawn;
    while (scripted > 0 && values[scripted - 1] + 1 == bounds[scripted - 1]) {
      scripted--;
    }
    if (scripted == 0) {
      return call.folder.conclude(this);
    }
    values[scripted - 1]++;
    return startRun();
  }

  /** Takes back the run that is under way. */
  void undo() {
    machine.bindings.undoTo(bottom.trailTop);
    machine.push(bottom.previous);
    machine.bindings.skip(work - machine.bindings.work());
  }

  long readClock() {
    return readClock;
  }
}
