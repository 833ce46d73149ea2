package dev.tactic.players;

import dev.tactic.prolog.Location;
import dev.tactic.prolog.PrologException;
import dev.tactic.prolog.Stopped;
import org.jspecify.annotations.Nullable;

/** A seat gave no legal move. */
public class MoveFailure extends RuntimeException {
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

    public boolean isLimit() {
      return this == INFERENCE_LIMIT || this == MEMORY_LIMIT;
    }
  }

  private final Kind kind;
  private final String reason;
  private final transient @Nullable Location location;

  public MoveFailure(Kind kind, String reason, @Nullable Location location) {
    this(kind, reason, location, null);
  }

  /**
   * A failure whose cause is the {@link PrologException} or the {@link Stopped} that ended a query.
   */
  protected MoveFailure(
      Kind kind, String reason, @Nullable Location location, @Nullable Throwable cause) {
    super(null, cause, false, false);
    this.kind = kind;
    this.reason = reason;
    this.location = location;
  }

  public static MoveFailure of(PrologException error) {
    return new MoveFailure(Kind.ERROR, error.getMessage(), error.location(), error);
  }

  public static MoveFailure of(Stopped stopped) {
    Kind kind =
        switch (stopped.reason()) {
          case INFERENCES -> Kind.INFERENCE_LIMIT;
          case MEMORY -> Kind.MEMORY_LIMIT;
          case INTERRUPTED -> Kind.INTERRUPTED;
          case UNSUPPORTED -> Kind.UNSUPPORTED;
          case HALT, INPUT, FORBIDDEN -> Kind.ERROR;
        };
    return new MoveFailure(kind, stopped.getMessage(), stopped.location(), stopped);
  }

  /** Tactic cannot tell how to ask the program, or what it answered. */
  public static MoveFailure unclear(String reason) {
    return new MoveFailure(Kind.UNCLEAR, reason, null);
  }

  /** The same failure, told in other words or at another place. */
  public MoveFailure retold(String words, @Nullable Location place) {
    return new MoveFailure(kind, words, place, getCause());
  }

  /** What happened, without the place. */
  public String reason() {
    return reason;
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
    return location == null ? reason : location.fileAndLine() + ": " + reason;
  }
}
