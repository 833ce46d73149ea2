package dev.tactic.app.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.app.Run;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each program with a beginner's fault gets a message from which a beginner could mend it. */
class DebuggingCasesTest {
  private static final Path CASES = Path.of("../testdata/cases/debugging");

  /** A file, the command that its author would run, the exit status, and what must be said. */
  private static final String EXPECTED =
      """
      broken-entry.pl   | verify | 2 | broken-entry.pl:2:37 & Prolog has no `<=`; type =< & Mend that first
      equals-for-is.pl  | verify | 1 | It did not block column & equals-for-is.pl:9: `Q=1-P` does no arithmetic & write `Q is 1-P`
      lost-backslash.pl | verify | 1 | lost-backslash.pl:4 & did you mean \\+
      rare-typo.pl      | check  | 2 | rare-typo.pl:2 & anounce/1 & announce/1
      runs-out.pl       | verify | 1 | `get(B,2,2,-)` fails: that cell holds `1` & `get(B,1,1,-)` fails & takes any free cell
      unit-tests.pl     | check  | 1 | unit-tests.pl:5 & mine:second & should give I==2, but gave 1
      wrong-arity.pl    | verify | 2 | It has move/3: did you mean move/4?
      wrong-column.pl   | verify | 1 | It did not block row & wrong-column.pl:4: `get(B,2,4,1)` can never succeed: there is no column 4 & write `get(B, R, 3, P)`
      wrong-facts.pl    | verify | 1 | It did not block column & wrong-facts.pl:2: `other(0,Q)` matches no clause; its clauses have x and o & write 1 for x and 0 for o
      """;

  @ParameterizedTest
  @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = EXPECTED)
  void saysWhatIsWrongAndWhere(String file, String command, int status, String phrases) {
    Run run = Run.of(command, CASES.resolve(file));
    assertThat(run.err() + run.out()).contains(phrases.split(" & ")).doesNotContain("Exception");
    assertThat(run.status()).isEqualTo(status);
  }

  @Test
  void leavesNoCaseOut() {
    assertThat(CASES.toFile().list())
        .containsExactlyInAnyOrderElementsOf(
            EXPECTED.lines().map(line -> line.split(" ", -1)[0]).toList());
  }

  @Test
  void aScriptGetsTheBlunderAndTheMendApartFromTheClues() {
    Run run = Run.of("verify", CASES.resolve("wrong-column.pl"), "--as", "o", "--json");
    assertThat(run.at("/seats/o/blunder"))
        .isEqualTo("{\"ply\":4,\"cell\":2,\"better\":[6],\"idea\":\"missed-block\"}");
    assertThat(run.at("/seats/o/diagnosis/lines")).isEqualTo("[[4,5,6]]");
    assertThat(run.at("/seats/o/diagnosis/clues/0/source")).isEqualTo("wrong-column.pl:4");
    assertThat(run.at("/seats/o/diagnosis/clues"))
        .contains("should have chosen row 2, column 3")
        .doesNotContain("R, 3");
    assertThat(run.at("/seats/o/diagnosis/mend/text")).contains("get(B, R, 3, P)");
  }

  @Test
  void aMoveThatIsNotMadeGetsEachClausesFailure() {
    Run run = Run.of("move", CASES.resolve("runs-out.pl"), "o../.x./..x");
    assertThat(run.err())
        .contains("`get(B,2,2,-)` fails", "runs-out.pl:2", "`get(B,1,1,-)` fails", "runs-out.pl:3");
  }

  @ParameterizedTest
  @CsvSource({
    "second-only.pl, game, second-only.pl:13",
    "other-facts.pl, predicate, other-facts.pl:3"
  })
  void aProgramInItsOwnStyleGetsTheIdeaAndItsOwnClause(String file, String kind, String clause) {
    Run run =
        Run.of("verify", CASES.resolveSibling("own-style").resolve(file), "--as", "o", "--json");
    assertThat(run.at("/entry/kind")).isEqualTo(kind);
    assertThat(run.at("/seats/o/diagnosis/idea")).startsWith("It");
    assertThat(run.at("/seats/o/diagnosis/marked/source")).isEqualTo(clause);
    assertThat(run.at("/seats/o/diagnosis/clues")).doesNotContain("adapter");
  }
}
