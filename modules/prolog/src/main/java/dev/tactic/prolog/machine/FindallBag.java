package dev.tactic.prolog.machine;

import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.Blob;
import dev.tactic.prolog.data.Cons;
import dev.tactic.prolog.data.HeapTerm;
import java.util.List;

/** The solutions that a running {@code findall/3} has collected, and its three steps. */
public final class FindallBag extends Blob implements Restorable {
  private final Cons front = new Cons(Atom.NIL, Atom.NIL);
  private Cons last = front;
  private long size;
  private final boolean mutesProofs;

  private FindallBag(Machine machine) {
    mutesProofs = machine.recorder.mute(machine);
  }

  public HeapTerm items() {
    return front.tail;
  }

  /** The cells of {@link #items} are saved with all other terms. */
  @Override
  public Runnable save() {
    Cons saved = last;
    long savedSize = size;
    HeapTerm items = front.tail;
    return () -> {
      last = saved;
      size = savedSize;
      front.tail = items;
    };
  }

  public static InlineStep opening(int slot) {
    return new InlineStep() {
      @Override
      public List<TermPattern> patterns() {
        return List.of(new TermPattern.First(slot));
      }

      @Override
      public boolean run(HeapTerm[] slots, Machine machine) {
        slots[slot] = new FindallBag(machine);
        return true;
      }
    };
  }

  public static InlineStep adding(int slot, TermPattern template) {
    return new InlineStep() {
      @Override
      public List<TermPattern> patterns() {
        return List.of(new TermPattern.Seen(slot), template);
      }

      @Override
      public boolean run(HeapTerm[] slots, Machine machine) {
        FindallBag bag = (FindallBag) slots[slot];
        Cons cell = new Cons(machine.copy(template.build(slots, machine.bindings)), Atom.NIL);
        bag.last.tail = cell;
        bag.last = cell;
        bag.size++;
        machine.assignments++;
        return true;
      }
    };
  }

  public static InlineStep closing(int slot, TermPattern result) {
    return new InlineStep() {
      @Override
      public List<TermPattern> patterns() {
        return List.of(new TermPattern.Seen(slot), result);
      }

      @Override
      public boolean run(HeapTerm[] slots, Machine machine) {
        FindallBag bag = (FindallBag) slots[slot];
        if (bag.mutesProofs) {
          machine.recorder.unmute(machine);
        }
        // Backtracking takes a closed bag away, so its solutions are no lasting change.
        machine.assignments -= bag.size;
        HeapTerm items = bag.items();
        slots[slot] = Atom.NIL;
        return result.match(items, slots, machine.bindings);
      }
    };
  }
}
