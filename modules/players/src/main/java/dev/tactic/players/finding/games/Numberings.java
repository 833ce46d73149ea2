package dev.tactic.players.finding.games;

import dev.tactic.game.Board;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;

/** Ways in which a game's inputs may name its cells. Each gives the cell of every input. */
final class Numberings {
  private Numberings() {}

  /** Those that count along the rows or the columns, from any corner. */
  static List<List<Integer>> regular(Board board) {
    List<List<Integer>> numberings = new ArrayList<>();
    for (int way = 0; way < 8; way++) {
      List<Integer> cells = new ArrayList<>();
      for (int input = 0; input < board.cells(); input++) {
        boolean byColumns = way >= 4;
        int row = byColumns ? input % board.rows() : input / board.cols();
        int col = byColumns ? input / board.rows() : input % board.cols();
        row = (way & 1) == 0 ? row : board.rows() - 1 - row;
        col = (way & 2) == 0 ? col : board.cols() - 1 - col;
        cells.add(row * board.cols() + col + 1);
      }
      numberings.add(cells);
    }
    return numberings;
  }

  /**
   * Those in which the last of these inputs name the cells in order, as a magic square's do. One
   * input may be missing, since the program's opening has taken its cell.
   */
  static List<List<Integer>> inOrderOf(List<Integer> inputs, Board board) {
    int count = board.cells();
    List<List<Integer>> orders = new ArrayList<>();
    if (inputs.size() >= count) {
      orders.add(inputs.subList(inputs.size() - count, inputs.size()));
    }
    List<Integer> most = inputs.subList(Math.max(0, inputs.size() - count + 1), inputs.size());
    for (int missing = 0; missing < count && new HashSet<>(most).size() == count - 1; missing++) {
      for (int place = 0; !most.contains(missing) && place < count; place++) {
        List<Integer> order = new ArrayList<>(most);
        order.add(place, missing);
        orders.add(order);
      }
    }
    List<List<Integer>> numberings = new ArrayList<>();
    for (List<Integer> order : orders) {
      List<Integer> cells = new ArrayList<>();
      for (int input = 0; input < count; input++) {
        cells.add(order.indexOf(input) + 1);
      }
      if (!cells.contains(0)) {
        numberings.add(cells);
      }
    }
    return numberings;
  }
}
