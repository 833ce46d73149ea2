package dev.tactic.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.openqa.selenium.interactions.Actions;

class WriteIT {
  @RegisterExtension final Workbench page = new Workbench();

  @Test
  void typedTextSurvivesAReload() {
    page.open("write");
    page.click("#editor");
    new Actions(page.browser()).sendKeys("% my own words").perform();
    String typed = page.program();
    page.reload();

    assertThat(page.program()).isEqualTo(typed).contains("% my own words");
    assertThat(page.script("return localStorage.getItem('tactic.program.v1')")).isNotNull();
  }

  @Test
  void workIsReplacedOnlyAfterAsking() {
    page.write("mine.");
    page.click("#examples");
    page.click("[data-file='lecture.pl']");
    page.click("#replace [value=keep]");
    assertThat(page.program()).isEqualTo("mine.");

    page.click("#examples");
    page.click("[data-file='lecture.pl']");
    page.click("#replace [value=replace]");
    page.awaitText("#file-name", "lecture.pl");
    assertThat(page.program()).contains("block_split");
  }

  @Test
  void anErrorIsShownAtItsLine() {
    page.write("move(5).\n\nbroken(X :- .\n");

    page.awaitText("#problems .error", "Line 3");
    assertThat(page.await("#editor .ace_gutter-cell.ace_error").getText()).isEqualTo("3");
  }

  @Test
  void filesAreOpenedDroppedAndDownloaded() throws IOException {
    page.open("write");
    Path utf16 = Path.of("../testdata/cases/dialect/utf16.pl").toRealPath();
    page.all("#file").get(0).sendKeys(utf16.toString());
    page.awaitText("#file-name", "utf16.pl");
    page.awaitText("#problems", "No problems");

    page.script(
        """
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File(["move(5). % café"], "dropped.pl"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
        """);
    page.click("#replace [value=replace]");
    page.awaitText("#file-name", "dropped.pl");

    page.click("#download");
    Path saved = page.downloads().resolve("dropped.pl");
    page.until("the download", () -> saved.toFile().length() > 0);
    assertThat(Files.readString(saved)).isEqualTo("move(5). % café");
  }

  @Test
  void theConsolePlaysTheLoadedProgramAndTheHomeworkOnlyWithoutOne() {
    page.write("mvoe(_, _, 3, 3).");
    page.ask("make_move(0).");
    page.awaitText("#transcript .error", "mvoe/4");

    page.script("ace.edit('editor').setValue('')");
    page.ask("reset.");
    page.ask("put(1,1,2).");
    page.ask("make_move(0).");

    page.awaitText("#transcript", "- 1 -\n- 0 -\n- - -");
  }

  @Test
  void theConsoleGivesMoreAnswersAndSurvivesAFlood() {
    page.write("colour(red). colour(green).");
    page.ask("colour(X).");
    page.click("#query-more");
    page.awaitText("#transcript", "X = red ;\nX = green.");

    page.ask("repeat, write(again), nl, fail.");
    page.awaitText("#transcript", "output is cut");
    page.click("#query-stop");
    page.ask("X is 2 ** 100, catch(_ is 1 // 0, error(E, _), true).");
    page.awaitText("#transcript", "1267650600228229401496703205376");
    page.awaitText("#transcript", "zero_divisor");
  }
}
