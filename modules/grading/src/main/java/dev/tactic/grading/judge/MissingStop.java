package dev.tactic.grading.judge;

import dev.tactic.prolog.Source;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.syntax.Dialect;
import dev.tactic.prolog.syntax.SyntaxError;
import dev.tactic.prolog.syntax.TermReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A line that lacks its full stop, the commonest slip. It costs two clauses, and often every point.
 *
 * @param mended the source with the full stop added
 */
record MissingStop(int line, Source mended) {
  private static final int LINES_TRIED = 12;
  private static final int LONGEST_SOURCE = 200_000;

  /** The line at or before the error after which one full stop makes the whole source readable. */
  static Optional<MissingStop> near(Source source, int errorLine) {
    if (source.text().length() > LONGEST_SOURCE || isReadable(source.text())) {
      return Optional.empty();
    }
    List<String> lines = source.text().lines().toList();
    List<Integer> tried = new ArrayList<>();
    for (int distance = 0; distance < LINES_TRIED; distance++) {
      tried.add(errorLine - 1 - distance);
    }
    // The error of a last clause is reported where that clause starts.
    IntStream.range(errorLine, errorLine + LINES_TRIED).forEach(tried::add);
    for (int line : tried) {
      if (line >= 1 && line <= lines.size()) {
        List<String> changed = new ArrayList<>(lines);
        changed.set(line - 1, lines.get(line - 1).replaceFirst("^([^%]*[^%\\s])", "$1. "));
        String text = String.join("\n", changed) + "\n";
        if (isReadable(text)) {
          return Optional.of(new MissingStop(line, new Source(source.name(), source.path(), text)));
        }
      }
    }
    return Optional.empty();
  }

  private static boolean isReadable(String text) {
    TermReader reader = new TermReader("", text, () -> new Var(0));
    try {
      boolean more = true;
      while (more) {
        more = reader.next(Dialect.STANDARD) != null;
      }
      return true;
    } catch (SyntaxError error) {
      return false;
    }
  }
}
