package dev.tactic.prolog.arithmetic;

import dev.tactic.prolog.data.Numeric;

/** An arithmetic function, applied to arguments that are already evaluated. */
@FunctionalInterface
public interface ArithmeticFunction {
  Numeric apply(ArithmeticContext context, Numeric[] args);
}
