package dev.tactic.game;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The marks on a board, as two masks. The counts give the side to move. {@link Notation} reads
 * positions, and refuses those that no game reaches.
 */
public record Position(Board board, long x, long o) {
  public Position {
    if ((x & o) != 0 || ((x | o) & ~board.all()) != 0) {
      throw new Refusal("marks overlap or lie off the board");
    }
  }

  public static Position empty(Board board) {
    return new Position(board, 0, 0);
  }

  /** The position in which one side has these marks, and its opponent the others. */
  public static Position of(Board board, Mark side, long own, long other) {
    return side == Mark.X ? new Position(board, own, other) : new Position(board, other, own);
  }

  /** The position after these moves from the empty board. */
  public static Position after(Board board, List<Integer> moves) {
    Position position = empty(board);
    for (int cell : moves) {
      position = position.play(cell);
    }
    return position;
  }

  public Mark toMove() {
    return Long.bitCount(x) > Long.bitCount(o) ? Mark.O : Mark.X;
  }

  /** How many moves have been made. */
  public int plies() {
    return Long.bitCount(x | o);
  }

  public long marks(Mark mark) {
    return mark == Mark.X ? x : o;
  }

  /** The marks of the side to move. */
  public long mine() {
    return marks(toMove());
  }

  /** The marks of the side that waits. */
  public long theirs() {
    return marks(toMove().opponent());
  }

  /** The mask of the empty cells. Which of them may be played is for {@link #moves} to say. */
  public long free() {
    return board.all() & ~(x | o);
  }

  public List<Integer> freeCells() {
    return Cells.list(free());
  }

  /** Whether the cell is on the board and empty. */
  public boolean isFree(int cell) {
    return board.contains(cell) && (free() & Cells.bit(cell)) != 0;
  }

  /** The mask of the legal moves. It is empty once the game is over. */
  public long moves() {
    return isOver() ? 0 : board.rules().moves(x, o);
  }

  /** The legal moves, lowest first. */
  public List<Integer> legalCells() {
    return Cells.list(moves());
  }

  public boolean isLegal(int cell) {
    return board.contains(cell) && (moves() & Cells.bit(cell)) != 0;
  }

  /** The mask of the moves with which a side would win, if it were to move. */
  public long winningMoves(Mark side) {
    return board.rules().winningMoves(marks(side), marks(side.opponent()));
  }

  /** The lines that a side could complete, if it were to move. */
  public List<Line> threats(Mark side) {
    return board.rules().threats(marks(side), marks(side.opponent()));
  }

  /** The positions after each legal move that does not end the game. */
  public List<Position> continuations() {
    return legalCells().stream().map(this::play).filter(next -> !next.isOver()).toList();
  }

  public Optional<Mark> at(int cell) {
    long bit = board.contains(cell) ? Cells.bit(cell) : 0;
    return Optional.ofNullable((x & bit) != 0 ? Mark.X : (o & bit) != 0 ? Mark.O : null);
  }

  /**
   * The position after the side to move marks a cell.
   *
   * @throws Refusal if the cell is taken or off the board, or the game is over
   */
  public Position play(int cell) {
    if (isOver()) {
      throw new Refusal("the game is over");
    }
    if (!board.contains(cell)) {
      throw new Refusal("there is no cell " + cell + ": cells are 1 to " + board.cells());
    }
    if (!isLegal(cell)) {
      throw new Refusal("cell " + cell + " " + board.rules().objection(cell, x | o));
    }
    long bit = Cells.bit(cell);
    return toMove() == Mark.X ? new Position(board, x | bit, o) : new Position(board, x, o | bit);
  }

  public Optional<Mark> winner() {
    return Optional.ofNullable(
        board.rules().hasLine(x) ? Mark.X : board.rules().hasLine(o) ? Mark.O : null);
  }

  /** The first line that one side has filled. */
  public Optional<Line> winningLine() {
    for (Line line : board.lines()) {
      if ((line.mask() & ~x) == 0 || (line.mask() & ~o) == 0) {
        return Optional.of(line);
      }
    }
    return Optional.empty();
  }

  /** Whether someone has won or the board is full. */
  public boolean isOver() {
    return board.rules().isOver(x, o);
  }

  // A record's own equals and hashCode are linked on first use, which a short command would feel.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Position position
        && x == position.x
        && o == position.o
        && board.equals(position.board);
  }

  @Override
  public int hashCode() {
    return Long.hashCode((x * 0x9E3779B97F4A7C15L + o) * 0xBF58476D1CE4E5B9L);
  }

  /** As in {@code x.o/.x./...}. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    for (int cell = 1; cell <= board.cells(); cell++) {
      if (cell > 1 && board.col(cell) == 1) {
        text.append('/');
      }
      long bit = Cells.bit(cell);
      text.append((x & bit) != 0 ? 'x' : (o & bit) != 0 ? 'o' : '.');
    }
    return text.toString();
  }

  /** x, o or e for each cell, as the {@code list} convention has a board. */
  public List<String> letters() {
    return Cells.list(board.all()).stream()
        .map(cell -> at(cell).map(Mark::toString).orElse("e"))
        .toList();
  }
}
