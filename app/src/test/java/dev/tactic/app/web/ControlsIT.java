package dev.tactic.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.openqa.selenium.Keys;

/** The controls of the Play view. */
class ControlsIT {
  @RegisterExtension final Workbench page = new Workbench();

  @Test
  void twoAgentsCanBePausedAndStepped() {
    page.newGame(3, "classic", "human");
    page.await("#think").sendKeys(Keys.END);
    page.click("#switch-o");
    page.click("#pause");
    page.awaitText("#status", "Paused");
    int plies = page.moves().size();
    page.click("#step");
    page.until("one more move", () -> page.moves().size() == plies + 1);
    assertThat(page.text("#status")).isEqualTo("Paused");

    page.await("#think").sendKeys(Keys.HOME);
    page.click("#pause");
    page.awaitText("#status", "A draw");
  }

  @Test
  void walkingASeatsListPlaysNoMoveUntilEnter() {
    page.newGame(3, "human", "human");
    page.await("#player-x").sendKeys(Keys.ARROW_DOWN, Keys.ARROW_DOWN, Keys.ARROW_DOWN);
    page.await(".confirm");
    assertThat(page.moves()).isEmpty();
    page.press(Keys.ENTER);

    page.click("#trace button");
    page.awaitText("#rules-name", "homework.pl");
  }

  @Test
  void escapeTakesBackAWalkThroughTheSizes() {
    page.newGame(3, "human", "human");
    page.play(5);
    page.await("#size").sendKeys(Keys.ARROW_DOWN, Keys.ARROW_DOWN, Keys.ESCAPE, Keys.TAB);
    assertThat(page.value("#size")).isEqualTo("3");
    page.play(1);
    assertThat(page.moves()).containsExactly(5, 1);
  }

  @Test
  void undoPausesTwoAgentsAndAGreyStepDoesNothing() {
    page.newGame(3, "classic", "classic");
    page.click("#step");
    page.click("#hints");
    assertThat(page.text("#pause")).isEqualTo("Pause");
    page.click("#undo");
    page.awaitText("#status", "Paused");
    assertThat(page.moves()).hasSize(8);
  }

  @Test
  void pauseAnswersDuringASlowMove() {
    page.write("choose(_, _, _) :- between(1, inf, _), fail.");
    page.open("play");
    page.choose("#player-o", "classic");
    page.choose("#player-x", "editor");
    page.click("#new-game");
    page.await("#stop");
    page.click("#pause");
    assertThat(page.text("#status, #pause")).contains("Pausing", "Resume");
  }

  @Test
  void aSettingThatAPlayerIgnoresSaysSo() {
    page.newGame(3, "human", "unbeatable");
    page.click("#vary");
    page.awaitText("#status-note", "Varied play does little for unbeatable");
  }

  @Test
  void digitsPlayAnywhereButInAField() {
    page.newGame(3, "human", "human");
    page.press("7");
    page.await("#board [data-cell='7'].x");
    page.await("#seed").sendKeys("2");
    page.click("#status");
    page.press("3");

    page.await("#board .o");
    assertThat(page.moves()).containsExactly(7, 3);
  }

  @Test
  void aReloadKeepsTheGameItsReasonsAndItsSettings() {
    page.choose("#difficulty", "clumsy");
    page.click("#vary");
    page.newGame(4, "human", "classic");
    page.play(1);
    page.play(page.cells("#board .open").get(0));
    String trace = page.text("#trace");
    page.reload();
    page.settle();

    assertThat(page.text("#trace")).isEqualTo(trace);
    assertThat(List.of(page.value("#size"), page.value("#difficulty"), page.value("#player-o")))
        .containsExactly("4", "clumsy", "classic");
    assertThat(page.await("#vary").isSelected()).isTrue();
    page.click("#trace button");
    page.await("#proof li");
  }

  @Test
  void aBadSeedKeepsTheGameAndUndoRewindsTheDice() {
    page.newGame(5, "human", "random");
    page.play(13);
    List<Integer> moves = page.moves();
    page.await("#seed").sendKeys("abc", Keys.ENTER);
    page.click("#new-game");
    assertThat(page.moves()).isEqualTo(moves);

    for (int round = 0; round < 2; round++) {
      page.click("#undo");
      page.until("an empty board", () -> page.moves().isEmpty());
      page.play(13);
      assertThat(page.moves()).isEqualTo(moves);
    }
  }

  @Test
  void hintsLookOnOnlyWhileTheyShow() {
    page.newGame(3, "classic", "human");
    page.click("#hints");
    page.await("#hints[aria-pressed=true]");
    page.click("#trace button");
    page.await("#hints[aria-pressed=false]");
    page.click("#why-close");
    page.await("#hints[aria-pressed=true]");

    page.choose("#size", 8);
    page.awaitText("#hints", "Solving");
    page.await("#hints[aria-pressed=false]");
    page.click("#hints");
    assertThat(page.text("#hints")).isEqualTo("Hints");
  }

  @Test
  void aChainOfThreatsIsDrawn() {
    page.newGame(3, "human", "human");
    page.play(1);
    page.play(2);
    page.choose("#player-x", "unbeatable");
    page.click("#trace button");

    page.awaitText("#why-reason", "These threats force a win");
    assertThat(page.text("#why-threats")).contains("two threats");
    assertThat(page.all("#board line.threat")).hasSizeGreaterThan(1);
  }

  @Test
  void anyBoardCanBeChosenAndAPlayerForThreeSaysSo() {
    page.newGame(3, "human", "homework");
    page.choose("#size", "other");
    for (String field : List.of("rows=4", "cols=7", "line=4")) {
      page.await("#board-dialog [name=" + field.substring(0, 4) + "]").clear();
      page.await("#board-dialog [name=" + field.substring(0, 4) + "]").sendKeys(field.substring(5));
    }
    page.press(Keys.ENTER);

    page.awaitText("#status-note", "homework seems made for 3×3");
    assertThat(page.all("#board .cell")).hasSize(28);
    assertThat(page.text("#size option:checked")).isEqualTo("4×7, 4 in a row");
    page.choose("#player-o", "classic");
    page.play(28);
    assertThat(page.text("#status-note")).contains("4 in a row").doesNotContain("3×3");
  }

  @Test
  void theMindIsShownAsItWasAtTheSelectedMove() {
    page.newGame(3, "human", "classic");
    page.play(1);
    page.play(2);
    page.click("#mind summary");
    assertThat(page.text("#mind .beliefs")).contains("cell(1,3,o)");
    page.click("#trace [data-ply='2']");

    page.awaitText("#mind-when", "played 5");
    assertThat(page.text("#mind .added")).contains("+cell(1,1,x)");
    assertThat(page.text("#mind .removed")).contains("cell(1,1,e)");
    assertThat(page.text("#mind .intention")).contains("Taking the centre");
    assertThat(page.text("#mind .guard_failed")).contains("Blocking");
    assertThat(page.text("#mind .chosen")).contains("Taking the centre");
  }

  @Test
  void varyPlaysTheGameThatTheJvmPlays() throws IOException {
    page.click("#vary");
    page.await("#seed").sendKeys("5");
    page.newGame(3, "classic", "classic");

    String game = "\"game\":" + page.moves().toString().replace(" ", "");
    assertThat(
            Jar.output(
                "play", "--json", "--think=0", "--x=classic", "--o=classic", "--seed=5", "--vary"))
        .contains(game);
  }
}
