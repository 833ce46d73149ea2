package dev.tactic.prolog.arithmetic;

import dev.tactic.prolog.data.Int;
import dev.tactic.prolog.data.Numeric;
import dev.tactic.prolog.data.NumericOrder;
import dev.tactic.prolog.data.Real;
import java.util.Locale;

/** The functions of one argument. StrictMath gives the same bits on every platform. */
enum UnaryFunction implements ArithmeticFunction {
  NEGATE("-"),
  IDENTITY("+"),
  COMPLEMENT("\\"),
  ABS,
  SIGN,
  EVAL,
  SUCC,
  RANDOM,
  INTEGER,
  ROUND,
  TRUNCATE,
  TRUNC,
  FLOOR,
  CEILING,
  CEIL,
  FLOAT_INTEGER_PART,
  FLOAT_FRACTIONAL_PART,
  MSB,
  LSB,
  POPCOUNT,
  RATIONAL,
  RATIONALIZE,
  NUMERATOR,
  DENOMINATOR,
  FLOAT,
  SQRT,
  EXP,
  LOG,
  LOG2,
  LOG10,
  SIN,
  COS,
  TAN,
  COT,
  ASIN,
  ACOS,
  ATAN,
  ACOT,
  SINH,
  COSH,
  TANH,
  ASINH,
  ACOSH,
  ATANH,
  ERF,
  ERFC,
  LGAMMA;

  private final String spelling;

  UnaryFunction() {
    this.spelling = name().toLowerCase(Locale.ROOT);
  }

  UnaryFunction(String symbol) {
    this.spelling = symbol;
  }

  @Override
  public Numeric apply(ArithmeticContext context, Numeric[] args) {
    Numeric x = args[0];
    Integers.chargeLinear(context, x, x);
    if (this == LOG2 || this == COT || this == ACOT || this == TRUNC || this == SUCC) {
      context.caveat(Functions.notInSwiProlog(spelling + "/1"));
    }
    return switch (this) {
      case NEGATE -> negate(x);
      case IDENTITY, EVAL -> x;
      case COMPLEMENT -> Int.of(Integers.big(x).not());
      case ABS ->
          x instanceof Real real ? new Real(Math.abs(real.value)) : sign(x) < 0 ? negate(x) : x;
      case SIGN -> x instanceof Real ? new Real(sign(x)) : Int.of(sign(x));
      case SUCC ->
          BinaryFunction.ADD.apply(context, new Numeric[] {Integers.require(x), Int.of(1)});
      case RANDOM -> Integers.random(context, x);
      case INTEGER, ROUND, TRUNCATE, TRUNC, FLOOR, CEILING, CEIL ->
          x instanceof Real real ? Reals.toInteger(rounded(real.value)) : x;
      case FLOAT_INTEGER_PART -> x instanceof Real real ? Reals.checked(rounded(real.value)) : x;
      case FLOAT_FRACTIONAL_PART ->
          x instanceof Real real ? Reals.checked(real.value - rounded(real.value)) : Int.of(0);
      case MSB -> Int.of(Integers.atLeast(1, x).bitLength() - 1L);
      case LSB -> Int.of(Integers.atLeast(1, x).getLowestSetBit());
      case POPCOUNT -> Int.of(Integers.atLeast(0, x).bitCount());
      case RATIONAL, RATIONALIZE -> Reals.wholeRational(x, spelling + "/1");
      case NUMERATOR -> Integers.require(x);
      case DENOMINATOR -> Int.of(Integers.big(x).pow(0));
      case ERF, ERFC, LGAMMA -> throw Reals.unsupported(spelling + "/1");
      case FLOAT, SQRT -> Reals.checked(real(Reals.of(x)));
      default -> Functions.rounded(context, spelling + "/1", Reals.checked(real(Reals.of(x))));
    };
  }

  private static Numeric negate(Numeric x) {
    return x instanceof Real real ? real.negated() : Int.of(Integers.big(x).negate());
  }

  private static int sign(Numeric x) {
    return NumericOrder.compare(x, Int.of(0));
  }

  private double rounded(double x) {
    double towardZero = x < 0 ? Math.ceil(x) : Math.floor(x);
    return switch (this) {
      case INTEGER, ROUND ->
          Math.abs(x - towardZero) < 0.5 ? towardZero : towardZero + Math.signum(x);
      case FLOOR -> Math.floor(x);
      case CEILING, CEIL -> Math.ceil(x);
      default -> towardZero;
    };
  }

  private double real(double x) {
    return switch (this) {
      case SQRT -> Math.sqrt(x);
      case EXP -> x == 1 ? Math.E : StrictMath.exp(x);
      case LOG -> StrictMath.log(x);
      case LOG2 -> StrictMath.log(x) / StrictMath.log(2);
      case LOG10 -> log10(x);
      case SIN -> StrictMath.sin(x);
      case COS -> StrictMath.cos(x);
      case TAN -> StrictMath.tan(x);
      case COT -> 1 / StrictMath.tan(x);
      case ASIN -> StrictMath.asin(x);
      case ACOS -> StrictMath.acos(x);
      case ATAN -> StrictMath.atan(x);
      case ACOT -> StrictMath.atan(1 / x);
      case SINH -> StrictMath.sinh(x);
      case COSH -> StrictMath.cosh(x);
      case TANH -> StrictMath.tanh(x);
      case ASINH -> Math.signum(x) * StrictMath.log(Math.abs(x) + Math.sqrt(x * x + 1));
      case ACOSH -> StrictMath.log(x + Math.sqrt(x * x - 1));
      case ATANH -> StrictMath.log((1 + x) / (1 - x)) / 2;
      default -> x;
    };
  }

  /** TeaVM's logarithm is not exact at the powers of ten, where programs count digits with it. */
  private static double log10(double x) {
    double logarithm = StrictMath.log10(x);
    double whole = Math.rint(logarithm);
    return whole > 0 && StrictMath.pow(10, whole) == x ? whole : logarithm;
  }

  @Override
  public String toString() {
    return spelling;
  }
}
