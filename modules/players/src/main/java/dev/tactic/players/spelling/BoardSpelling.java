package dev.tactic.players.spelling;

import dev.tactic.game.Board;
import dev.tactic.game.Cells;
import dev.tactic.game.Mark;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Shows positions to a program in one seat, in a grid or in facts whose cells count from 1. It
 * never changes, so threads share it.
 */
public final class BoardSpelling {
  public static final Term.Variable MINE = Term.variable("Mine");
  public static final Term.Variable THEIRS = Term.variable("Theirs");

  private final Board board;
  private final BoardLayout layout;
  private final Symbols symbols;

  /**
   * For each kind of fact and each cell: the fact if it is the seat's, the opponent's, or empty.
   */
  private final @Nullable Term[][][] facts;

  /** The cells, in the order of their facts. */
  private final List<Integer> order;

  public BoardSpelling(Board board, BoardLayout layout, Symbols symbols) {
    this(board, layout, symbols, Cells.list(board.all()));
  }

  private BoardSpelling(Board board, BoardLayout layout, Symbols symbols, List<Integer> order) {
    this.board = board;
    this.layout = layout;
    this.symbols = symbols;
    this.order = order;
    facts = new Term[kinds().size()][board.cells() + 1][];
    for (int kind = 0; kind < facts.length; kind++) {
      BoardLayout.FactKind each = kinds().get(kind);
      for (int cell : order) {
        facts[kind][cell] =
            new Term[] {
              fact(each, cell, MINE, symbols.mine()),
              fact(each, cell, THEIRS, symbols.theirs()),
              fact(each, cell, symbols.empty(), symbols.empty())
            };
      }
    }
  }

  private @Nullable Term fact(BoardLayout.FactKind kind, int cell, Term side, Term symbol) {
    if (!kind.mark().equals(BoardLayout.FactKind.M) && !kind.mark().equals(side)) {
      return null;
    }
    return kind.pattern()
        .substitute(
            variable ->
                switch (variable.name()) {
                  case "R" -> Term.integer(board.row(cell));
                  case "C" -> Term.integer(board.col(cell));
                  case "P" -> Term.integer(cell);
                  default -> symbol;
                });
  }

  public Board board() {
    return board;
  }

  public BoardLayout layout() {
    return layout;
  }

  public Symbols symbols() {
    return symbols;
  }

  /** The kinds of fact that hold the board; none for a grid. */
  public List<BoardLayout.FactKind> kinds() {
    return layout instanceof BoardLayout.Facts held ? held.kinds() : List.of();
  }

  /** Whether it is one list of all the cells. */
  public boolean isFlat() {
    return layout instanceof BoardLayout.Grid grid && !grid.hasRows();
  }

  /** Whether a cell shows its mark, as opposed to there being a predicate for each side. */
  public boolean showsMarks() {
    return kinds().size() < 2;
  }

  /** The same with the two sides' symbols exchanged. */
  public BoardSpelling swapped() {
    return new BoardSpelling(board, layout, symbols.swapped(), order);
  }

  /** The same with the facts of the cells in this order. No proof uses it. */
  public BoardSpelling inOrder(List<Integer> cells) {
    return new BoardSpelling(board, layout, symbols, cells);
  }

  /**
   * Supplies the facts about a position, and returns it as a term; {@code []} where it is only
   * facts.
   */
  public Term show(Engine engine, long mine, long theirs) {
    for (int kind = 0; kind < facts.length; kind++) {
      List<Term> shown = new ArrayList<>(order.size());
      for (int cell : order) {
        Term fact = facts[kind][cell][side(cell, mine, theirs)];
        if (fact != null) {
          shown.add(fact);
        }
      }
      engine.supply(kinds().get(kind).pattern().indicator(), shown);
    }
    if (!(layout instanceof BoardLayout.Grid grid)) {
      return Term.NIL;
    }
    List<Term> sides = symbols.inOrderFor(Mark.X);
    List<Term> marks = new ArrayList<>(board.cells());
    for (int cell = 1; cell <= board.cells(); cell++) {
      marks.add(sides.get(side(cell, mine, theirs)));
    }
    return grid.term(marks, board.cols());
  }

  private static int side(int cell, long mine, long theirs) {
    long bit = Cells.bit(cell);
    return (mine & bit) != 0 ? 0 : (theirs & bit) != 0 ? 1 : 2;
  }
}
