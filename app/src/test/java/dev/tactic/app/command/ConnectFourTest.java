package dev.tactic.app.command;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tactic.analysis.Report;
import dev.tactic.analysis.SeatResult;
import dev.tactic.analysis.Verdict;
import dev.tactic.analysis.Verifier;
import dev.tactic.app.Run;
import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.players.Players;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The commands on a board with gravity. */
class ConnectFourTest {
  private static final Path CASES = Path.of("../testdata/cases/connect-four");
  private static final Pattern COMMAND =
      Pattern.compile("(?s)\n\\$ \\./tactic ([^\n]+)(.*?)(?=\n\\$ |\n```)");

  @TempDir Path folder;

  private Path changed(String... pairs) throws IOException {
    String text = Files.readString(CASES.resolve("rules-game.pl"));
    for (int at = 0; at < pairs.length; at += 2) {
      assertThat(text).contains(pairs[at]);
      text = text.replace(pairs[at], pairs[at + 1]);
    }
    return Files.writeString(folder.resolve("game.pl"), text);
  }

  private static Position after(JsonNode game) {
    List<Integer> cells = new ArrayList<>();
    game.forEach(cell -> cells.add(cell.asInt()));
    return Position.after(Board.connectFour(), cells);
  }

  @Test
  void eachCommandOfTheManualPrintsWhatIsShown() throws IOException {
    Matcher step =
        COMMAND.matcher(Files.readString(Path.of("../docs/connect-four.md")).replace("\r\n", "\n"));
    List<Integer> statuses = new ArrayList<>();
    while (step.find()) {
      Run run =
          Run.of(
              Stream.of(step.group(1).split(" ", -1))
                  .map(word -> word.endsWith(".pl") ? "../" + word : word)
                  .toArray());
      assertThat(run.err() + run.out())
          .containsSubsequence(step.group(2).lines().filter(line -> !line.isEmpty()).toList());
      statuses.add(run.status());
    }
    assertThat(statuses).containsExactly(0, 0, 1, 0);
  }

  @Test
  void missingDiagonalsAreFoundForBothSides() {
    Run run = Run.of("verify", CASES.resolve("no-diagonals.pl"), "--json");
    assertThat(run.at("/board")).isEqualTo("{\"rows\":6,\"cols\":7,\"line\":4,\"gravity\":true}");
    assertThat(run.at("/conduct/0/kind")).isEqualTo("plays-on");
    JsonNode oversights = run.objects().get(0).get("oversights");
    assertThat(oversights.findValuesAsText("idea")).contains("missed-win", "missed-block");
    assertThat(oversights.findValuesAsText("message")).allMatch(text -> text.contains("diagonal"));
    assertThat(oversights.findValuesAsText("source")).containsOnly("no-diagonals.pl:12");
  }

  /** Each case changes how the sound game is drawn or typed into. */
  static Stream<List<String>> looks() {
    return Stream.of(
        List.of(),
        List.of("format('~w ',[P]) ; write('- ')", "format('|~w',[P]) ; write('| ')"),
        List.of(
            "format('~w ',[P]) ; write('- ')",
            "(P == x -> F = red ; F = yellow), ansi_format([bold,fg(F)],'O ',[]) ; ansi_format([fg(black)],'O ',[])"),
        List.of("read(C), ( integer(C),", "read(L), ( nth1(C,[a,b,c,d,e,f,g],L),"),
        List.of("read(C), ( integer(C),", "read(Z), ( integer(Z), C is Z + 1,"));
  }

  @ParameterizedTest
  @MethodSource("looks")
  void aSoundGameIsBeatenAndNotBlamed(List<String> pairs) throws IOException {
    Run run = Run.of("verify", changed(pairs.toArray(String[]::new)), "--json");
    assertThat(run.err()).contains("plays Connect Four");
    assertThat(run.at("/seats/o/verdict")).isEqualTo("loses");
    assertThat(after(run.objects().get(0).at("/seats/o/game")).winner()).contains(Mark.X);
    assertThat(run.at("/conduct")).isEqualTo("[]");
    assertThat(run.at("/oversights")).isEqualTo("[]");
  }

  @ParameterizedTest
  @ValueSource(strings = {"format('~w ',[P]) ; write('- ')", "format('~w|',[P]) ; write(' |')"})
  void aWiderBoardIsNotTakenForTheOneThatWasNamed(String cell) throws IOException {
    Path wide =
        changed(
            "length(B,7)",
            "length(B,8)",
            "between(1,7,C)",
            "between(1,8,C)",
            "[4,3,5,",
            "[4,8,3,5,",
            "format('~w ',[P]) ; write('- ')",
            cell);
    assertThat(
            Run.of("verify", wide, "--gravity", "--size", "6x7", "--json").at("/seats/o/verdict"))
        .isEqualTo("undecided");
    Run unaided = Run.of("verify", wide, "--json");
    assertThat(unaided.at("/board/cols")).isEqualTo("8");
    assertThat(unaided.at("/seats/o/verdict")).isEqualTo("loses");
  }

  @Test
  void aGameThatAsksForItsRowsAndColumnsIsGivenThose() throws IOException {
    Path asking =
        changed(
            "play :- length(B,7)",
            "play :- write('Rows? '), read(R), write('Columns? '), read(C), integer(R), R > 5, C == 7, length(B,7)");
    assertThat(Run.of("verify", asking, "--json").at("/seats/o/typed"))
        .startsWith("[\"6.\",\"7.\"");
  }

  @Test
  void aLevelThatAsksForItsDepthIsGivenASmallOne() throws IOException {
    Path levels =
        changed(
            "play :- length(B,7)",
            "play :- write('Level (1/2)? '), read(L), depth(L), length(B,7)",
            "pick(B,C) :- member(P",
            """
            depth(2) :- assertz(deep(0)).
            depth(1) :- write('Depth? '), read(D), assertz(deep(D)).
            pick(_,_) :- deep(D), N is 20 ** D, between(1,N,_), fail.
            pick(B,C) :- member(P""");
    assertThat(Run.of("verify", levels, "--json").at("/seats/o/typed"))
        .startsWith("[\"1.\",\"3.\"");
  }

  @Test
  void aGameForTwoThatIsNeverPlayedToAnEndIsNotCalledSound() throws IOException {
    Path stuck =
        changed(
            "next(N,x,robot)",
            "next(N,x,other)",
            "robot(B) :- pick(B,C),",
            "other(B) :- write('Column (1-7)? '), read(C), integer(C),",
            "four(B,P) :- at",
            "four(B,_) :- append(B,[_,_,_,_,_,_|_]), freeze(_,true).\nfour(B,P) :- at");
    assertThat(Run.of("verify", stuck).out()).contains("The game itself: no end was reached");
  }

  @Test
  void aTurnWithoutAMoveIsBlamed() throws IOException {
    Path idle =
        changed("robot(B) :- pick", "robot(B) :- append(B,[_,_,_|_]), human(B).\nrobot(B) :- pick");
    assertThat(Run.of("verify", idle, "--json").at("/seats/o/verdict")).isEqualTo("no-move");
  }

  @Test
  void aSmallBoardIsWalkedToTheEnd() {
    assertThat(Run.of("verify", "perfect", "--gravity", "--size", 4).status()).isZero();
    assertThat(
            Run.of("verify", "random", "--gravity", "--size", 4, "--json").at("/seats/x/verdict"))
        .isEqualTo("loses");
  }

  @Test
  void aLargeBoardIsNeverProved() {
    Report report =
        new Verifier(Board.connectFour())
            .budget(3, Long.MAX_VALUE)
            .verify(Players.builtIn("classic").orElseThrow());
    assertThat(report.seats())
        .extracting(SeatResult::verdict)
        .containsExactly(Verdict.UNDECIDED, Verdict.UNDECIDED);
  }

  @Test
  void aMarkThatFloatsIsRefused() throws IOException {
    assertThat(Run.of("solve", "--gravity", "..../x.../..../....").err())
        .contains("row 2, column 1 floats");
    Path first =
        Files.writeString(folder.resolve("first.pl"), "plan(first, R, C) :- cell(R, C, e).\n");
    Run run = Run.of("verify", first, "--gravity", "--as", "x", "--json");
    assertThat(run.at("/seats/x/verdict")).isEqualTo("illegal-move");
    assertThat(run.at("/seats/x/message")).contains("has an empty cell beneath it");
  }

  @Test
  void classicKeepsFromBeneathTheOpponentsWin() {
    Run run =
        Run.of(
            "move",
            "classic",
            "--gravity",
            "--json",
            "......./......./......./......./ooo..../xxo..xx");
    assertThat(run.at("/why")).doesNotContain("any cell");
    assertThat(run.at("/col")).isNotEqualTo("4");
  }

  @Test
  void aPersonTypesAColumn() {
    Run run =
        Run.withInput(
            "1\n1\n1\n1\n9\nquit\n",
            "play",
            "--gravity",
            "--size",
            "3x4",
            "--x",
            "human",
            "--o",
            "human");
    assertThat(run.out())
        .contains("x plays column 1 (row 3, cell 9)", "column 1 is full", "there is no column 9");
  }

  @Test
  void whatDoesNotCarryOverIsRefused() {
    assertThat(Run.of("repair", "classic", "--gravity", "--out", folder.resolve("out.pl")).err())
        .contains("knows no gravity");
    assertThat(Run.of("move", "unbeatable", "--gravity", "..../..../..../....").err())
        .contains("knows no gravity");
    assertThat(
            Run.of(
                    "verify",
                    "random",
                    "--gravity",
                    "--size",
                    3,
                    "--certificate",
                    folder.resolve("proof.pl"))
                .err())
        .contains("knows no gravity");
  }

  @Test
  void aTournamentWorksWithoutGravityToo() {
    List<JsonNode> ratings = Run.of("rate", "perfect", "random", "--games", 6, "--json").objects();
    JsonNode opponents = ratings.get(0).get("opponents");
    assertThat(opponents.findValuesAsText("name"))
        .containsExactly("random", "depth(2)", "depth(4)", "depth(6)", "depth(8)", "random");
    assertThat(opponents.findValuesAsText("losses")).containsOnly("0");
    assertThat(opponents.at("/5/wins").asInt())
        .isPositive()
        .isEqualTo(ratings.get(1).at("/opponents/5/losses").asInt());
  }

  @Test
  void anAssignmentHasGravityAndOpponents() throws IOException {
    Path assignment =
        Files.writeString(
            folder.resolve("assignment.pl"),
            "gravity.\ncheck(beats(random), 1).\ncheck(beats(depth(4)), 2).\ncheck(takes_wins, 4).\ncheck(blocks, 8).\n");
    Run run = Run.of("check", CASES.resolve("rules-game.pl"), "--assignment", assignment, "--json");
    assertThat(run.at("/score")).isEqualTo("13");
    assertThat(run.out()).contains("from 40 seeded games");
  }
}
