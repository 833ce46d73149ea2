package dev.tactic.app.check;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tactic.app.Run;
import dev.tactic.app.terminal.Console;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The example task for VS Code, against what {@code check} prints in that editor's terminal. */
class EditorTaskTest {
  @TempDir Path folder;

  /** Each problem as its file, line, column, severity and message. */
  private List<String> problems(String name, String text) throws IOException {
    JsonNode task =
        Run.parse(Files.readString(Path.of("../examples/vscode/tasks.json"))).at("/tasks/0");
    JsonNode pattern = task.at("/problemMatcher/pattern");
    Run run =
        Run.on(
            new Console.Terminals(true, true, true),
            Map.of("COLUMNS", task.at("/options/env/COLUMNS").asText(), "NO_COLOR", "1"),
            "",
            "check",
            Files.writeString(folder.resolve(name), text));
    return (run.err() + run.out())
        .lines()
        .map(Pattern.compile(pattern.get("regexp").asText())::matcher)
        .filter(Matcher::matches)
        .map(
            match ->
                Stream.of("file", "line", "column", "severity", "message")
                    .map(part -> match.group(pattern.get(part).asInt()))
                    .toList()
                    .toString())
        .toList();
  }

  @Test
  void errorsWarningsAndFailedTestsBecomeWholeProblems() throws IOException {
    String program =
        """
        other(0, Unused).
        broken :- .
        blocks(Board) :- wnis(Board).
        wins(_).
        :- begin_tests(helpers).
        test(with_a_name_so_long_that_a_terminal_would_wrap_it, N == 2) :- N is 1.
        :- end_tests(helpers).
        """;

    assertThat(problems("my player.pl", program))
        .satisfiesExactlyInAnyOrder(
            it -> assertThat(it).startsWith("[my player.pl, 1, ").contains("warning, ", "Unused"),
            it -> assertThat(it).startsWith("[my player.pl, 2, ").contains("error, "),
            it -> assertThat(it).startsWith("[my player.pl, 3, 18, error, ").endsWith("wins/1?]"),
            it -> assertThat(it).startsWith("[my player.pl, 6, 1, null, ").endsWith("gave 1]"));
  }

  @Test
  void soDoesAnErrorInJava() throws IOException {
    assertThat(problems("Mine.java", "class Mine {\n  int n = none;\n}\n"))
        .singleElement()
        .asString()
        .startsWith("[Mine.java, 2, 11, error, ");
  }
}
