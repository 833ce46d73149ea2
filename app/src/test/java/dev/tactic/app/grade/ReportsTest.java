package dev.tactic.app.grade;

import static dev.tactic.app.grade.Graded.LOSES;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tactic.app.Run;
import dev.tactic.grading.gradebook.Release;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Element;

class ReportsTest {
  private static final Path CLASS = Path.of("../examples/class");
  private static final Path CASES = Path.of("../testdata/cases");

  @TempDir Path folder;

  private static Element junit(Path out) throws Exception {
    return DocumentBuilderFactory.newInstance()
        .newDocumentBuilder()
        .parse(out.resolve("junit.xml").toFile())
        .getDocumentElement();
  }

  @Test
  @Tag("slow")
  void aClassOfFaultsIsJudgedAsVerifyJudgesIt() throws IOException {
    Graded graded = Graded.of(CASES.resolve("faults"), folder, "--max-inferences", 2_000_000);

    for (String line : Files.readAllLines(CASES.resolve("faults.tsv")).stream().skip(1).toList()) {
      List<String> row = List.of(line.split("\t", -1));
      String student = row.get(0).replaceAll("faults/|\\.pl", "");
      List<String> seats =
          row.subList(1, 3).stream().map(seat -> seat.equals("-") ? "no-player" : seat).toList();
      boolean open = seats.contains("undecided") || seats.contains("no-player");
      long proved = seats.stream().filter("proved"::equals).count();

      assertThat(List.of(graded.cell(student, "x"), graded.cell(student, "o")))
          .as(student)
          .isEqualTo(seats);
      assertThat(graded.cell(student, "score"))
          .as(student)
          .isEqualTo(open ? "" : String.valueOf(50 * proved));
      assertThat(graded.cell(student, "note")).as(student).contains(row.get(4));
    }
  }

  @Test
  void theExampleClassGetsEveryReport() throws Exception {
    Files.writeString(folder.resolve("mine.txt"), "kept");

    Graded graded = Graded.of(CLASS, folder, "--max-inferences", 2_000_000);

    assertThat(graded.rows())
        .extracting(row -> row.get("score"))
        .containsExactly("100", "50", "50", "100", "0", "100", "0", "", "0", "0", "", "0");
    assertThat(folder.toFile().list())
        .containsExactlyInAnyOrder(
            "mine.txt",
            "grades.csv",
            "index.html",
            "junit.xml",
            "feedback",
            "class.json",
            "stored",
            "reviews.csv");
    String stamp = "\"tactic\":\"" + Release.version() + "\"";
    assertThat(folder.resolve("class.json")).content().contains(stamp);
    assertThat(folder.resolve("stored").toFile().listFiles((in, name) -> name.endsWith(".json")))
        .hasSize(12)
        .allSatisfy(result -> assertThat(result).content().contains(stamp));
    assertThat(junit(folder).getAttribute("tests")).isEqualTo("25");
    assertThat(junit(folder).getElementsByTagName("skipped").getLength()).isEqualTo(2);
    assertThat(folder.resolve("index.html"))
        .content()
        .contains("href=\"feedback/student-03.html\"", "2 students");
    assertThat(folder.resolve("feedback/student-03.html"))
        .content()
        .contains(
            "class=\"mistake\"", "e better", "student-03.pl:4", "member(Cell, [5, 1, 3", "warning")
        .doesNotContainPattern("student-(?!03)|href=|src=");
  }

  @Test
  void partialCreditGrowsAsFaultsGetRarer() throws IOException {
    Path input =
        new Zip()
            .with("often.pl", LOSES)
            .with("rarely.pl", Files.readAllBytes(CLASS.resolve("student-02.pl")))
            .packed(folder);

    Graded graded = Graded.of(input, folder, "--partial", "--points", 10, "--as", "o");

    double often = Double.parseDouble(graded.cell("often", "score"));
    assertThat(often).isPositive();
    assertThat(Double.parseDouble(graded.cell("rarely", "score"))).isStrictlyBetween(often, 8.0);
    assertThat(graded.cell("often", "x")).isEmpty();
  }

  @Test
  void aSeatThatNobodyCanHoldHasNoShare() throws IOException {
    Path input =
        new Zip()
            .with("a.pl", Run.of("rules", "unbeatable", "--size", 4).out())
            .with("b.pl", LOSES)
            .packed(folder);

    Graded graded = Graded.of(input, folder, "--size", 4);

    assertThat(graded.rows()).extracting(row -> row.get("score")).containsExactly("100", "0");
  }

  @Test
  void aStudentsTextStaysText() throws Exception {
    String program =
        "plan('<script>x</script>\\e[2J{{score}}', R, C) :- cell(R, C, e). % <img src=x>";
    Path input =
        new Zip()
            .with("=1+1.pl", program)
            .with("<b>&\";@x.pl", "choose(_,_,_) :- throw('<i>\\x1\\').")
            .packed(folder);

    Graded graded = Graded.of(input, folder);

    assertThat(graded.rows())
        .extracting(row -> row.get("student"))
        .containsExactly("<b>&\";'@x", "'=1+1");
    assertThat(junit(folder).getAttribute("failures")).isEqualTo("4");
    assertThat(folder.resolve("index.html"))
        .content()
        .contains("&lt;b&gt;&amp;")
        .doesNotContain("<b>&", "<i>\\");
    assertThat(folder.resolve("feedback/1-1.html"))
        .content()
        .contains("&lt;script&gt;", "{{score}}")
        .doesNotContain("<script", "<img", "\033");
  }

  @Test
  void gradescopeGetsScoresAndPlainText() throws IOException {
    Path results = folder.resolve("results/results.json");

    assertThat(
            Run.of("grade", CLASS.resolve("student-02.pl"), "--gradescope", results, "--points", 15)
                .status())
        .isZero();

    JsonNode json = Run.parse(Files.readString(results));
    assertThat(json.get("score").asDouble()).isEqualTo(7.5);
    assertThat(json.findValuesAsText("status")).containsExactly("passed", "failed");
    assertThat(json.findValuesAsText("output_format")).containsOnly("text");
    assertThat(json.at("/tests/1/output").asText()).contains("4. o 3?");
  }

  @Test
  void gradescopeTakesAFolderEvenAnEmptyOne() throws IOException {
    Path results = folder.resolve("results.json");

    Run.of("grade", CLASS.resolve("student-04"), "--gradescope", results);
    assertThat(Run.parse(Files.readString(results)).get("score").asInt()).isEqualTo(100);

    Run.of("grade", Files.createDirectory(folder.resolve("submission")), "--gradescope", results);
    assertThat(results).content().contains("No player found", "not final", "\"flagged\":true");
  }
}
