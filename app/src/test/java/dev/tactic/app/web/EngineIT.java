package dev.tactic.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** TeaVM brings a class library of its own, so the engine's recorded answers are replayed on it. */
class EngineIT {
  private static final Path RECORDINGS = Path.of("../prolog/src/test/resources/replay");

  private static final String REPLAY =
      """
      const [harness, recordings] = arguments;
      return import("/scripts/engine.js").then(async ({ Engine }) => {
        let printed;
        const engine = new Engine((text) => (printed += text));
        const files = [{ name: "answer.pl", text: harness, role: "main" }];
        const reset = () => engine.call("consult", files, { rows: 3, cols: 3, line: 3 }, "");
        async function answer(goal) {
          printed = "";
          await engine.call("ask", `answer(${JSON.stringify(goal)}, A), write(A)`).catch(String);
          return printed.replace(/\\b_G?\\d+\\b/g, "_N");
        }
        const differences = [];
        await reset();
        for (const recording of recordings) {
          const [goal, recorded] = recording.split(/\\t(.*)/s);
          // A fresh engine is slow, so only a goal that an earlier one may have upset gets one.
          if ((await answer(goal)) !== recorded) {
            await reset();
            if ((await answer(goal)) !== recorded) {
              differences.push(`${goal} gives ${printed}, not ${recorded}`);
            }
          }
        }
        return differences;
      });
      """;

  @RegisterExtension final Workbench page = new Workbench();

  @Test
  void goalsGiveTheRecordedAnswersInWebAssembly() throws IOException {
    List<String> recordings = new ArrayList<>();
    try (Stream<Path> files = Files.list(RECORDINGS)) {
      for (Path file : files.filter(path -> path.toString().endsWith(".tsv")).sorted().toList()) {
        recordings.addAll(Files.readAllLines(file));
      }
    }
    String harness = Files.readString(RECORDINGS.resolve("answer.pl"));
    page.browser().manage().timeouts().scriptTimeout(Duration.ofMinutes(3));

    assertThat(recordings).isNotEmpty();
    assertThat((List<?>) page.script(REPLAY, harness, recordings)).isEmpty();
  }
}
