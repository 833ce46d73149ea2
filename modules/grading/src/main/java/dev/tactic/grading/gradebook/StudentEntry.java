package dev.tactic.grading.gradebook;

import dev.tactic.grading.intake.Student;
import dev.tactic.grading.judge.Grade;
import java.util.List;
import java.util.Optional;

/**
 * What is kept about one student from run to run.
 *
 * @param page the name of the student's page; empty for one who sent nothing
 * @param text the feedback as plain text, for a platform that takes no page
 * @param upload in Canvas's layout, the number of the student's latest file; 0 where there is none
 */
public record StudentEntry(Grade grade, String page, String text, long upload) {
  public StudentEntry {
    if (page.contains("/") || page.contains("\\")) {
      throw new IllegalArgumentException(page + " is no name of a page");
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

  public StudentEntry flagging(String concern) {
    return new StudentEntry(grade.flagging(concern), page, text, upload);
  }
}
