package dev.tactic.players.conduct;

import dev.tactic.game.Board;
import dev.tactic.game.Cells;
import dev.tactic.game.Line;
import dev.tactic.game.Rules;
import dev.tactic.players.keyboard.play.Witness;
import dev.tactic.players.keyboard.screen.DrawnBoard;
import dev.tactic.players.keyboard.terminal.LoopWatch;
import dev.tactic.prolog.Term;
import org.jspecify.annotations.Nullable;

/** Stands in for a program's chooser, and plays so that the person can make one line. */
final class WeakChooser implements LoopWatch.StandIn {
  private final Witness witness;
  private final Board board;
  private final Line line;
  private DrawnBoard asked = DrawnBoard.EMPTY;
  private boolean answered;

  WeakChooser(Witness witness, Board board, Line line) {
    this.witness = witness;
    this.board = board;
    this.line = line;
  }

  /** Prepares for the turn in which the program sees this board. */
  void expect(DrawnBoard next) {
    asked = next;
    answered = false;
  }

  /** Whether the program has asked for a move in this turn. */
  boolean wasAsked() {
    return answered;
  }

  @Override
  public @Nullable Term answer(String site, Term call) {
    Rules rules = board.rules();
    long harmless =
        rules.moves(asked.program(), asked.person())
            & ~line.mask()
            & ~rules.completions(asked.program());
    Term answer =
        answered || asked.person() == 0 || harmless == 0
            ? null
            : witness.standIn(site, call, asked, Cells.lowest(harmless));
    answered |= answer != null;
    return answer;
  }
}
