package dev.tactic.app.repl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.app.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReplCommandTest {
  @TempDir Path folder;

  @Test
  void aSemicolonAsksForMore() {
    Run run =
        Run.withInput("member(X, [a,b,c]).\n;\nY =\n 1. % two lines\n?- fail.\nZ = 2", "repl");

    assertThat(run.out()).isEqualTo("X = a ;\nX = b.\n\nY = 1.\n\nfalse.\n\nZ = 2.\n\n");
  }

  @Test
  void playsTheHomework() {
    Run run =
        Run.withInput("reset.\nput(1,1,2).\nmake_move(0).\nput(1,1,1).\nmake_move(0).\n", "repl");

    assertThat(run.out()).contains("- 1 -\n- 0 -\n- - -\n", "1 1 0\n- 0 -\n- - -\n");
  }

  @Test
  void aBuiltInPlayerIsLoadedByName() {
    Run run =
        Run.withInput("set_position('xx./.o./...').\n[trace] 2 ?-move(C).", "repl", "lecture");

    assertThat(run.out()).contains("C = 3.");
    assertThat(Run.of("repl", "perfect").err()).contains("no Prolog to load");
    assertThat(Run.of("repl", "-g", "?- true.").status()).isZero();
  }

  @Test
  void theBuiltInSolutionNeverPlaysForAProgram() throws IOException {
    Path file = Files.writeString(folder.resolve("mine.pl"), "mvoe(_, _, _, _) :- fail.");

    Run run = Run.of("repl", file, "-g", "make_move(0)");

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).startsWith("error: unknown predicate move/4; did you mean mvoe/4?");
    assertThat(Run.of("repl", "-g", "make_move(0)").err()).contains("No program is loaded");
  }

  @Test
  void theTracerTakesKeysAndCreepsWithoutThem() throws IOException {
    Path file = Files.writeString(folder.resolve("mine.pl"), "p(X) :-\n  q(X).\nq(1).");

    Run run = Run.withInput("trace.\np(X).\nc\ng\nv\nf\nnotrace.\np(X).\n", "repl", file);

    assertThat(run.err().replaceAll("_G?\\d+", "_"))
        .isEqualTo(
            """
               Call: (10) p(_) ? creep
               Call: (11) q(_) ? goals
                 [11] q(_) at mine.pl:2
                 [10] p(_)
               Call: (11) q(_) ? variables
                 X = _
               Call: (11) q(_) ? fail
               Fail: (10) p(_) ? creep
            """);
    assertThat(run.out()).isEqualTo("true.\n\nfalse.\n\ntrue.\n\nX = 1.\n\n");
  }

  @Test
  void aProgramThatTracesIsVerifiedInSilence() throws IOException {
    String homework = Files.readString(Path.of("../examples/homework.pl"));
    Path file =
        Files.writeString(
            folder.resolve("mine.pl"),
            ":- spy(win), trace.\nmove(_, _, _, _) :- trace, tracing.\n" + homework);

    Run run = Run.of("verify", file, "--as", "x", "--threads", 1);

    assertThat(run.status()).isZero();
    assertThat(run.err()).isEmpty();
  }

  @Test
  void goesOnAfterAnError() {
    Run run = Run.withInput("foo(.\nlenght([], N).\nX = ok.\n", "repl");

    assertThat(run.status()).isZero();
    assertThat(run.err()).contains("length/2");
    assertThat(run.out()).contains("X = ok.");
  }

  @ParameterizedTest
  @CsvSource({"true,0", "fail,1", "throw(up),2", "foo(,2", "halt,0", "halt(7),7"})
  void aGoalGivesTheExitStatus(String goal, int status) {
    assertThat(Run.of("repl", "-g", goal).status()).isEqualTo(status);
  }

  @Test
  void aProgramsOwnGameRuns() {
    Run run =
        Run.withInput(
            "five.\nquit.\nwrite(late).\n", "repl", "../testdata/cases/dialect/starts-a-game.pl");

    assertThat(run.status()).isZero();
    assertThat(run.out()).isEqualTo("Your move: Your move: ");
  }

  @Test
  void onlyThePersonMayConsultAFileElsewhere() throws IOException {
    Path other = Files.writeString(folder.resolve("other.pl"), "found.");
    String name = "'" + other.toString().replace('\\', '/') + "'";
    Path program = Files.createDirectory(folder.resolve("own")).resolve("mine.pl");
    Files.writeString(program, "sneak :- consult(" + name + ").");

    assertThat(Run.of("repl", program, "-g", "sneak").err()).contains("outside");
    assertThat(Run.of("repl", program, "-g", "consult(" + name + "), found").status()).isZero();
  }
}
