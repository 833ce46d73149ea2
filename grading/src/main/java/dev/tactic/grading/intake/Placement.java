package dev.tactic.grading.intake;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Whose an item is, as its name in the download tells.
 *
 * @param item the item under the name that the student gave it; its path is empty for the student's
 *     own folder
 * @param upload Canvas's number for the file, which grows with each upload; otherwise 0
 */
record Placement(Student student, Item item, boolean late, long upload) {
  /** Moodle leaves the number out for the default team. */
  private static final Pattern MOODLE =
      Pattern.compile("(.+?)(?:_(\\d+))?_assignsubmission_[a-z]+(?:_(.*))?", Pattern.DOTALL);

  /** Anonymous grading has no name, and letters in the ID. Text and links have no file number. */
  private static final Pattern CANVAS =
      Pattern.compile(
          "(?:(?=(?:LATE_)?anon_)|(?<name>.+?)_)(?<late>LATE_|late_)?"
              + "(?<id>[1-9]\\d*|anon_[A-Za-z0-9]+)_"
              + "(?:(?<upload>[1-9]\\d{0,17})_(?<file>.+)|(?<page>(?:text|link)\\.html))",
          Pattern.DOTALL);

  private static final Pattern ENDINGS =
      Pattern.compile("(?i)(?<=.)(?:\\.(?:pl|pro|prolog|tar))?\\.[a-z0-9]{1,6}$");

  static Placement of(Item item) {
    return byPlatform(item).orElseGet(() -> byOwnName(item));
  }

  static Optional<Placement> byPlatform(Item item) {
    return moodle(item).or(() -> canvas(item));
  }

  private static Optional<Placement> moodle(Item item) {
    for (int depth = 0; depth < item.path().size(); depth++) {
      Matcher match = MOODLE.matcher(item.path().get(depth));
      if (match.matches()) {
        Student student = new Student(match.group(1), match.group(2) == null ? "" : match.group(2));
        Item own = renamed(item.below(depth), match.group(3) == null ? "" : match.group(3));
        return Optional.of(new Placement(student, own, false, 0));
      }
    }
    return Optional.empty();
  }

  private static Optional<Placement> canvas(Item item) {
    Matcher match = CANVAS.matcher(item.first());
    if (!match.matches()) {
      return Optional.empty();
    }
    String id = match.group("id");
    Student student = new Student(match.group("name") == null ? id : match.group("name"), id);
    boolean isFile = match.group("file") != null;
    return Optional.of(
        new Placement(
            student,
            renamed(item, match.group(isFile ? "file" : "page")),
            match.group("late") != null,
            isFile ? Long.parseLong(match.group("upload")) : 0));
  }

  private static Placement byOwnName(Item item) {
    boolean looseFile = item.isFile() && item.path().size() == 1;
    String name = looseFile ? stem(item.first()) : item.first();
    return new Placement(new Student(name, ""), looseFile ? item : item.below(1), false, 0);
  }

  /** A file's name without its ending, which may be double, as in {@code player.pl.txt}. */
  static String stem(String name) {
    return ENDINGS.matcher(name).replaceFirst("");
  }

  private static Item renamed(Item item, String first) {
    List<String> path = new ArrayList<>(item.path());
    if (!first.isEmpty()) {
      path.set(0, first);
    } else if (path.size() > 1 || !item.isFile()) {
      path.remove(0);
    }
    return new Item(path, item.content());
  }
}
