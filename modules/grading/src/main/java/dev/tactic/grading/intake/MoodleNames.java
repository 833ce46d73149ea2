package dev.tactic.grading.intake;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Moodle's {@code Full Name_123_assignsubmission_file}, as a folder or before a file's name. */
final class MoodleNames {
  /** Moodle leaves the number out for the default team. */
  private static final Pattern NAME =
      Pattern.compile("(.+?)(?:_(\\d+))?_assignsubmission_([a-z]+)(?:_(.*))?", Pattern.DOTALL);

  private MoodleNames() {}

  static Optional<Placement> place(Item item) {
    for (int depth = 0; depth < item.path().size(); depth++) {
      Matcher match = NAME.matcher(item.path().get(depth));
      if (match.matches()) {
        Student student = new Student(match.group(1), match.group(2) == null ? "" : match.group(2));
        String rest = match.group(4) == null ? "" : match.group(4);
        Item own = Placement.renamed(item.below(depth), rest);
        // The page's name is translated, and the folder's is not.
        if (match.group(3).equals("onlinetext")
            && own.isFile()
            && own.path().size() == 1
            && Item.ending(own.name()).equals("html")) {
          own = Placement.renamed(own, OnlineText.IN_MOODLE);
        }
        return Optional.of(new Placement(student, own, false, 0));
      }
    }
    return Optional.empty();
  }
}
