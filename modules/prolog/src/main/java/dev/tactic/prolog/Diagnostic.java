package dev.tactic.prolog;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Something to tell the author of a program that is being loaded.
 *
 * @param stop why the engine ended a directive, where that is the news
 */
public record Diagnostic(
    Severity severity, Location location, String message, Stopped.@Nullable Reason stop) {
  /** An error means that a clause or directive was lost. */
  public enum Severity {
    NOTE,
    WARNING,
    ERROR
  }

  public Diagnostic(Severity severity, Location location, String message) {
    this(severity, location, message, null);
  }

  @Override
  public String toString() {
    return location + ": " + severity.name().toLowerCase(Locale.ROOT) + ": " + message;
  }
}
