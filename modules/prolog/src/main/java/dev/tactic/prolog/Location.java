package dev.tactic.prolog;

import org.jspecify.annotations.Nullable;

/**
 * A place in a source. Lines and columns count from 1.
 *
 * @param origin in generated text, the place that it was made from, which messages give instead
 */
public record Location(String file, int line, int column, @Nullable Location origin) {
  public Location(String file, int line, int column) {
    this(file, line, column, null);
  }

  /** As in {@code player.pl:12}. */
  public String fileAndLine() {
    return origin == null ? file + ":" + line : origin.fileAndLine();
  }

  @Override
  public String toString() {
    return origin == null ? fileAndLine() + ":" + column : origin.toString();
  }

  // Written out, because linking a record's own versions would slow every start.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Location that
        && line == that.line
        && column == that.column
        && file.equals(that.file);
  }

  @Override
  public int hashCode() {
    return (31 * file.hashCode() + line) * 31 + column;
  }
}
