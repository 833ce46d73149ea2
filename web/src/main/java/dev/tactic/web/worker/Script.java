package dev.tactic.web.worker;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.players.Actor;
import dev.tactic.players.Convention;
import dev.tactic.players.Decision;
import dev.tactic.players.Explanation;
import dev.tactic.players.Manner;
import dev.tactic.players.MindState;
import dev.tactic.players.Player;
import dev.tactic.players.Seat;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.Source;
import java.util.List;
import java.util.Optional;

/**
 * A refutation that a person replays by hand. The program really plays. Where the refutation rests
 * on a tie-break or on luck, its move is steered to the same cell, and the trace says so.
 */
record Script(List<Integer> game) {
  /** The refutation's move in this position, if play has not left it. */
  Optional<Integer> next(Position position) {
    int plies = position.plies();
    boolean follows =
        plies < game.size()
            && Position.after(position.board(), game.subList(0, plies)).equals(position);
    return follows ? Optional.of(game.get(plies)) : Optional.empty();
  }

  Player direct(Player player) {
    return game.isEmpty() ? player : new Directed(player, this);
  }

  private record Directed(Player player, Script script) implements Player {
    @Override
    public String name() {
      return player.name();
    }

    @Override
    public Seat seat(Board board, Mark mark, Host host) {
      return player.seat(board, mark, host);
    }

    @Override
    public Optional<Source> source(Board board) {
      return player.source(board);
    }

    @Override
    public Optional<Convention> convention() {
      return player.convention();
    }

    @Override
    public boolean offers(Board board, Mark mark) {
      return player.offers(board, mark);
    }

    @Override
    public Actor actor(Board board, Mark mark, Manner manner, Host host) {
      return new Steered(player.actor(board, mark, manner, host), script);
    }
  }

  private static final class Steered implements Actor {
    private final Actor actor;
    private final Script script;
    private Optional<Integer> wanted = Optional.empty();

    Steered(Actor actor, Script script) {
      this.actor = actor;
      this.script = script;
    }

    @Override
    public void perceive(Position position) {
      wanted = script.next(position);
      actor.perceive(position);
    }

    @Override
    public Act act(long nowMillis) {
      Act act = actor.act(nowMillis);
      if (!(act instanceof Move move)
          || wanted.isEmpty()
          || wanted.get() == move.decision().cell()) {
        return act;
      }
      int cell = wanted.get();
      Decision own = move.decision();
      String why =
          own.choices().contains(cell)
              ? own.why() + " (the refutation's tie-break)"
              : "As in the refutation; with this game's luck or piece it chose " + own.cell();
      Decision steered = new Decision(cell, why, List.of(cell), null);
      return new Move(
          steered, () -> new Explanation(steered, List.of(cell), List.of()), null, null, null);
    }

    @Override
    public void adopt(Manner manner) {
      actor.adopt(manner);
    }

    @Override
    public Optional<MindState> mindState() {
      return actor.mindState();
    }
  }
}
