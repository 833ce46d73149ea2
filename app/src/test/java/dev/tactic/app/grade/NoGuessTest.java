package dev.tactic.app.grade;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tactic.app.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Where a submission leaves a choice, the mark does not rest on Tactic's guess. */
class NoGuessTest {
  private static final Path CASES = Path.of("../testdata/cases/marks");

  @TempDir Path folder;

  private Run grade(Path input, Object... options) {
    return Run.of(
        Stream.concat(Stream.of("grade", input, "--out", folder.resolve("out")), Stream.of(options))
            .toArray());
  }

  private static String outline(JsonNode row) {
    return row.get("file").asText() + " " + row.get("score").asText() + " " + row.get("flagged");
  }

  @Test
  void everyFileIsLookedAt() {
    List<JsonNode> rows = grade(CASES.resolve("two-files"), "--json").objects();

    assertThat(rows)
        .extracting(NoGuessTest::outline)
        .containsExactly("part2_minimax.pl 100 true", "tictactoe.pl 100 false");
    assertThat(rows.get(0).get("note").asText())
        .contains("part1_simple.pl holds a player too, which would earn 0");
  }

  @Test
  void anOldFileIsNeverTakenButIsFlaggedIfItIsBetter() throws IOException {
    Path input =
        new Zip()
            .with("a/old.pl", Files.readAllBytes(CASES.resolve("adapter-clash/class/fits.pl")))
            .with("a/player.pl", Graded.LOSES)
            .with("b.pdf", "")
            .unpacked(folder);

    assertThat(outline(grade(input, "--json").objects().get(0))).isEqualTo("player.pl 0 true");
  }

  @Test
  void theUntouchedStarterIsNotTheSubmission() throws IOException {
    Path beside = CASES.resolve("starter-beside-player");

    Run run =
        Run.of(
            "grade",
            beside.resolve("submission"),
            "--assignment",
            beside.resolve("assignment/hw9.pl"),
            "--gradescope",
            folder.resolve("results.json"),
            "--json");

    assertThat(outline(run.objects().get(0))).isEqualTo("player.pl 100 false");
  }

  @Test
  void aHelperMayHaveTheNameOfTheAdaptersEntry() {
    assertThat(
            grade(
                    CASES.resolve("adapter-clash/class"),
                    "--adapter",
                    CASES.resolve("adapter-clash/adapter.pl"),
                    "--json")
                .objects())
        .extracting(NoGuessTest::outline)
        .containsExactly("fits.pl 100 false", "own-choose.pl 100 false");
  }

  @Test
  void offeringLessNeverScoresMore() {
    Path program = CASES.resolve("only-starts.pl");

    assertThat(grade(program).out())
        .contains(
            "(no score)", "50 points so far", "1 of 1 play only first", "`--as x` settles it");
    assertThat(folder.resolve("out/index.html"))
        .content()
        .contains("<code>--as x</code>")
        .doesNotContain("`--as");
    assertThat(grade(program, "--as", "x", "--json").at("/score")).isEqualTo("100");
  }

  @Test
  void anAssignmentNamesTheStartGoal() throws IOException {
    Path games = CASES.resolve("two-games");
    for (String name : List.of("io.pl", "fill.pl")) {
      Files.copy(games.resolve(name), folder.resolve(name));
    }
    Path assignment =
        Files.writeString(
            folder.resolve("hw.pl"), "start(playHC).\n" + Files.readString(games.resolve("hw.pl")));

    assertThat(grade(games.resolve("nodiag.pl"), "--assignment", assignment, "--json").at("/score"))
        .isEqualTo("57");
  }

  @Test
  @Tag("slow")
  void whatTacticShipsIsFlaggedForTheTeacherAlone() throws IOException {
    Path repaired = folder.resolve("repaired.pl");
    Run.of("repair", "../examples/starter-list.pl", "--out", repaired);
    String homework = Files.readString(Path.of("../examples/homework.pl"));
    Path input =
        new Zip()
            .with(
                "a.pl",
                homework.replace("fork", "trap").replace("Board", "B") + "\nmine(X) :- X = 1.\n")
            .with("b.pl", Run.of("rules", "unbeatable").out())
            .with("c.pl", Files.readString(repaired).replaceAll("%.*", ""))
            .with(
                "d.pl",
                Files.readAllBytes(CASES.resolve("starter-beside-player/submission/player.pl")))
            .packed(folder);

    List<JsonNode> rows = grade(input, "--json").objects();

    assertThat(rows)
        .extracting(NoGuessTest::outline)
        .containsExactly("a.pl 100 true", "b.pl 100 true", "c.pl 100 true", "d.pl 100 false");
    assertThat(rows.get(0).get("note").asText()).contains("own player homework");
    assertThat(rows.get(2).get("note").asText()).contains("tactic repair");
    assertThat(folder.resolve("out/feedback/a.html")).content().doesNotContain("own player");
  }

  @Test
  void verifyFindsTheProgramOfAFolderOrAZipAsGradeDoes() throws IOException {
    Zip parts =
        new Zip()
            .with("src/Board.PL", "free(B, C) :- nth1(C, B, e).")
            .with("src/main.pl", ":- consult(board).\nchoose(B, _, C) :- free(B, C).");
    for (Path who : List.of(parts.packed(folder), parts.unpacked(folder))) {
      assertThat(Run.of("move", who, "x../.../...", "--json").at("/cell")).isEqualTo("2");
      assertThat(Run.of("check", who).status()).isZero();
    }

    Run run = Run.of("verify", CASES.resolve("two-files/two-parts"));

    assertThat(run.status()).isZero();
    assertThat(run.err()).contains("part2_minimax.pl was taken");
  }

  @Test
  void theProgramOfAFolderIsChosenOnTheBoardThatIsPlayed() throws IOException {
    Path both =
        new Zip()
            .with("a-nine.pl", "choose(B, _, C) :- length(B, 9), nth1(C, B, e), !.")
            .with("b-sixteen.pl", "choose(B, _, C) :- length(B, 16), nth1(C, B, e), !.")
            .unpacked(folder);

    assertThat(Run.of("verify", both).out()).startsWith("a-nine.pl on 3x3");
    assertThat(Run.of("verify", both, "--size", "4").out()).startsWith("b-sixteen.pl on 4x4");
    assertThat(Run.of("move", both, "x../.../...", "--json").at("/cell")).isEqualTo("2");
    assertThat(Run.of("move", both, "xo../..../..../....", "--json").at("/cell")).isEqualTo("3");
  }

  @Test
  void aGameOfTicTacToeDoesNotStandInForConnectFour() throws IOException {
    Path both =
        new Zip()
            .with("a.pl", Files.readAllBytes(Path.of("../examples/my-game.pl")))
            .with(
                "b.pl",
                Files.readAllBytes(Path.of("../testdata/cases/connect-four/no-diagonals.pl")))
            .unpacked(folder);

    assertThat(Run.of("verify", both, "--gravity").out()).startsWith("b.pl on 6x7");
  }

  @Test
  void ofTwoGamesNeitherIsTakenOnTrust() {
    Path games = CASES.resolve("two-games");

    JsonNode row =
        grade(games.resolve("nodiag.pl"), "--assignment", games.resolve("hw.pl"), "--json")
            .objects()
            .get(0);

    assertThat(outline(row)).isEqualTo("nodiag.pl 57 true");
    assertThat(row.get("note").asText()).contains("not in every way");
  }

  @ParameterizedTest
  @CsvSource({
    "plays-on-after-win.pl, asks for another move",
    "wrong-winner.pl, both when it wins and when it loses",
    "hard-level-loses.pl, ways through its menus differ",
    "depth-guessed-as-mark-count.pl, out of reach",
    "two-people-no-diagonal.pl, game for two people"
  })
  void whatIsProvedOfAPartIsFlagged(String name, String note) {
    Run run =
        grade(
            CASES.resolveSibling("judging").resolve(name),
            "--as",
            name.startsWith("depth") ? "x" : "o",
            "--json");

    assertThat(run.at("/flagged")).isEqualTo("true");
    assertThat(run.at("/note")).contains(note);
  }

  @Test
  void aGameForTwoPeopleIsNoRivalOfAPlayer() throws IOException {
    Path input =
        new Zip()
            .with(
                "a/one.pl",
                Files.readAllBytes(CASES.resolve("../judging/two-people-no-diagonal.pl")))
            .with("a/two.pl", Graded.LOSES)
            .with("b.pdf", "")
            .unpacked(folder);

    assertThat(outline(grade(input, "--json").objects().get(0))).isEqualTo("two.pl 0 false");
  }
}
