package dev.tactic.players.keyboard.play;

import dev.tactic.players.MoveFailure;
import dev.tactic.players.keyboard.terminal.Response;
import dev.tactic.prolog.Location;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A turn that did not end in one more legal move of the program. */
public final class Breach extends Exception {
  private static final long serialVersionUID = 1L;

  private final MoveFailure failure;
  private final String cause;

  /** The response whose choice is to blame, if one is. */
  final transient @Nullable Response thinking;

  /** Lines after the turn's own that it takes to show this. */
  final transient List<String> furtherLines;

  Breach(MoveFailure failure) {
    super(null, null, false, false);
    this.failure = failure;
    cause = "";
    thinking = null;
    furtherLines = List.of();
  }

  Breach(
      MoveFailure.Kind kind,
      String cause,
      @Nullable Location location,
      @Nullable Response thinking,
      List<String> furtherLines) {
    super(null, null, false, false);
    failure = new MoveFailure(kind, cause, location);
    this.cause = cause;
    this.thinking = thinking;
    this.furtherLines = furtherLines;
  }

  public MoveFailure failure() {
    return failure;
  }

  MoveFailure failureAt(Location location) {
    return new MoveFailure(failure.kind(), cause, location);
  }
}
