package dev.tactic.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.analysis.SeatResult;
import dev.tactic.analysis.Verifier;
import dev.tactic.game.Board;
import dev.tactic.players.Player;
import dev.tactic.players.Players;
import dev.tactic.players.Program;
import dev.tactic.prolog.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

class ProveIT {
  @RegisterExtension final Workbench page = new Workbench();

  @Test
  void theLectureIsRefutedReplayedRepairedAndProved() {
    page.open("prove");
    page.click("#showcase [data-player=lecture]");
    page.awaitVerdicts();
    assertThat(List.of(page.verdict("x"), page.verdict("o"))).containsExactly("proved", "loses");
    assertThat(page.cells(".verdict.o .mistake")).containsExactly(3);
    assertThat(page.cells(".verdict.o .better")).containsExactly(2, 4, 6, 8);
    List<Integer> loss = stepThrough("o");
    assertThat(loss).hasSize(7);

    replayByHand("o");
    assertThat(page.text("#status")).isEqualTo("You win");
    assertThat(page.moves()).isEqualTo(loss);

    page.open("prove");
    page.click(".verdict.o .edit");
    page.await("#write-view");
    String repair =
        """
        good(Cell) :-
            findall(Split, (block_split(Split), empty(Split)), Splits), sort(Splits, [_, _|_]),
            x(Own), line(Cell, Own, Gap), empty(Gap), \\+ member(Gap, Splits).
        """;
    String flaw = "good(Cell) :- block_split(Cell).";
    assertThat(page.program()).contains(flaw);
    page.write(page.program().replace(flaw, repair + flaw));
    page.click("#prove-program");
    page.awaitVerdicts();
    assertThat(List.of(page.verdict("x"), page.verdict("o"))).containsOnly("proved");

    page.write("% Something else");
    page.open("prove");
    assertThat(page.all(".verdict")).as("verdicts about the old text").isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"classic, 4, true", "classic, 5, false", "unbeatable, 3, false"})
  void theShowcaseAgreesWithTheJvm(String name, int size, boolean allChoices) {
    page.open("prove");
    page.click("#showcase [data-player=" + name + "][data-size='" + size + "']");

    assertAgreement(
        new Verifier(Board.square(size)).allChoices(allChoices),
        Players.builtIn(name).orElseThrow());
    if (!page.verdict("x").equals("proved")) {
      replayByHand("x");
      assertThat(page.text("#status")).isEqualTo("You win");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "strategies/any-board.pl",
    "cases/faults/unlucky.pl",
    "cases/faults/remembers.pl",
    "cases/faults/misspelt.pl",
    "cases/faults/taken-cell.pl",
    "cases/dialect/odd-tokens.pl"
  })
  void aProgramsVerdictsAreTheJvms(String file) throws IOException {
    String text = Files.readString(Path.of("../testdata", file));
    page.write(text);
    Source source = Source.of(page.text("#file-name"), text);
    page.click("#prove-program");

    assertAgreement(new Verifier(Board.square(3)), Players.load(Program.of(source)));
  }

  @Test
  void aLoopingProgramCanBeCancelled() {
    page.write("choose(_, _, _) :- between(1, inf, _), fail.");
    page.click("#prove-program");
    page.awaitText("#progress-text", "as X");
    page.click("#prove-cancel");

    page.awaitText("#prove-note", "Cancelled");
    assertThat(page.all(".verdict")).isEmpty();
    page.click("#showcase [data-player=lecture]");
    assertThat(page.verdict("x")).isEqualTo("proved");
  }

  @ParameterizedTest
  @CsvSource({"never-loses", "optimal"})
  void aRepairIsForTheClaimOnTheScreen(String goal) {
    page.open("prove");
    page.choose("#prove-goal", goal);
    page.click("#prove-choices");
    page.click("#prove-start");
    page.awaitVerdicts();
    page.click(".verdict.o .mend");
    new Actions(page.browser()).doubleClick(page.await("#repair .apply")).perform();
    page.awaitVerdicts();
    assertThat(List.of(page.verdict("x"), page.verdict("o"))).containsOnly("proved");
    assertThat(page.await("#prove-choices").isSelected()).isTrue();
    assertThat(page.text("#prove-subject")).contains("starter-plans.pl");
  }

  @Test
  void aRepairShowsOnAPhoneWhileTheOtherSeatIsBeingProved() {
    page.resize(360, 640);
    page.write(
        "choose(_, o, _) :- between(1, inf, _), fail.\nchoose(Cells, _, Cell) :- nth1(Cell, Cells, e).");
    page.click("#prove-program");
    page.click(".verdict.x .mend");
    page.await("#repair .card");
    assertThat(page.isOnScreen("#repair .card")).isTrue();
  }

  @Test
  void proveItProvesTheClaimThatWasBeingMended() {
    page.open("prove");
    page.choose("#prove-size", 4);
    page.choose("#prove-goal", "wins");
    page.click("#prove-start");
    page.click(".verdict.x .edit");
    page.write(page.program() + "\n% Mended.");
    page.click("#prove-program");
    page.awaitText("#prove-subject", "on 4×4");
    assertThat(page.value("#prove-goal")).isEqualTo("wins");
  }

  private void assertAgreement(Verifier verifier, Player player) {
    List<SeatResult> seats = verifier.verify(player).seats();
    page.awaitVerdicts();
    assertThat(seats).hasSize(2);
    for (SeatResult expected : seats) {
      String seat = expected.seat().toString();
      assertThat(page.verdict(seat)).isEqualTo(expected.verdict().toString());
      assertThat(page.text(".verdict." + seat + " .sentence"))
          .containsIgnoringCase(expected.headline());
      assertThat(page.text(".verdict." + seat + " .details"))
          .isEqualTo(String.join("\n", expected.details()));
      if (expected.refutation() != null) {
        assertThat(stepThrough(seat)).isEqualTo(expected.refutation().game());
      }
    }
  }

  private List<Integer> stepThrough(String seat) {
    String card = ".verdict." + seat;
    page.await(card + " input").sendKeys(Keys.HOME);
    List<Integer> game = new ArrayList<>();
    while (page.all(card + " .next[aria-disabled=true]").isEmpty()) {
      page.all(card + " .next").get(0).click();
      game.addAll(page.cells(card + " .latest"));
    }
    return game;
  }

  private void replayByHand(String seat) {
    page.open("play");
    page.await("#think").sendKeys(Keys.HOME);
    page.open("prove");
    page.click(".verdict." + seat + " .replay");
    page.settle();
    while (!page.all("#board .guide").isEmpty()) {
      page.play(page.cells("#board .guide").get(0));
    }
  }
}
