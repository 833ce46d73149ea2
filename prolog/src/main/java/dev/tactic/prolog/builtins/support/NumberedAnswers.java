package dev.tactic.prolog.builtins.support;

import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.machine.Builtin;
import dev.tactic.prolog.machine.BuiltinAnswers;
import dev.tactic.prolog.machine.Frame;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.solver.BuiltinRegistry;
import java.util.function.LongPredicate;

/** Answers that are numbered from 0, for a built-in that in most modes has just one. */
public final class NumberedAnswers implements BuiltinAnswers {
  private static final NumberedAnswers SUCCEEDED = new NumberedAnswers(0, index -> false);
  private static final NumberedAnswers FAILED = new NumberedAnswers(0, index -> false);

  /** A searching built-in that makes no choice point where it has already succeeded. */
  public interface Relation extends Builtin.Searching {
    @Override
    default Frame run(Machine machine, HeapTerm[] args, Frame continuation) {
      BuiltinAnswers answers = start(machine, args);
      if (answers == SUCCEEDED) {
        return continuation;
      }
      Builtin.Searching started = (same, sameArgs) -> answers;
      return started.run(machine, args, continuation);
    }
  }

  private final long count;
  private final LongPredicate attempt;
  private long next;

  private NumberedAnswers(long count, LongPredicate attempt) {
    this.count = count;
    this.attempt = attempt;
  }

  public static void define(BuiltinRegistry library, String name, int arity, Relation relation) {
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
