package dev.tactic.prolog.solver;

import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Int;
import dev.tactic.prolog.data.Real;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.limits.MemorySizes;
import dev.tactic.prolog.machine.ChoicePoint;
import dev.tactic.prolog.machine.FindallBag;
import dev.tactic.prolog.machine.Frame;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.unification.DifVariable;
import java.util.ArrayDeque;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Counts the memory that a query can still reach. Counting, unlike asking the JVM, gives the same
 * answer on every machine, and for each engine apart.
 */
final class MemoryCounter {
  /** How many small atoms and strings are remembered, so as to count them once. */
  private static final int REMEMBERED = 1 << 14;

  private static final int LARGE_BYTES = 1024;

  private final int mark;
  private final ArrayDeque<Struct> pending = new ArrayDeque<>();
  private final IdentityHashMap<HeapTerm, HeapTerm> counted = new IdentityHashMap<>();
  private long bytes;

  private MemoryCounter(int mark) {
    this.mark = mark;
  }

  static long take(Machine machine, Frame running) {
    MemoryCounter counter = new MemoryCounter(++machine.walks);
    counter.countFrames(running);
    for (ChoicePoint choice = machine.choice; choice != choice.previous; choice = choice.previous) {
      counter.bytes +=
          MemorySizes.CHOICE + (choice instanceof ChoicePoint.Redo redo ? redo.answers.bytes() : 0);
      counter.countSlots(choice.slots);
      counter.countFrames(choice.continuation());
    }
    for (int i = 0; i < machine.bindings.trailTop; i++) {
      counter.bytes += 8;
      counter.count(machine.bindings.trail[i]);
    }
    for (HeapTerm value : machine.store.live.values()) {
      counter.bytes += MemorySizes.NAMED_TERM;
      counter.count(value);
    }
    for (Object part : machine.queryParts.values()) {
      counter.bytes += part instanceof Machine.Sized sized ? sized.bytes() : 0;
    }
    return counter.bytes + machine.database.bytes() + machine.store.settings.bytes();
  }

  private void countFrames(@Nullable Frame frame) {
    for (; frame != null && frame.slots != null && frame.mark != mark; frame = frame.parent) {
      frame.mark = mark;
      bytes += MemorySizes.FRAME;
      countSlots(frame.slots);
    }
  }

  private void countSlots(HeapTerm[] slots) {
    bytes += MemorySizes.ofArray(slots.length);
    for (HeapTerm value : slots) {
      count(value);
    }
  }

  private void countPacked(PackedFrames frames) {
    if (frames.mark != mark) {
      frames.mark = mark;
      bytes += frames.bytes();
      for (HeapTerm value : frames.values) {
        visit(value);
      }
    }
  }

  private void count(@Nullable HeapTerm root) {
    visit(root);
    while (!pending.isEmpty()) {
      Struct struct = pending.pop();
      for (int i = struct.arity() - 1; i >= 0; i--) {
        visit(struct.arg(i));
      }
    }
  }

  /** A variable has no room for a mark, so one that is shared counts a little more than once. */
  private void visit(@Nullable HeapTerm value) {
    while (value instanceof Var variable) {
      bytes += MemorySizes.SMALL_OBJECT / 2;
      value =
          variable instanceof DifVariable waiting && variable.binding == null
              ? waiting.goals.get()
              : variable.binding;
    }
    if (value instanceof PackedFrames frames) {
      countPacked(frames);
      return;
    }
    if (value instanceof FindallBag bag) {
      value = bag.items();
    }
    if (value instanceof Struct struct) {
      if (struct.mark != mark && !struct.isFrozen()) {
        struct.mark = mark;
        bytes += MemorySizes.ofStruct(struct);
        pending.push(struct);
      }
    } else if (value instanceof Int || value instanceof Real) {
      bytes += MemorySizes.ofLeaf(value);
    } else if (value != null && !(value instanceof ChoicePoint) && !counted.containsKey(value)) {
      long size = MemorySizes.ofLeaf(value);
      bytes += size;
      if (size > LARGE_BYTES || counted.size() < REMEMBERED) {
        counted.put(value, value);
      }
    }
  }
}
