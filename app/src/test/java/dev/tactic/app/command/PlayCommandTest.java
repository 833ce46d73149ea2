package dev.tactic.app.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.app.Run;
import dev.tactic.app.terminal.Console;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PlayCommandTest {
  @Test
  void aPersonBeatsTheLectureInEveryNotation() {
    Run run = Run.withInput("1\n3 3\n3,1\n8\n", "play", "--x", "human", "--o", "lecture", "--json");

    assertThat(run.status()).isZero();
    assertThat(run.out()).isEqualTo("{\"game\":[1,5,9,3,7,4,8],\"winner\":\"x\"}\n");
  }

  @Test
  void aTypoAsksAgainAndTheEndOfInputEndsCleanly() {
    Run run = Run.withInput("5\nfive\n99\n1\nwhy\nundo\n", "play");

    assertThat(run.status()).isZero();
    assertThat(run.out().lines().filter(line -> line.startsWith("Try again"))).hasSize(3);
    assertThat(run.out())
        .contains("x plays 5", "o plays 1", "[ ] the move", "Taken back", "unfinished");
  }

  @Test
  void aSeedRepeatsTheGames() {
    Object[] line = {
      "play", "--o", "random", "--difficulty", "clumsy", "--games", 20, "--seed", 7, "--json"
    };
    Run run = Run.of(line);

    assertThat(run.out()).hasLineCount(20).isEqualTo(Run.of(line).out());
    assertThat(run.out().lines().distinct().count()).isGreaterThan(10);
  }

  @Test
  void printsTheTally() {
    assertThat(Run.of("play", "--o", "homework", "--games", 3).out())
        .endsWith("3 games: x (classic) won 0, o (homework) won 0, 3 draws.\n");
  }

  @Test
  void aPlayersFaultEndsTheGame() {
    Run run = Run.of("play", "--o", "../testdata/cases/faults/misspelt.pl");

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("o cannot go on after 5", "free/2");
  }

  @Test
  void whyNotAndHintAnswerDuringTheGame() {
    Run run = Run.withInput("Why not 1?\nwhy not\nwhy not 4 4\nhint\n", "play");

    assertThat(run.out())
        .contains("Why not 1?", "Taking a corner", "Name the cell", "Try again")
        .contains("Play 1, 3, 7 or 9 to keep the draw.");
  }

  @Test
  void aGameThatHasEndedIsStillExplainedAndTakenBack() {
    Run run = Run.withInput("2\n8\nwhy\nwhy not 3\nhint\nundo\nundo\nwhy\nquit\n", "play");

    assertThat(run.status()).isZero();
    assertThat(run.out())
        .containsSubsequence(
            "x wins.",
            "plan('Completing a line to win'",
            "Why not 3?",
            "On move 2, o played 2 and gave up the draw. Cell 1, 3, 7 or 9 would have kept it.",
            "Taken back.",
            "Taken back.",
            "plan('Taking the centre'");
  }

  @Test
  void aScriptsLinesGoOnToTheNextGame() {
    assertThat(Run.withInput("2\n8\n2\n8\n", "play", "--games", 2).out())
        .endsWith("2 games: x (classic) won 2, o (human) won 0, 0 draws.\n");
  }

  @Test
  void variedGamesDifferAndAreAllDrawn() {
    Run run = Run.of("play", "--o", "classic", "--vary", "--games", 20, "--seed", 1, "--json");

    assertThat(run.out().lines().distinct().count()).isGreaterThan(5);
    assertThat(run.objects()).allMatch(game -> game.get("winner").isNull());
  }

  @Test
  void theMindIsPrintedWithEachMoveOfAnAgent() {
    assertThat(Run.withInput("1\n", "play", "--x", "human", "--o", "classic", "--mind").out())
        .containsSubsequence(
            "The mind of o",
            "added      cell(1,1,x) turn(o)\n",
            "+turn(o) +!move\n",
            "+!move, by the plan \"Taking the centre\", at play(5)",
            "guard failed: Completing a line to win (3 plans)",
            "chosen: Taking the centre",
            "o plays 5");
  }

  @Test
  void aCaveatIsShownOnce() {
    String file = "../testdata/cases/soundness/table-over-beliefs.pl";
    Run run = Run.of("play", "--x", file, "--o", "classic", "--games", 2);

    assertThat(run.out()).containsOnlyOnce("Caveat: table-over-beliefs.pl:");
  }

  @Test
  void aProgramsOwnGameIsIntroducedAndTakesOnlyTheSeatThatItOffers() {
    String file = "../testdata/cases/own-style/second-only.pl";

    assertThat(Run.of("play", "--o", file).out()).startsWith("second-only.pl: Played through");
    Run refused = Run.of("play", "--x", file);
    assertThat(refused.status()).isEqualTo(2);
    assertThat(refused.err()).contains("second-only.pl cannot play x", "Give it the seat o");
  }

  @Test
  void aFileAloneIsPlayedInASeatThatItTakes() {
    String second = "../testdata/cases/own-style/second-only.pl";
    assertThat(Run.of("play", "../examples/lecture.pl").out())
        .contains("x is lecture.pl and o is you");
    assertThat(Run.of("play", second).out()).contains("x is you and o is second-only.pl");
    assertThat(Run.of("play", "lecture", "--x", "human").out())
        .contains("x is you and o is lecture");
    assertThat(Run.of("play", "lecture", "--x", "human", "--o", "human").err())
        .contains("no seat for lecture");
  }

  @Test
  void aFinishedGameOffersAnotherAndEveryLineFitsTheTerminal() {
    Run run =
        Run.on(
            new Console.Terminals(true, true, true),
            Map.of("COLUMNS", "80", "NO_COLOR", "1"),
            "2\nwhy not 3\n8\ny\nquit\n",
            "play",
            "--think",
            0,
            "--x",
            "classic");
    assertThat(run.out())
        .containsSubsequence("x wins.", "Play again?", "x is classic", "unfinished");
    // What the person types ends the line of a prompt.
    assertThat(run.out().replaceAll("Your move as o: |> ", "").lines())
        .allMatch(line -> line.length() <= 80);
  }

  @Test
  void aSettingThatDoesNothingSaysWhy() {
    assertThat(Run.of("play", "unbeatable", "--vary").err())
        .contains("unbeatable", "breaks its own ties");
    assertThat(Run.of("play", "lecture", "--vary", "--difficulty", "clumsy").err())
        .contains("only an agent or a plans file", "only an agent, such as classic");
    assertThat(Run.of("play", "--o", "random", "--vary", "--difficulty", "clumsy").err()).isEmpty();
  }
}
