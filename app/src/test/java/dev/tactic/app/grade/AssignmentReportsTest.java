package dev.tactic.app.grade;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tactic.app.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Document;
import org.w3c.dom.Element;

class AssignmentReportsTest {
  private static final Path EXAMPLE = Path.of("../examples/assignment");
  private static final Path HOMEWORK = EXAMPLE.resolve("hw9.pl");

  @TempDir Path folder;

  private static Path player(String student) {
    return EXAMPLE.resolve("submissions/Student " + student + "_assignsubmission_file/player.pl");
  }

  @Test
  @Tag("slow")
  void theExampleClass() throws IOException {
    Run run =
        Run.of(
            "grade",
            EXAMPLE.resolve("submissions"),
            "--assignment",
            HOMEWORK,
            "--roster",
            EXAMPLE.resolve("roster.csv"),
            "--out",
            folder,
            "--json");

    assertThat(run.objects())
        .extracting(row -> row.get("id").asText() + " " + row.get("score").asText())
        .containsExactly(
            "108 null", "105 60", "104 10", "101 100", "107 null", "106 20", "103 0", "102 60");
    assertThat(run.objects().get(2).get("note").asText())
        .contains("With a full stop at the end of line 17 it would score 100.");
    String index = Files.readString(folder.resolve("index.html"));
    assertThat(index).contains("Failed never_loses(o) (5)", "Did not block (3)", "To review (2)");
    assertThat(index.substring(index.indexOf("class=\"groups\"")))
        .containsOnlyOnce("<li>")
        .contains("Student Five", "Student Two");
    assertThat(folder.resolve("feedback/Student-Two-102.html"))
        .content()
        .doesNotContain("Five", "are the same");
    assertThat(folder.resolve("feedback/Student-Six-106.html"))
        .content()
        .contains(
            "It did not block column 1.",
            " lined\"",
            "Where to look",
            "class=\"line fault\"",
            "line([1-3, 2-2, 3-1]).")
        .doesNotContain("Try this");
  }

  @Test
  void gradescopeAndCheckGiveTheSameMarks() throws IOException {
    Path results = folder.resolve("results.json");

    Run.of("grade", player("Six_106"), "--assignment", HOMEWORK, "--gradescope", results);
    JsonNode checked =
        Run.of("check", player("Six_106"), "--assignment", HOMEWORK, "--json").objects().get(0);

    JsonNode graded = Run.parse(Files.readString(results));
    assertThat(graded.get("score").asInt()).isEqualTo(20).isEqualTo(checked.get("score").asInt());
    assertThat(graded.get("tests").findValuesAsText("name"))
        .isEqualTo(checked.get("checks").findValuesAsText("name"));
    assertThat(graded.get("tests").findValuesAsText("score"))
        .isEqualTo(checked.get("checks").findValuesAsText("earned"));
    assertThat(graded.at("/tests/0/output").asText())
        .contains("It did not block column 1.")
        .doesNotContain("Try this");
  }

  @Test
  void junitHasATestForEachCheckWithTheReasonInItsBody() throws Exception {
    Path assignment =
        Files.writeString(
            folder.resolve("hw.pl"),
            "check(a, plays('.../.../...', [1]), 1). check(b, plays('.../.../...', [5]), 1).");
    Path out = folder.resolve("out");

    Run.of(
        "grade",
        Files.writeString(folder.resolve("p.pl"), Graded.LOSES),
        "--assignment",
        assignment,
        "--out",
        out);

    Document junit =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(out.resolve("junit.xml").toFile());
    Element failure = (Element) junit.getElementsByTagName("failure").item(0);
    assertThat(junit.getElementsByTagName("testcase").getLength()).isEqualTo(2);
    assertThat(failure.getTextContent())
        .isEqualTo(failure.getAttribute("message"))
        .contains("Cell 5 is right");
  }

  @Test
  void onlyTheAssignmentSaysWhatIsAsked() {
    Run run =
        Run.of(
            "grade", player("One_101"), "--assignment", HOMEWORK, "--out", folder, "--points", 10);

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("--points does not go with --assignment");
  }

  @Test
  @Tag("slow")
  void gradescopeGetsItsResultsWhenTimeRunsOut() throws IOException {
    Path results = folder.resolve("results.json");
    Path endless =
        Files.writeString(
            folder.resolve("p.pl"),
            "choose(Cells, _, 1) :- nth1(1, Cells, e).\nchoose(_, _, _) :- between(1, inf, _), fail.");

    Run.of(
        "grade",
        endless,
        "--gradescope",
        results,
        "--time-limit",
        1,
        "--max-inferences",
        "9000000000000");

    assertThat(results)
        .content()
        .contains("The time limit of 1 second ran out.", "not final", "\"flagged\":true");
  }

  @Test
  void programsAreAlikeUpToNamesButNotUpToLogic() throws IOException {
    String free = "free(B, C) :- nth1(C, B, e).\n";
    String first = "choose(B, _, 11) :- free(B, 1).\n";
    String second = "choose(_, _, 12).\n";
    Path input =
        new Zip()
            .with("one.pl", first + second + free)
            .with(
                "renamed.pl",
                "% Mine.\n"
                    + (free + first + second)
                        .replace("free", "vacant")
                        .replace("B", "Board")
                        .replace(":- ", ":-\n  "))
            .with("reordered.pl", second + first + free)
            .with("changed.pl", first + second + free.replace("nth1", "nth0"))
            .packed(folder);

    Run.of("grade", input, "--out", folder, "--convention", "list");

    String index = Files.readString(folder.resolve("index.html"));
    assertThat(index.substring(index.indexOf("class=\"groups\"")))
        .contains(">one<", ">renamed<")
        .doesNotContain("reordered", "changed");
  }
}
