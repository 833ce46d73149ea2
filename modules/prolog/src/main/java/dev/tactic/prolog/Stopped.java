package dev.tactic.prolog;

import org.jspecify.annotations.Nullable;

/** The engine ended a query in a way that the program cannot catch. The engine stays usable. */
public final class Stopped extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** Why a query was ended. */
  public enum Reason {
    INFERENCES,
    MEMORY,
    INTERRUPTED,
    /** The program called {@code halt}. */
    HALT,
    /** The program read standard input, and nobody is there. */
    INPUT,
    /** The program tried to write a file, run a command or the like. */
    FORBIDDEN,
    /** The program used a part of SWI-Prolog that this engine lacks. */
    UNSUPPORTED
  }

  private final Reason reason;
  private final transient @Nullable Location location;
  private final int exitStatus;

  public Stopped(Reason reason, String message) {
    this(reason, message, null, 0);
  }

  public Stopped(Reason reason, String message, @Nullable Location location, int exitStatus) {
    super(message, null, false, false);
    this.reason = reason;
    this.location = location;
    this.exitStatus = exitStatus;
  }

  public Reason reason() {
    return reason;
  }

  /** The program's own call that was running. */
  public @Nullable Location location() {
    return location;
  }

  /** The argument of {@code halt/1}. */
  public int exitStatus() {
    return exitStatus;
  }

  /** What happened, naming the predicate that was running, without the location. */
  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }
}
