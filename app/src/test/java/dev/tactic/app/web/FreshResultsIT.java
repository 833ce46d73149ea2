package dev.tactic.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.openqa.selenium.Keys;

/** A result is never shown beside state that has changed since it was made. */
class FreshResultsIT {
  @RegisterExtension final Workbench page = new Workbench();

  @Test
  void whyNotUsesTheBeliefsAndDrawsOfThatMove() {
    page.choose("#difficulty", "clumsy");
    page.await("#seed").sendKeys("3");
    page.newGame(3, "classic", "human");
    page.play(3);
    assertThat(page.text("#trace [data-ply='3']")).contains("Cell 5: I got distracted");
    page.click("#trace [data-ply='3']");
    page.choose("#why-not", 1);

    page.awaitText("#why-not-answer", "I got distracted");
    assertThat(page.text("#why-not-answer p")).doesNotContain("Taking the centre");
    assertThat(page.text("#why-not-answer")).doesNotContain("fails at distracted");
  }

  @Test
  void aLostGameStaysLostWhenSidesAreSwitched() {
    page.newGame(3, "classic", "human");
    page.play(2);
    while (!page.all("#board .open").isEmpty()) {
      page.play(page.cells("#board .open").get(0));
    }
    page.click("#switch-x");
    page.click("#switch-o");
    page.click("#trace button");
    page.await("#proof li");

    assertThat(List.of(page.value("#player-x"), page.value("#player-o")))
        .containsExactly("human", "classic");
    assertThat(page.text("#status")).isEqualTo("X wins");
    assertThat(page.text("#status-note")).startsWith("classic has");
  }

  @Test
  void aVerdictNamesTheFileThatItIsAbout() {
    openExample("homework.pl");
    page.click("#prove-program");
    page.awaitVerdicts();
    page.inAnotherTab(() -> openExample("lecture.pl"));
    page.awaitText("#prove-note", "has changed");
    assertThat(page.all(".verdict")).isEmpty();

    page.click("#prove-start");
    assertThat(page.verdict("o")).isEqualTo("loses");
    assertThat(page.text("#prove-subject h2")).startsWith("lecture.pl on 3×3");
    assertThat(page.text("#prove-player option:checked")).contains("lecture.pl");
  }

  @Test
  void anEditedBuiltInIsWhatGetsProvedNext() throws IOException {
    page.open("prove");
    page.click("#showcase [data-player=lecture]");
    page.click(".verdict.o .edit");
    page.await("#write-view");
    page.write(Files.readString(Path.of("../examples/homework.pl")));
    page.open("prove");
    assertThat(page.all(".verdict")).isEmpty();
    page.click("#prove-start");

    assertThat(page.verdict("o")).isEqualTo("proved");
  }

  @Test
  void aGoalLightsTheProgramThatMadeTheMove() {
    page.newGame(3, "lecture", "homework");
    page.click("#trace [data-ply='2']");
    page.awaitText("#rules-name", "homework.pl");
    page.choose("#rules-seat", "x");
    page.awaitText("#rules-name", "lecture.pl");
    assertThat(page.all("#rules-source .lit-clause")).isEmpty();

    page.click("#proof li li .goal");
    page.await("#rules-source .lit-clause");
    assertThat(page.text("#rules-name")).isEqualTo("homework.pl");
    assertThat(page.value("#rules-seat")).isEqualTo("o");
  }

  @Test
  void earlierReasonsOutliveAStop() {
    page.write(
        "plan(centre, 2, 2) :- cell(2, 2, e).\nplan(never, _, _) :- between(1, inf, _), fail.");
    page.newGame(3, "editor", "human");
    page.click("#board [data-cell='1']");
    page.click("#stop");
    page.click("#trace [data-ply='1']");
    page.awaitText("#why-reason", "centre");
    page.click("#why-close");

    page.choose("#player-x", "classic");
    page.await("#trace [data-ply='3']");
    page.click("#trace [data-ply='1']");
    page.awaitText("#proof", "plan(centre,2,2)");
  }

  @Test
  void anAgentThatIsThinkingTakesUpTheNewDifficulty() {
    page.choose("#difficulty", "clumsy");
    page.await("#seed").sendKeys("3");
    page.newGame(3, "human", "classic");
    page.await("#think").sendKeys(Keys.END);
    // The page itself makes the choice, as soon as the agent says that it thinks.
    page.script(
        """
        const list = document.querySelector("#difficulty");
        new MutationObserver(() => {
          if (document.querySelector("#trace .aside") && list.value === "clumsy") {
            list.value = "focused";
            list.dispatchEvent(new Event("change"));
          }
        }).observe(document.querySelector("#trace"), { childList: true });
        """);
    page.click("#board [data-cell='3']");

    page.awaitText("#trace button", "Cell");
    assertThat(page.text("#trace button")).contains("Taking the centre");
  }

  @Test
  void anEditEndsTheOpenQuery() {
    page.write("colour(red). colour(green).");
    page.ask("colour(X).");
    page.await("#query-more");
    page.write("colour(blue).");
    page.awaitText("#transcript", "that query has ended");
    page.ask(";");
    page.ask("colour(Y).");

    page.awaitText("#transcript", "Y = blue");
    assertThat(page.text("#transcript")).doesNotContain("green");
  }

  @Test
  void aCrashOfTheCheckerLeavesNoOldAllClear() {
    page.write("move(5).");
    page.awaitText("#problems", "No problems");
    page.write("move(" + "[".repeat(50_000) + "]".repeat(50_000) + ").");
    assertThat(page.text("#problems")).doesNotContain("No problems");

    page.awaitText("#problems .error", "could not be checked");
    assertThat(page.takeLog()).hasSize(1);
    page.write("move(1).");
    page.awaitText("#problems", "No problems");
  }

  @Test
  void clearedStorageIsNotCalledKept() {
    page.write("move(5).");
    page.awaitText("#saved", "Kept in this browser");
    page.inAnotherTab(() -> page.script("localStorage.clear()"));
    page.awaitText("#saved", "No longer kept");
    assertThat(page.program()).isEqualTo("move(5).");

    page.write("move(1).");
    page.awaitText("#saved", "Kept in this browser");
  }

  @Test
  void proveItUsesTheProgramsOwnBoard() {
    page.open("prove");
    page.click("#showcase [data-player=classic][data-size='5']");
    page.awaitText("#prove-subject", "classic on 5×5");
    openExample("homework.pl");
    page.click("#prove-program");

    assertThat(page.verdict("o")).isEqualTo("proved");
    assertThat(page.text("#prove-subject h2")).startsWith("homework.pl on 3×3");
  }

  private void openExample(String file) {
    page.open("write");
    page.click("#examples");
    page.click("[data-file='" + file + "']");
    page.awaitText("#file-name", file);
  }
}
