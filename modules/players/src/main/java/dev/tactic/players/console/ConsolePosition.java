package dev.tactic.players.console;

import dev.tactic.game.Board;
import dev.tactic.game.Cells;
import dev.tactic.game.Position;
import dev.tactic.game.Refusal;
import dev.tactic.prolog.Definition;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The position that a top level's queries see. Unlike a game's, it may have any number of each
 * mark.
 *
 * @param x the cells of the homework's piece 1
 * @param o those of its piece 0
 */
public record ConsolePosition(Board board, long x, long o) {
  private static final Term ONE = Term.integer(1);
  private static final Term ZERO = Term.integer(0);
  private static final Term FREE = Term.atom("-");

  static ConsolePosition of(Position position) {
    return new ConsolePosition(position.board(), position.x(), position.o());
  }

  /** Reads what {@link #marks} writes. Cells past its end are free. */
  public static ConsolePosition of(Board board, String marks) {
    long x = 0;
    long o = 0;
    for (int cell = 1; cell <= Math.min(marks.length(), board.cells()); cell++) {
      x |= marks.charAt(cell - 1) == 'x' ? Cells.bit(cell) : 0;
      o |= marks.charAt(cell - 1) == 'o' ? Cells.bit(cell) : 0;
    }
    return new ConsolePosition(board, x, o);
  }

  /**
   * The position in an engine: that of the program's own facts if it has any, and else {@code
   * board/1}. Nothing where the program uses that name for something else. An open query stays
   * open.
   *
   * @param usual the board, unless the engine holds one of another size
   */
  public static Optional<ConsolePosition> in(Engine engine, Board usual) {
    Definition current = engine.definition(new Indicator("board", 1));
    if (!current.dynamic()) {
      return Optional.empty();
    }
    Optional<ConsolePosition> kept =
        current.rules().isEmpty()
            ? Optional.of(new ConsolePosition(usual, 0, 0))
            : read(current.rules().get(0).head().args().get(0), usual);
    return kept.map(position -> position.afterFacts(engine));
  }

  private static Optional<ConsolePosition> read(Term term, Board usual) {
    List<Term> rows = items(term);
    int cols = rows.isEmpty() ? 0 : items(rows.get(0)).size();
    StringBuilder marks = new StringBuilder();
    for (Term row : rows) {
      if (items(row).size() != cols || !List.of(ONE, ZERO, FREE).containsAll(items(row))) {
        return Optional.empty();
      }
      items(row)
          .forEach(held -> marks.append(held.equals(ONE) ? 'x' : held.equals(ZERO) ? 'o' : '.'));
    }
    try {
      boolean fits = rows.size() == usual.rows() && cols == usual.cols();
      return Optional.of(of(fits ? usual : Board.of(rows.size(), cols), marks.toString()));
    } catch (Refusal noBoard) {
      return Optional.empty();
    }
  }

  private static List<Term> items(Term term) {
    return term instanceof Term.Items list ? list.items() : List.of();
  }

  /** A file's sample facts, and what a query has asserted, hide the current board. */
  private ConsolePosition afterFacts(Engine engine) {
    long mine = 0;
    long theirs = 0;
    if (defines(engine, "plan", 3) && defines(engine, "cell", 3)) {
      for (Rule fact : engine.definition(new Indicator("cell", 3)).rules()) {
        List<Term> args = fact.head().args();
        if (args.get(0) instanceof Term.Int row
            && args.get(1) instanceof Term.Int col
            && board.contains(row.value(), col.value())) {
          long cell = Cells.bit(board.cell((int) row.value(), (int) col.value()));
          mine |= args.get(2).is("x/0") ? cell : 0;
          theirs |= args.get(2).is("o/0") ? cell : 0;
        }
      }
    } else if (defines(engine, "move", 1) && defines(engine, "x", 1) && defines(engine, "o", 1)) {
      mine = cells(engine, "x");
      theirs = cells(engine, "o");
    } else {
      return this;
    }
    if ((mine == x && theirs == o) || (mine == o && theirs == x)) {
      return this;
    }
    // Whoever has more marks began.
    return Long.bitCount(theirs) > Long.bitCount(mine)
        ? new ConsolePosition(board, theirs, mine)
        : new ConsolePosition(board, mine, theirs);
  }

  private static boolean defines(Engine engine, String name, int arity) {
    return engine.definition(new Indicator(name, arity)).origin() == Definition.Origin.PROGRAM;
  }

  private long cells(Engine engine, String name) {
    long cells = 0;
    for (Rule fact : engine.definition(new Indicator(name, 1)).rules()) {
      if (fact.head().args().get(0) instanceof Term.Int cell && board.contains(cell.value())) {
        cells |= Cells.bit((int) cell.value());
      }
    }
    return cells;
  }

  /** Makes it the current board, and leaves the program's own facts alone. */
  public void keepIn(Engine engine) {
    engine.once(Term.of("$console_keep", rows(), BoardTerms.geometry(board)));
  }

  /** Makes it the current board, in place of any sample facts. */
  public void showTo(Engine engine) {
    keepIn(engine);
    engine.once(Term.atom("$console_follow"));
  }

  /** An x, an o or a dot for each cell. */
  public String marks() {
    StringBuilder marks = new StringBuilder();
    for (int cell = 1; cell <= board.cells(); cell++) {
      marks.append((x & Cells.bit(cell)) != 0 ? 'x' : (o & Cells.bit(cell)) != 0 ? 'o' : '.');
    }
    return marks.toString();
  }

  /** As {@code board/1} holds it. */
  Term rows() {
    List<Term> cells =
        marks().chars().mapToObj(mark -> mark == 'x' ? ONE : mark == 'o' ? ZERO : FREE).toList();
    List<Term> rows = new ArrayList<>();
    for (int start = 0; start < cells.size(); start += board.cols()) {
      rows.add(Term.list(cells.subList(start, start + board.cols())));
    }
    return Term.list(rows);
  }
}
