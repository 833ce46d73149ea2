package dev.tactic.app.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.app.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RepairCommandTest {
  private static final Path STARTER = Path.of("../examples/starter-plans.pl");

  @TempDir Path folder;

  @Test
  void writesAProgramThatIsProved() throws IOException {
    Path out = folder.resolve("new/sound.pl");

    Run run = Run.of("repair", STARTER, "--out", out, "--json");

    assertThat(run.status()).isZero();
    assertThat(run.at("/exceptions")).isEqualTo("0");
    assertThat(run.at("/rules/1")).isEqualTo("centre");
    assertThat(run.at("/diff")).contains("+plan('Take the centre', Row, Col) :-");
    assertThat(Files.readString(out)).contains("% A strategy to build on");
    assertThat(Run.of("verify", out).status()).isZero();
    assertThat(out.getParent().toFile().list()).containsExactly("sound.pl");
  }

  @Test
  void neverOverwritesItsInput() throws IOException {
    Path input = Files.copy(STARTER, folder.resolve("mine.pl"));
    Path alias = Files.createLink(folder.resolve("alias.pl"), input);

    assertThat(Run.of("repair", input, "--out", alias).err()).contains("never overwrites");
    assertThat(Run.of("repair", input, "--out", folder.resolve("./mine.pl")).status()).isEqualTo(2);
    assertThat(input).hasSameBinaryContentAs(STARTER);
  }

  @Test
  void namesASeatThatCannotMeetTheGoal() {
    Path out = folder.resolve("out.pl");

    Run run = Run.of("repair", STARTER, "--goal", "wins", "--out", out);

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).contains("As x: left alone", "As o: left alone");
    assertThat(out).doesNotExist();
  }

  @Test
  void theRulesOfAnAgentAreAFileThatPlaysAlike() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("classic4.pl"), Run.of("rules", "classic", "--size", 4).out());
    String position = "x.../.o../..x./....";

    assertThat(Run.of("move", file, position).out())
        .contains("plays")
        .isEqualTo(Run.of("move", "classic", position).out());
    assertThat(Run.of("rules", "classic", "--json").out())
        .isEqualTo("{\"rules\":15,\"plans\":21,\"lines\":8}\n");
  }
}
