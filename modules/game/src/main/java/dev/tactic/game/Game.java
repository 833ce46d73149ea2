package dev.tactic.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The referee of one game. It applies legal moves, publishes each new position, and stops at a win
 * or a full board.
 */
public final class Game {
  private final List<Integer> moves = new ArrayList<>();
  private final List<Consumer<Position>> watchers = new ArrayList<>();
  private Position position;

  public Game(Board board) {
    position = Position.empty(board);
  }

  public Board board() {
    return position.board();
  }

  public Position position() {
    return position;
  }

  /** The cells played so far, in order. */
  public List<Integer> moves() {
    return List.copyOf(moves);
  }

  public Mark toMove() {
    return position.toMove();
  }

  public boolean isOver() {
    return position.isOver();
  }

  public Optional<Mark> winner() {
    return position.winner();
  }

  /** Tells the watcher the position now, and after every change. */
  public void watch(Consumer<Position> watcher) {
    watchers.add(watcher);
    watcher.accept(position);
  }

  /**
   * Marks a cell for the side to move.
   *
   * @throws Refusal if the cell is taken or off the board, or the game is over; nothing changes
   */
  public void play(int cell) {
    position = position.play(cell);
    moves.add(cell);
    publish();
  }

  /**
   * Takes back the last move.
   *
   * @throws Refusal if there is none
   */
  public void undo() {
    if (moves.isEmpty()) {
      throw new Refusal("there is no move to take back");
    }
    moves.remove(moves.size() - 1);
    position = Position.after(board(), moves);
    publish();
  }

  private void publish() {
    for (Consumer<Position> watcher : List.copyOf(watchers)) {
      watcher.accept(position);
    }
  }
}
