package dev.tactic.players.library;

import dev.tactic.prolog.Source;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/** The Prolog files that come with this module. */
public final class BundledFiles {
  public static final String HOMEWORK_KIT = "homework-kit.pl";

  private BundledFiles() {}

  /** What a {@code rows} program and the top level may use without defining it. */
  public static Source homeworkKit() {
    return source(HOMEWORK_KIT);
  }

  public static Source source(String name) {
    String path = "/dev/tactic/players/" + name;
    try (InputStream stream = BundledFiles.class.getResourceAsStream(path)) {
      if (stream == null) {
        throw new IllegalStateException("The build left out " + path);
      }
      return Source.of(name, new String(stream.readAllBytes(), StandardCharsets.UTF_8));
    } catch (IOException cause) {
      throw new UncheckedIOException(cause);
    }
  }
}
