package dev.tactic.analysis.assignment;

import dev.tactic.prolog.Location;

/** A fault in an assignment file. The message opens with its file and line. */
public final class AssignmentError extends RuntimeException {
  private static final long serialVersionUID = 1L;

  AssignmentError(Location place, String cause) {
    super(place.fileAndLine() + ": " + cause, null, false, false);
  }

  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }
}
