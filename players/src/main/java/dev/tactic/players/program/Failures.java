package dev.tactic.players.program;

import dev.tactic.players.MoveFailure;
import dev.tactic.players.MoveFailure.Kind;
import dev.tactic.prolog.PrologException;
import dev.tactic.prolog.Stopped;
import dev.tactic.prolog.Term;

/** Restates the ways in which a query ends badly as failures to move. */
public final class Failures {
  private Failures() {}

  /** An adapter throws {@code tactic_unclear(Message)} when it has lost track of its program. */
  public static MoveFailure of(PrologException error) {
    if (error.ball() instanceof Term.Compound ball
        && ball.name().equals("tactic_unclear")
        && ball.args().size() == 1
        && ball.args().get(0) instanceof Term.Atom message) {
      return new MoveFailure(Kind.UNCLEAR, message.name(), null);
    }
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
