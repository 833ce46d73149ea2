package dev.tactic.grading.judge;

import dev.tactic.analysis.SeatResult;
import dev.tactic.analysis.assignment.CheckResult;
import java.util.Locale;

/** What a verdict means for the student. */
public enum Standing {
  PROVED,
  /** It is beaten, or plays worse than is asked. */
  BEATEN,
  /** It gives no legal move. */
  BROKEN,
  /** Perfect play fails this seat too. */
  EXCUSED,
  UNDECIDED,
  MISSING,
  /** The assignment leaves the points to the teacher. */
  MANUAL;

  static Standing of(SeatResult seat) {
    return switch (seat.verdict()) {
      case PROVED -> PROVED;
      case UNDECIDED -> UNDECIDED;
      case ILLEGAL_MOVE, NO_MOVE, ERROR -> BROKEN;
      case LOSES, MISSES_WIN, SUBOPTIMAL -> seat.unavoidable() ? EXCUSED : BEATEN;
    };
  }

  public static Standing of(CheckResult result) {
    SeatResult seat = result.finding().seat();
    return switch (result.finding().status()) {
      case PASSED -> PROVED;
      case BY_HAND -> MANUAL;
      case UNDECIDED -> seat != null && seat.unavoidable() ? EXCUSED : UNDECIDED;
      case FAILED -> seat == null ? BEATEN : of(seat);
    };
  }

  public boolean losesPoints() {
    return this == BEATEN || this == BROKEN;
  }

  /** As the pages' style sheet has it. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
