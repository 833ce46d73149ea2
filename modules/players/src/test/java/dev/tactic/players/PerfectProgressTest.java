package dev.tactic.players;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PerfectProgressTest {
  @Test
  void aLongSearchTellsItsHostHowFarItIs() {
    List<String> reports = new ArrayList<>();
    SeededHost host =
        new SeededHost(0) {
          @Override
          public void progress(String status) {
            reports.add(status);
          }

          @Override
          public boolean interrupted() {
            return reports.size() == 2;
          }
        };
    Board board = Board.of(6, 6, 4);
    Seat seat = new PerfectPlayer().seat(board, Mark.X, host);
    assertThatThrownBy(() -> seat.decide(Position.empty(board))).isInstanceOf(MoveFailure.class);
    assertThat(reports)
        .doesNotHaveDuplicates()
        .hasSize(2)
        .allMatch(line -> line.matches("Solving: [0-9,]+ of at most 10,000,000 nodes"));
  }
}
