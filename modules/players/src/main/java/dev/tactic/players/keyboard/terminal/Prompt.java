package dev.tactic.players.keyboard.terminal;

import dev.tactic.players.keyboard.screen.ScreenText;
import dev.tactic.prolog.Location;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A question that a program waits at. Two are equal if it is the same question asked again.
 *
 * @param location the program's call that reads; null at the top level
 * @param words the words of the last line, without the numbers and marks that change between turns
 * @param readsTerm whether the answer must end in a full stop
 */
public record Prompt(@Nullable Location location, List<String> words, boolean readsTerm) {
  /** What the top level prints when it waits for the next query. */
  public static final String TOP_LEVEL = "?- ";

  static Prompt of(String output, @Nullable Location location, boolean readsTerm) {
    if (output.endsWith("\n" + TOP_LEVEL)) {
      return new Prompt(null, List.of(TOP_LEVEL), true);
    }
    String last = "";
    for (String line : ScreenText.lines(output.substring(Math.max(0, output.length() - 400)))) {
      last = line.isBlank() ? last : line;
    }
    List<String> words =
        ScreenText.tokens(last).stream()
            .filter(token -> token.length() > 1 && Character.isLetter(token.charAt(0)))
            .distinct()
            .toList();
    return new Prompt(location, words, readsTerm);
  }

  public boolean isTopLevel() {
    return location == null && words.equals(List.of(TOP_LEVEL));
  }

  /** The line that gives this answer. */
  public String line(String answer) {
    return readsTerm ? answer + "." : answer;
  }
}
