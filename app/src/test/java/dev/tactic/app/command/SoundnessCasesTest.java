package dev.tactic.app.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.app.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Programs that once got a false proof, or were blamed for a gap of Tactic's. */
class SoundnessCasesTest {
  private static final Path CASES = Path.of("../testdata/cases");

  static Stream<Arguments> rows() throws IOException {
    return Files.readAllLines(CASES.resolve("soundness.tsv")).stream()
        .skip(1)
        .map(line -> Arguments.of((Object[]) line.split("\t")));
  }

  @ParameterizedTest
  @MethodSource("rows")
  void getsItsVerdict(String file, String options, String allowed) {
    for (String compiling : List.of("", " --no-compile")) {
      // The table says only which proofs carry a caveat.
      String verdict = verdict(file, options + compiling).replace("loses+caveat", "loses");
      assertThat(verdict).isIn((Object[]) allowed.split("\\|"));
    }
  }

  /** Only beyond 3x3 are plans compiled. */
  @ParameterizedTest
  @MethodSource("rows")
  void compilingChangesNothingOnALargerBoard(String file, String options) {
    assertThat(verdict(file, options + " --size 3x4"))
        .isEqualTo(verdict(file, options + " --size 3x4 --no-compile"));
  }

  private static String verdict(String file, String options) {
    List<Object> args =
        new ArrayList<>(List.of("verify", CASES.resolve(file), "--as", "x", "--json"));
    Stream.of(options.split(" ")).filter(word -> !word.isEmpty()).forEach(args::add);
    Run run = Run.of(args.toArray());
    assertThat(run.out()).as(run.err()).doesNotContain("fault in Tactic").isNotEmpty();
    return run.at("/seats/x/verdict") + (run.at("/seats/x/caveats").equals("[]") ? "" : "+caveat");
  }
}
