package dev.tactic.views.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.players.Manner;
import dev.tactic.players.Players;
import dev.tactic.players.Program;
import dev.tactic.prolog.Source;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GameTableTest {
  private final GameTable table = new GameTable(Board.square(3), Manner.PROMPT, 1);

  @Test
  void undoTakesBackWhatWasSaidAboutTheMoves() {
    seat(Mark.X, "plan(first, R, C) :- write(hmm), cell(R, C, e).");
    table.match().run();
    table.click(5);
    table.match().run();
    table.match().undo();

    assertThat(table.trace()).extracting(TraceLine::text).containsExactly("hmm", "Cell 1: first");
  }

  @Test
  void aClickOutOfTurnOrOnATakenCellDoesNothing() {
    seat(Mark.X, "move(1).");
    table.click(5);
    table.match().run();
    table.click(1);

    assertThat(table.match().moves()).containsExactly(1);
  }

  @Test
  void theCaptionSaysYouOnlyWhereOnePersonPlays() {
    assertThat(headline()).isEqualTo("X to move");
    IntStream.of(1, 4, 2, 5, 3).forEach(table::click);
    assertThat(headline()).isEqualTo("X wins");
    seat(Mark.O, "move(9).");
    assertThat(headline()).isEqualTo("X wins");
  }

  @Test
  void aFinishedGameIsToldByWhoPlayedIt() {
    seat(Mark.O, "plan(last, 3, C) :- cell(3, C, e).");
    for (int cell = 1; cell <= 3; cell++) {
      table.click(cell);
      table.match().run();
    }
    assertThat(headline()).isEqualTo("You win");
    table.seat(Mark.O, null);
    seat(Mark.X, "move(9).");
    assertThat(headline()).isEqualTo("You win");
  }

  @Test
  void theCaptionGivesTheCauseOfAFault() {
    seat(Mark.X, "move(Cell) :- misspelt(Cell).");

    assertThat(table.caption(table.match().run()).note()).contains("mine.pl:1", "misspelt/1");
  }

  private void seat(Mark mark, String program) {
    table.seat(mark, Players.load(Program.of(Source.of("mine.pl", program))));
  }

  private String headline() {
    return table.caption(table.match().status(0)).headline();
  }
}
