package dev.tactic.plancompiler.formula;

/**
 * Bounds the time and memory of compiling. It counts steps, so the same plans are compiled on every
 * machine. A plan gets half of what is left, so one that is too large does not starve the rest.
 */
public final class CompileBudget {
  /** A step takes about a microsecond. A small board has too few positions to repay many. */
  private static final long MOST_STEPS = 6_000_000;

  private static final long STEPS_FOR_A_PAIR_OF_CELLS = 6_000;

  /** Evaluation recurses on a formula's depth, and a browser's stack is small. */
  private static final int DEEPEST_FORMULA = 250;

  /** A plan is too large to compile. */
  public static final class Spent extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Spent() {
      super(null, null, false, false);
    }
  }

  private long left;
  private long reserve;

  public CompileBudget(int cells) {
    left = Math.min(MOST_STEPS, STEPS_FOR_A_PAIR_OF_CELLS * cells * cells);
  }

  public void beginPlan() {
    left = Math.max(left, reserve);
    reserve = left / 2;
  }

  /** For the last step, which joins what has already been paid for. */
  public void lift() {
    reserve = Long.MIN_VALUE;
  }

  void chargeFormula(int depth) {
    charge(depth < DEEPEST_FORMULA ? 4 : MOST_STEPS);
  }

  public void charge(long steps) {
    left -= steps;
    if (left < reserve) {
      throw new Spent();
    }
  }
}
