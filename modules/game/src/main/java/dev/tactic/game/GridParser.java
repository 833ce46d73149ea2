package dev.tactic.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Reads the rows and marks of a written position, without asking whether a game can reach it. */
final class GridParser {
  private GridParser() {}

  static Position read(String text) {
    List<String> rows = rows(text);
    if (rows.isEmpty()) {
      throw new Refusal("the position is empty: write one as x.o/.x./...");
    }
    if (rows.size() == 1) {
      rows = square(rows.get(0));
    }
    int cols = rows.get(0).length();
    for (int row = 1; row < rows.size(); row++) {
      int length = rows.get(row).length();
      if (length != cols) {
        throw new Refusal(
            "row " + (row + 1) + " has " + cells(length) + ", but row 1 has " + cells(cols));
      }
    }
    Board board = Board.of(rows.size(), cols);
    long x = 0;
    long o = 0;
    for (int cell = 1; cell <= board.cells(); cell++) {
      char mark = rows.get(board.row(cell) - 1).charAt(board.col(cell) - 1);
      x |= mark == 'x' ? Cells.bit(cell) : 0;
      o |= mark == 'o' ? Cells.bit(cell) : 0;
    }
    return new Position(board, x, o);
  }

  /** The rows that are not blank, each of {@code x}, {@code o} and {@code .} alone. */
  private static List<String> rows(String text) {
    List<String> rows = new ArrayList<>();
    StringBuilder row = new StringBuilder();
    for (int at = 0; at <= text.length(); at++) {
      switch (at < text.length() ? text.charAt(at) : '/') {
        case 'x', 'X', '1' -> row.append('x');
        case 'o', 'O', '0' -> row.append('o');
        case '.', '-', '_', 'e', 'E' -> row.append('.');
        case ' ', '\t', ',', '[' -> {}
        case '/', '|', '\n', '\r', ']' -> {
          if (row.length() > 0) {
            rows.add(row.toString());
            row.setLength(0);
          }
        }
        default ->
            throw new Refusal(
                "character "
                    + (at + 1)
                    + ", "
                    + name(text.codePointAt(at))
                    + ", is no mark: write x, o, or . for an empty cell, and / between rows");
      }
    }
    return rows;
  }

  private static List<String> square(String marks) {
    for (int side = Board.SHORTEST_SIDE; side <= Board.LONGEST_SIDE; side++) {
      if (side * side == marks.length()) {
        List<String> rows = new ArrayList<>();
        for (int start = 0; start < marks.length(); start += side) {
          rows.add(marks.substring(start, start + side));
        }
        return rows;
      }
    }
    throw new Refusal(
        "no square board from 3x3 to 8x8 has "
            + cells(marks.length())
            + ": write / between rows, as in x.o/.x./...");
  }

  private static String cells(int count) {
    return count == 1 ? "1 cell" : count + " cells";
  }

  /** Names a character without sending a control code to a terminal. */
  private static String name(int codePoint) {
    if (codePoint > ' ' && codePoint < 127) {
      return "'" + (char) codePoint + "'";
    }
    String digits = Integer.toHexString(codePoint).toUpperCase(Locale.ROOT);
    return "U+" + "0".repeat(Math.max(0, 4 - digits.length())) + digits;
  }
}
