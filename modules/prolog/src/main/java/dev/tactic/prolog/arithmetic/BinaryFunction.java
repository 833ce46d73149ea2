package dev.tactic.prolog.arithmetic;

import dev.tactic.prolog.data.Int;
import dev.tactic.prolog.data.Numeric;
import dev.tactic.prolog.data.NumericOrder;
import dev.tactic.prolog.data.Real;
import java.math.BigInteger;

/** The functions of two arguments. */
enum BinaryFunction implements ArithmeticFunction {
  ADD("+"),
  SUBTRACT("-"),
  MULTIPLY("*"),
  DIVIDE("/"),
  QUOTIENT("//"),
  MOD("mod"),
  REM("rem"),
  DIV("div"),
  MAX("max"),
  MIN("min"),
  MAXR("maxr"),
  MINR("minr"),
  CMPR("cmpr"),
  POWER("**"),
  CARET("^"),
  SHIFT_LEFT("<<"),
  SHIFT_RIGHT(">>"),
  AND("/\\"),
  OR("\\/"),
  XOR("xor"),
  GCD("gcd"),
  LCM("lcm"),
  PLUS("plus"),
  GETBIT("getbit"),
  RDIV("rdiv"),
  ATAN2("atan2"),
  ATAN("atan"),
  LOG("log"),
  COPYSIGN("copysign"),
  NEXTTOWARD("nexttoward");

  private final String spelling;

  BinaryFunction(String spelling) {
    this.spelling = spelling;
  }

  @Override
  public Numeric apply(ArithmeticContext context, Numeric[] args) {
    if (this == LOG || this == PLUS) {
      context.caveat(Functions.notInSwiProlog(this + "/2"));
    }
    Numeric x = args[0];
    Numeric y = args[1];
    Integers.chargeLinear(context, x, y);
    boolean whole = !(x instanceof Real || y instanceof Real);
    return switch (this) {
      case MAX -> extreme(x, y, 1);
      case MIN -> extreme(x, y, -1);
      case MAXR, MINR, CMPR -> compareExactly(context, x, y, whole);

      case POWER, CARET -> Powers.raise(context, x, y);
      case ADD, PLUS, SUBTRACT, MULTIPLY -> whole ? integer(context, x, y) : real(x, y);
      case DIVIDE -> whole ? Integers.divide(context, x, y) : Reals.divide(x, y);
      case COPYSIGN -> copySign(context, x, y);
      case ATAN2, ATAN, LOG -> Functions.rounded(context, this + "/2", real(x, y));
      case NEXTTOWARD -> real(x, y);
      default -> integer(context, x, y);
    };
  }

  /** Of two equal numbers the float wins, and NaN loses to everything. */
  private static Numeric extreme(Numeric x, Numeric y, int direction) {
    if (Functions.unordered(x, y)) {
      return Functions.isNaN(x) ? y : x;
    }
    int order =
        x instanceof Real a && y instanceof Real b
            ? Double.compare(a.value, b.value)
            : NumericOrder.compare(x, y);
    return order == 0 ? (x instanceof Real ? x : y) : order * direction > 0 ? x : y;
  }

  /** These differ from max and min only where a float is involved. */
  private Numeric compareExactly(ArithmeticContext context, Numeric x, Numeric y, boolean whole) {
    if (!whole) {
      throw Reals.unsupported(this + "/2 of a float");
    }
    context.harmlessCaveat(Functions.onlyLater(this + "/2"));
    return this == CMPR
        ? Int.of(Integer.signum(NumericOrder.compare(x, y)))
        : extreme(x, y, this == MAXR ? 1 : -1);
  }

  private static Numeric copySign(ArithmeticContext context, Numeric x, Numeric y) {
    Numeric[] magnitude = {UnaryFunction.ABS.apply(context, new Numeric[] {x})};
    boolean negative = Double.doubleToLongBits(y.toDouble()) < 0;
    return negative ? UnaryFunction.NEGATE.apply(context, magnitude) : magnitude[0];
  }

  private Numeric real(Numeric left, Numeric right) {
    double x = Reals.of(left);
    double y = Reals.of(right);
    return Reals.checked(
        switch (this) {
          case SUBTRACT -> x - y;
          case MULTIPLY -> x * y;
          case ATAN2, ATAN -> StrictMath.atan2(x, y);
          case LOG -> StrictMath.log(y) / StrictMath.log(x);
          case NEXTTOWARD -> x == y ? y : x < y ? Math.nextUp(x) : Math.nextDown(x);
          default -> x + y;
        });
  }

  private Numeric integer(ArithmeticContext context, Numeric left, Numeric right) {
    BigInteger x = Integers.big(left);
    BigInteger y = Integers.big(right);
    return Int.of(
        switch (this) {
          case SUBTRACT -> x.subtract(y);
          case MULTIPLY -> Integers.multiply(context, x, y);
          case QUOTIENT -> Integers.truncating(context, x, y)[0];
          case REM -> Integers.truncating(context, x, y)[1];
          case DIV -> Integers.flooring(context, x, y)[0];
          case MOD -> Integers.flooring(context, x, y)[1];
          case RDIV -> Integers.exactRatio(context, x, y);
          case SHIFT_LEFT -> Integers.shiftLeft(context, x, y);
          case SHIFT_RIGHT -> Integers.shiftLeft(context, x, y.negate());
          case AND -> x.and(y);
          case OR -> x.or(y);
          case XOR -> x.xor(y);
          case GCD -> Integers.gcd(context, x, y);
          case LCM -> Integers.lcm(context, x, y);
          case GETBIT ->
              Integers.shiftLeft(
                      context, Integers.atLeast(0, left), Integers.atLeast(0, right).negate())
                  .and(BigInteger.ONE);
          default -> x.add(y);
        });
  }

  @Override
  public String toString() {
    return spelling;
  }
}
