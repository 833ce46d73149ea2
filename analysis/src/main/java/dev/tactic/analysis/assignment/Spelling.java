package dev.tactic.analysis.assignment;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Finds the name that a misspelt one was meant to be. */
public final class Spelling {
  private Spelling() {}

  /** The first of the known names that is fewest slips away, if those are few for its length. */
  public static Optional<String> nearest(String name, List<String> known) {
    String best = null;
    int fewest = 2 + name.length() / 4;
    for (String candidate : known) {
      int slips = edits(name.toLowerCase(Locale.ROOT), candidate.toLowerCase(Locale.ROOT));
      if (slips < fewest) {
        fewest = slips;
        best = candidate;
      }
    }
    return Optional.ofNullable(best);
  }

  private static int edits(String from, String to) {
    int[] row = new int[to.length() + 1];
    for (int j = 0; j < row.length; j++) {
      row[j] = j;
    }
    for (int i = 0; i < from.length(); i++) {
      int diagonal = row[0]++;
      for (int j = 0; j < to.length(); j++) {
        int replace = diagonal + (from.charAt(i) == to.charAt(j) ? 0 : 1);
        diagonal = row[j + 1];
        row[j + 1] = Math.min(replace, 1 + Math.min(row[j], diagonal));
      }
    }
    return row[to.length()];
  }
}
