package dev.tactic.grading.report;

import dev.tactic.grading.intake.Student;
import dev.tactic.grading.judge.Grade;
import dev.tactic.views.text.PlainText;
import dev.tactic.views.text.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * {@code junit.xml}: a suite for each student and a test for each seat. A refuted seat is a
 * failure, a missing player or a load error is an error, and an open question is skipped.
 */
public final class JunitXml {
  /** The element is empty for a test that passed. */
  record Case(String name, String element, String type, String message, String detail) {}

  record Counts(int tests, long failures, long errors, long skipped) {
    static Counts of(List<Case> cases) {
      return new Counts(
          cases.size(), count(cases, "failure"), count(cases, "error"), count(cases, "skipped"));
    }

    private static long count(List<Case> cases, String element) {
      return cases.stream().filter(test -> test.element().equals(element)).count();
    }
  }

  record Suite(String student, Counts counts, List<Case> cases) {}

  private JunitXml() {}

  public static String of(List<Grade> grades) {
    List<Suite> suites = grades.stream().map(JunitXml::suite).toList();
    Counts counts = Counts.of(suites.stream().flatMap(suite -> suite.cases().stream()).toList());
    return Templates.fill("junit.xml", Map.of("counts", counts, "suites", suites));
  }

  private static Suite suite(Grade grade) {
    List<Case> cases = new ArrayList<>(grade.seats().stream().map(JunitXml::test).toList());
    if (grade.loadError() != null) {
      cases.add(new Case("loads", "error", "load-error", grade.loadError(), ""));
    }
    Student student = grade.student();
    String name = student.name() + (student.id().isEmpty() ? "" : " (" + student.id() + ")");
    return new Suite(PlainText.line(name), Counts.of(cases), cases);
  }

  private static Case test(Grade.Seat seat) {
    String element =
        switch (seat.standing()) {
          case PROVED -> "";
          case BEATEN, BROKEN -> "failure";
          case MISSING -> "error";
          case EXCUSED, UNDECIDED -> "skipped";
        };
    String detail =
        seat.refutation() == null ? "" : "Moves: " + Wording.cells(seat.refutation().game());
    return new Case("as " + seat.mark(), element, seat.verdict(), seat.summary(), detail);
  }
}
