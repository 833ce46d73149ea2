package dev.tactic.grading.gradebook;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;

/** Which release of Tactic this is. */
public final class Release {
  private Release() {}

  /** As in {@code 1.2.3}. The build copies it from the root pom. */
  public static String version() {
    try (InputStream text =
        Objects.requireNonNull(Release.class.getResourceAsStream("version.txt"))) {
      return new String(text.readAllBytes(), UTF_8).strip();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
