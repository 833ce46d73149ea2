package dev.tactic.prolog.replay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.prolog.Engine;
import dev.tactic.prolog.FixedHost;
import dev.tactic.prolog.Snapshot;
import dev.tactic.prolog.Source;
import dev.tactic.prolog.Term;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the engine to the answers that src/test/reference/record.sh recorded from SWI-Prolog. */
class ReplayTest {
  private static final Path RECORDINGS = Path.of("src/test/resources/replay");

  static List<Path> subjects() throws IOException {
    try (Stream<Path> files = Files.list(RECORDINGS)) {
      return files.filter(file -> file.toString().endsWith(".tsv")).sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("subjects")
  void goalsGiveTheRecordedAnswers(Path subject) throws IOException {
    Engine engine = prepare();
    Snapshot fresh = engine.snapshot();
    List<String> differences = new ArrayList<>();
    List<String> lines = Files.readAllLines(subject);
    for (String line : lines) {
      String[] fields = line.split("\t", 2);
      engine.restore(fresh);
      compare(engine, fields[0], fields[1], "", differences);
    }
    assertThat(lines).isNotEmpty();
    assertThat(String.join("\n", differences)).isEmpty();
  }

  @Test
  void randomProgramsGiveTheRecordedSolutionsInOrder() throws IOException {
    Engine engine = prepare();
    Snapshot fresh = engine.snapshot();
    List<String> differences = new ArrayList<>();
    List<String> recorded = Files.readAllLines(RECORDINGS.resolve("random-programs.txt"));
    for (int seed = 0; seed < recorded.size(); seed++) {
      RandomProgram program = new RandomProgram(seed);
      engine.restore(fresh);
      engine.load(Source.of("generated.pl", program.text));
      compare(engine, program.goal, recorded.get(seed), " with " + program.text, differences);
    }
    assertThat(recorded).hasSize(1000);
    assertThat(String.join("\n", differences)).isEmpty();
  }

  private static Engine prepare() throws IOException {
    Engine engine = Engine.create(new FixedHost());
    String harness = Files.readString(RECORDINGS.resolve("answer.pl"));
    assertThat(engine.load(Source.of("answer.pl", harness))).isEmpty();
    return engine;
  }

  private static void compare(
      Engine engine, String goal, String recorded, String context, List<String> differences) {
    String answer;
    try {
      Term asking = Term.of("answer", new Term.Text(goal), Term.variable("Answer"));
      Term text =
          engine.once(Term.of(":", Term.atom("answer"), asking)).orElseThrow().get("Answer");
      answer = ((Term.Text) text).value().replaceAll("\\b_G?\\d+\\b", "_N");
    } catch (RuntimeException failure) {
      answer = failure.toString();
    }
    if (!answer.equals(recorded)) {
      differences.add(
          goal + context + "\n   SWI-Prolog: " + recorded + "\n   Tactic:     " + answer);
    }
  }
}
