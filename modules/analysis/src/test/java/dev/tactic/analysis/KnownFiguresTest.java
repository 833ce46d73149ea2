package dev.tactic.analysis;

import static dev.tactic.game.Mark.O;
import static dev.tactic.game.Mark.X;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.players.Player;
import dev.tactic.players.Players;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Figures that a separate program computed. */
class KnownFiguresTest {
  private final Player anyBoard = Programs.anyBoard();

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void anyBoardIsProvedOnTheSmallestBoard(boolean compile) {
    Verifier verifier = new Verifier(Programs.SMALL).compile(compile);
    assertThat(verifier.verify(anyBoard).seats())
        .map(SeatResult::headline)
        .containsExactly(
            "proved: never loses (143 positions)", "proved: never loses (292 positions)");
    assertThat(verifier.allChoices(true).verify(anyBoard).seats())
        .map(SeatResult::headline)
        .containsExactly(
            "proved: never loses (209 positions)", "proved: never loses (553 positions)");
  }

  @Test
  void anyBoardIsNotOptimalForEveryTieBreak() {
    List<SeatResult> seats =
        new Verifier(Programs.SMALL).goal(Goal.OPTIMAL).allChoices(true).verify(anyBoard).seats();
    assertThat(seats.stream().mapToLong(SeatResult::faults).sum()).isEqualTo(48);
    assertThat(seats.stream().mapToLong(SeatResult::positions).sum()).isEqualTo(4_520);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          4 | 3 | X | loses in 8 plies
          4 | 3 | O | loses in 5 plies, unavoidably
          4 | 4 | X | proved: never loses (9,590 positions)
          4 | 4 | O | loses in 15 plies
          5 | 4 | X | loses in 10 plies
          5 | 4 | O | loses in 9 plies
          """)
  void anyBoardOnLargerBoards(int side, int line, Mark seat, String headline) {
    Verifier verifier = new Verifier(Board.of(side, side, line)).workers(new Threads(3));
    assertThat(Programs.verify(verifier, seat, anyBoard).headline()).isEqualTo(headline);
  }

  @Test
  void theLectureLosesToTwoOppositeCorners() {
    Report report = new Verifier(Programs.SMALL).verify(Players.builtIn("lecture").orElseThrow());
    assertThat(report.exitStatus()).isEqualTo(1);
    assertThat(report.seat(X).orElseThrow().headline()).startsWith("proved");
    Refutation refutation = report.seat(O).orElseThrow().refutation();
    assertThat(refutation.game()).containsExactly(1, 5, 9, 3, 7, 4, 8);
    assertThat(refutation.unavoidable()).isFalse();
    assertThat(refutation.mistake().sentence())
        .matches(
            "At ply 4 it plays 3 by \"block_split\\(3\\)\" \\(lecture.pl:\\d+\\), which turns a"
                + " draw into a loss. Cell 2, 4, 6 or 8 would have held.");
  }

  @Test
  void firingsAddUpToThePositionsAndShowWhatNeverFired() {
    Player lecture = Players.builtIn("lecture").orElseThrow();
    SeatResult result = Programs.verify(new Verifier(Programs.SMALL), X, lecture);
    assertThat(result.firings().stream().mapToLong(Firing::count).sum())
        .isEqualTo(result.positions());
    assertThat(result.firings())
        .map(firing -> firing.name() + " " + firing.count())
        .contains("good(5) 1", "good(3) 0");
  }

  @Test
  void homeworkIsProvedAndPerfectIsOptimal() {
    Verifier verifier = new Verifier(Programs.SMALL);
    assertThat(verifier.verify(Players.builtIn("homework").orElseThrow()).seats())
        .allMatch(SeatResult::proved);
    assertThat(verifier.goal(Goal.OPTIMAL).verify(Players.builtIn("perfect").orElseThrow()).seats())
        .allMatch(SeatResult::proved);
  }

  @Test
  void anUnavoidableLossIsNeitherARefutationNorAProof() {
    Player perfect = Players.builtIn("perfect").orElseThrow();
    Verifier verifier = new Verifier(Board.of(3, 4));
    assertThat(verifier.verify(perfect).exitStatus()).isZero();
    assertThat(verifier.seats(O).verify(perfect).exitStatus()).isEqualTo(3);
  }

  @Test
  void theLastCellOfTheLargestBoardCounts() {
    String text = "choose(Cells, _, Cell) :- member(Cell, [64,45,62,33,50]), nth1(Cell, Cells, e).";
    SeatResult result =
        Programs.verify(new Verifier(Board.of(8, 8, 3)), X, Players.load(Programs.program(text)));
    assertThat(result.refutation().game()).containsExactly(64, 1, 45, 2, 62, 3);
  }
}
