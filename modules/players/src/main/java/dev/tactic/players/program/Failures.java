package dev.tactic.players.program;

import dev.tactic.players.MoveFailure;
import dev.tactic.players.MoveFailure.Kind;
import dev.tactic.prolog.PrologException;
import dev.tactic.prolog.Stopped;

/** Restates the ways in which a query ends badly as failures to move. */
public final class Failures {
  private Failures() {}

  public static MoveFailure of(PrologException error) {
    return new MoveFailure(Kind.ERROR, error.getMessage(), error.location());
  }

  public static MoveFailure of(Stopped stopped) {
    return new MoveFailure(kind(stopped.reason()), stopped.getMessage(), stopped.location());
  }

  static Kind kind(Stopped.Reason reason) {
    return switch (reason) {
      case INFERENCES -> Kind.INFERENCE_LIMIT;
      case MEMORY -> Kind.MEMORY_LIMIT;
      case INTERRUPTED -> Kind.INTERRUPTED;
      case UNSUPPORTED -> Kind.UNSUPPORTED;
      case HALT, INPUT, FORBIDDEN -> Kind.ERROR;
    };
  }
}
