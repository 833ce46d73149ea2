package dev.tactic.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OneLookTest {
  @ParameterizedTest
  @CsvSource({"--x", "--o"})
  void aMarkHasOneColourInTheWorkbenchAndInFeedback(String variable) throws IOException {
    assertThat(
            colour(
                variable,
                "../modules/grading/src/main/resources/dev/tactic/grading/report/report.css"))
        .isEqualTo(colour(variable, "../web/src/main/page/styles/theme.css"));
  }

  private static String colour(String variable, String sheet) throws IOException {
    return Files.readAllLines(Path.of(sheet)).stream()
        .map(String::strip)
        .filter(line -> line.startsWith(variable + ":"))
        .findFirst()
        .orElseThrow();
  }
}
