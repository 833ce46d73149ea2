package dev.tactic.app.grade;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tactic.analysis.assignment.Assignment;
import dev.tactic.analysis.assignment.HandedOut;
import dev.tactic.app.Run;
import dev.tactic.files.SourceFile;
import dev.tactic.prolog.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks beyond a strategy's: by hand, hidden, and of a move's cost. */
class MarkingSchemeTest {
  private static final String FIRST = "check(first, plays('.../.../...', [1]), 10).\n";

  @TempDir Path folder;

  private Path file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  @Test
  void aScoreIsThereOnceEveryCheckHasPoints() throws IOException {
    Path assignment =
        file(
            "hw.pl",
            FIRST
                + "max_inferences(10000). check(report, by_hand, 20). check(tests(u), 5).\n:- begin_tests(u). test(t) :- helper. :- end_tests(u).");
    Path input =
        new Zip().with("a.pl", Graded.LOSES + " helper.").with("b.pl", "helper.").packed(folder);
    Path out = folder.resolve("out");

    Run first = Run.of("grade", input, "--assignment", assignment, "--out", out);

    assertThat(first.out())
        .contains(
            "2 without a score", "To look at: 1", "Still to be marked: first (1), report (2).");
    assertThat(out.resolve("grades.csv"))
        .content()
        .contains("15 points so far. Give the points for report in reviews.csv.");
    assertThat(out.resolve("index.html"))
        .content()
        .contains("Still to be marked", "<summary>report <b>2</b>");
    assertThat(out.resolve("reviews.csv"))
        .content()
        .endsWith("id,student,score,comment,report\r\n\"\",a,,,\r\n\"\",b,,,\r\n");

    Files.writeString(
        out.resolve("reviews.csv"), "student;Report;first;stile\na;12,5;;\nb;20;;3\n");
    Run second = Run.of("grade", "--out", out, "--update", "--json");

    assertThat(second.objects())
        .extracting(row -> row.get("score") + " " + row.get("flagged"))
        .containsExactly("27.5 false", "null true");
    assertThat(second.err()).contains("no check is called 'stile'");
    assertThat(out.resolve("feedback/a.html"))
        .content()
        .contains("<b>27.5</b> of 35", ">12.5</td>")
        .doesNotContain(">open<");

    Files.writeString(out.resolve("reviews.csv"), "student,report,first\nb,20,0\n");
    assertThat(Run.of("grade", "--out", out, "--update", "--json").objects())
        .extracting(row -> row.get("score").asText())
        .containsExactly("null", "25");
    assertThat(out.resolve("feedback/a.html")).content().contains(">open<").doesNotContain("12.5");

    Files.writeString(out.resolve("reviews.csv"), "student,report\nb,21\n");
    assertThat(Run.of("grade", "--out", out, "--update").err())
        .contains("reviews.csv:2: 21 is more than the 20 points");
  }

  @Test
  void checkPassesThoughAPartIsMarkedByHand() throws IOException {
    Run run =
        Run.of(
            "check",
            file("p.pl", Graded.LOSES),
            "--assignment",
            file("hw.pl", FIRST + "check(report, by_hand, 20)."));

    assertThat(run.status()).isZero();
    assertThat(run.out()).contains("marked by hand. The others earn 10 of 30");
  }

  @Test
  void checkWithholdsTheMend() throws IOException {
    Path program =
        Path.of(
            "../examples/assignment/submissions/Student Six_106_assignsubmission_file/player.pl");

    assertThat(Run.of("verify", program).out()).contains("Try this");
    assertThat(
            Run.of("check", program, "--assignment", file("hw.pl", "check(never_loses(o), 1)."))
                .out())
        .contains("loses in")
        .doesNotContain("Try this");
  }

  @ParameterizedTest
  @ValueSource(strings = {"adapter-clash/class/fits.pl", "two-files/with-helpers/tictactoe.pl"})
  void aMovesCostIsTheSameHoweverOftenItIsAsked(String name) throws IOException {
    Path assignment =
        file(
            "hw.pl",
            "check(a, move_inferences(50_000_000), 1). check(b, move_inferences(50_000_000), 1). check(never_loses(x), 1). check(c, move_inferences(1000), 1).");

    Run run =
        Run.of("check", "../testdata/cases/marks/" + name, "--assignment", assignment, "--json");

    assertThat(run.at("/checks/0/message"))
        .isEqualTo(run.at("/checks/1/message"))
        .startsWith("The dearest of");
    assertThat(run.at("/checks/3/status")).isEqualTo("failed");
  }

  @Test
  void aRememberedCallCountsInFull() throws IOException {
    String doubles =
        "work(0) :- !. work(N) :- M is N - 1, work(M), work(M).\nchoose(B, _, C) :- work(%d), nth1(C, B, e).";
    Path assignment =
        file("hw.pl", "max_inferences(1_000_000). check(move_inferences(10_000), 1).");

    assertThat(Stream.of(5, 14, 40))
        .extracting(
            depth ->
                Run.of(
                        "check",
                        file("p.pl", doubles.formatted(depth)),
                        "--assignment",
                        assignment,
                        "--json")
                    .at("/score"))
        .containsExactly("1", "0", "0");
  }

  @Test
  void aHiddenCheckReachesNeitherGradescopesStudentsNorThePage() throws IOException {
    Path assignment =
        file(
            "hw.pl",
            FIRST
                + """
      % The secret one.
      check(secret, tests(held), 5).  % Also secret.
      check(blocks, 1). hidden([secret, blocks]).
      :- begin_tests(held).
      test(secret) :- true.
      :- end_tests(held).
      """);
    Path results = folder.resolve("results.json");

    Run.of(
        "grade", file("p.pl", Graded.LOSES), "--assignment", assignment, "--gradescope", results);
    Source handedOut =
        HandedOut.text(
            Assignment.read(SourceFile.read(assignment), (name, from) -> Optional.empty()));

    assertThat(Run.parse(Files.readString(results)).get("tests"))
        .extracting(test -> test.path("visibility").asText())
        .containsExactly("", "hidden", "hidden");
    assertThat(handedOut.text()).isEqualTo(FIRST);
  }

  @Test
  void aTestThatNeedsWhatTacticLacksIsReportedAtOnce() throws IOException {
    Path assignment =
        file(
            "hw.pl",
            "check(tests(u), 1).\n:- begin_tests(u).\ntest(t) :- own(_), trie_new(_).\n:- end_tests(u).");

    assertThat(Run.of("check", file("p.pl", "other."), "--assignment", assignment).err())
        .contains("hw.pl:3", "trie_new/1")
        .doesNotContain("own/1");
  }

  @ParameterizedTest
  @CsvSource({
    "judging/plays-on-after-win.pl, failed", "judging/two-people-no-diagonal.pl, failed",
        "judging/unread-game-typo.pl, failed",
    "judging/wrong-winner.pl, undecided", "marks/adapter-clash/class/fits.pl, undecided",
        "judging/accepts-taken-square.pl, passed"
  })
  void aGameKeepsTheRulesOnlyIfItIsSeenTo(String name, String status) throws IOException {
    Run run =
        Run.of(
            "check",
            "../testdata/cases/" + name,
            "--assignment",
            file("hw.pl", "check(keeps_rules, 1)."),
            "--json");

    assertThat(run.at("/checks/0/status")).as(run.at("/checks/0/message")).isEqualTo(status);
  }

  @Test
  @Tag("slow")
  void theProjectAmongTheExamples() {
    Path project = Path.of("../examples/project");

    List<JsonNode> rows =
        Run.of(
                "grade",
                project.resolve("submissions"),
                "--assignment",
                project.resolve("project.pl"),
                "--out",
                folder,
                "--json")
            .objects();

    assertThat(rows)
        .extracting(row -> String.join(" ", row.get("checks").findValuesAsText("earned")))
        .containsExactly(
            "15 15 10 5 15 5 5 5 5 10 null", "0 15 10 0 null null null null null 10 null");
    assertThat(rows.get(1).at("/checks/3/message").asText())
        .contains("accepts a move to the taken cell", "run `two_people`");
  }
}
