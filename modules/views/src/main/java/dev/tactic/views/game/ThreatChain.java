package dev.tactic.views.game;

import dev.tactic.game.Cells;
import dev.tactic.game.Line;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A win by threats, played out for a board to show.
 *
 * @param moves each threat and its forced answer in turn, up to the threat that has no answer
 * @param lines the lines that are threatened on the way
 */
public record ThreatChain(List<Integer> moves, List<Line> lines) {
  /**
   * The chain that a reason such as {@code These threats force a win: 7, 8, 9} lists. Nothing
   * unless those cells really do force a win from the position.
   */
  public static Optional<ThreatChain> listedIn(String reason, Position position) {
    String list = reason.substring(reason.lastIndexOf(':') + 1).trim();
    if (!reason.contains(":") || !list.matches("\\d{1,2}(, \\d{1,2})*")) {
      return Optional.empty();
    }
    Mark attacker = position.toMove();
    List<Integer> moves = new ArrayList<>();
    List<Line> lines = new ArrayList<>();
    for (String number : list.split(", ", -1)) {
      int cell = Integer.parseInt(number);
      if (moves.contains(cell)) {
        continue;
      } else if (!position.isLegal(cell)) {
        break;
      }
      position = position.play(cell);
      moves.add(cell);
      long gaps = position.winningMoves(attacker);
      lines.addAll(position.threats(attacker));
      if (gaps == 0 || position.isOver() || position.winningMoves(attacker.opponent()) != 0) {
        break;
      } else if (Long.bitCount(gaps) > 1) {
        return Optional.of(new ThreatChain(List.copyOf(moves), List.copyOf(lines)));
      }
      moves.add(Cells.lowest(gaps));
      position = position.play(Cells.lowest(gaps));
    }
    return Optional.empty();
  }
}
