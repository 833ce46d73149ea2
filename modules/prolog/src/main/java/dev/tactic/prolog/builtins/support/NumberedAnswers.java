package dev.tactic.prolog.builtins.support;

import dev.tactic.prolog.machine.Builtin;
import dev.tactic.prolog.machine.BuiltinAnswers;
import dev.tactic.prolog.solver.BuiltinRegistry;
import java.util.function.LongPredicate;

/** Answers that are numbered from 0, for a built-in that in most modes has just one. */
public final class NumberedAnswers implements BuiltinAnswers {
  private final long count;
  private final LongPredicate attempt;
  private long next;

  private NumberedAnswers(long count, LongPredicate attempt) {
    this.count = count;
    this.attempt = attempt;
  }

  public static void define(
      BuiltinRegistry library, String name, int arity, Builtin.Searching relation) {
    library.searching(name, arity, relation);
  }

  /** The result of a call that has made its bindings, and has no other answer. */
  public static BuiltinAnswers once(boolean succeeded) {
    return succeeded ? SUCCEEDED : FAILED;
  }

  public static BuiltinAnswers upTo(long count, LongPredicate attempt) {
    return new NumberedAnswers(count, attempt);
  }

  @Override
  public boolean hasNext() {
    return next < count;
  }

  @Override
  public boolean tryNext() {
    return attempt.test(next++);
  }

  @Override
  public Runnable save() {
    long saved = next;
    return () -> next = saved;
  }
}
