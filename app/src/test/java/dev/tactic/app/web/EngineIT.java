package dev.tactic.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.analysis.Report;
import dev.tactic.analysis.SeatResult;
import dev.tactic.analysis.Verifier;
import dev.tactic.game.Board;
import dev.tactic.players.Players;
import dev.tactic.players.Program;
import dev.tactic.prolog.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * TeaVM brings a class library of its own, so the engine's recorded answers, and some proofs, are
 * replayed on it.
 */
class EngineIT {
  private static final Path RECORDINGS = Path.of("../modules/prolog/src/test/resources/replay");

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

  private static final String PROVE =
      """
      const [name, text] = arguments;
      return import("/scripts/engine.js").then(async ({ Engine }) => {
        const engine = (window.prover ??= new Engine());
        const player = { who: "editor", files: [{ name, text, role: "main" }] };
        const { entry, seats } = await engine.call("prove", player, { rows: 3, cols: 3, line: 3 }, "never-loses", false);
        return Object.entries(seats).map(([seat, result]) => `${entry.description} ${seat}: ${result.headline}, ${result.caveats.length}`);
      });
      """;

  @RegisterExtension final Workbench page = new Workbench();

  @ParameterizedTest
  @ValueSource(strings = {"own-style", "soundness"})
  void playersAreFoundAndJudgedAsOnTheJvm(String folder) throws IOException {
    page.browser().manage().timeouts().scriptTimeout(Duration.ofMinutes(3));
    List<Path> programs;
    try (Stream<Path> files = Files.list(Path.of("../testdata/cases", folder))) {
      // A limit takes long to reach, and counting is the same code in both places.
      programs =
          files.filter(file -> file.toString().matches("(?!.*limit).*\\.pl")).sorted().toList();
    }
    assertThat(programs).isNotEmpty();
    for (Path file : programs) {
      Source source = Source.of(file.getFileName().toString(), Files.readString(file));
      Report report = new Verifier(Board.square(3)).verify(Players.load(Program.of(source)));
      List<String> expected = new ArrayList<>();
      for (SeatResult seat : report.seats()) {
        expected.add(
            "%s %s: %s, %d"
                .formatted(
                    report.entry().description(),
                    seat.seat(),
                    seat.headline(),
                    seat.caveats().size()));
      }
      assertThat(page.script(PROVE, source.name(), source.text()))
          .as(source.name())
          .isEqualTo(expected);
    }
  }

  @Test
  void aPlayerIsFoundBehindACommentOfAnyLength() {
    String program =
        "/* "
            + "It's a long story. ".repeat(3_000)
            + """
            Call best(7, [e,e,e,e,e,e,e,e,e], Cell). */
            best(Depth, Board, Cell) :- Depth > 0, nth1(Cell, Board, e), wins(Board, Cell, o), !.
            best(Depth, Board, Cell) :- Depth > 0, nth1(Cell, Board, e), wins(Board, Cell, x), !.
            best(Depth, Board, Cell) :- Depth > 0, nth1(Cell, Board, e), !.
            wins(Board, Cell, Mark) :- member(Line, [[1,2,3],[4,5,6],[7,8,9],[1,4,7],[2,5,8],[3,6,9],[1,5,9],[3,5,7]]),
                select(Cell, Line, [A, B]), nth1(A, Board, Mark), nth1(B, Board, Mark).
            """;
    assertThat(page.script(PROVE, "p.pl", program).toString()).contains("best/3", "loses");
  }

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
