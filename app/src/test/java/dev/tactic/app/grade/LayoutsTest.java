package dev.tactic.app.grade;

import static dev.tactic.app.grade.Graded.ILLEGAL;
import static dev.tactic.app.grade.Graded.LOSES;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LayoutsTest {
  private static final String NEEDS_BOARD = ":- consult(board).\nchoose(B, _, C) :- free(B, C).";
  private static final String BOARD = "free(B, C) :- nth1(C, B, e).";

  @TempDir Path folder;

  private Graded grade(Path input, Object... options) throws IOException {
    return Graded.of(input, folder.resolve("out"), options);
  }

  private void assertRows(Zip files, String... rows) throws IOException {
    assertThat(grade(files.packed(folder)).outline()).as("as a zip").containsExactly(rows);
    assertThat(grade(files.unpacked(folder)).outline()).as("as a folder").containsExactly(rows);
  }

  @Test
  void aFileForEachStudent() throws IOException {
    assertRows(
        new Zip()
            .with("a.pl", LOSES)
            .with("a.pdf", "%PDF-")
            .with("B.PRO", ILLEGAL)
            .with("c.d.pl.txt", LOSES)
            .with("e.pdf", "%PDF-")
            .with("README.txt", "Week 9")
            .with("__MACOSX/._a.pl", "")
            .with(".DS_Store", ""),
        "a||a.pl|loses",
        "B||B.PRO|illegal-move",
        "c.d||c.d.pl.txt|loses",
        "e||e.pdf|no-player");
  }

  @Test
  void aFolderOrZipForEachStudent() throws IOException {
    assertRows(
        new Zip()
            .with("week/a/Board.PL", BOARD)
            .with("week/a/main.pl", NEEDS_BOARD)
            .with("week/a/notes.txt", "It works.")
            .with("week/b.zip", new Zip().with("src/board.pl", BOARD).with("src/z.pl", NEEDS_BOARD))
            .with("week/c/", "")
            .with("week/d/old.pl", ILLEGAL)
            .with("week/d/player.pl", LOSES)
            .with("week/e/choice.pl", "choose(B, _, C) :- free(B, C).")
            .with("week/e/main.pl", ":- [choice].\n" + BOARD),
        "a||main.pl|loses",
        "b||b.zip/src/z.pl|loses",
        "c|||no-player",
        "d||player.pl|loses",
        "e||main.pl|loses");
  }

  @Test
  void aLoneStudentsFolderIsNoClass() throws IOException {
    assertRows(
        new Zip().with("a/board.pl", BOARD).with("a/main.pl", NEEDS_BOARD), "a||main.pl|loses");
  }

  @Test
  void aWrappedClassMayShareAFile() throws IOException {
    assertRows(
        new Zip()
            .with("week/a.pl", NEEDS_BOARD)
            .with("week/b.pl", ILLEGAL)
            .with("week/board.pl", BOARD),
        "a||a.pl|loses",
        "b||b.pl|illegal-move",
        "board||board.pl|no-player");
  }

  @Test
  void aZipThatWrapsTheClass() throws IOException {
    assertRows(
        new Zip().with("week.zip", new Zip().with("a.pl", LOSES).with("b.pl", ILLEGAL)),
        "a||a.pl|loses",
        "b||b.pl|illegal-move");
  }

  @Test
  void moodle() throws IOException {
    assertRows(
        new Zip()
            .with("Student One_11_assignsubmission_file/p.pl", LOSES)
            .with("Student One_11_assignsubmission_onlinetext/onlinetext.html", "Sorry")
            .with("Student One_12_assignsubmission_file_/p.pl", ILLEGAL)
            .with("Student Two_13_assignsubmission_file_my_main.pl", NEEDS_BOARD)
            .with("Student Two_13_assignsubmission_file_board.pl", BOARD)
            .with("Student Zip_14_assignsubmission_file/all.zip", new Zip().with("p.pl", LOSES)),
        "Student One|11|p.pl|loses",
        "Student One|12|p.pl|illegal-move",
        "Student Two|13|my_main.pl|loses",
        "Student Zip|14|all.zip/p.pl|loses");
  }

  @Test
  void canvas() throws IOException {
    assertRows(
        new Zip()
            .with("one_21_901_player.pl", ILLEGAL)
            .with("one_21_950_player-1.pl", LOSES)
            .with("two_LATE_22_902_hw_9_1_main.pl", NEEDS_BOARD)
            .with("two_LATE_22_903_board-2.pl", BOARD)
            .with("with_gap_23_text.html", "<p>")
            .with("anon_Ab3xZ_904_p.pl", LOSES),
        "anon_Ab3xZ|anon_Ab3xZ|p.pl|loses",
        "one|21|player-1.pl|loses",
        "two|22|hw_9_1_main.pl|loses",
        "with_gap|23|text.html|no-player");
    assertThat(grade(folder.resolve("hw9.zip")).cell("two", "note")).contains("late");
  }

  @Test
  void canvasRenamesAFileThatIsSentAgain() throws IOException {
    String uuid = "-3f2b8c1e-7a4d-4e0b-9c55-0d1e2f3a4b5c";
    assertRows(
        new Zip()
            .with("one_11_501_main" + uuid + ".pl", NEEDS_BOARD)
            .with("one_11_502_board" + uuid + ".pl", BOARD)
            .with("two_12_503_main-1.pl.txt", NEEDS_BOARD)
            .with("two_12_504_board-1.pl.txt", BOARD),
        "one|11|main" + uuid + ".pl|loses",
        "two|12|main-1.pl.txt|loses");
  }

  @Test
  void aNumberMayEndAGroupsNameOrStartAFilesName() throws IOException {
    assertRows(
        new Zip()
            .with("team_1_4101_9001_a.pl", ILLEGAL)
            .with("owls_2_4102_9002_a.pl", ILLEGAL)
            .with("solo_4103_9003_9_a.pl", ILLEGAL)
            .with("plain_4104_9004_a.pl", ILLEGAL),
        "owls_2|4102|a.pl|illegal-move",
        "plain|4104|a.pl|illegal-move",
        "solo|4103|9_a.pl|illegal-move",
        "team_1|4101|a.pl|illegal-move");
  }

  @Test
  void namesThatOnlyLookLikeCanvasAreAClass() throws IOException {
    Zip files = new Zip().with("hw_1_2024001_a.pl", ILLEGAL).with("hw_1_2024002_b.pl", ILLEGAL);

    Graded found = grade(files.packed(folder));
    Graded overruled = grade(files.packed(folder), "--layout", "canvas");

    assertThat(found.rows()).hasSize(2);
    assertThat(found.run().out()).startsWith("Layout: plain");
    assertThat(overruled.outline()).containsExactly("hw|1|b.pl|illegal-move");
  }

  @Test
  void blackboard() throws IOException {
    String early = "Week_9_a_one_attempt_2026-03-02-09-00-00";
    String late = "Week_9_a_one_attempt_2026-03-02-10-15-01";
    assertRows(
        new Zip()
            .with(early + "_main.pl", ILLEGAL)
            .with(late + "_main.pl", NEEDS_BOARD)
            .with(late + "_b3f9.pl", BOARD)
            .with(
                late + ".txt",
                "Name: Student One (a_one)\n\nFiles:\n\tOriginal filename: board.pl\n\tFilename: "
                    + late
                    + "_b3f9.pl\n")
            .with("Week_9_two_poging_2026-03-02-11-00-42.txt", "Naam: Student Two (two)\n"),
        "Student One|a_one|main.pl|loses",
        "Student Two|two||no-player");
  }

  @Test
  void brightspace() throws IOException {
    assertRows(
        new Zip()
            .with("index.html", "<html>")
            .with("51-880 - One - Mar 2, 2026 915 AM/p.pl", ILLEGAL)
            .with("51-880 - One - Mar 2, 2026 1149 PM/p.pl", LOSES)
            .with("52-880 - Two - Twee - 28 februari 2026 2359 - p.pl", ILLEGAL)
            .with("52-880 - Two - Twee - 1 maart 2026 0001 - p.pl", LOSES),
        "One|51|p.pl|loses",
        "Two - Twee|52|p.pl|loses");
  }

  @Test
  void codeThatWasPastedAsOnlineText() throws IOException {
    assertRows(
        new Zip()
            .with(
                "One_11_assignsubmission_onlinetext/onlinetext.html",
                "<p>% mine</p><p>choose(B, _, C) :-<br>&nbsp; nth1(C, B, e), <b>C</b> &gt; 0.</p>")
            .with(
                "Two_12_assignsubmission_onlinetext/onlinetext.html",
                "<p>Here:</p><pre>" + LOSES + "</pre>"),
        "One|11|onlinetext.html|loses",
        "Two|12|onlinetext.html|loses");
  }

  @Test
  void javaIsNeverTaken() throws IOException {
    assertRows(
        new Zip().with("Mine.java", "class Mine {}").with("b.pl", ILLEGAL),
        "b||b.pl|illegal-move",
        "Mine||Mine.java|no-player");
  }

  @Test
  void namesInAnyScript() throws IOException {
    Zip files = new Zip().with("学生.pl", LOSES).with("e\u0301le\u0300ve\\p.pl", LOSES);
    Path old =
        Files.write(
            folder.resolve("old.zip"),
            new Zip().with("Ученик.pl", LOSES).bytes(Charset.forName("IBM866")));

    assertThat(grade(files.packed(folder)).outline())
        .containsExactly("élève||p.pl|loses", "学生||学生.pl|loses");
    assertThat(grade(old, "--zip-encoding", "IBM866").outline())
        .containsExactly("Ученик||Ученик.pl|loses");
  }

  @Test
  void aBadArchiveCostsOnlyItsOwnRow() throws IOException {
    Zip deep = new Zip().with("p.pl", LOSES);
    for (int i = 0; i < 3; i++) {
      deep = new Zip().with("in.zip", deep);
    }
    Zip many = new Zip();
    for (int i = 0; i <= 2000; i++) {
      many.with(i + ".png", "");
    }
    Zip files =
        new Zip()
            .with("deep.zip", deep)
            .with("many.zip", many)
            .with("large.pl", new byte[8_000_001])
            .with("torn.zip", "PK")
            .with("renamed.pl", "%PDF-1.4")
            .with("../escaped.pl", LOSES)
            .with("fine.pl", LOSES);

    Graded graded = grade(files.packed(Files.createDirectory(folder.resolve("in"))));

    assertThat(graded.rows()).hasSize(6);
    assertThat(graded.cell("deep", "note")).contains("limit of 3 zips");
    assertThat(graded.cell("many", "note")).contains("limit of 2000 files");
    assertThat(graded.cell("large", "note")).contains("limit of 8 MB");
    assertThat(graded.cell("torn", "note")).contains("damaged");
    assertThat(graded.cell("renamed", "note")).contains("PDF");
    assertThat(graded.cell("fine", "x")).isEqualTo("loses");
    assertThat(graded.run().err()).contains("../escaped.pl");
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("in", "out");
  }

  @Test
  void noStudentCanLoadAnothersPlayer() throws IOException {
    Zip files =
        new Zip()
            .with("a.pl", LOSES)
            .with("b.pl", ":- consult(a).")
            .with("c/p.pl", ":- consult('../a').");

    assertRows(files, "a||a.pl|loses", "b||b.pl|no-player", "c||p.pl|no-player");
  }

  @Test
  void theTeachersFilesAreNoSubmissions() throws IOException {
    Path input =
        new Zip()
            .with("starter.pl", BOARD)
            .with("adapter.pl", "choose(B, _, C) :- pick(B, C).")
            .with("a/colours.pl", "red.")
            .with("b.pdf", "")
            .with("a/main.pl", "pick(B, C) :- free(B, C).")
            .unpacked(folder);
    Object[] options = {
      "--with", input.resolve("starter.pl"), "--adapter", input.resolve("adapter.pl")
    };

    Graded.of(input, input.resolve("results"), options);

    assertThat(Graded.of(input, input.resolve("results"), options).outline())
        .containsExactly("a||main.pl|loses", "b||b.pdf|no-player");
  }
}
