package dev.tactic.players.plans;

import static dev.tactic.agent.Logic.atom;
import static dev.tactic.agent.Logic.list;
import static dev.tactic.agent.Logic.rule;
import static dev.tactic.agent.Logic.term;
import static dev.tactic.players.BoardLogic.COL;
import static dev.tactic.players.BoardLogic.ROW;
import static dev.tactic.players.BoardLogic.cell;

import dev.tactic.agent.Logic;
import dev.tactic.game.Board;
import dev.tactic.game.Cells;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.game.Symmetry;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Term;
import java.util.List;
import java.util.function.IntFunction;

/**
 * Exceptions to a strategy, as plain Prolog: each is a picture of a board, and a few rules find it
 * in any rotation or reflection, in the order of the board's symmetries. They call no library
 * predicate, since a program may redefine those.
 *
 * @param prefix starts the name of each predicate
 */
public record ExceptionRules(String prefix, Board board) {
  public static final String USUAL_PREFIX = "exception_";
  public static final String REASON = "An exception: my usual plans would go wrong from here";

  /** Here {@code ~} stands for the prefix, and {@code @} for any argument that holds the board. */
  private static final String MATCHER =
      """
      % Where the board looks like a picture, turned or mirrored in any way, play *.
      ~pictured(@Mark, Cell) :-
          GUARD~picture(Seat, Picture),
          ~view(Cells),
          ~fits(@Seat-Mark, Picture, Cells, Cell).

      ~fits(_@_, [], [], _).
      ~fits(@Side, [[]|Rows], Cells, Cell) :- ~fits(@Side, Rows, Cells, Cell).
      ~fits(@Side, [[Symbol|Symbols]|Rows], [Seen|Cells], Cell) :-
          ~shows(@Side, Symbol, Seen, Cell),
          ~fits(@Side, [Symbols|Rows], Cells, Cell).

      % Mark is the program's own symbol for the seat that is to move in the picture.
      ~shows(@Seat-Mark, Seat, Seen, _) :- ~holds(@Seen, Mark).
      ~shows(@x-Mark, o, Seen, _) :- ~other(Mark, Them), ~holds(@Seen, Them).
      ~shows(@o-Mark, x, Seen, _) :- ~other(Mark, Them), ~holds(@Seen, Them).
      ~shows(@_, -, Seen, _) :- ~holds(@Seen, EMPTY).
      ~shows(@_, *, Cell, Cell) :- ~holds(@Cell, EMPTY).

      % The cells in each rotation and reflection.
      """;

  private static final String FOR_AN_AGENT =
      """
      ~cell(Row, Col) :- me(Me), ~pictured(Me, Row-Col).
      ~holds(Row-Col, Mark) :- cell(Row, Col, Mark).
      ~other(x, o).
      ~other(o, x).
      """;

  /** The guard of an agent's plan that plays the exceptions. */
  public Term guard() {
    return term(prefix + "cell", ROW, COL);
  }

  /** One exception: in this position, play this cell. */
  public Rule fact(Position position, int cell) {
    IntFunction<Term> symbol =
        at -> atom(at == cell ? "*" : position.at(at).map(Mark::toString).orElse("-"));
    Term picture =
        list(
            board.rows(),
            row -> list(board.cols(), col -> symbol.apply(board.cell(row + 1, col + 1))));
    return rule(term(prefix + "picture", atom(position.toMove().toString()), picture));
  }

  /**
   * The clauses that find a picture. They see the board through the prefix's {@code holds/2} and
   * {@code other/2}.
   *
   * @param passesBoard whether each, and {@code holds}, has the board as its first argument
   * @param guard goals that come first, each followed by a comma
   * @param empty what a free cell holds
   */
  public String matcher(boolean passesBoard, boolean byRowAndCol, String guard, String empty) {
    StringBuilder text = new StringBuilder(MATCHER);
    for (Symmetry symmetry : board.rules().symmetries()) {
      List<Integer> seen = Cells.list(board.all()).stream().map(symmetry::cell).toList();
      text.append("~view(" + cells(seen, byRowAndCol) + ").\n");
    }
    return text.toString()
        .replace("_@", passesBoard ? "_, " : "")
        .replace("@", passesBoard ? "Board, " : "")
        .replace("~", prefix)
        .replace("GUARD", guard)
        .replace("EMPTY", empty);
  }

  /** All the rules behind the {@link #guard}. */
  public List<Rule> forAnAgent() {
    String text = FOR_AN_AGENT.replace("~", prefix) + matcher(false, true, "Seat = Mark, ", "e");
    return Logic.clauses(text).stream()
        .map(rule -> new Rule(rule.head(), rule.body(), null))
        .toList();
  }

  /** A list of cells, as in {@code [1, 5]} or {@code [1-1, 2-2]}. */
  public String cells(List<Integer> cells, boolean byRowAndCol) {
    return cells.stream()
        .map(cell -> byRowAndCol ? board.row(cell) + "-" + board.col(cell) : "" + cell)
        .toList()
        .toString();
  }
}
