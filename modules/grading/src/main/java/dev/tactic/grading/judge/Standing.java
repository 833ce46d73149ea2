package dev.tactic.grading.judge;

import dev.tactic.analysis.SeatResult;
import dev.tactic.analysis.assignment.Finding;
import java.util.Locale;

/** What a verdict means for the student. */
public enum Standing {
  PROVED,
  /** It is beaten, or plays worse than is asked. */
  BEATEN,
  /** It gives no legal move. */
  BROKEN,
  /** The seat has no share: perfect play fails it too, or the program's game never takes it. */
  EXCUSED,
  UNDECIDED,
  MISSING;

  static Standing of(SeatResult seat) {
    return switch (seat.verdict()) {
      case PROVED -> PROVED;
      case UNDECIDED -> UNDECIDED;
      case ILLEGAL_MOVE, NO_MOVE, ERROR -> BROKEN;
      case LOSES, MISSES_WIN, SUBOPTIMAL -> seat.unavoidable() ? EXCUSED : BEATEN;
    };
  }

  static Standing of(Finding finding) {
    return switch (finding.status()) {
      case PASSED -> PROVED;
      case UNDECIDED -> UNDECIDED;
      case FAILED -> finding.seat() == null ? BEATEN : of(finding.seat());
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
