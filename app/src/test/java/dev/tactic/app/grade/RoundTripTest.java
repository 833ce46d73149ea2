package dev.tactic.app.grade;

import static dev.tactic.app.grade.Graded.ILLEGAL;
import static dev.tactic.app.grade.Graded.LOSES;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.app.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A class from its download, through review and regrading, to the files that go back. */
class RoundTripTest {
  /** Opens in the centre, and so passes both checks. {@link Graded#LOSES} passes the second. */
  private static final String CENTRE = "choose(Cells, _, 5) :- nth1(5, Cells, e).\n" + LOSES;

  private static final String LOOPS = "choose(A, B, C) :- choose(A, B, C).";

  @TempDir Path folder;
  private Path out;
  private Path assignment;

  @BeforeEach
  void setTheAssignment() throws IOException {
    out = folder.resolve("results");
    assignment =
        Files.writeString(
            folder.resolve("hw.pl"),
            """
            title('Noughts'). max_inferences(10000).
            check(centre, plays('.../.../...', [5]), 12.5).
            check(corner, plays('.../.x./...', [1, 3, 7, 9]), 7.5).
            """);
  }

  private Run grade(Object... args) {
    return Run.of(
        Stream.concat(Stream.of("grade", "--out", out, "--assignment", assignment), Stream.of(args))
            .toArray());
  }

  private List<String> upload() throws IOException {
    return Files.readAllLines(out.resolve("upload/grades.csv"));
  }

  private Map<String, String> feedback() throws IOException {
    Map<String, String> files = new TreeMap<>();
    try (ZipInputStream zip =
        new ZipInputStream(Files.newInputStream(out.resolve("upload/feedback.zip")))) {
      for (ZipEntry entry; (entry = zip.getNextEntry()) != null; ) {
        files.put(entry.getName(), new String(zip.readAllBytes(), UTF_8));
      }
    }
    return files;
  }

  private Path roster(String text) throws IOException {
    return Files.setLastModifiedTime(
        Files.writeString(folder.resolve("roster.csv"), text),
        FileTime.from(Instant.parse("2026-03-05T09:00:00Z")));
  }

  @Test
  void aGermanMoodleClass() throws IOException {
    String header =
        "ID,Vollständiger Name,Status,Bewertung,Bestwertung,Bewertung kann geändert werden,"
            + "Zuletzt geändert (Abgabe),Zuletzt geändert (Bewertung),Feedback als Kommentar";
    Path roster =
        roster(
            "\ufeff"
                + header
                + "\n"
                + """
                Teilnehmer/in11,Schüler Eins,Abgegeben,,"10,00",Ja,-,-,
                Teilnehmer/in12,Schüler_Zwei,Abgegeben,,"10,00",Ja,-,-,Bitte melden.
                Teilnehmer/in13,Schüler Drei,Abgegeben,"4,00","10,00",Ja,-,"2. März 2026, 10:15",Von Hand.
                Teilnehmer/in14,Schüler Vier,Keine Abgabe,,"10,00",Ja,-,-,
                """);
    Path download =
        new Zip()
            .with("Schüler Eins_11_assignsubmission_file/a.pl", CENTRE)
            .with("Schüler_Zwei_12_assignsubmission_file/a.pl", LOSES)
            .with("Schüler Drei_13_assignsubmission_file/a.pl", LOOPS)
            .packed(folder);
    String undecided =
        "Teilnehmer/in13,Schüler Drei,Abgegeben,\"4,00\",\"10,00\",Ja,-,\"2. März 2026, 10:15\",Von Hand.";

    Run first = grade(download, "--roster", roster);

    assertThat(first.out())
        .contains(
            "1 sent nothing",
            "scaled from 20 points to the roster's 10",
            "never tried on a live site")
        .containsSubsequence("grades.csv", "feedback.zip");
    assertThat(upload())
        .containsExactly(
            header,
            "Teilnehmer/in11,Schüler Eins,Abgegeben,10,\"10,00\",Ja,-,2026-03-05T09:00:00Z,Tactic: 20 of 20. That is 10 on the scale here.",
            "Teilnehmer/in12,Schüler_Zwei,Abgegeben,\"3,75\",\"10,00\",Ja,-,2026-03-05T09:00:00Z,Bitte melden. Tactic: 7.5 of 20. That is 3.75 on the scale here. Failed: centre.",
            undecided,
            "Teilnehmer/in14,Schüler Vier,Keine Abgabe,,\"10,00\",Ja,-,-,");
    assertThat(feedback())
        .containsOnlyKeys(
            "Schüler Eins_11_assignsubmission_file_/feedback.html",
            "Schüler Zwei_12_assignsubmission_file_/feedback.html",
            "Schüler Drei_13_assignsubmission_file_/feedback.html");
    assertThat(out.resolve("reviews.csv"))
        .content()
        .isEqualTo("\ufeffid,student,score,comment\r\n13,Schüler Drei,,\r\n");

    // Excel, in German: semicolons, a decimal comma and the old code page.
    byte[] reviews =
        "id;student;score;comment\r\n13;Schüler Drei;10,5;Läuft <fast>\r\n14;;0;\r\n99;;1;\r\n"
            .getBytes(ISO_8859_1);
    Files.write(out.resolve("reviews.csv"), reviews);
    Run reviewed = Run.of("grade", "--out", out, "--update");

    assertThat(reviewed.err()).contains("reviews.csv:4: nobody in the class has the ID 99");
    assertThat(upload().get(3))
        .contains(
            "\"5,25\"", "Von Hand. Tactic: 10.5 of 20, set by your teacher.", "Läuft &lt;fast&gt;");
    assertThat(upload().get(4)).startsWith("Teilnehmer/in14,Schüler Vier,Keine Abgabe,0,");
    assertThat(feedback().get("Schüler Drei_13_assignsubmission_file_/feedback.html"))
        .contains("<b>10.5</b> of 20", "Läuft &lt;fast&gt;")
        .doesNotContain("No score yet");

    Path again =
        new Zip().with("Schüler_Zwei_12_assignsubmission_file/b.pl", CENTRE).unpacked(folder);
    Run regraded =
        grade(again.resolve("Schüler_Zwei_12_assignsubmission_file"), "--update", "--json");

    assertThat(regraded.err()).contains("Regrading 1, keeping 2.");
    assertThat(regraded.objects())
        .extracting(row -> row.get("id").asText() + " " + row.get("score").asDouble())
        .containsExactly("13 10.5", "11 20.0", "14 0.0", "12 20.0");
    assertThat(upload().get(2)).contains(",10,");
    assertThat(feedback()).hasSize(3);
    assertThat(out.resolve("reviews.csv")).hasBinaryContent(reviews);
  }

  @Test
  void aCanvasClass() throws IOException {
    Path roster =
        roster(
            """
            Student,ID,SIS User ID,SIS Login ID,Section,Essay (7),Noughts (4711),Current Score
            ,,,,,Manual Posting,,
                Points Possible,,,,,50.00,20.00,(read only)
            "One, Student",11,s1,one,A,40.00,,80.00
            "Two, Student",12,s2,two,A,30.00,,60.00
            "Three, Student",13,s3,three,A,20.00,9.00,40.00
            "Four, Student",14,s4,four,A,,,
            "Five, Student",15,s5,five,A,,EX,
            """);
    Path download =
        new Zip()
            .with("onestudent_11_501_player.pl", CENTRE)
            .with("twostudent_LATE_12_502_player.pl", ILLEGAL)
            .with("threestudent_13_503_player.pl", LOOPS)
            .with("fivestudent_15_505_player.pl", LOSES)
            .packed(folder);
    String header = "Student,ID,SIS User ID,SIS Login ID,Section,Noughts (4711)";

    Run first = grade(download, "--roster", roster);

    assertThat(first.err()).contains("Five, Student (15) is excused");
    assertThat(upload())
        .containsExactly(
            header, "\"One, Student\",11,s1,one,A,20", "\"Two, Student\",12,s2,two,A,0");
    assertThat(out.resolve("grades.csv")).content().contains("\"Four, Student\",14,,not-submitted");
    assertThat(feedback().get("feedback_12_502_report.txt").lines())
        .allMatch(line -> line.startsWith("%"))
        .contains("% 0 of 20.", "% centre (0 of 12.5)");

    Files.writeString(
        out.resolve("reviews.csv"), "13,,15,Nearly, well done\n", StandardOpenOption.APPEND);
    grade(Files.writeString(folder.resolve("twostudent_12_610_player-1.pl"), LOSES), "--update");

    assertThat(upload())
        .containsExactly(
            header,
            "\"One, Student\",11,s1,one,A,20",
            "\"Two, Student\",12,s2,two,A,7.5",
            "\"Three, Student\",13,s3,three,A,15");
    assertThat(feedback())
        .containsOnlyKeys(
            "feedback_11_501_report.txt",
            "feedback_12_610_report.txt",
            "feedback_13_503_report.txt",
            "feedback_15_505_report.txt");
    assertThat(feedback().get("feedback_13_503_report.txt"))
        .startsWith("% 15 of 20, set by your teacher.\n% Nearly, well done\n");
  }

  @Test
  void aTeamsMarkGoesToItsMembersAndNotToWhoeverHasItsNumber() throws IOException {
    // In a language whose headers Tactic does not know.
    Path roster =
        roster(
            """
            Tunniste,Koko nimi,Tila,Ryhmä,Arviointi,Enimmäisarvosana,Voi muuttaa,Muokattu,Palaute
            Osallistuja 1,Student One,-,Red,,20,Kyllä,-,
            Osallistuja 2,Student Two,-,Red,,20,Kyllä,-,
            Osallistuja 3,Student Three,-,Blue,,20,Kyllä,-,
            """);
    Path download =
        new Zip()
            .with("Red_3_assignsubmission_file/a.pl", CENTRE)
            .with("Blue_40_assignsubmission_file/a.pl", LOSES)
            .packed(folder);

    Run run = grade(download, "--roster", roster);

    assertThat(upload().stream().skip(1).map(line -> line.split(",", -1)[4]))
        .containsExactly("20", "20", "7.5");
    assertThat(upload().get(1)).endsWith("Z,Tactic: 20 of 20.");
    assertThat(feedback()).containsOnlyKeys("Blue_40_assignsubmission_file_/feedback.html");
    assertThat(run.err()).contains("hand them their pages yourself: Red (3)");
  }

  @Test
  void anotherPlatformsNumbersAreNotTakenForMoodles() throws IOException {
    Path roster =
        roster(
            """
            Identifier,Full name,Grade,Maximum grade,Last modified (grade)
            Participant 1,Student One,,20,-
            Participant 2,Student Two,,20,-
            """);

    grade(
        new Zip().with("2-880 - Student One - Mar 2, 2026 915 AM - a.pl", CENTRE).packed(folder),
        "--roster",
        roster);

    assertThat(upload())
        .endsWith(
            "Participant 1,Student One,20,20,2026-03-05T09:00:00Z",
            "Participant 2,Student Two,,20,-");
    assertThat(feedback()).containsOnlyKeys("Student One_1_assignsubmission_file_/feedback.html");
  }

  @Test
  void aRosterThatDoesNotSayWhereMarksGoIsRefusedBeforeGrading() throws IOException {
    Path download = new Zip().with("one.pl", CENTRE).with("stranger.pl", LOSES).packed(folder);
    Path roster =
        roster("Student;ID;SIS Login ID;Section;Week 8 (1);Week 9 (2)\nStudent One;11;one;A;;\n");

    Run refused = grade(download, "--roster", roster);

    assertThat(refused.status()).isEqualTo(2);
    assertThat(refused.err()).contains("--roster-column", "Week 8 (1), Week 9 (2)");
    assertThat(out).doesNotExist();

    Run named = grade(download, "--roster", roster, "--roster-column", "week 9");

    assertThat(upload())
        .containsExactly("Student,ID,SIS Login ID,Section,Week 9 (2)", "Student One,11,one,A,20");
    assertThat(named.err()).contains("nothing is uploaded for stranger");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ,a,1.250,         | 1.250 is ambiguous
          ,a,7,5            | 7,5 is ambiguous
          ,a,7,5,Good       | 7,5 is ambiguous
          ,a,8/10,          | '8/10' is no number
          ,a,21,            | more than the 20 points
          a,b,1,            | may mean a or b
          ,a,1,"Good        | never closed
          """)
  void aDoubtfulReviewGetsItsLine(String line, String message) throws IOException {
    Files.writeString(
        Files.createDirectory(out).resolve("reviews.csv"),
        "ID,Student,Score,Comment\n" + line + "\n");

    Run run = grade(new Zip().with("a.pl", ILLEGAL).with("b.pl", ILLEGAL).packed(folder));

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("reviews.csv:2: ", message);
    assertThat(out.resolve("grades.csv")).doesNotExist();
  }

  @Test
  void aRunThatDropsStudentsSaysSoAndKeepsTheOldFile() throws IOException {
    Path input = new Zip().with("a.pl", CENTRE).with("b.pl", LOSES).unpacked(folder);
    grade(input);
    String whole = Files.readString(out.resolve("grades.csv"));

    assertThat(grade(input).err()).isEmpty();
    assertThat(Run.of("grade", input.resolve("a.pl"), "--out", out, "--update").err())
        .contains("out of 20 points, not 100");
    assertThat(grade(input.resolve("a.pl")).err())
        .contains("drops 1 student from the results: b", "--update", "grades-before-1.csv");
    assertThat(out.resolve("grades-before-1.csv")).hasContent(whole);
  }

  @Test
  void aFolderOfVersionOneOpensWhole() throws IOException {
    Path old = Path.of("../testdata/grading/version-1");
    try (Stream<Path> files = Files.walk(old)) {
      for (Path file : files.toList()) {
        Files.copy(file, out.resolve(old.relativize(file).toString()));
      }
    }
    Path again = Files.writeString(folder.resolve("Student D.pl"), ILLEGAL);

    Run run = Run.of("grade", again, "--out", out, "--update", "--points", 20);

    assertThat(run.err()).isEmpty();
    List<String> rows = Files.readAllLines(out.resolve("grades.csv"));
    assertThat(rows.subList(0, 4))
        .isEqualTo(Files.readAllLines(old.resolve("grades.csv")).subList(0, 4));
    assertThat(rows.get(4)).startsWith("Student D,14,Student D.pl,illegal-move");
    assertThat(out.resolve("feedback/Student-C-12.html"))
        .hasSameBinaryContentAs(old.resolve("feedback/Student-C-12.html"));
    assertThat(out.resolve("index.html"))
        .content()
        .contains("feedback/Student-A-13.html", "load error", "1 to look at", "7. x 9");
    assertThat(out.resolve("junit.xml"))
        .content()
        .contains("loses in 6 plies.\nMoves: 1, 2, 3, 5, 4, 8");

    Files.writeString(out.resolve("reviews.csv"), "id,score,comment\n12,3,See me\n");
    Run.of("grade", "--out", out, "--update");

    assertThat(out.resolve("feedback/Student-C-12.html"))
        .content()
        .contains("<b>3</b> of 20", "See me");
  }
}
