package dev.tactic.grading.intake;

import java.io.IOException;
import java.io.InputStream;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A file or folder in a download. Its path is only a label: nothing is ever written under it.
 *
 * @param content null for a folder
 */
record Item(List<String> path, @Nullable Content content) {
  /** Opens a file's bytes. */
  interface Content {
    InputStream open() throws IOException;
  }

  private static final Set<String> SOURCE_ENDINGS =
      Set.of("pl", "pro", "prolog", "plg", "prl", "p", "swi", "txt", "");
  private static final Set<String> CLUTTER =
      Set.of("__macosx", "thumbs.db", "desktop.ini", "__pycache__");

  Item {
    // macOS stores an accent apart from its letter.
    path = path.stream().map(part -> Normalizer.normalize(part, Normalizer.Form.NFC)).toList();
  }

  /** What systems and editors leave behind, and no student meant to send. */
  static boolean isClutter(String name) {
    return name.startsWith(".")
        || name.startsWith("~$")
        || name.endsWith("~")
        || CLUTTER.contains(name.toLowerCase(Locale.ROOT));
  }

  static String ending(String name) {
    int dot = name.lastIndexOf('.');
    return dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
  }

  String first() {
    return path.get(0);
  }

  String name() {
    return path.get(path.size() - 1);
  }

  String label() {
    return String.join("/", path);
  }

  boolean isFile() {
    return content != null;
  }

  boolean isZip() {
    return isFile() && ending(name()).equals("zip");
  }

  boolean isSource() {
    return isFile() && SOURCE_ENDINGS.contains(ending(name()));
  }

  InputStream open() throws IOException {
    if (content == null) {
      throw new IOException("it is a folder");
    }
    return content.open();
  }

  /** The same item, as seen from outside its folder. */
  Item within(String folder) {
    return new Item(Stream.concat(Stream.of(folder), path.stream()).toList(), content);
  }

  /** The same item, as seen from some folders further in. */
  Item below(int folders) {
    return new Item(path.subList(folders, path.size()), content);
  }
}
