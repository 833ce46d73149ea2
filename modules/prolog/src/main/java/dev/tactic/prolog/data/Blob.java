package dev.tactic.prolog.data;

/** An object of the engine's own that travels where a term does. */
public abstract non-sealed class Blob extends HeapTerm {
  /** What it counts against the memory limit. */
  public long bytes() {
    return 0;
  }
}
