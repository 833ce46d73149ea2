package dev.tactic.prolog;

import org.jspecify.annotations.Nullable;

/**
 * A known difference from SWI-Prolog that a run really met, so that its result may differ there.
 *
 * @param source the program's own call that met it
 */
public record Caveat(String message, @Nullable Location source) {
  /** The message, after its file and line where those are known. */
  @Override
  public String toString() {
    return source == null ? message : source.fileAndLine() + ": " + message;
  }
}
