package dev.tactic.prolog.syntax;

import dev.tactic.prolog.Location;
import dev.tactic.prolog.Source;
import java.util.List;

/** Turns offsets into lines and columns. It is quick where the offsets come nearly in order. */
final class LineIndex {
  private final String file;
  private final String text;
  private final List<Location> origins;
  private int reached;
  private int line = 1;
  private int lineStart;

  LineIndex(Source source) {
    file = source.name();
    text = source.text();
    origins = source.origins();
  }

  Location locate(int offset) {
    for (; reached < offset; reached++) {
      if (text.charAt(reached) == '\n') {
        line++;
        lineStart = reached + 1;
      }
    }
    while (offset < lineStart) {
      line--;
      lineStart = text.lastIndexOf('\n', lineStart - 2) + 1;
    }
    reached = offset;
    return new Location(
        file, line, offset - lineStart + 1, line <= origins.size() ? origins.get(line - 1) : null);
  }
}
