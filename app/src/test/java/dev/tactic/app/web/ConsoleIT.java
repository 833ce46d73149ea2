package dev.tactic.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.openqa.selenium.Keys;

/** The console's position, and its lines. */
class ConsoleIT {
  @RegisterExtension final Workbench page = new Workbench();

  @Test
  void queriesTheSmallBoardTheDebuggerAndALinkShareOnePosition() {
    page.write("move(Board, _, Row, Col) :- get(Board, Row, Col, -).");
    page.await("#position");
    page.ask("reset. put(1,1,2). make_move(0).");
    page.await("#console-board [data-cell='1'].o");
    assertThat(page.text("#transcript .query")).isEqualTo("reset.\nput(1,1,2).\nmake_move(0).");
    assertThat(page.cells("#console-board .x")).containsExactly(2);
    page.click("#console-board [data-cell='9']");
    page.ask("board(B).");
    page.awaitText("#transcript", "[[0, 1, -], [-, -, -], [-, -, 1]]");

    page.click("#query-debug");
    page.click("#debug-over");
    page.awaitText("#debug-goal", "board([[0, 1, -], [-, -, -], [-, -, 1]])");
    assertThat(page.cells("#debug-board :is(.x, .o)")).containsExactly(1, 2, 9);

    page.click("#debug-close");
    page.click("#more");
    page.click("#copy-link");
    String link = page.value("#link");
    page.press(Keys.ESCAPE);
    page.click("#position-clear");
    page.browser().get(link);
    page.await("#console-board [data-cell='1'].o");
    assertThat(page.cells("#console-board .x")).containsExactly(2, 9);
  }

  @Test
  void resetKeepsTheSizeOfTheBoard() {
    page.open("write");
    page.choose("#write-size", 5);
    page.ask("put(1,5,5). reset. put(1,4,5). size(R, C).");
    page.awaitText("#transcript", "C = 5");
    assertThat(page.cells("#console-board .x")).containsExactly(20);
  }

  @Test
  void aFilesSampleFactsAreThePositionUntilItIsChanged() throws IOException {
    page.write(Files.readString(Path.of("../examples/lecture.pl")));
    page.await("#console-board [data-cell='7'].x");
    assertThat(page.cells("#console-board .o")).containsExactly(1, 5);
    page.ask("make_move(1).");
    page.await("#console-board [data-cell='9'].x");
    page.click("#position-clear");
    page.ask("once(move(Cell)).");
    page.awaitText("#transcript", "Cell = 5");
  }

  @Test
  void stopAlsoDropsWhatWasTypedMeanwhile() {
    page.write("spin :- between(1, inf, _), fail.");
    page.ask("spin.");
    page.ask("write(late).");
    page.click("#query-stop");
    page.awaitText("#transcript", "Not run: write(late).");
    page.ask("write(next).");
    page.awaitText("#transcript .output", "next");
    assertThat(page.text("#transcript .output")).isEqualTo("next");
  }

  @Test
  void colourCodesAreShownAsColours() {
    page.write("draw :- write('\\e[2J\\e[1;31mX\\e[0m|\\e[38;5;4mO\\e[m').");
    page.ask("draw.");
    page.awaitText("#transcript", "true");
    assertThat(page.text("#transcript .output")).isEqualTo("X|O");
    assertThat(page.text("#transcript .ink-1.bold")).isEqualTo("X");
  }
}
