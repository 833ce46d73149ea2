package dev.tactic.app.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;

/** Runs axe-core on the page as it stands. */
final class Accessibility {
  private static final String RUN =
      """
      return axe.run({ preload: false, resultTypes: ["violations"] }).then(({ violations }) =>
        violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`)));
      """;

  private Accessibility() {}

  static List<?> violations(Workbench page) {
    if (!(Boolean) page.script("return 'axe' in window")) {
      try (InputStream axe = Accessibility.class.getResourceAsStream("/axe.min.js")) {
        page.script(new String(axe.readAllBytes(), UTF_8));
      } catch (IOException unreadable) {
        throw new UncheckedIOException(unreadable);
      }
    }
    return (List<?>) page.script(RUN);
  }
}
