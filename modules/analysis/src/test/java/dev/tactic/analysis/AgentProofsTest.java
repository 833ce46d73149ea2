package dev.tactic.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.game.Notation;
import dev.tactic.game.Position;
import dev.tactic.game.Value;
import dev.tactic.players.Player;
import dev.tactic.players.Players;
import dev.tactic.players.SeededHost;
import org.junit.jupiter.api.Test;

class AgentProofsTest {
  private final Player classic = Players.builtIn("classic").orElseThrow();
  private final Player unbeatable = Players.builtIn("unbeatable").orElseThrow();

  private static Verifier verifier(int side) {
    return new Verifier(Board.square(side)).allChoices(true);
  }

  @Test
  void bothAgentsAreProvedOnThreeByThreeForAnyTieBreak() {
    assertThat(verifier(3).verify(classic).seats())
        .allMatch(SeatResult::proved)
        .extracting(SeatResult::positions)
        .containsExactly(209L, 553L);
    assertThat(verifier(3).verify(unbeatable).seats()).hasSize(2).allMatch(SeatResult::proved);
  }

  @Test
  void onFourByFourClassicLosesAWonGameAndUnbeatableWinsIt() {
    SeatResult loss = verifier(4).seats(Mark.X).verify(classic).seats().get(0);
    assertThat(loss.verdict()).isEqualTo(Verdict.LOSES);
    assertThat(loss.refutation().mistake().had()).isEqualTo(Value.WIN);
    assertThat(verifier(4).seats(Mark.X).goal(Goal.WINS).verify(unbeatable).exitStatus()).isZero();
  }

  @Test
  void classicLosesInBothSeatsOnFiveByFive() {
    assertThat(new Verifier(Board.square(5)).verify(classic).seats())
        .hasSize(2)
        .allMatch(seat -> seat.verdict() == Verdict.LOSES && seat.refuted());
  }

  @Test
  void unbeatableNamesItsThreats() {
    Position position = Notation.position(".xo../...../.x..o/x..../o....");
    String why =
        unbeatable.seat(position.board(), Mark.X, new SeededHost(0)).decide(position).why();
    assertThat(why).isEqualTo("These threats force a win: 7, 8, 9");
  }
}
