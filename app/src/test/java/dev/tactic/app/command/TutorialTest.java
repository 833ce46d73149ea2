package dev.tactic.app.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.app.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Follows the tutorial from top to bottom, as its reader would. */
class TutorialTest {
  /** The program, an edit that the reader is told to make, or a command with what it prints. */
  private static final Pattern STEP =
      Pattern.compile(
          "(?s)```prolog\n(?<program>.*?)```|Change `(?<old>[^`]+)` to\\s`(?<new>[^`]+)`"
              + "|\n\\$ \\./tactic (?<command>[^\n]+)(?<shown>.*?)(?=\n\\$ |\n```)");

  @Test
  void eachCommandPrintsWhatIsShown(@TempDir Path folder) throws IOException {
    Path mine = folder.resolve("mine.pl");
    Matcher step =
        STEP.matcher(Files.readString(Path.of("../docs/tutorial.md")).replace("\r\n", "\n"));
    List<Integer> statuses = new ArrayList<>();
    while (step.find()) {
      if (step.group("program") != null) {
        Files.writeString(mine, step.group("program"));
      } else if (step.group("old") != null) {
        Files.writeString(
            mine, Files.readString(mine).replace(step.group("old"), step.group("new")));
      } else {
        statuses.add(run(step.group("command"), step.group("shown"), folder));
      }
    }
    assertThat(statuses).containsExactly(2, 1, 0, 1, 0, 0, 0, 1, 0);
  }

  private static int run(String command, String shown, Path folder) {
    StringBuilder typed = new StringBuilder();
    List<String> printed = new ArrayList<>();
    for (String line : shown.lines().filter(it -> !it.isEmpty()).toList()) {
      if (line.startsWith("?- ")) {
        typed.append(line).append('\n');
      } else {
        typed.append(
            line.matches(" [ *] \\w+: \\(.* \\? \\w+")
                ? line.charAt(line.lastIndexOf(' ') + 1) + "\n"
                : "");
        printed.add(unnumbered(line));
      }
    }
    Object[] arguments =
        Stream.of(command.split(" ", -1))
            .map(word -> word.endsWith(".pl") ? folder.resolve(word) : word)
            .toArray();
    Run run = Run.withInput(typed.toString(), arguments);
    String output =
        (run.err() + run.out()).replace(folder + folder.getFileSystem().getSeparator(), "");
    assertThat(unnumbered(output)).as(command).containsSubsequence(printed);
    return run.status();
  }

  /** The numbers of unbound variables mean nothing. */
  private static String unnumbered(String text) {
    return text.replaceAll("\\b_\\d+", "_");
  }
}
