package dev.tactic.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.openqa.selenium.Keys;

/** A refutation that is replayed by hand. */
class ReplayIT {
  private static final String FIRST_FREE = "choose(Cells, _, Cell) :- nth1(Cell, Cells, e).";

  @RegisterExtension final Workbench page = new Workbench();

  @Test
  void aMendedProgramMakesItsOwnMoves() {
    page.write(FIRST_FREE);
    replay("o");
    int opening = page.cells("#board .guide").get(0);
    page.play(opening);
    page.write(
        "choose(Cells, _, Cell) :- member(Cell, [9,8,7,6,5,4,3,2,1]), nth1(Cell, Cells, e).");
    page.open("play");
    page.until("the end of the replay", () -> page.all("#board .guide").isEmpty());
    page.click("#undo");
    page.until("an empty board", () -> page.moves().isEmpty());
    page.play(opening);
    assertThat(page.moves()).containsExactly(opening, 9);
    assertThat(page.text("#trace")).doesNotContain("luck", "refutation");
  }

  @Test
  void itEndsWhenThePersonsSeatChanges() {
    page.write(FIRST_FREE);
    replay("o");
    page.await("#think").sendKeys(Keys.END);
    page.click("#switch-x");
    page.awaitText("#status", "thinking");
    page.click("#switch-x");
    page.settle();
    assertThat(page.all("#board .guide")).isEmpty();
  }

  @Test
  void rareLuckIsGivenToTheProgram() throws IOException {
    Path faults = Path.of("../testdata/cases/faults");
    page.write(
        Files.readString(faults.resolve("unlucky.pl"))
            .replace(":- ensure_loaded(search).", Files.readString(faults.resolve("search.pl"))));
    replay("o");
    follow();
    assertThat(page.text("#status")).isEqualTo("You win");
    assertThat(page.text("#trace")).contains("the refutation's luck");
  }

  @Test
  void soIsLuckThatOnlyALaterMoveShows() {
    page.write(
        """
    :- dynamic mood/1.
    :- random_between(1, 50, Mood), assertz(mood(Mood)).
    choose([e|_], _, 1).
    choose(Cells, _, Cell) :- mood(7), nth1(Cell, Cells, e).
    """);
    replay("x");
    follow();
    assertThat(page.text("#status")).isEqualTo("You win");
  }

  @Test
  void andTheLuckOfAMoveThatFails() throws IOException {
    page.write(
        "move(_, _, _, _) :- random_between(1, 200, 7), throw(oops).\n"
            + Files.readString(Path.of("../examples/homework.pl")));
    replay("x");
    assertThat(page.text("#status")).isEqualTo("X cannot move");
  }

  @Test
  void aProgramIsGivenThePieceThatItLostWith() throws IOException {
    // It loses with either piece, but sooner with 1.
    page.write(
        "move([[1,-,-],[-,0,-],[-,-,1]], 0, 1, 3) :- !.\n"
            + "move(Board, 1, Row, Col) :- get(Board, 2, 2, 0), !, get(Board, Row, Col, -).\n"
            + Files.readString(Path.of("../examples/homework.pl")));
    replay("o");
    assertThat(page.text(".verdict.o .details")).contains("with the pieces swapped");
    follow();
    assertThat(page.text("#status")).isEqualTo("You win");
    page.click("#trace [data-ply='2']");
    page.awaitText("#proof > li > .node", "]],1,");
  }

  @Test
  void aGameIsReplayedThroughTheMenuAnswersThatLost() throws IOException {
    page.write(Files.readString(Path.of("../testdata/cases/judging/symbol-by-number.pl")));
    replay("o");
    follow();
    assertThat(page.text("#status")).isEqualTo("You win");
  }

  private void replay(String seat) {
    page.open("play");
    page.await("#think").sendKeys(Keys.HOME);
    page.open("write");
    page.click("#prove-program");
    page.awaitVerdicts();
    page.click(".verdict." + seat + " .replay");
    page.settle();
  }

  private void follow() {
    while (!page.all("#board .guide").isEmpty()) {
      page.play(page.cells("#board .guide").get(0));
    }
  }
}
