package dev.tactic.agent;

/**
 * The cause of a goal's failure where the plan that handled a failure went wrong too. Its {@link
 * #getCause cause} is the first failure, and {@link #latest} is the failure plan's own.
 */
public final class FailurePlanFailed extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final RuntimeException first;
  private final RuntimeException latest;

  private FailurePlanFailed(RuntimeException first, RuntimeException latest) {
    super(latest.getMessage() + ", while handling: " + first.getMessage(), first, false, false);
    this.first = first;
    this.latest = latest;
  }

  /** Keeps the two ends of a chain of failures, so that retries do not make it grow. */
  static FailurePlanFailed of(RuntimeException handled, RuntimeException cause) {
    return new FailurePlanFailed(
        handled instanceof FailurePlanFailed chain ? chain.first : handled,
        cause instanceof FailurePlanFailed chain ? chain.latest : cause);
  }

  public RuntimeException latest() {
    return latest;
  }
}
