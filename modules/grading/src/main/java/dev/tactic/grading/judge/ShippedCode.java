package dev.tactic.grading.judge;

import dev.tactic.players.Players;
import dev.tactic.prolog.Source;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Finds what a submission has taken from Tactic itself: a built-in player that is solved, or what
 * {@code repair} writes.
 */
final class ShippedCode {
  private static final List<String> SOLVED = List.of("homework", "unbeatable", "classic");

  /** The share of a player's rules that a copy has, whatever it renames or adds. */
  private static final double COPIED = 0.75;

  private static final Pattern REPAIRED =
      Pattern.compile(
          "(?m)^(% Added by tactic repair|idea\\d*_(holds|gaps|picture)\\(|exception\\d*_picture\\()");

  private final Task task;
  private final Map<String, Set<String>> rules = new LinkedHashMap<>();

  ShippedCode(Task task) {
    this.task = task;
    Set<String> given = CodeFingerprint.rules(task.handedOut());
    for (String name : SOLVED) {
      Set<String> own =
          new HashSet<>(
              CodeFingerprint.rules(
                  Players.builtIn(name).orElseThrow().source(task.board()).stream().toList()));
      own.removeAll(given);
      rules.put(name, own);
    }
  }

  /** A sentence for the teacher, if these files hold such code. */
  Optional<String> in(List<Source> sources) {
    Set<String> sent = CodeFingerprint.rules(sources);
    for (Map.Entry<String, Set<String>> player : rules.entrySet()) {
      long shared = player.getValue().stream().filter(sent::contains).count();
      if (shared > 0 && shared >= COPIED * player.getValue().size()) {
        return Optional.of(
            "It has "
                + shared
                + " of the "
                + player.getValue().size()
                + " rules of Tactic's own player "
                + player.getKey()
                + ", names aside.");
      }
    }
    return isRepaired(sources) && !isRepaired(task.handedOut())
        ? Optional.of("It holds rules that `tactic repair` writes.")
        : Optional.empty();
  }

  private static boolean isRepaired(List<Source> sources) {
    return sources.stream().anyMatch(source -> REPAIRED.matcher(source.text()).find());
  }
}
