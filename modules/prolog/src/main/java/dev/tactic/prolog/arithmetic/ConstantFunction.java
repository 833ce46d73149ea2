package dev.tactic.prolog.arithmetic;

import dev.tactic.prolog.data.Int;
import dev.tactic.prolog.data.Numeric;
import dev.tactic.prolog.data.Real;
import java.util.Locale;

/** The functions without arguments. */
enum ConstantFunction implements ArithmeticFunction {
  PI,
  E,
  INF,
  INFINITE,
  NAN,
  EPSILON,
  MAX_INTEGER,
  MIN_INTEGER,
  MAX_TAGGED_INTEGER,
  MIN_TAGGED_INTEGER,
  RANDOM,
  RANDOM_FLOAT,
  CPUTIME,
  REALTIME;

  private final String spelling = name().toLowerCase(Locale.ROOT);

  @Override
  public Numeric apply(ArithmeticContext context, Numeric[] args) {
    if (this == RANDOM || this == REALTIME || spelling.endsWith("_integer")) {
      context.caveat(Functions.notInSwiProlog(spelling + "/0"));
    }
    return switch (this) {
      case PI -> new Real(Math.PI);
      case E -> new Real(Math.E);
      case INF, INFINITE -> new Real(Double.POSITIVE_INFINITY);
      case NAN -> new Real(Double.NaN);
      case EPSILON -> new Real(0x1p-52);
      case MAX_INTEGER -> Int.of(Long.MAX_VALUE);
      case MIN_INTEGER -> Int.of(Long.MIN_VALUE);
      case MAX_TAGGED_INTEGER -> Int.of((1L << 56) - 1);
      case MIN_TAGGED_INTEGER -> Int.of(-(1L << 56));
      case RANDOM, RANDOM_FLOAT -> new Real(context.drawFraction());
      case CPUTIME -> new Real(context.runningTime());
      case REALTIME -> Int.of((long) context.readClock());
    };
  }

  @Override
  public String toString() {
    return spelling;
  }
}
