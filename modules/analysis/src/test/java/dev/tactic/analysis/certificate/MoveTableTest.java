package dev.tactic.analysis.certificate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.players.Players;
import dev.tactic.players.Program;
import dev.tactic.players.SeededHost;
import dev.tactic.players.explain.ExplainedSeat;
import dev.tactic.players.seats.RecordingHost;
import dev.tactic.prolog.Source;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class MoveTableTest {
  private static MoveTable table(Board board) {
    RecordingHost host = new RecordingHost(new SeededHost(0));
    Program program = Program.of(Source.of("p.pl", "choose(B, _, C) :- nth1(C, B, e)."));
    return new MoveTable(
        ExplainedSeat.bare(Players.load(program), board, Mark.O, host),
        Mark.O,
        host.record(),
        null);
  }

  @Test
  void listsEveryLegalPositionOfTheSeat() {
    Board board = Board.square(3);
    assertThat(table(board).ofEveryPosition(Position.empty(board))).hasSize(2097);
  }

  @Test
  void keepsGamesApartThatMeetInOnePosition() {
    Board board = Board.square(3);
    assertThat(table(board).ofEveryGame(Position.empty(board)))
        .containsEntry("8 1 9", 2)
        .containsEntry("9 1 8", 2);
  }

  @Tag("slow")
  @Test
  void refusesATableThatIsTooLarge() {
    Board board = Board.of(4, 4, 4);
    assertThatThrownBy(() -> table(board).ofEveryPosition(Position.empty(board)))
        .isInstanceOf(NoCertificate.class)
        .hasMessageContaining("50,000 moves");
  }
}
