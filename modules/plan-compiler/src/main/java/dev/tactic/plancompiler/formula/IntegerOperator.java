package dev.tactic.plancompiler.formula;

/** Integer arithmetic as Prolog defines it. A divisor is always positive. */
public enum IntegerOperator {
  PLUS,
  MINUS,
  TIMES,
  MIN,
  MAX,
  QUOTIENT,
  MODULO;

  public long apply(long left, long right) {
    return switch (this) {
      case PLUS -> left + right;
      case MINUS -> left - right;
      case TIMES -> left * right;
      case MIN -> Math.min(left, right);
      case MAX -> Math.max(left, right);
      case QUOTIENT -> left / right;
      case MODULO -> (left % right + right) % right;
    };
  }
}
