package dev.tactic.prolog.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.prolog.Snapshot;
import dev.tactic.prolog.Source;
import dev.tactic.prolog.Term;
import dev.tactic.prolog.memo.CallMemo;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.Tag;

/** Runs on generated code what the module {@code prolog} has recorded from SWI-Prolog. */
class GeneratedReplayTest {
  private static final Path TESTS = Path.of("../prolog/src/test");
  private static final Path RECORDINGS = TESTS.resolve("resources/replay");

  /** Of the 1,000 that are recorded. Each makes some hundred classes. */
  private static final int PROGRAMS = Integer.getInteger("programs", 300);

  private final List<String> differences = new ArrayList<>();
  private final Transcript run =
      new Transcript(Files.readString(RECORDINGS.resolve("answer.pl")), 1);
  private final Snapshot fresh = run.engine.snapshot();

  GeneratedReplayTest() throws IOException {}

  @Example
  void controlGivesTheRecordedAnswers() throws IOException {
    replayGoals(RECORDINGS.resolve("control.tsv"));
    check();
  }

  @Example
  @Tag("slow")
  void allGoalsGiveTheRecordedAnswers() throws IOException {
    try (Stream<Path> files = Files.list(RECORDINGS)) {
      for (Path file : files.filter(name -> name.toString().endsWith(".tsv")).sorted().toList()) {
        replayGoals(file);
      }
    }
    check();
  }

  /** Also holds counts, output and choice points equal, with and without remembering. */
  @Example
  @Tag("slow")
  void randomProgramsGiveTheRecordedSolutions() throws IOException {
    List<String> recorded = Files.readAllLines(RECORDINGS.resolve("random-programs.txt"));
    List<String> programs = randomPrograms(PROGRAMS);
    assertThat(programs).hasSize(PROGRAMS);
    for (int seed = 0; seed < programs.size(); seed++) {
      String[] fields = programs.get(seed).split("\t", 2);
      run.engine.restore(fresh);
      run.engine.load(Source.of("generated.pl", fields[1]));
      compare(fields[0], recorded.get(seed));
      Transcript interpreted = new Transcript(fields[1], Transcript.NEVER);
      Transcript generated = new Transcript(fields[1], 2);
      generated.remembers = seed % 3 == 0;
      CallMemo.of(generated.engine.machine()).rememberEverything();
      for (int i = 0; i < 4; i++) {
        interpreted.ask(fields[0] + ", print(X-Y)");
        generated.ask(fields[0] + ", print(X-Y)");
      }
      assertThat(generated.lines).as(fields[1]).isEqualTo(interpreted.lines);
    }
    check();
  }

  /** The generator is a test class of the other module, so it is run from its source. */
  private static List<String> randomPrograms(int count) throws IOException {
    Process generator =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                TESTS.resolve("java/dev/tactic/prolog/replay/RandomProgram.java").toString(),
                Integer.toString(count))
            .redirectErrorStream(true)
            .start();
    return new String(generator.getInputStream().readAllBytes(), StandardCharsets.UTF_8)
        .lines()
        .toList();
  }

  private void replayGoals(Path file) throws IOException {
    for (String line : Files.readAllLines(file)) {
      String[] fields = line.split("\t", 2);
      run.engine.restore(fresh);
      compare(fields[0], fields[1]);
    }
  }

  private void compare(String goal, String recorded) {
    Term asking = Term.of("answer", new Term.Text(goal), Term.variable("Answer"));
    Term text =
        run.engine.once(Term.of(":", Term.atom("answer"), asking)).orElseThrow().get("Answer");
    String answer = ((Term.Text) text).value().replaceAll("\\b_G?\\d+\\b", "_N");
    if (!answer.equals(recorded)) {
      differences.add(goal + "\n   SWI-Prolog: " + recorded + "\n   Tactic:     " + answer);
    }
  }

  private void check() {
    assertThat(differences).isEmpty();
    assertThat(run.generated()).isGreaterThan(100);
  }
}
