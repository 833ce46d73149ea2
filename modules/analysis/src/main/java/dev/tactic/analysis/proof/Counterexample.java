package dev.tactic.analysis.proof;

import dev.tactic.analysis.Verdict;
import dev.tactic.game.Cells;
import dev.tactic.players.MoveFailure;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A game that shows a fault.
 *
 * @param turns the seat's, at least one
 * @param reply the opponent's move that ends the game, or 0
 */
public record Counterexample(
    Verdict verdict, List<Turn> turns, int reply, @Nullable MoveFailure failure) {
  public Turn last() {
    return turns.get(turns.size() - 1);
  }

  /** The ply at which the fault shows. */
  int ply() {
    return Long.bitCount(last().mine() | last().theirs()) + (reply == 0 ? 1 : 2);
  }

  public List<Integer> game() {
    List<Integer> game = new ArrayList<>();
    long theirs = 0;
    for (Turn turn : turns) {
      if (turn.theirs() != theirs) {
        game.add(Cells.lowest(turn.theirs() & ~theirs));
        theirs = turn.theirs();
      }
      if (turn.cell() != 0) {
        game.add(turn.cell());
      }
    }
    if (reply != 0) {
      game.add(reply);
    }
    return List.copyOf(game);
  }

  /** Whether the game ends in a loss or a draw, rather than in a fault of one move. */
  public boolean isAboutTheResult() {
    return verdict == Verdict.LOSES || verdict == Verdict.MISSES_WIN;
  }
}
