package dev.tactic.players;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.files.SourceFile;
import dev.tactic.game.Board;
import dev.tactic.prolog.Diagnostic;
import dev.tactic.prolog.Source;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class DialectCasesTest {
  private static final Path CASES = Path.of("../../testdata/cases");

  @TestFactory
  Stream<DynamicTest> everyRowHolds() throws IOException {
    return Files.readAllLines(CASES.resolve("dialect.tsv")).stream()
        .skip(1)
        .map(line -> line.split("\t"))
        .map(row -> DynamicTest.dynamicTest(row[0], () -> check(row)));
  }

  private static void check(String[] row) {
    Path file = CASES.resolve(row[0]);
    Player player =
        Players.load(
            Program.of(read(file))
                .withFinder((name, from) -> Optional.of(read(file.resolveSibling(name + ".pl")))));
    assertThat(player.diagnostics(Board.square(3)))
        .noneMatch(diagnostic -> diagnostic.severity() == Diagnostic.Severity.ERROR);
    assertThat(Asking.decide(player, row[1]).cell()).isEqualTo(Integer.parseInt(row[2]));
  }

  private static Source read(Path file) {
    try {
      return SourceFile.read(file);
    } catch (IOException cause) {
      throw new UncheckedIOException(cause);
    }
  }
}
