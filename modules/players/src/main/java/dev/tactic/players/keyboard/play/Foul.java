package dev.tactic.players.keyboard.play;

import dev.tactic.game.Cells;
import dev.tactic.game.Rules;
import dev.tactic.game.text.Numbers;
import dev.tactic.players.keyboard.screen.DrawnBoard;
import java.util.List;

/** Says how a board that a game drew breaks the rules. */
final class Foul {
  private Foul() {}

  /**
   * The first thing that is wrong with the board shown.
   *
   * @param asked the board with the person's move to the cell
   */
  static String describe(Rules rules, DrawnBoard asked, int cell, DrawnBoard shown) {
    long overwritten = asked.person() & shown.program();
    long extra = shown.person() & ~asked.person();
    long erased = asked.taken() & ~shown.taken();
    boolean missing = (shown.person() & Cells.bit(cell)) == 0;
    if (missing && extra != 0) {
      return "its game puts a move to cell " + cell + " in " + cells(extra);
    } else if (overwritten != 0) {
      return "its game overwrites the other player's mark in " + cells(overwritten);
    } else if (missing) {
      return "its game does not take a move to cell " + cell + ", which is free";
    } else if (erased != 0) {
      return "its game erases the mark in " + cells(erased);
    } else if (extra != 0) {
      return "its game puts the other player's mark in " + cells(extra);
    } else if (rules.floating(shown.taken()) != 0) {
      return "its game leaves a mark floating in " + cells(rules.floating(shown.taken()));
    }
    return "its game marks " + cells(shown.program() & ~asked.program()) + " in one turn";
  }

  private static String cells(long mask) {
    List<Integer> cells = Cells.list(mask);
    return (cells.size() == 1 ? "cell " : "cells ") + Numbers.listed(cells, "and");
  }
}
