package dev.tactic.prolog;

import org.jspecify.annotations.Nullable;

/**
 * A known difference from SWI-Prolog that a run really met.
 *
 * @param source the program's own call that met it
 * @param harmless whether the moves that SWI-Prolog makes are among those that a proof covers even
 *     so. No verdict may rest on a run that met any other kind.
 */
public record Caveat(String message, @Nullable Location source, boolean harmless) {
  /** The message, after its file and line where those are known. */
  @Override
  public String toString() {
    return source == null ? message : source.fileAndLine() + ": " + message;
  }
}
