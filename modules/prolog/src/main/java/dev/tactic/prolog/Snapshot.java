package dev.tactic.prolog;

/**
 * All that a later query could observe of an engine: clauses in order, global variables, {@code
 * flag/3}, operators, flags and the current output. {@linkplain Engine#supply Supplied} facts are
 * left out. It is immutable, {@code equals} is exact, and any copy of the engine can restore it.
 */
public interface Snapshot {
  /** The state of something that keeps none. */
  Snapshot NONE = () -> 0;

  /** Roughly what it holds beyond the clauses that came from sources. */
  long bytes();

  /** Roughly what keeping it costs someone who keeps an earlier snapshot anyway. */
  default long bytesBeyond(Snapshot earlier) {
    return bytes();
  }
}
