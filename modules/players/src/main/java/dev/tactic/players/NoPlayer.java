package dev.tactic.players;

import dev.tactic.prolog.Diagnostic;
import java.util.List;

/** A program defines no entry predicate. The message says which would do. */
public final class NoPlayer extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final transient List<Diagnostic> diagnostics;

  public NoPlayer(String message, List<Diagnostic> diagnostics) {
    super(message, null, false, false);
    this.diagnostics = List.copyOf(diagnostics);
  }

  /** What loading reported, which often holds the cause. */
  public List<Diagnostic> diagnostics() {
    return diagnostics;
  }

  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }
}
