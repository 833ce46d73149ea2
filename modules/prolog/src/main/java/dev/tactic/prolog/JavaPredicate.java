package dev.tactic.prolog;

import java.util.List;
import java.util.function.LongConsumer;

/** A predicate written in Java. It must depend on its arguments alone: threads share it. */
@FunctionalInterface
public interface JavaPredicate {
  /**
   * Returns the solutions in order, each a list to unify with the arguments.
   *
   * @param charge takes the work done, in inferences, and throws {@link Stopped} at a limit
   * @throws PrologException to throw its ball in the program
   */
  List<List<Term>> solve(List<Term> args, LongConsumer charge);
}
