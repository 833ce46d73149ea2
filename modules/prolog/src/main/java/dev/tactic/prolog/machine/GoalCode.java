package dev.tactic.prolog.machine;

import dev.tactic.prolog.data.HeapTerm;

/** JVM code for the rest of a clause's body. {@link CodeContext} says how it runs. */
public abstract class GoalCode {
  public abstract boolean run(
      CodeContext context, int depth, HeapTerm[] slots, ChoicePoint cutBarrier);
}
