package dev.tactic.grading.report;

import dev.tactic.grading.gradebook.ClassRow;
import dev.tactic.grading.judge.Grade;
import dev.tactic.grading.judge.Standing;
import dev.tactic.views.text.PlainText;
import dev.tactic.views.text.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * {@code junit.xml}: a suite for each student and a test for each check. What is refuted is a
 * failure, a missing player or a load error is an error, and an open question is skipped. GitLab
 * shows an element's body and not its message, so the reason is in both.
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

  public static String of(List<ClassRow> rows) {
    List<Suite> suites = rows.stream().map(row -> suite(row.grade())).toList();
    Counts counts = Counts.of(suites.stream().flatMap(suite -> suite.cases().stream()).toList());
    return Templates.fill("junit.xml", Map.of("counts", counts, "suites", suites));
  }

  private static Suite suite(Grade grade) {
    List<Case> cases = new ArrayList<>(grade.checks().stream().map(JunitXml::test).toList());
    if (grade.loadError() != null) {
      cases.add(new Case("loads", "error", "load-error", grade.loadError(), ""));
    }
    return new Suite(PlainText.line(grade.student().toString()), Counts.of(cases), cases);
  }

  private static Case test(Grade.CheckGrade check) {
    Grade.SeatGrade seat = check.seat();
    String type =
        seat != null
            ? seat.verdict()
            : check.standing().losesPoints()
                ? "failed"
                : check.standing() == Standing.MISSING ? "not-tried" : check.standing().toString();
    String detail =
        seat == null || seat.game() == null ? "" : "Moves: " + Wording.cells(seat.game().moves());
    return new Case(check.name(), element(check.standing()), type, check.message(), detail);
  }

  private static String element(Standing standing) {
    return switch (standing) {
      case PROVED -> "";
      case BEATEN, BROKEN -> "failure";
      case MISSING -> "error";
      case EXCUSED, UNDECIDED, MANUAL -> "skipped";
    };
  }
}
