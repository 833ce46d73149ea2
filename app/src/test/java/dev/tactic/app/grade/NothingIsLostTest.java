package dev.tactic.app.grade;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.analysis.Workers;
import dev.tactic.analysis.assignment.Assignment;
import dev.tactic.app.Main;
import dev.tactic.app.Run;
import dev.tactic.files.ProgramFolders;
import dev.tactic.files.SourceFile;
import dev.tactic.grading.intake.Download;
import dev.tactic.grading.judge.Task;
import dev.tactic.grading.run.ClassRun;
import dev.tactic.prolog.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs that are killed, repeated, or made at once. */
class NothingIsLostTest {
  private static final String CENTRE = "choose(Cells, _, 5) :- nth1(5, Cells, e).\n" + Graded.LOSES;
  private static final String CHECKS = "title(hw). check(centre, plays('.../.../...', [5]), 10).\n";
  private static final int STUDENTS = 40;

  @TempDir Path folder;
  private Path out;
  private Path assignment;
  private Path roster;

  @BeforeEach
  void setTheAssignment() throws IOException {
    out = folder.resolve("results");
    assignment = Files.writeString(folder.resolve("hw.pl"), CHECKS);
    roster =
        Files.writeString(
            folder.resolve("roster.csv"),
            "Identifier,Full name,Grade,Maximum grade,Last modified (grade)\n"
                + IntStream.range(0, STUDENTS)
                    .mapToObj(id -> "Participant " + id + ",S" + id + ",,10,-\n")
                    .collect(Collectors.joining()));
  }

  /** A class in which everyone has sent this program. */
  private Path download(String program) throws IOException {
    Zip zip = new Zip();
    IntStream.range(0, STUDENTS)
        .forEach(id -> zip.with("S" + id + "_" + id + "_assignsubmission_file/p.pl", program));
    return zip.unpacked(folder);
  }

  private List<String> command(Path input, Path results) {
    return Stream.of(
            "grade", input, "--out", results, "--assignment", assignment, "--roster", roster)
        .map(String::valueOf)
        .toList();
  }

  private Run grade(Path input, Object... more) {
    return Run.of(Stream.concat(command(input, out).stream(), Stream.of(more)).toArray());
  }

  private static Map<String, String> files(Path top) throws IOException {
    Map<String, String> files = new TreeMap<>();
    try (Stream<Path> all = Files.walk(top)) {
      for (Path file : all.filter(Files::isRegularFile).toList()) {
        files.put(top.relativize(file).toString(), Files.readString(file, ISO_8859_1));
      }
    }
    return files;
  }

  private ClassRun run(int stopAt) throws IOException {
    Source file = SourceFile.read(assignment);
    Task task =
        new Task(
            Assignment.read(file, (name, from) -> Optional.empty()), ProgramFolders.NONE, true);
    return new ClassRun(
        task,
        out,
        new ClassRun.Request(null, null, false),
        new ClassRun.Watcher() {
          @Override
          public boolean cancelled(int done, int total) {
            return done >= stopAt;
          }

          @Override
          public void say(String sentence) {}

          @Override
          public void warn(String message) {}
        });
  }

  private void interrupt(Path input, int after) throws IOException {
    try (ClassRun run = run(after);
        Download download = new Download(input, UTF_8, Set.of(), warning -> {})) {
      assertThat(run.grade(download, Workers.ONE)).isEmpty();
    }
  }

  @Test
  void anInterruptedRunGoesOnWhereItWas() throws IOException {
    Path input = download(CENTRE);
    interrupt(input, 15);

    assertThat(grade(input).out()).contains("not graded again: 15 of 40", "40 with full marks");
  }

  @Test
  void anInterruptedRegradeLeavesEveryReportAsItWas() throws IOException {
    grade(download(Graded.LOSES));
    Map<String, String> before = files(out);
    interrupt(download(CENTRE), 15);

    Run.of("grade", "--out", out, "--update");

    assertThat(files(out)).containsAllEntriesOf(before);
  }

  @Test
  void onlyWhatHasChangedIsGradedAgain() throws IOException {
    Path shared = Files.createDirectory(folder.resolve("shared"));
    Path input =
        new Zip()
            .with("a.pl", CENTRE)
            .with("b.pl", Graded.LOSES)
            .with("c.pl", ":- consult(late).")
            .unpacked(folder);
    Object[] command = {"grade", input, "--out", out, "--assignment", assignment, "--root", shared};
    Run.of(command);

    Files.writeString(input.resolve("b.pl"), CENTRE);
    assertThat(Run.of(command).out()).contains("again: 2 of 3", "2 with full marks");
    Files.writeString(shared.resolve("late.pl"), CENTRE);
    assertThat(Run.of(command).out()).contains("again: 2 of 3", "3 with full marks");
    Files.writeString(assignment, CHECKS + "forbid(nth1/3).");
    assertThat(Run.of(command).out()).contains("0 with full marks").doesNotContain("again");
    assertThat(out.resolve("stored").toFile().list()).hasSize(3 + 1);
  }

  @Test
  void aSecondRunIsRefusedWhileOneIsWriting() throws IOException {
    Path input = download(CENTRE);
    grade(input);

    ClassRun first = run(0);
    Run second = grade(input, "--update");
    first.close();

    assertThat(second.status()).isEqualTo(2);
    assertThat(second.err()).contains("another run of grade");
    assertThat(grade(input, "--update").status()).isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      forbid(assert).             | true | 2
      % No rule has changed.      | fail | 2
      % No rule has changed.      | true | 0
      max_inferences(1_000_000).  | true | 0
      """)
  void oneClassHasOneScheme(String statement, String body, int status) throws IOException {
    String unit = "check(tests(u), 1). :- begin_tests(u). test(t) :- %s. :- end_tests(u).\n";
    Files.writeString(assignment, CHECKS + unit.formatted("true"));
    Path input = new Zip().with("a.pl", CENTRE).with("b.pl", CENTRE).unpacked(folder);
    grade(input);
    Files.writeString(assignment, CHECKS + unit.formatted(body) + statement);

    Run one = grade(input.resolve("a.pl"), "--update");

    assertThat(one.status()).isEqualTo(status);
    assertThat(one.err().contains("leave out --update")).isEqualTo(status == 2);
  }

  @Test
  void noUploadOutlivesItsMarks() throws IOException {
    grade(download(Graded.LOSES));

    Run.of("grade", download(CENTRE), "--out", out, "--assignment", assignment);

    assertThat(out.resolve("upload")).isEmptyDirectory();
  }

  @ParameterizedTest
  @CsvSource({"checks, never_loses(o), 17.5", "seats, as o, 5"})
  void aFolderOfVersionTwoOpensWhole(String name, String check, String score) throws IOException {
    Path old = Path.of("../testdata/grading/version-2", name);
    try (Stream<Path> files = Files.walk(old)) {
      for (Path file : files.toList()) {
        Files.copy(file, out.resolve(old.relativize(file).toString()));
      }
    }

    assertThat(Run.of("grade", "--out", out, "--update").err()).isEmpty();
    assertThat(files(out.resolve("feedback"))).isEqualTo(files(old.resolve("feedback")));
    assertThat(Files.readAllLines(out.resolve("grades.csv")))
        .startsWith(
            Files.readAllLines(old.resolve("grades.csv")).subList(0, 2).toArray(String[]::new))
        .hasSize(3);

    Files.writeString(out.resolve("reviews.csv"), "id," + check + "\n101,5\n");
    List<Object> again =
        new ArrayList<>(
            List.of(
                "grade",
                Files.writeString(folder.resolve("102.pl"), Graded.ILLEGAL),
                "--out",
                out,
                "--update",
                "--json"));
    if (name.equals("checks")) {
      again.addAll(List.of("--assignment", old.resolveSibling("hw.pl")));
    }
    assertThat(Run.of(again.toArray()).objects())
        .extracting(row -> row.get("score").asText())
        .containsExactly(score, "0");
    assertThat(out.resolve("feedback/Student-A-101.html"))
        .content()
        .contains("<b>" + score + "</b>", "set by your teacher");
  }

  @Test
  @Tag("slow")
  void aRunThatIsKilledAnywhereEndsLikeOneThatWasLeftAlone() throws Exception {
    Random random = new Random(24);
    Path alone = folder.resolve("alone");
    int killed = 0;
    for (String program : List.of(Graded.LOSES, CENTRE)) {
      Path input = download(program);
      finish(start(input, alone));
      // Each student's result is one write and the page another, so the later points fall among the
      // reports.
      for (int writes :
          List.of(
              1 + random.nextInt(STUDENTS - 5),
              STUDENTS + random.nextInt(3),
              5 + random.nextInt(STUDENTS))) {
        killed += kill(input, writes) ? 1 : 0;
        assertMarksAgreeWithPages();
      }
      finish(start(input, out));
      assertThat(files(out)).isEqualTo(files(alone));
    }
    assertThat(killed).isGreaterThan(2);
  }

  private Process start(Path input, Path results) throws IOException {
    List<String> line =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
    line.addAll(command(input, results));
    return new ProcessBuilder(line)
        .redirectErrorStream(true)
        .redirectOutput(folder.resolve("log").toFile())
        .start();
  }

  private void finish(Process process) throws Exception {
    assertThat(process.waitFor()).as(Files.readString(folder.resolve("log"))).isZero();
  }

  /**
   * Kills a run once it has written this many files, and tells whether it was still running then.
   */
  private boolean kill(Path input, int writes) throws Exception {
    try (WatchService watch = out.getFileSystem().newWatchService()) {
      for (String name : List.of("", "stored", "feedback", "upload")) {
        Files.createDirectories(out.resolve(name))
            .register(watch, StandardWatchEventKinds.ENTRY_CREATE);
      }
      Process process = start(input, out);
      for (long left = writes; left > 0 && process.isAlive(); ) {
        WatchKey key = watch.poll(20, TimeUnit.MILLISECONDS);
        if (key != null) {
          left -=
              key.pollEvents().stream()
                  .filter(event -> String.valueOf(event.context()).endsWith(".part"))
                  .count();
          key.reset();
        }
      }
      return process.destroyForcibly().waitFor() != 0;
    }
  }

  private void assertMarksAgreeWithPages() throws IOException {
    for (String name : List.of("grades.csv", "upload/grades.csv")) {
      if (Files.exists(out.resolve(name))) {
        String score =
            Files.readString(out.resolve(name)).matches("(?s).*,(10,,10|10,10,).*") ? "10" : "0";
        assertThat(files(out.resolve("feedback")))
            .allSatisfy((page, html) -> assertThat(html).contains("<b>" + score + "</b> of 10"));
      }
    }
  }
}
