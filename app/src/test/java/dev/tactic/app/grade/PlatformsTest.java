package dev.tactic.app.grade;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.app.Run;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Downloads and rosters as the platforms really write them. */
class PlatformsTest {
  private static final Path CASES = Path.of("../testdata/cases/marks/platforms");

  @TempDir Path folder;

  private Run grade(String download, Path roster, Object... more) {
    return Run.of(
        Stream.concat(
                Stream.of(
                    "grade",
                    CASES.resolve(download),
                    "--out",
                    folder.resolve("out"),
                    "--roster",
                    roster),
                Stream.of(more))
            .toArray());
  }

  private CSVRecord firstUploaded() throws IOException {
    return CSVFormat.RFC4180
        .builder()
        .setHeader()
        .get()
        .parse(new StringReader(Files.readString(folder.resolve("out/upload/grades.csv"))))
        .getRecords()
        .get(0);
  }

  @Test
  void aTranslatedDateBecomesTheTimeOfTheDownload() throws IOException {
    Path roster = CASES.resolve("roster-de.csv");

    grade("moodle", roster);

    assertThat(Instant.parse(firstUploaded().get("Zuletzt geändert (Bewertung)")))
        .isEqualTo(Files.getLastModifiedTime(roster).toInstant().truncatedTo(ChronoUnit.SECONDS));
    assertThat(firstUploaded().get("Zuletzt geändert (Abgabe)")).startsWith("Montag");
  }

  @Test
  void onlineTextIsReadInAnyLanguageAndThreeDecimalsAreNoThousands() {
    Run run = grade("moodle-fr-text", CASES.resolve("roster-3-decimals.csv"), "--json");

    assertThat(run.objects())
        .extracting(row -> row.get("x").asText())
        .containsExactly("loses", "loses");
    assertThat(run.err()).doesNotContain("scaled");
  }

  @Test
  void theCommentIsNoSingleMarkers() throws IOException {
    String english = Files.readString(CASES.resolve("roster-markers.csv"));
    String other =
        english
            .replace("Last modified", "Muokattu")
            .replace("Feedback comments", "Palaute")
            .replace("comment", "kommentti");
    for (String roster : List.of(english, other)) {
      grade("moodle", Files.writeString(folder.resolve("roster.csv"), roster));

      assertThat(firstUploaded().toList().subList(11, 14))
          .extracting(cell -> cell.startsWith("Tactic:"))
          .containsExactly(true, false, false);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"Tila,", "Tila,Määräaika,"})
  void anAnonymousWorksheetsStatusIsNoName(String columns) throws IOException {
    String due = columns.contains("M") ? "-," : "";
    Path roster =
        Files.writeString(
            folder.resolve("roster.csv"),
            "Tunniste,"
                + columns
                + "Arviointi,Enimmäisarvosana,Muokattu\n"
                + "Osallistuja 101,Palautettu,%1$s,100,-\nOsallistuja 102,Palautettu,%1$s,100,-\nOsallistuja 103,Ei palautusta,%1$s,100,-\n"
                    .formatted(due));

    assertThat(grade("moodle", roster, "--json").objects())
        .extracting(row -> row.get("student").asText())
        .endsWith("Osallistuja 103");
  }

  @Test
  void anAnonymousCanvasDownloadGetsFeedbackAndNoEmptyImport() throws IOException {
    Run run = grade("canvas-anon", CASES.resolve("canvas.csv"));

    assertThat(run.out())
        .contains("is anonymous", "SpeedGrader")
        .doesNotContain("\"Import\"", "sent nothing");
    assertThat(folder.resolve("out/upload/grades.csv")).doesNotExist();
    try (ZipFile zip = new ZipFile(folder.resolve("out/upload/feedback.zip").toFile())) {
      assertThat(zip.stream().map(ZipEntry::getName))
          .containsExactly("anon_12345_502_report.txt", "anon_aB3xZ_501_report.txt");
    }
  }

  @ParameterizedTest
  @CsvSource({"n/a, 2, 'roster.csv:2: ''n/a'' is no number'", "'', 0, the marks are out of 100"})
  void marksAreNeverLeftUnscaledInSilence(String maximum, int status, String words)
      throws IOException {
    Path download = new Zip().with("ada_11_501_p.pl", Graded.LOSES).packed(folder);
    Path roster =
        Files.writeString(
            folder.resolve("roster.csv"),
            "Student,ID,Section,Homework (4711)\nPoints Possible,,," + maximum + "\nAda,11,A,\n");

    Run run = grade(download.toString(), roster);

    assertThat(run.status()).isEqualTo(status);
    assertThat(run.out() + run.err()).contains(words);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        ":- between(1, inf, _), fail.",
        "play :- write('Move? '), read(_), spin, play.",
        "pick(B, P, C) :- spin, nth1(C, B, e), P \\== e."
      })
  void theTimeLimitAlsoEndsTheSearchForAPlayer(String program) throws IOException {
    Path results = folder.resolve("results.json");
    Path endless =
        Files.writeString(
            folder.resolve("p.pl"), program + "\nspin :- repeat, assertz(z), retract(z), fail.");

    Run.of(
        "grade",
        endless,
        "--gradescope",
        results,
        "--time-limit",
        1,
        "--max-inferences",
        "9000000000000");

    assertThat(results).content().contains("not final").doesNotContain("could not finish");
  }
}
