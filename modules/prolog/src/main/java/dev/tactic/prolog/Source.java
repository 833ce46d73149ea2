package dev.tactic.prolog;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * A program's text.
 *
 * @param name what messages call it, such as {@code player.pl}
 * @param path what tells it from every other source, and lets a {@link Host} find its siblings
 */
public record Source(String name, String path, String text) {
  public static Source of(String name, String text) {
    return new Source(name, name, text);
  }

  /**
   * A file as an editor saved it: UTF-16 where a byte order mark or the first character says so,
   * else UTF-8 where it is valid, else Latin-1. Line ends are kept, unless they are all bare
   * carriage returns, with which the first comment would never end.
   */
  public static Source decode(String name, String path, byte[] bytes) {
    String text = decode(bytes);
    if (text.indexOf('\n') < 0) {
      text = text.replace('\r', '\n');
    }
    return new Source(name, path, text.startsWith("\uFEFF") ? text.substring(1) : text);
  }

  private static String decode(byte[] bytes) {
    int opening = bytes.length < 2 ? 0 : (bytes[0] & 0xFF) << 8 | (bytes[1] & 0xFF);
    if (opening == 0xFFFE || (opening != 0 && bytes[1] == 0)) {
      return new String(bytes, StandardCharsets.UTF_16LE);
    } else if (opening == 0xFEFF || (opening != 0 && bytes[0] == 0)) {
      return new String(bytes, StandardCharsets.UTF_16BE);
    }
    String text = new String(bytes, StandardCharsets.UTF_8);
    boolean valid =
        text.indexOf('\uFFFD') < 0 || Arrays.equals(text.getBytes(StandardCharsets.UTF_8), bytes);
    return valid || text.startsWith("\uFEFF")
        ? text
        : new String(bytes, StandardCharsets.ISO_8859_1);
  }
}
