package dev.tactic.prolog.syntax;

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
      int slips = edits(name, candidate);
      if (slips < fewest) {
        fewest = slips;
        best = candidate;
      }
    }
    return Optional.ofNullable(best);
  }

  /** The fewest insertions, deletions, replacements and swaps of neighbours, in any letter case. */
  public static int edits(String written, String meant) {
    String from = written.toLowerCase(Locale.ROOT);
    String to = meant.toLowerCase(Locale.ROOT);
    int[][] cost = new int[from.length() + 1][to.length() + 1];
    for (int i = 0; i <= from.length(); i++) {
      for (int j = 0; j <= to.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int replace = cost[i - 1][j - 1] + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
        cost[i][j] = Math.min(replace, 1 + Math.min(cost[i - 1][j], cost[i][j - 1]));
        if (i > 1
            && j > 1
            && from.charAt(i - 1) == to.charAt(j - 2)
            && from.charAt(i - 2) == to.charAt(j - 1)) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[from.length()][to.length()];
  }
}
