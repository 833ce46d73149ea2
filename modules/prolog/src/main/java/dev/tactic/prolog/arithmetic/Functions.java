package dev.tactic.prolog.arithmetic;

import dev.tactic.prolog.data.Numeric;
import dev.tactic.prolog.data.Real;
import org.jspecify.annotations.Nullable;

/** Finds the functions that {@code is/2} evaluates. */
public final class Functions {
  private Functions() {}

  public static @Nullable ArithmeticFunction find(String name, int arity) {
    ArithmeticFunction[] candidates =
        switch (arity) {
          case 0 -> ConstantFunction.values();
          case 1 -> UnaryFunction.values();
          case 2 -> BinaryFunction.values();
          case 3 -> TernaryFunction.values();
          default -> new ArithmeticFunction[0];
        };
    for (ArithmeticFunction candidate : candidates) {
      if (candidate.toString().equals(name)) {
        return candidate;
      }
    }
    return null;
  }

  /** The caveat for a function or a predicate that only Tactic has. */
  public static String notInSwiProlog(String indicator) {
    return "SWI-Prolog does not have " + indicator;
  }

  /** The caveat for something that came after the version which Tactic follows. */
  public static String onlyLater(String what) {
    return what + " needs a later SWI-Prolog than 9.0.4";
  }

  /** Reports a function whose result SWI-Prolog's C library may round otherwise. */
  static Numeric rounded(ArithmeticContext context, String function, Numeric result) {
    if (result.toDouble() != Math.rint(result.toDouble()) || Math.abs(result.toDouble()) > 0x1p40) {
      context.caveat("the last digit of " + function + " may differ in SWI-Prolog");
    }
    return result;
  }

  /** Whether either is NaN, in which case only {@code =\=} holds. */
  public static boolean unordered(Numeric left, Numeric right) {
    return isNaN(left) || isNaN(right);
  }

  static boolean isNaN(Numeric number) {
    return number instanceof Real real && Double.isNaN(real.value);
  }
}
