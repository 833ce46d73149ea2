package dev.tactic.players;

import dev.tactic.prolog.Location;
import org.jspecify.annotations.Nullable;

/** A seat gave no legal move. */
public final class MoveFailure extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** What went wrong. The first three are the program's faults; the rest decide nothing. */
  public enum Kind {
    ILLEGAL_MOVE,
    NO_MOVE,
    ERROR,
    INFERENCE_LIMIT,
    MEMORY_LIMIT,
    INTERRUPTED,
    /** The program needs a part of SWI-Prolog that Tactic lacks. */
    UNSUPPORTED,
    /** Tactic cannot tell how to ask the program, or what it answered. */
    UNCLEAR,
    /** Two parts of Tactic disagree about the program's move. */
    INTERNAL;

    /** Whether this refutes the program, rather than leaving the question open. */
    public boolean isFault() {
      return this == ILLEGAL_MOVE || this == NO_MOVE || this == ERROR;
    }
  }

  private final Kind kind;
  private final String cause;
  private final transient @Nullable Location location;

  public MoveFailure(Kind kind, String cause, @Nullable Location location) {
    super(null, null, false, false);
    this.kind = kind;
    this.cause = cause;
    this.location = location;
  }

  public Kind kind() {
    return kind;
  }

  public @Nullable Location location() {
    return location;
  }

  /** What happened in plain words, after its file and line where those are known. */
  @Override
  public String getMessage() {
    return location == null ? cause : location.fileAndLine() + ": " + cause;
  }
}
