package dev.tactic.grading.gradebook;

import dev.tactic.grading.intake.Student;
import dev.tactic.grading.judge.Grade;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What is kept about one student from run to run.
 *
 * @param page the name of the student's page; empty for one who sent nothing
 * @param text the feedback as plain text, for a platform that takes no page
 * @param upload in Canvas's layout, the number of the student's latest file; 0 where there is none
 * @param result its name among the {@link StoredResults}; null for none, as before version 3
 */
public record StudentEntry(
    Grade grade, String page, String text, long upload, @Nullable String result) {
  public StudentEntry {
    if ((page + result).matches("(?s).*[/\\\\].*")) {
      throw new IllegalArgumentException(page + " or " + result + " is no name of a file");
    }
  }

  public static Optional<StudentEntry> find(Student student, List<StudentEntry> entries) {
    return entries.stream().filter(entry -> entry.student().isSameAs(student)).findAny();
  }

  public Student student() {
    return grade.student();
  }

  public boolean submitted() {
    return !page.isEmpty();
  }

  public StudentEntry with(Grade other) {
    return new StudentEntry(other, page, text, upload, result);
  }

  StudentEntry storedAs(String name) {
    return new StudentEntry(grade, page, text, upload, name);
  }
}
