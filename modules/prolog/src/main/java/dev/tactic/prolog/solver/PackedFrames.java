package dev.tactic.prolog.solver;

import dev.tactic.prolog.data.Blob;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Int;
import dev.tactic.prolog.limits.MemorySizes;
import dev.tactic.prolog.machine.ArgumentPatterns;
import dev.tactic.prolog.machine.ChoicePoint;
import dev.tactic.prolog.machine.Frame;
import dev.tactic.prolog.machine.Instruction;
import java.util.Objects;

/**
 * A long run of frames as two arrays, with only the slots that are still needed. A deep recursion
 * would otherwise spend most of its time having the garbage collector copy millions of linked
 * objects. It never changes, so backtracking may return into it any number of times.
 */
final class PackedFrames extends Blob {
  /** Goes on with the frames of the pack in slot 0, from the indexes in slots 1 and 2. */
  static final Instruction UNPACK = new Instruction(Instruction.UNPACK);

  private static final int SHORTEST_RUN = 2048;
  private static final int UNPACKED_AT_ONCE = 256;

  /** The newest frame first. */
  private final Instruction[] goals;

  /** For each frame in turn, the slots that its goal's {@link Instruction#needed} names. */
  final HeapTerm[] values;

  /** The latest memory count that counted these. */
  int mark;

  private PackedFrames(Instruction[] goals, HeapTerm[] values) {
    this.goals = goals;
    this.values = values;
  }

  /**
   * The same continuation, packed if it starts with a long run of frames that are newer than the
   * newest choice point. Nothing else can refer to those frames or their slots.
   */
  static Frame pack(Frame running, ChoicePoint newest) {
    int count = 0;
    int size = 0;
    Frame rest = running.parent;
    for (; rest.cutBarrier == newest && rest.goal.needed != null; rest = rest.parent) {
      count++;
      size += rest.goal.needed.length;
    }
    if (count < SHORTEST_RUN) {
      return running;
    }
    Instruction[] goals = new Instruction[count];
    HeapTerm[] values = new HeapTerm[size];
    int at = 0;
    Frame frame = running.parent;
    for (int i = 0; i < count; i++, frame = frame.parent) {
      goals[i] = frame.goal;
      for (int slot : needed(frame.goal)) {
        values[at++] = frame.slots[slot];
      }
    }
    Frame packed = new PackedFrames(goals, values).from(0, 0, rest, newest);
    return new Frame(running.goal, running.slots, packed, running.cutBarrier);
  }

  /** Makes frames again of the next few in a pack. */
  static Frame unpack(HeapTerm[] slots, Frame rest, ChoicePoint cutBarrier) {
    PackedFrames pack = (PackedFrames) slots[0];
    int first = (int) ((Int) slots[1]).value;
    int end = Math.min(first + UNPACKED_AT_ONCE, pack.goals.length);
    int at = (int) ((Int) slots[2]).value;
    for (int i = first; i < end; i++) {
      at += needed(pack.goals[i]).length;
    }
    Frame frame = end == pack.goals.length ? rest : pack.from(end, at, rest, cutBarrier);
    for (int i = end - 1; i >= first; i--) {
      Instruction goal = pack.goals[i];
      int[] needed = needed(goal);
      HeapTerm[] restored = ArgumentPatterns.allocate(goal.slotCount);
      for (int n = needed.length - 1; n >= 0; n--) {
        restored[needed[n]] = pack.values[--at];
      }
      frame = new Frame(goal, restored, frame, cutBarrier);
    }
    return frame;
  }

  private Frame from(int index, int valueIndex, Frame rest, ChoicePoint cutBarrier) {
    return new Frame(
        UNPACK, new HeapTerm[] {this, Int.of(index), Int.of(valueIndex)}, rest, cutBarrier);
  }

  private static int[] needed(Instruction goal) {
    return Objects.requireNonNull(goal.needed);
  }

  @Override
  public long bytes() {
    return MemorySizes.ofArray(goals.length) + MemorySizes.ofArray(values.length);
  }
}
