package dev.tactic.analysis.diagnosis;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** How far a search must look to see a loss coming. */
final class Horizon {
  private final Map<Position, Integer> distances = new HashMap<>();

  /**
   * The plies, this move included, after which best play has won against a move; 0 if it does not
   * lose.
   */
  private int pliesToLose(Position position, int cell) {
    int distance = distance(position.play(cell));
    return distance > 0 ? distance + 1 : 0;
  }

  /** The plies that show every move that would throw a game of this seat away. */
  int pliesToHold(Board board, Mark seat) {
    distance(Position.empty(board));
    int plies = 0;
    for (Position position : List.copyOf(distances.keySet())) {
      if (position.toMove() == seat && distance(position) >= 0) {
        for (int cell : position.legalCells()) {
          plies = Math.max(plies, pliesToLose(position, cell));
        }
      }
    }
    return plies;
  }

  /**
   * The plies to the end: above 0 if the mover wins, below if it loses, and 0 for a draw or a game
   * that is over.
   */
  private int distance(Position position) {
    Integer known = distances.get(position);
    if (known == null) {
      int win = Integer.MAX_VALUE;
      int loss = 0;
      boolean draws = false;
      for (int cell : position.legalCells()) {
        Position next = position.play(cell);
        int reply = distance(next);
        if (reply < 0 || next.winner().isPresent()) {
          win = Math.min(win, 1 - reply);
        } else if (reply > 0) {
          loss = Math.max(loss, reply + 1);
        } else {
          draws = true;
        }
      }
      known = win != Integer.MAX_VALUE ? win : draws ? 0 : -loss;
      distances.put(position, known);
    }
    return known;
  }
}
