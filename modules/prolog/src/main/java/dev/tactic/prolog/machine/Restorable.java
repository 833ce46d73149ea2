package dev.tactic.prolog.machine;

/** A changing part of a query, which a checkpoint of that query must be able to put back. */
public interface Restorable {
  /** An action that returns this object to its present state. It may be run many times. */
  Runnable save();
}
