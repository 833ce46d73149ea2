package dev.tactic.players;

import static dev.tactic.agent.Logic.atom;
import static dev.tactic.agent.Logic.term;
import static dev.tactic.agent.Logic.variable;
import static dev.tactic.players.BoardLogic.COL;
import static dev.tactic.players.BoardLogic.ME;
import static dev.tactic.players.BoardLogic.ROW;
import static dev.tactic.players.BoardLogic.THEM;
import static dev.tactic.players.BoardLogic.distracted;
import static dev.tactic.players.BoardLogic.lineWithGap;

import dev.tactic.game.Board;
import dev.tactic.players.library.BundledFiles;
import dev.tactic.prolog.Term;
import java.util.List;

/**
 * Chains of threats and cell weights, from {@code library(tactic)}, with the few exceptions that
 * {@code repair} found to them. It is proved on 3x3, 4x4 and 5x5, and claims nothing elsewhere.
 */
final class Unbeatable {
  private static final Term CHAIN = variable("Chain");

  private Unbeatable() {}

  static void design(Board board, Strategy agent) {
    if (board.gravity()) {
      throw new NoPlayer("unbeatable knows no gravity: choose classic for " + board, List.of());
    }
    int length = board.line();
    agent.move("I got distracted", distracted());
    agent.exceptions(BundledFiles.source("unbeatable-exceptions.txt").text());
    for (int gap = 0; gap < length; gap++) {
      agent.move("Completing a line to win", lineWithGap(length, gap, ME));
    }
    for (int gap = 0; gap < length; gap++) {
      agent.move("Blocking the opponent's line", lineWithGap(length, gap, THEM));
    }
    agent.move(
        term(":", atom("These threats force a win"), CHAIN),
        term("winning_chain", ME, ROW, COL, CHAIN));
    agent.move(
        "Taking the heaviest cell that leaves the opponent no chain of threats",
        term("heaviest_safe_cell", ME, ROW, COL));
    agent.move(
        "No cell stops the opponent's threats, so taking the heaviest",
        term("heaviest_cell", ME, ROW, COL));
  }
}
