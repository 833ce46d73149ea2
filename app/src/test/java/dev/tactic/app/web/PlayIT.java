package dev.tactic.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.game.Board;
import dev.tactic.game.Position;
import dev.tactic.game.Solver;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

class PlayIT {
  @RegisterExtension final Workbench page = new Workbench();

  @Test
  void aFirstVisitorPlaysByKeyboardAndHearsTheMoves() {
    page.awaitText("#status", "Your move");
    assertThat(page.cells("#board .x")).containsExactly(5);

    page.await("#board [role=grid] [tabindex='0']").sendKeys(Keys.ARROW_RIGHT);
    new Actions(page.browser()).sendKeys(Keys.ARROW_RIGHT, Keys.ARROW_DOWN, Keys.ENTER).perform();

    assertThat(page.await("#board .o").getAccessibleName()).isEqualTo("Cell 6, row 2, column 3: O");
    page.settle();
    assertThat(page.all("#announcer[aria-live]").get(0).getDomProperty("textContent"))
        .contains("X, Cell " + page.moves().get(2), "Your move");
  }

  @ParameterizedTest
  @CsvSource({"3, 3", "4, 3", "5, 4"})
  void theAgentBeatsCarelessPlayAtEachSize(int size, int line) {
    page.newGame(size, "classic", "human");
    assertThat(page.text("#status-note")).contains(line + " in a row");
    page.play(2);
    while (!page.all("#board .open").isEmpty()) {
      page.play(page.cells("#board .open").get(0));
    }

    assertThat(page.text("#status")).isEqualTo("X wins");
    assertThat(Position.after(Board.square(size), page.moves()).winningLine()).isPresent();
    assertThat(page.all("#board line")).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource({
    "3, classic, classic, focused, 1",
    "4, classic, classic, clumsy, 7",
    "5, unbeatable, classic, distracted, 11",
    "3, random, homework, focused, -5",
    "4, random, perfect, focused, 123456789012"
  })
  void twoPlayersPlayTheGameThatTheJvmPlays(
      int size, String x, String o, String difficulty, String seed) throws IOException {
    page.choose("#difficulty", difficulty);
    page.await("#seed").sendKeys(seed);
    page.newGame(size, x, o);

    String onJvm =
        Jar.output(
            "play",
            "--json",
            "--think=0",
            "--size=" + size,
            "--x=" + x,
            "--o=" + o,
            "--difficulty=" + difficulty,
            "--seed=" + seed);
    assertThat(onJvm).contains("\"game\":" + page.moves().toString().replace(" ", ""));
  }

  @Test
  void undoReturnsToThePersonsLastTurn() {
    page.newGame(3, "classic", "human");
    page.play(1);
    page.click("#undo");

    page.until("one move", () -> page.moves().equals(List.of(5)));
    assertThat(page.cells("#board .cell:is(.x, .o)")).containsExactly(5);
  }

  @Test
  void hintsAreTheSolversValues() {
    page.newGame(4, "human", "human");
    page.play(1);
    page.play(2);
    page.click("#hints");
    page.await("#board .win");

    Position position = Position.after(Board.square(4), List.of(1, 2));
    assertThat(page.cells("#board .win"))
        .isEqualTo(new Solver(position.board()).solve(position).best());
    assertThat(page.cells("#board :is(.win, .draw, .loss)")).isEqualTo(position.freeCells());
  }

  @Test
  void aProofsNodesLightTheirCellsAndClauses() {
    page.newGame(3, "human", "classic");
    page.play(1);
    page.play(2);
    page.click("#trace [data-ply='4']");

    page.awaitText("#why-title", "Why O played 3");
    assertThat(page.cells("#board .lit")).containsExactly(1, 2, 3);
    page.await("#rules-source .lit-clause");
    assertThat(page.text("#rules-source")).contains("plan(");

    page.click("#proof [aria-expanded=true] .fold");
    assertThat(page.text("#proof")).doesNotContain("aligned");
    page.click("#proof .fold");
    page.click("#proof [aria-label^='cell(1,2,'] .goal");
    assertThat(page.cells("#board .lit")).containsExactly(2);

    page.choose("#why-not", 9);
    page.awaitText("#why-not-answer", "9");
  }

  @Test
  void theRulesAreThoseGeneratedForTheBoard() throws IOException {
    page.newGame(4, "classic", "human");
    page.click("#rules summary");
    page.click("#rules-edit:enabled");
    page.await("#write-view");

    assertThat(page.program()).isEqualTo(Jar.output("rules", "classic", "--size", "4"));
  }

  @Test
  void aLoopingPlayerCanBeStoppedAndReplacedInMidGame() {
    page.write("choose(_, _, _) :- between(1, inf, _), fail.");
    page.newGame(3, "human", "editor");
    page.click("#board [data-cell='1']");
    page.click("#stop");
    page.awaitText("#status", "Stopped");

    page.choose("#player-o", "homework");
    page.until("an answer", () -> page.moves().equals(List.of(1, 5)));
  }

  @Test
  void whatAProgramSaysStaysText() {
    String markup = "<img src=x onerror=alert(1)><b>bold</b>";
    page.write("plan('" + markup + "', R, C) :- write('" + markup + "'), cell(R, C, e).");
    page.newGame(3, "editor", "human");
    page.click("#trace button");

    page.awaitText("#why-reason", markup);
    assertThat(page.text("#trace .aside")).isEqualTo(markup);
    assertThat(page.all("main img, main b")).isEmpty();
  }
}
