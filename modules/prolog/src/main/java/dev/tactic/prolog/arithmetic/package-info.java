/**
 * The functions of {@code is/2}. Start with {@link Evaluator}. A new function is a constant of the
 * enum for its arity, such as {@link BinaryFunction}.
 */
package dev.tactic.prolog.arithmetic;
