package dev.tactic.prolog;

import java.util.List;

/**
 * A program's text.
 *
 * @param name what messages call it, such as {@code player.pl}
 * @param path what tells it from every other source, and lets a {@link Host} find its siblings
 * @param origins for generated text, the place that each line was made from; else empty
 */
public record Source(String name, String path, String text, List<Location> origins) {
  public Source(String name, String path, String text) {
    this(name, path, text, List.of());
  }

  public static Source of(String name, String text) {
    return new Source(name, name, text);
  }

  /**
   * A file's text as an editor saved it, less its byte order mark. Line ends are kept, unless they
   * are all bare carriage returns, with which the first comment would never end.
   */
  public static Source saved(String name, String path, String text) {
    String lines = text.indexOf('\n') < 0 ? text.replace('\r', '\n') : text;
    return new Source(name, path, lines.startsWith("\uFEFF") ? lines.substring(1) : lines);
  }
}
