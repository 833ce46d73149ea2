package dev.tactic.analysis.repair;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.analysis.Goal;
import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.Player;
import dev.tactic.players.Players;
import dev.tactic.players.Program;
import dev.tactic.players.Seat;
import dev.tactic.players.SeededHost;
import dev.tactic.players.explain.ExplainedSeat;
import dev.tactic.players.seats.CallSeat;
import dev.tactic.prolog.Source;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GeneralRuleTest {
  /** The search for rules rests on this. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          choose(_, _, _) :- fail.    | 3 | 3 | 3
          move(_) :- fail.            | 3 | 3 | 3
          move(_, _, _, _) :- fail.   | 3 | 4 | 3
          plan(none, _, _) :- fail.   | 4 | 5 | 4
          """)
  void eachPicksTheCellThatItsPrologPicks(String empty, int rows, int cols, int line) {
    Board board = Board.of(rows, cols, line);
    CallSeat bare = (CallSeat) ExplainedSeat.bare(load(empty), board, Mark.X, new SeededHost(0));
    RepairedText writer =
        new RepairedText(
            bare.entry().loaded().program().source(), bare.entry(), null, Goal.NEVER_LOSES);
    for (GeneralRule rule : GeneralRule.values()) {
      Player player = load(writer.with(List.of(new GeneralRule.Placed(rule, 0)), List.of()).text());
      Seat x = player.seat(board, Mark.X, new SeededHost(0));
      Seat o = player.seat(board, Mark.O, new SeededHost(0));
      Random random = new Random(1);
      int applied = 0;
      for (int game = 0; game < 15; game++) {
        for (Position at = Position.empty(board); !at.isOver(); at = at.play(anyCell(at, random))) {
          int cell = rule.cell(board, at.mine(), at.theirs());
          assertThat(cell(at.toMove() == Mark.X ? x : o, at))
              .as(rule + " in " + at)
              .isEqualTo(cell);
          applied += cell == 0 ? 0 : 1;
        }
      }
      assertThat(applied).as(rule.word).isPositive();
    }
  }

  private static Player load(String text) {
    return Players.load(Program.of(Source.of("p.pl", text)));
  }

  private static int anyCell(Position position, Random random) {
    return position.freeCells().get(random.nextInt(position.freeCells().size()));
  }

  private static int cell(Seat seat, Position position) {
    try {
      return seat.decide(position).cell();
    } catch (MoveFailure failure) {
      assertThat(failure.kind()).isEqualTo(MoveFailure.Kind.NO_MOVE);
      return 0;
    }
  }
}
