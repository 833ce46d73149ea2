package dev.tactic.app.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.app.Prerequisite;
import dev.tactic.app.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What Tactic hands over for SWI-Prolog does there what it does here. */
@Tag("slow")
class InSwiPrologTest {
  private static final Path KIT =
      Path.of("../modules/players/src/main/resources/dev/tactic/players/homework-kit.pl");

  @TempDir Path folder;

  /** The cell that a query from a diagnosis gives, on a 3x3 board. */
  private static String swiProlog(String query, Path... files) throws Exception {
    String cell = query.contains("Row,Col") ? "Cell is 3 * Row + Col - 3, " : "";
    String goal = query.substring(0, query.length() - 1) + ", " + cell + "write(Cell)";
    List<String> command = new ArrayList<>(List.of("swipl", "-q", "-g", goal, "-t", "halt"));
    Stream.of(files).forEach(file -> command.add(file.toString()));
    Process process;
    try {
      process = new ProcessBuilder(command).redirectErrorStream(true).start();
    } catch (IOException missing) {
      Prerequisite.require(false, "tests in SWI-Prolog", "swipl");
      throw missing;
    }
    process.getOutputStream().close();
    return new String(process.getInputStream().readAllBytes(), UTF_8);
  }

  @ParameterizedTest
  @ValueSource(strings = {"lecture.pl", "starter-list.pl", "starter-plans.pl", "starter-rows.pl"})
  void theQueryShowsTheBlunderAndEitherRepairAvoidsIt(String name) throws Exception {
    Path program = Path.of("../examples", name);
    Run lost = Run.of("verify", program, "--as", "o", "--json");
    String query = lost.at("/seats/o/diagnosis/query");
    assertThat(swiProlog(query, KIT, program)).isEqualTo(lost.at("/seats/o/blunder/cell"));

    String position = lost.at("/seats/o/diagnosis/marked/position");
    for (String option : List.of("--json", "--exceptions-only")) {
      Path out = folder.resolve(name);
      assertThat(Run.of("repair", program, "--out", out, option).status()).isZero();
      String beliefs =
          name.contains("plans") ? "assertz(size(3,3)), assertz(line_length(3)), " : "";
      assertThat(swiProlog(beliefs + query, KIT, out))
          .isEqualTo(Run.of("move", out, position, "--json").at("/cell"));
    }
  }

  /** One has a keyboard game, and the other only a predicate that is found. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      cases/bugs/own-game-no-clues.pl | %           | %
      sound/rules-predicate.pl        | enemy(o, x) | enemy(o, o)
      """)
  void soItIsForAProgramInItsOwnStyle(String name, String sound, String slip) throws Exception {
    Path program =
        Files.writeString(
            folder.resolve("mine.pl"),
            Files.readString(Path.of("../testdata", name)).replace(sound, slip));
    Run lost = Run.of("verify", program, "--as", "o", "--json");
    String query = lost.at("/seats/o/diagnosis/query").replace("Place", "Cell");
    assertThat(swiProlog(query, program)).isEqualTo(lost.at("/seats/o/blunder/cell"));

    for (String option : List.of("--json", "--exceptions-only")) {
      Path out = folder.resolve("out.pl");
      assertThat(Run.of("repair", program, "--as", "o", "--out", out, option).status()).isZero();
      assertThat(lost.at("/seats/o/blunder/better").split("\\D+", -1))
          .contains(swiProlog(query, out));
    }
  }
}
