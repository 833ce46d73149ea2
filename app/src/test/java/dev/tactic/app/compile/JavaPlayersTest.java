package dev.tactic.app.compile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.analysis.Verifier;
import dev.tactic.app.Run;
import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.players.GameAgent;
import dev.tactic.players.Manner;
import dev.tactic.players.Match;
import dev.tactic.players.MindState;
import dev.tactic.players.Players;
import dev.tactic.prolog.Limits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A WHO that ends in {@code .java}, and the agents among the examples. */
class JavaPlayersTest {
  private static final Path CAREFUL = Path.of("../examples/Careful.java");
  private static final Path FORKS = Path.of("../examples/Forks.java");

  private static final String IMPORTS =
      "import static dev.tactic.players.BoardLogic.*; import dev.tactic.game.*;"
          + " import dev.tactic.players.*; import dev.tactic.prolog.*; import java.util.*;\n";

  @TempDir private Path folder;

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  /** A player of its own, whose line 6 finds the cell. */
  private Path player(String cell) throws IOException {
    return write(
        "Own.java",
        IMPORTS
            + """
            public class Own implements Player {
              public String name() { return "own"; }
              public Seat seat(Board board, Mark mark, Host host) { return new Seat() { int count;
                public Decision decide(Position at) {
                  int cell = CELL;
                  return new Decision(cell, "Mine", List.of(cell), null); }
                public Snapshot memory() { return null; }
                public void recall(Snapshot memory) {}
                public Seat copy(Host other) { return seat(board, mark, other); } }; }
            }
            """
                .replace("CELL", cell));
  }

  @Test
  void thePortOfTheJaktaExampleIsProvedPlayedAndInspected() throws IOException {
    GameAgent forks = (GameAgent) JavaPlayers.load(FORKS.toString(), Limits.DEFAULT);
    Board board = Board.square(3);
    assertThat(List.of(3, 4, 5))
        .map(side -> forks.counts(Board.square(side)))
        .containsExactly(
            new GameAgent.Counts(15, 21),
            new GameAgent.Counts(31, 20),
            new GameAgent.Counts(41, 23));
    assertThat(new Verifier(board).allChoices(true).verify(forks).proved()).isTrue();

    List<Match.Event> trace = new ArrayList<>();
    Match match = new Match(board, Manner.PROMPT, 0, trace::add).seat(Mark.X, forks);
    assertThat(match.seat(Mark.O, Players.builtIn("perfect").orElseThrow()).run())
        .isEqualTo(new Match.Over(null, List.of()));
    assertThat(trace)
        .startsWith(new Match.Said(Mark.X, "Row 2, column 2"))
        .endsWith(new Match.Said(Mark.X, "Thank you for the game"));
    MindState mind = ((Match.Moved) trace.get(1)).mind();
    assertThat(mind.added()).contains("turn(x)");
    assertThat(mind.intentions().get(0).frames())
        .endsWith(new MindState.Frame("+!move", "The centre", "play(5)"));
  }

  @Test
  void theManualShowsTheExampleAsItIs() throws IOException {
    assertThat(Path.of("../docs/agents.md")).content().contains(Files.readString(CAREFUL));
  }

  @Test
  void aCompileErrorComesWithItsLine() throws IOException {
    Run run = Run.of("verify", write("Bad.java", "class Bad {\n  int n = nothing;\n}\n"));

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err())
        .startsWith("Bad.java:2:11: error: cannot find symbol; symbol: variable nothing")
        .contains("Bad.java does not compile");
  }

  @Test
  void messagesAboutAnAgentCiteItsJava() throws IOException {
    int line = Files.readAllLines(CAREFUL).indexOf("    agent.move(") + 1;
    assertThat(Run.of("verify", CAREFUL, "--as", "o").out())
        .contains("\"I like corners\" (Careful.java:" + line + ")", line + " |     agent.move(")
        .doesNotContain("Careful.pl", "maplist");
    assertThat(Run.of("move", CAREFUL, "x../.o./...", "--why", "--why-not", 2).out())
        .contains("Careful.java:" + line)
        .doesNotContain("Careful.pl");
  }

  @Test
  void anAgentIsCheckedAndToldThatItCannotBeDistracted() throws IOException {
    assertThat(Run.of("check", CAREFUL).out()).startsWith("Careful.java: ");
    Path file =
        write(
            "Slip.java",
            IMPORTS
                + "class Slip { static void design(Board board, Strategy agent) {\n"
                + "agent.move(\"any\", \"cell(Row, Col, e)\");\nagent.move(\"typo\", \"cel(Row, Col, e)\"); } }");
    Run check = Run.of("check", file);
    assertThat(check.status()).isEqualTo(2);
    assertThat(check.err()).contains("Slip.java:4:", "cel/3");
    assertThat(Run.of("play", file, "--difficulty", "clumsy").err())
        .contains("Slip: it has no plan for being distracted");
  }

  @Test
  @Tag("slow")
  void itsRulesRunAsAFileOnTheirOwnBoardOnly() throws IOException {
    Path rules = write("careful.pl", Run.of("rules", CAREFUL, "--size", 4).out());

    assertThat(Run.of("move", rules, "..../..../..../....").out()).contains("x plays 11");
    Run refused = Run.of("verify", rules);
    assertThat(refused.status()).isEqualTo(2);
    assertThat(refused.err()).contains("careful.pl was generated for 4x4, line 3", "on 3x3");
  }

  @Test
  @Tag("slow")
  void repairWritesExceptionsThatTheAgentLoadsAndKeepsThemForAnotherBoard() throws IOException {
    Path list = folder.resolve("careful.txt");
    String line = "agent.exceptions(Careful.class, \"careful.txt\");";
    assertThat(Run.of("repair", CAREFUL, "--out", list, "--threads", 1).out()).contains(line);
    String design = "static void design(Board board, Strategy agent) {";
    Path mended =
        write(
            "Careful.java",
            "package my.agents;" + Files.readString(CAREFUL).replace(design, design + line));
    assertThat(Run.of("verify", mended, "--threads", 1).status()).isZero();

    Run.of(
        "repair", mended, "--size", "3x4", "--line", 3, "--as", "x", "--goal", "wins", "--out",
        list);
    assertThat(
            Run.of("verify", mended, "--size", "3x4", "--line", 3, "--as", "x", "--goal", "wins")
                .status())
        .isZero();
    assertThat(Run.of("verify", mended, "--threads", 1).status()).isZero();
    assertThat(Run.of("repair", mended, "--out", mended).err()).contains("never overwrites");
  }

  @Test
  @Tag("slow")
  void aMistakeInADesignComesWithItsLineAndAHelperBesideItIsCompiled() throws IOException {
    write("Helper.java", "class Helper { static final Integer ROW = 0; }");
    Path file =
        write(
            "my agent.java",
            IMPORTS
                + "public class Mine { static void design(Board board, Strategy agent) {\n"
                + "agent.move(\"corner\", take(Helper.ROW, 1)); } }");
    Run run = Run.of("play", "--x", file);

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err())
        .contains("my agent.java:3: ", "there is no row 0")
        .doesNotContain("\tat ");
    assertThat(Run.of("verify", write("None.java", "class None { void design() {} }")).err())
        .contains("None.design must be static");
  }

  @Test
  @Tag("slow")
  void aPlayerOfItsOwnIsJudgedAndItsFaultsAreNamed() throws IOException {
    assertThat(verdict("at.freeCells().get(0)")).contains("loses");
    assertThat(verdict("5")).contains("cell 5 is not free");
    assertThat(verdict("at.freeCells().get(99)")).contains("Own.java:6", "IndexOutOfBounds");
    String hiddenState = "at.freeCells().get(count++ % at.freeCells().size())";
    assertThat(verdict(hiddenState)).contains("undecided", "keep its state in memory()");
    assertThat(Run.of("play", "--x", player(hiddenState), "--o", "classic").status()).isZero();
  }

  private String verdict(String cell) throws IOException {
    Run run = Run.of("verify", player(cell), "--as", "x", "--threads", 1, "--json");
    return run.out();
  }
}
