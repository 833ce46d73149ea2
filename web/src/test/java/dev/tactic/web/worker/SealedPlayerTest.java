package dev.tactic.web.worker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.analysis.Verifier;
import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.players.Explanation;
import dev.tactic.players.Player;
import dev.tactic.players.Players;
import dev.tactic.players.SeededHost;
import java.util.List;
import org.junit.jupiter.api.Test;

class SealedPlayerTest {
  @Test
  void itPlaysTheSameMovesAndShowsNoRule() {
    Board board = Board.square(3);
    Position position = Position.after(board, List.of(1, 5, 2));
    Player player = Players.builtIn("unbeatable").orElseThrow();
    Player sealed = new SealedPlayer(player);
    Explanation open = player.seat(board, Mark.O, new SeededHost(0)).explain(position);
    Explanation shown = sealed.seat(board, Mark.O, new SeededHost(0)).explain(position);

    assertThat(open.proof()).isNotEmpty();
    assertThat(shown.decision().cell()).isEqualTo(open.decision().cell());
    assertThat(shown.decision().why()).isNotEqualTo(open.decision().why());
    assertThat(shown.proof()).isEmpty();
    assertThat(sealed.source(board)).isEmpty();
    assertThat(new Verifier(board).diagnose(true).verify(sealed).seats())
        .allMatch(seat -> seat.proved() && seat.firings().isEmpty());
  }
}
