package dev.tactic.app.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import dev.tactic.app.Run;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the commands in each page of the manual from top to bottom, and follows its links. */
class ManualCommandsTest {
  /**
   * A file that the page shows, or a command with what it prints. A bare {@code ./tactic} serves
   * the page until it is stopped, so {@code .ci/archive} tries that instead.
   */
  private static final Pattern STEP =
      Pattern.compile(
          "(?ms)^```prolog\n(% (\\S+\\.pl)\n.*?)^```|^```csv\n(.*?)^```"
              + "|^\\$ \\./tactic (\\w[^\n]*)(.*?)(?=^\\$ |^```)|^(?:\\./)?tactic (\\w[^\n#]*)");

  @TempDir Path folder;

  static List<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.list(Path.of("../docs"))) {
      return Stream.concat(Stream.of(Path.of("../README.md")), docs.sorted())
          .filter(file -> file.toString().endsWith(".md"))
          .toList();
    }
  }

  /** {@link TutorialTest} and {@link ConnectFourTest} follow their own pages more closely. */
  static List<Path> pagesWithCommands() throws IOException {
    return pages().stream()
        .filter(page -> !page.endsWith("tutorial.md") && !page.endsWith("connect-four.md"))
        .filter(page -> STEP.matcher(text(page)).find())
        .toList();
  }

  @Tag("slow")
  @ParameterizedTest
  @MethodSource("pagesWithCommands")
  void eachCommandWorksAndPrintsWhatIsShown(Path page) throws IOException {
    for (MatchResult step : STEP.matcher(text(page).replace("\\\n", "")).results().toList()) {
      if (step.group(1) != null) {
        Files.writeString(folder.resolve(step.group(2)), step.group(1));
      } else if (step.group(3) != null) {
        Files.writeString(folder.resolve("results/reviews.csv"), step.group(3));
      } else if (step.group(4) != null) {
        run(step.group(4), step.group(5));
      } else {
        run(step.group(6), "");
      }
    }
  }

  private void run(String command, String shown) {
    Run run =
        Run.withInput(
            command.startsWith("play") ? "quit\n" : "",
            matches("\"[^\"]*\"|\\S+", command.replaceFirst(" > .*", ""))
                .map(word -> placed(word.group().replace("\"", "")))
                .toArray());
    String output = (run.err() + run.out()).replace(folder + File.separator, "");
    assertThat(run.status() == 2).as(command + "\n" + output).isEqualTo(shown.contains("error:"));
    List<String> lines = shown.lines().filter(line -> !line.isEmpty()).toList();
    if (!lines.isEmpty()) {
      assertThat(output).as(command).containsSubsequence(lines);
    }
  }

  /** The reader's own files go into a fresh folder, and the rest are the checkout's. */
  private String placed(String word) {
    if (word.matches("(examples|testdata)/.*")) {
      return "../" + word;
    }
    return word.matches("results|\\w+\\.(pl|txt|json)") ? folder.resolve(word).toString() : word;
  }

  @ParameterizedTest
  @MethodSource("pages")
  void eachLinkLeadsToAFileAndItsHeading(Path page) {
    String prose = text(page).replaceAll("(?s)```.*?```", "");
    for (MatchResult link : matches("]\\((?!http)([^)#]*)#?([^)]*)\\)", prose).toList()) {
      Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
      assertThat(target).exists();
      if (!link.group(2).isEmpty()) {
        assertThat(matches("(?m)^#+ (.*)", text(target)).map(heading -> anchor(heading.group(1))))
            .as(link.group())
            .contains(link.group(2));
      }
    }
  }

  private static String anchor(String heading) {
    return heading.toLowerCase(Locale.ROOT).replaceAll("[^\\w -]", "").replace(' ', '-');
  }

  private static Stream<MatchResult> matches(String regex, String text) {
    return Pattern.compile(regex).matcher(text).results();
  }

  private static String text(Path page) {
    return contentOf(page.toFile(), "UTF-8").replace("\r\n", "\n");
  }
}
