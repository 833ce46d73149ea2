package dev.tactic.app.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.app.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CheckCommandTest {
  private static final String CASES = "../testdata/cases/debugging/";

  @TempDir Path folder;

  @Test
  void findsAMisspeltCallOnABranchThatFewGamesReach() {
    Run run = Run.of("check", CASES + "rare-typo.pl");

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).startsWith("rare-typo.pl:2:").contains("did you mean announce/1?");
    assertThat(run.out()).isEqualTo("rare-typo.pl: 1 undefined call. No tests.\n");
  }

  @Test
  void runsAFilesTestsOnceThoughItRunsThemItself() {
    Run run = Run.of("check", CASES + "unit-tests.pl", "--json");

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).isEmpty();
    assertThat(run.at("/tests/0/status")).isEqualTo("passed");
    assertThat(run.at("/tests/1/source")).isEqualTo("unit-tests.pl:5");
    assertThat(run.at("/tests/1/message")).endsWith("should give I==2, but gave 1");
  }

  @Test
  void aFileWithTestsStillPlays() {
    assertThat(Run.of("move", CASES + "unit-tests.pl", "x../.../...", "--json").at("/cell"))
        .isEqualTo("2");
  }

  @ParameterizedTest
  @ValueSource(strings = {"homework", "lecture", "starter-list", "starter-plans", "starter-rows"})
  void aConventionsBeliefsAndKitAreDefined(String example) {
    Run run = Run.of("check", "../examples/" + example + ".pl");

    assertThat(run.err()).isEmpty();
    assertThat(run.status()).isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          p :- .                                                                # 2
          move(C) :- x(C), \\+ o(C).                                            # 0
          choose(_, _, C) :- x(C).                                              # 2
          plan(w, R, C) :- get(_, R, C, _).                                     # 2
          choose(B, _, C) :- board_facts(B, e, P, free(P)), free(C).            # 0
          helper(B) :- get(B, _, _, _).                                         # 0
          :- use_module(library(simplex)). p :- gen_state(_).                   # 3
          :- repeat, fail.                                                      # 3
          :- begin_tests(u). test(t) :- repeat, fail. :- end_tests(u).          # 3
          :- begin_tests(u). test(t, blocked(later)) :- fail. :- end_tests(u).  # 0
          """)
  void theStatusTellsTheWorstFinding(String program, int status) throws IOException {
    Path file = Files.writeString(folder.resolve("p.pl"), program);

    assertThat(Run.of("check", file, "--max-inferences", "100000").status()).isEqualTo(status);
  }

  @Test
  void anAssignmentAddsItsMark() throws IOException {
    Path assignment =
        Files.writeString(
            folder.resolve("hw.pl"),
            """
            title(hw). check(plays('.../.../...', [5]), 3). check(tests(u), 2).
            :- begin_tests(u). test(t) :- helper(1). :- end_tests(u).
            """);
    Path file = Files.writeString(folder.resolve("p.pl"), "choose(_, _, 5). helper(2).");

    Run run = Run.of("check", file, "--assignment", assignment, "--json");

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.at("/score") + "/" + run.at("/points")).isEqualTo("3/5");
    assertThat(Run.of("check", file, "--assignment", assignment).out()).contains("Score: 3 of 5");
    assertThat(Run.of("check", file, "--assignment", assignment, "--size", 4).err())
        .contains("the assignment decides the board");
  }
}
