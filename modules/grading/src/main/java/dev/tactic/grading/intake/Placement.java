package dev.tactic.grading.intake;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Whose an item is, as its name in the download tells.
 *
 * @param item the item under the name that the student gave it; its path is empty for the student's
 *     own folder
 * @param upload grows with each upload: Canvas's number for the file, or the time of an attempt;
 *     otherwise 0
 */
record Placement(Student student, Item item, boolean late, long upload) {
  private static final Pattern ENDINGS =
      Pattern.compile("(?i)(?<=.)(?:\\.(?:pl|pro|prolog|tar))?\\.[a-z0-9]{1,6}$");

  /** A file, folder or zip that is named after its student. */
  static Placement byOwnName(Item item) {
    boolean looseFile = item.isFile() && item.path().size() == 1;
    String name = looseFile ? stem(item.first()) : item.first();
    return new Placement(new Student(name, ""), looseFile ? item : item.below(1), false, 0);
  }

  /** A file's name without its ending, which may be double, as in {@code player.pl.txt}. */
  static String stem(String name) {
    return ENDINGS.matcher(name).replaceFirst("");
  }

  /** The item with the platform's part of its first name taken off. That may be all of it. */
  static Item renamed(Item item, String first) {
    List<String> path = new ArrayList<>(item.path());
    if (!first.isEmpty()) {
      path.set(0, first);
    } else if (path.size() > 1 || !item.isFile()) {
      path.remove(0);
    }
    return new Item(path, item.content());
  }
}
