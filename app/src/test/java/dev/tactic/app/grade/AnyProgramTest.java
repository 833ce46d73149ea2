package dev.tactic.app.grade;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tactic.app.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a row says of a program that follows no convention, or that Tactic cannot fully judge. */
class AnyProgramTest {
  private static final Path OWN_STYLE = Path.of("../testdata/cases/own-style");

  @TempDir Path folder;

  private JsonNode row(Path program, Object... options) {
    Stream<Object> command = Stream.of("grade", program, "--out", folder.resolve("out"), "--json");
    return Run.of(Stream.concat(command, Stream.of(options)).toArray()).objects().get(0);
  }

  private Path file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  @Test
  void aSeatThatIsNotOfferedIsFlaggedAndFeedbackHasTheLinesToType() {
    JsonNode row = row(OWN_STYLE.resolve("second-only.pl"));

    assertThat(row.get("x").asText()).isEqualTo("not-offered");
    assertThat(row.get("flagged").asBoolean()).isTrue();
    assertThat(row.get("note").asText())
        .contains("Played through `loop`", "never lets it play as x", "--as o");
    assertThat(row.get("score").isNull()).isTrue();
    assertThat(folder.resolve("out/feedback/second-only.html"))
        .content()
        .contains("type these lines: 0  7  6  3");
  }

  @Test
  void aGameIsCheckedInThePositionsThatItReaches() throws IOException {
    Path assignment =
        file(
            "hw.pl",
            """
            check(blocks, 1).
            check(reached, plays('x../.../...', [5]), 1).
            check(avoided, plays('xo./x../...', [7]), 1).
            check(first, plays('.../.../...', [5]), 1).
            """);

    JsonNode checks =
        row(OWN_STYLE.resolve("second-only.pl"), "--assignment", assignment).get("checks");

    assertThat(checks.findValuesAsText("earned")).containsExactly("1", "1", "null", "null");
    assertThat(checks.at("/0/message").asText()).contains("that its own games reach");
  }

  @Test
  void aRefutationThroughAGuessIsFlagged() {
    JsonNode row = row(OWN_STYLE.resolve("other-facts.pl"), "--as", "o");

    assertThat(row.get("o").asText()).isEqualTo("loses");
    assertThat(row.get("flagged").asBoolean()).isTrue();
    assertThat(row.get("note").asText()).contains("which Tactic guessed");
  }

  @Test
  void anAdapterThatDoesNotFitCostsNoPoints() throws IOException {
    Path adapter = file("adapter.pl", "choose(Cells, _, Cell) :- pick(Cells, Cell).");

    JsonNode row = row(Path.of("../examples/homework.pl"), "--adapter", adapter, "--as", "x");

    assertThat(row.get("score").asInt()).isEqualTo(100);
    assertThat(row.get("flagged").asBoolean()).isTrue();
    assertThat(row.get("note").asText()).contains("without the adapter", "pick/2");
  }

  @Test
  void aGapInTacticLeavesNoScore() throws IOException {
    JsonNode row = row(file("p.pl", "choose(_, _, Cell) :- trie_new(_), Cell = 1."));

    assertThat(row.get("x").asText()).isEqualTo("undecided");
    assertThat(row.get("score").isNull()).isTrue();
    assertThat(row.get("flagged").asBoolean()).isTrue();
  }

  @Test
  void aCaveatIsShownAndFlagged() throws IOException {
    Path program =
        file("p.pl", "choose(Cells, _, Cell) :- msort([_, _], _), nth1(Cell, Cells, e).");
    Path assignment = file("hw.pl", "check(plays('.../.../...', [1]), 1).");

    for (JsonNode row :
        List.of(row(program, "--as", "x"), row(program, "--assignment", assignment))) {
      assertThat(row.get("flagged").asBoolean()).isTrue();
      assertThat(row.get("note").asText()).contains("SWI-Prolog may play it otherwise: p.pl:1");
    }
    assertThat(folder.resolve("out/feedback/p.html")).content().contains("may play it otherwise");
  }

  @Test
  void feedbackDrawsTheBoardThatASearchScoresWrongly() {
    Run.of("grade", "../testdata/cases/bugs/minimax-sign.pl", "--as", "o", "--out", folder);

    assertThat(folder.resolve("feedback/minimax-sign.html"))
        .content()
        .contains("in which x has won", "aria-label=\"xxo/oxx/oxo\"")
        .doesNotContain("Try this");
  }
}
