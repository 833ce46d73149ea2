package dev.tactic.prolog;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Something to tell the author of a program that is being loaded.
 *
 * @param stop why the engine ended a directive, where that is the news
 */
public record Diagnostic(
    Severity severity,
    Location location,
    String message,
    Stopped.@Nullable Reason stop,
    boolean isSyntaxError) {
  /** An error means that a clause or directive was lost. */
  public enum Severity {
    NOTE,
    WARNING,
    ERROR
  }

  /** A message that is about neither a stop nor the syntax. */
  public Diagnostic(Severity severity, Location location, String message) {
    this(severity, location, message, null, false);
  }

  public boolean isError() {
    return severity == Severity.ERROR;
  }

  /**
   * Whether a limit, or something that Tactic lacks, is the news, so that it says nothing against
   * the program.
   */
  public boolean isUndecided() {
    return stop == Stopped.Reason.INFERENCES
        || stop == Stopped.Reason.MEMORY
        || stop == Stopped.Reason.UNSUPPORTED;
  }

  @Override
  public String toString() {
    return location + ": " + severity.name().toLowerCase(Locale.ROOT) + ": " + message;
  }
}
