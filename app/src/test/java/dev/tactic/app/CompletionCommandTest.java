package dev.tactic.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@EnabledOnOs(OS.LINUX)
class CompletionCommandTest {
  private static final String PRESS_TAB =
      """
      . "$0"
      COMP_LINE=$1 COMP_WORDS=($1)
      COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
      compopt() { [ "$2" = default ] && files=$1; }
      _complete_tactic
      [ "$files" = +o ] || [ "${COMPREPLY[*]}" ] || COMPREPLY=("a file")
      echo "${COMPREPLY[*]}"
      """;

  @ParameterizedTest
  @CsvSource({
    "tactic ver, verify",
    "tactic verify mi, a file",
    "tactic verify mine.pl --cert, --certificate",
    "tactic grade --grades, --gradescope"
  })
  void bashCompletes(String typed, String word, @TempDir Path folder) throws Exception {
    Path script = Files.writeString(folder.resolve("script"), Run.of("completion").out());

    Process bash = new ProcessBuilder("bash", "-c", PRESS_TAB, script.toString(), typed).start();

    assertThat(new String(bash.getInputStream().readAllBytes(), UTF_8).strip()).isEqualTo(word);
  }
}
