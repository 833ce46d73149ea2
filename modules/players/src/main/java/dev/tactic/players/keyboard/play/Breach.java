package dev.tactic.players.keyboard.play;

import dev.tactic.players.MoveFailure;
import dev.tactic.players.keyboard.terminal.Response;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A turn of a program's own game that did not end in one more legal move. */
public final class Breach extends MoveFailure {
  private static final long serialVersionUID = 1L;
  private final transient @Nullable Response thinking;

  /** Lines after the turn's own that it takes to show this. */
  final transient List<String> furtherLines;

  /** For an error or a limit that ended the program. */
  Breach(MoveFailure failure) {
    super(failure.kind(), failure.reason(), failure.location(), failure.getCause());
    thinking = null;
    furtherLines = List.of();
  }

  Breach(Kind kind, String reason, Response at) {
    this(kind, reason, at, null, List.of());
  }

  Breach(
      Kind kind,
      String reason,
      Response at,
      @Nullable Response thinking,
      List<String> furtherLines) {
    super(kind, reason, at.location(), null);
    this.thinking = thinking;
    this.furtherLines = furtherLines;
  }

  /** The response whose choice is to blame, if one is. */
  public @Nullable Response thinking() {
    return thinking;
  }
}
