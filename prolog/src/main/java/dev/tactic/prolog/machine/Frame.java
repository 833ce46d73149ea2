package dev.tactic.prolog.machine;

import dev.tactic.prolog.data.HeapTerm;
import org.jspecify.annotations.Nullable;

/** A continuation: the goal to run next, in which clause, and what follows that clause. */
public final class Frame {
  public static final HeapTerm[] NO_SLOTS = {};

  public final Instruction goal;
  public final HeapTerm[] slots;

  /** Its own parent at the end of a query. */
  public final Frame parent;

  /** The newest choice point that a cut in this clause leaves. */
  public final ChoicePoint cutBarrier;

  /** The latest census that counted this frame. */
  public int mark;

  public Frame(Instruction goal, HeapTerm[] slots, @Nullable Frame parent, ChoicePoint cutBarrier) {
    this.goal = goal;
    this.slots = slots;
    this.parent = parent == null ? this : parent;
    this.cutBarrier = cutBarrier;
  }
}
