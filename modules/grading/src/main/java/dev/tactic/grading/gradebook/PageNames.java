package dev.tactic.grading.gradebook;

import dev.tactic.grading.intake.Student;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** Names the students' pages, so that each is valid and distinct on any file system. */
public final class PageNames {
  public static final String FOLDER = "feedback";

  private static final int MOST_LETTERS = 40;

  private PageNames() {}

  /** A name for each student. One who has an earlier entry keeps its page. */
  public static List<String> of(List<Student> students, List<StudentEntry> earlier) {
    Set<String> taken = new HashSet<>();
    earlier.forEach(entry -> taken.add(entry.page().toLowerCase(Locale.ROOT)));
    List<String> names = new ArrayList<>();
    for (Student student : students) {
      Optional<StudentEntry> own = StudentEntry.find(student, earlier);
      if (own.isPresent()) {
        names.add(own.get().page());
        continue;
      }
      String stem = stem(student.name()) + (student.id().isEmpty() ? "" : "-" + stem(student.id()));
      String name = stem;
      for (int copy = 2; !taken.add(name.toLowerCase(Locale.ROOT) + ".html"); copy++) {
        name = stem + "-" + copy;
      }
      names.add(name + ".html");
    }
    return names;
  }

  private static String stem(String text) {
    int[] letters = text.codePoints().limit(MOST_LETTERS).toArray();
    String kept = isNameable(text) ? "\\p{L}\\p{M}\\p{N}_" : "\\w";
    String stem =
        new String(letters, 0, letters.length)
            .replaceAll("[^" + kept + "]+", "-")
            .replaceAll("^-|-$", "");
    // Windows keeps some names for devices.
    return stem.matches("(?i)|con|prn|aux|nul|com\\d|lpt\\d") ? "student" + stem : stem;
  }

  /** Under some locales, Java can name files in ASCII only. */
  private static boolean isNameable(String text) {
    try {
      return Path.of(text.replaceAll("\\p{ASCII}", "a")).getNameCount() > 0;
    } catch (InvalidPathException unnameable) {
      return false;
    }
  }
}
