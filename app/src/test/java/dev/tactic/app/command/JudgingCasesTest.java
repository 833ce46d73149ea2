package dev.tactic.app.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.app.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/**
 * Programs whose verdict is about more than one predicate, or that are hard to find the way into.
 */
class JudgingCasesTest {
  private static final String CASES = "../testdata/cases/";

  @ParameterizedTest
  @CsvFileSource(
      files = CASES + "judging.tsv",
      delimiter = '\t',
      numLinesToSkip = 1,
      quoteCharacter = '`')
  void everyRowHolds(
      String file, String seat, String verdict, String conduct, String status, String says) {
    Run run = Run.of("verify", CASES + file, "--json");
    String all = run.out() + run.err();
    assertThat(status.split("\\|")).as(all).contains(Integer.toString(run.status()));
    if (!seat.equals("-")) {
      assertThat(verdict.split("\\|")).as(all).contains(run.at("/seats/" + seat + "/verdict"));
    }
    if (!conduct.equals("-")) {
      assertThat(run.at("/conduct")).contains("\"kind\":\"" + conduct + "\"");
    }
    if (!says.equals("-")) {
      assertThat(all).contains(says);
    }
  }

  @Test
  void theEndingForALossIsReachedByStandingInForTheChooser() {
    Run run = Run.of("verify", CASES + "judging/wrong-winner.pl", "--json");
    assertThat(List.of(run.at("/endings/win"), run.at("/endings/draw"), run.at("/endings/loss")))
        .containsExactly("You win", "draw", "You win");
  }

  @Test
  void levelsThatDifferAreNamed() {
    assertThat(Run.of("verify", CASES + "judging/hard-level-loses.pl", "--as", "o").out())
        .contains("proved: play. 1. y.", "loses: play. 2. y.");
  }

  @Test
  void aPredicateBehindASocketSaysThatItStandsAlone() {
    assertThat(
            Run.of("verify", CASES + "judging/depth-guessed-as-mark-count.pl", "--json")
                .at("/seats/x/headline"))
        .contains("for look/5 alone");
  }

  @Test
  void aMadeUpDepthBlamesNobody(@TempDir Path folder) throws IOException {
    String text = Files.readString(Path.of(CASES + "judging/depth-guessed-as-mark-count.pl"));
    String alone = text.substring(0, text.indexOf("serve(B) :-"));
    Run run =
        Run.of("verify", Files.writeString(folder.resolve("p.pl"), alone), "--as", "o", "--json");
    assertThat(run.at("/seats/o/verdict")).isEqualTo("undecided");
    assertThat(run.at("/seats/o/message")).contains("Depth", "loses with 1");
    String shown = alone + "% ?- suggest([x,e,e,e,e,e,e,e,e], 2, Cell).\n";
    assertThat(
            Run.of(
                    "verify",
                    Files.writeString(folder.resolve("q.pl"), shown),
                    "--as",
                    "o",
                    "--json")
                .at("/seats/o/verdict"))
        .isEqualTo("loses");
  }

  @Test
  void aStartGoalMayTakeTheGamesFile(@TempDir Path folder) throws IOException {
    Files.copy(Path.of(CASES + "finding/loaded_by_menu.pl"), folder.resolve("noughts.pl"));
    Path main =
        Files.writeString(
            folder.resolve("main.pl"), "go(File) :- [File], write('Ready? '), read(_), begin.\n");
    Run run = Run.of("verify", main, "--json");
    assertThat(List.of(run.at("/entry/goal"), run.at("/seats/o/verdict")))
        .containsExactly("go(noughts)", "loses");
  }
}
