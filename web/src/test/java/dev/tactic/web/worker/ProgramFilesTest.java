package dev.tactic.web.worker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.prolog.Source;
import java.util.List;
import org.junit.jupiter.api.Test;

class ProgramFilesTest {
  private static final Source MAIN = Source.of("src/main.pl", "");
  private static final Source BOARD = Source.of("src/lib/board.pl", "");
  private static final Source RULES = Source.of("rules.pl", "");
  private final ProgramFiles files =
      new ProgramFiles(
          List.of(
              new ProgramFiles.Member(RULES, "starter"),
              new ProgramFiles.Member(MAIN, "main"),
              new ProgramFiles.Member(BOARD, "part")));

  @Test
  void aFileIsFoundBesideTheOneThatAsks() {
    assertThat(files.find("lib/board", null)).contains(BOARD);
    assertThat(files.find("../../rules.pl", BOARD)).contains(RULES);
    assertThat(files.find("board", MAIN)).isEmpty();
  }

  @Test
  void rolesMakeTheProgram() {
    assertThat(files.program().source()).isEqualTo(MAIN);
    assertThat(files.program().starters()).containsExactly(RULES);
  }
}
