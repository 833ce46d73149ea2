package dev.tactic.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.tactic.players.NoPlayer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class FaultCasesTest {
  /** Enough for the search that the sound cases share. */
  private static final long INFERENCES = 8_000_000;

  private static final long INFERENCES_WITHOUT_END = 500_000;

  @TestFactory
  Stream<DynamicTest> everyRowHolds() throws IOException {
    return Files.readAllLines(Programs.DATA.resolve("cases/faults.tsv")).stream()
        .skip(1)
        .map(line -> line.split("\t", -1))
        .map(row -> DynamicTest.dynamicTest(row[0], () -> check(row)));
  }

  private static void check(String[] row) {
    String file = "cases/" + row[0];
    long limit = row[1].equals("undecided") ? INFERENCES_WITHOUT_END : INFERENCES;
    if (row[1].equals("-")) {
      NoPlayer refusal = catchThrowableOfType(NoPlayer.class, () -> Programs.file(file, limit));
      assertThat(refusal.getMessage() + refusal.diagnostics()).contains(row[4]);
      return;
    }
    Report report =
        new Verifier(Programs.SMALL).workers(new Threads(2)).verify(Programs.file(file, limit));
    assertThat(report.seats())
        .map(seat -> seat.verdict().toString())
        .containsExactly(row[1], row[2]);
    assertThat(report.exitStatus()).isEqualTo(Integer.parseInt(row[3]));
    assertThat(report.diagnostics() + " " + report.seats().get(0).details()).contains(row[4]);
    assertThat(Path.of("left-behind.txt")).doesNotExist();
  }
}
