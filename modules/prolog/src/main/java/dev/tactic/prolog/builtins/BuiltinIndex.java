package dev.tactic.prolog.builtins;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The lists of names among the library's resources. Each is read when it is first needed. */
final class BuiltinIndex {
  /** A line for each group: its name, then its predicates between blanks. */
  private static final class Index {
    static final String TEXT = read("index.txt");
  }

  /**
   * One predicate a line. The later ones came with SWI-Prolog 9.2 and 10. Those for windows are
   * what any use of XPCE begins with, which a desktop installation loads by itself.
   */
  private static final class Missing {
    static final String FORBIDDEN = "\n" + read("forbidden.txt");
    static final String IN_SWI_PROLOG =
        "\n" + read("swi-predicates.txt") + read("swi-later.txt") + read("swi-windows.txt");
  }

  private BuiltinIndex() {}

  static @Nullable BuiltinGroup groupOf(String indicator) {
    String index = Index.TEXT;
    int found = index.indexOf(" " + indicator + " ");
    if (found < 0) {
      return null;
    }
    int lineStart = index.lastIndexOf('\n', found) + 1;
    for (BuiltinGroup group : BuiltinGroup.values()) {
      if (index.startsWith(group.name() + " ", lineStart)) {
        return group;
      }
    }
    return null;
  }

  static boolean isForbidden(String indicator) {
    return Missing.FORBIDDEN.contains("\n" + indicator + "\n");
  }

  static boolean isInSwiProlog(String indicator) {
    return Missing.IN_SWI_PROLOG.contains("\n" + indicator + "\n");
  }

  private static String read(String name) {
    String path = "/dev/tactic/prolog/library/" + name;
    try (InputStream text =
        Objects.requireNonNull(BuiltinIndex.class.getResourceAsStream(path), path)) {
      return new String(text.readAllBytes(), StandardCharsets.UTF_8).replace("\r", "");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
