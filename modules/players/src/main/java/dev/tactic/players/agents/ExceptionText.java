package dev.tactic.players.agents;

import dev.tactic.game.Board;
import dev.tactic.game.Notation;
import dev.tactic.game.Position;
import dev.tactic.players.plans.ExceptionRules;
import dev.tactic.prolog.Rule;
import java.util.ArrayList;
import java.util.List;

/**
 * An agent's list of exceptions. Each line has a position and the cell to play in it, and then the
 * line length if that is not the board's usual one. A {@code #} starts a comment.
 */
public final class ExceptionText {
  private ExceptionText() {}

  public static String line(Position position, int cell) {
    Board board = position.board();
    boolean usual = board.equals(Board.of(board.rows(), board.cols()));
    return position + " " + cell + (usual ? "" : " " + board.line()) + "\n";
  }

  /**
   * The exceptions for one board, as facts.
   *
   * @throws IllegalArgumentException for a line that is no exception
   */
  public static List<Rule> facts(String list, Board board, ExceptionRules rules) {
    List<Rule> facts = new ArrayList<>();
    String[] lines = list.split("\n", -1);
    for (int index = 0; index < lines.length; index++) {
      int comment = lines[index].indexOf('#');
      String line = (comment < 0 ? lines[index] : lines[index].substring(0, comment)).strip();
      if (line.isEmpty()) {
        continue;
      }
      String[] fields = line.split("\\s+", -1);
      try {
        if (fields.length < 2 || fields.length > 3) {
          throw new IllegalArgumentException("write a position and then a cell");
        }
        Position position =
            fields.length == 2
                ? Notation.position(fields[0])
                : Notation.position(fields[0], Integer.parseInt(fields[2]));
        int cell = Notation.move(fields[1], position);
        if (position.board().equals(board)) {
          facts.add(rules.fact(position, cell));
        }
      } catch (IllegalArgumentException cause) {
        throw new IllegalArgumentException(
            "Line " + (index + 1) + " of the exceptions, \"" + line + "\": " + cause.getMessage(),
            cause);
      }
    }
    return facts;
  }
}
