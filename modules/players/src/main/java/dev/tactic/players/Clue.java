package dev.tactic.players;

import dev.tactic.prolog.Location;
import org.jspecify.annotations.Nullable;

/**
 * One fact about a program that helps to find a fault in it.
 *
 * @param text a sentence without the place. Prolog in it stands between backticks
 * @param source the clause that it is about
 */
public record Clue(String text, @Nullable Location source) {
  /** The sentence, after its file and line where those are known. */
  @Override
  public String toString() {
    return source == null ? text : source.fileAndLine() + ": " + text;
  }
}
