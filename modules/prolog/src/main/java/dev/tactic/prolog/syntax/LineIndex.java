package dev.tactic.prolog.syntax;

import dev.tactic.prolog.Location;

/** Turns offsets into lines and columns. It is quick where the offsets come nearly in order. */
final class LineIndex {
  private final String file;
  private final String text;
  private int reached;
  private int line = 1;
  private int lineStart;

  LineIndex(String file, String text) {
    this.file = file;
    this.text = text;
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
    return new Location(file, line, offset - lineStart + 1);
  }
}
