package dev.tactic.prolog.solver;

import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.limits.MemorySizes;
import dev.tactic.prolog.machine.ChoicePoint;
import dev.tactic.prolog.machine.FindallBag;
import dev.tactic.prolog.machine.Frame;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.unification.Bindings;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The frames, choice points and bindings of a search, to be put back in place later.
 *
 * <p>Nothing is cloned. Saving raises the boundary of every choice point, so each variable that
 * exists now is trailed whenever it is bound, even after a cut: undoing the whole trail and redoing
 * the saved one therefore restores all variables. What changes without the trail (slots, arguments
 * under {@code nb_setarg}, bags and the alternatives of choice points) is found by a walk.
 */
public final class SavedStacks {
  private final int mark;
  private final List<Runnable> actions = new ArrayList<>();
  private final ArrayDeque<Struct> pending = new ArrayDeque<>();

  /** Each array of slots, followed by a copy of it. */
  private final List<HeapTerm[]> slotArrays = new ArrayList<>();

  private final List<Struct> structs = new ArrayList<>();

  /** The arguments of all the {@link #structs} in turn. */
  private final List<HeapTerm> arguments = new ArrayList<>();

  private long bytes;

  SavedStacks(Machine machine, Frame running, Runnable restoreSearch) {
    mark = ++machine.walks;
    Bindings bindings = machine.bindings;
    actions.add(bindings.save());
    actions.add(machine.store.save());
    saveFrames(running);
    for (ChoicePoint choice = machine.choice; choice != choice.previous; choice = choice.previous) {
      choice.boundary = bindings.nextSerial;
      actions.add(choice.save());
      saveSlots(choice.slots);
      saveFrames(choice.continuation());
    }
    machine.push(machine.choice);
    for (int i = 0; i < bindings.trailTop; i++) {
      visit(bindings.trail[i]);
    }
    machine.store.live.values().forEach(this::visit);
    while (!pending.isEmpty()) {
      Struct struct = pending.pop();
      structs.add(struct);
      for (int i = 0; i < struct.arity(); i++) {
        arguments.add(struct.arg(i));
        visit(struct.arg(i));
      }
    }
    actions.add(machine.save());
    actions.add(restoreSearch);
    bytes += 32L * bindings.trailTop + 24L * arguments.size() + 96L * actions.size();
  }

  /** Roughly the memory that this keeps alive. */
  public long bytes() {
    return bytes;
  }

  /** Puts everything back. The trail must be empty, and the database as it was. */
  public void restore() {
    actions.forEach(Runnable::run);
    for (int i = 0; i < slotArrays.size(); i += 2) {
      HeapTerm[] slots = slotArrays.get(i);
      System.arraycopy(slotArrays.get(i + 1), 0, slots, 0, slots.length);
    }
    int at = 0;
    for (Struct struct : structs) {
      for (int i = 0; i < struct.arity(); i++) {
        struct.setArg(i, arguments.get(at++));
      }
    }
  }

  private void saveFrames(@Nullable Frame frame) {
    for (; frame != null && frame.mark != mark; frame = frame.parent) {
      frame.mark = mark;
      saveSlots(frame.slots);
    }
  }

  private void saveSlots(HeapTerm[] slots) {
    slotArrays.add(slots);
    slotArrays.add(Arrays.copyOf(slots, slots.length));
    bytes += MemorySizes.FRAME + 2 * MemorySizes.ofArray(slots.length);
    for (HeapTerm value : slots) {
      visit(value);
    }
  }

  private void visit(@Nullable HeapTerm slot) {
    HeapTerm value = slot == null ? null : slot.deref();
    if (value instanceof Struct struct && struct.mark != mark && !struct.isFrozen()) {
      struct.mark = mark;
      pending.push(struct);
    } else if (value instanceof FindallBag bag) {
      actions.add(bag.save());
      visit(bag.items());
    } else if (value instanceof PackedFrames frames && frames.mark != mark) {
      frames.mark = mark;
      for (HeapTerm packed : frames.values) {
        visit(packed);
      }
    }
  }
}
