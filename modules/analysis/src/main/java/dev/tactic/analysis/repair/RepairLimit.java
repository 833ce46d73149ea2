package dev.tactic.analysis.repair;

/** A seat cannot be repaired within the limits. The message says why. */
public final class RepairLimit extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public RepairLimit(String reason) {
    super(reason, null, false, false);
  }

  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }
}
