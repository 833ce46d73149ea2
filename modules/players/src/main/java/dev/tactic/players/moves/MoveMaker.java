package dev.tactic.players.moves;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.players.Decision;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.Player;
import dev.tactic.players.Seat;
import dev.tactic.players.seats.Luck;
import dev.tactic.players.seats.RecordingHost;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Snapshot;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/**
 * Makes a player's moves in a match.
 *
 * <p>A proof holds for a match because of this invariant: every move but a distracted one comes
 * from {@link Player#seat}, the seat that the verifier asks, and nothing else touches that seat's
 * state. A varied move is one of the seat's choices, with the state that goes with that choice.
 */
public final class MoveMaker {
  /** The seat's state before it moved with this many marks on the board. */
  private record Turn(int plies, Snapshot memory) {}

  private final Host host;
  private final RecordingHost recorder;
  private final Seat seat;
  private final Deque<Turn> turns = new ArrayDeque<>();

  public MoveMaker(Player player, Board board, Mark mark, Host host) {
    this.host = host;
    recorder = new RecordingHost(host);
    seat = player.seat(board, mark, recorder);
  }

  /** Forgets the moves that it made in this position and after it. */
  public void rewindTo(Position position) {
    while (!turns.isEmpty() && turns.getLast().plies() >= position.plies()) {
      seat.recall(turns.removeLast().memory());
    }
  }

  /**
   * Moves.
   *
   * @param vary whether to draw among the seat's choices
   * @throws MoveFailure where it has no legal move; its state is then as it was
   */
  public MadeMove move(Position position, boolean vary) {
    turns.addLast(new Turn(position.plies(), seat.memory()));
    MadeMove move = decide(seat, position);
    List<Integer> choices = move.decision().choices();
    if (!vary || choices.size() < 2) {
      return move;
    }
    return move.tiedTo(choices.get((int) host.draw(choices.size(), null)));
  }

  /**
   * Moves as an agent that believes {@code distracted(Me)}. No proof covers such a move.
   *
   * @param order the cells, in the order in which it perceives them
   */
  public MadeMove moveDistracted(Position position, List<Integer> order) {
    turns.addLast(new Turn(position.plies(), seat.memory()));
    Seat distracted = PlanAccess.distracted(seat, order, recorder);
    MadeMove move = decide(distracted, position);
    seat.recall(PlanAccess.memoryOnceFocused(distracted));
    return move;
  }

  /** The clauses that an agent's guards have left in a predicate. */
  public List<Rule> dynamicClauses(Indicator predicate) {
    return PlanAccess.dynamicClauses(seat, predicate);
  }

  private MadeMove decide(Seat asked, Position position) {
    Snapshot before = asked.memory();
    Luck chance = recorder.record();
    try {
      Decision decision = asked.decide(position);
      return new MadeMove(asked, position, before, recorder, chance, decision, decision);
    } catch (MoveFailure failure) {
      asked.recall(before);
      throw failure;
    }
  }
}
