package dev.tactic.prolog.machine;

import dev.tactic.prolog.data.HeapTerm;
import org.jspecify.annotations.Nullable;

/**
 * A continuation: the goal to run next, in which clause, and what follows that clause. It changes
 * only once, and only if it began as a hole: see {@link CodeContext}.
 */
public final class Frame {
  public static final HeapTerm[] NO_SLOTS = {};

  public Instruction goal;
  public HeapTerm[] slots;

  /** Its own parent at the end of a query. */
  public Frame parent;

  /** The newest choice point that a cut in this clause leaves. */
  public ChoicePoint cutBarrier;

  /** The latest memory count that saw this frame. */
  public int mark;

  public Frame(Instruction goal, HeapTerm[] slots, @Nullable Frame parent, ChoicePoint cutBarrier) {
    this.goal = goal;
    this.slots = slots;
    this.parent = parent == null ? this : parent;
    this.cutBarrier = cutBarrier;
  }

  /** Makes a hole. */
  @SuppressWarnings("NullAway") // Nothing reads a hole before it is filled, but the memory count.
  public Frame() {}
}
