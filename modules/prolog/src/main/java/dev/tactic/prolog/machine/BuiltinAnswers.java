package dev.tactic.prolog.machine;

import dev.tactic.prolog.Stopped;
import dev.tactic.prolog.data.HeapTerm;
import java.util.List;

/**
 * The candidate answers of a built-in, tried one by one. The machine undoes each before the next.
 */
public interface BuiltinAnswers extends Restorable {
  /** For a call that has made its bindings already, and has no other answer. */
  BuiltinAnswers SUCCEEDED = none();

  BuiltinAnswers FAILED = none();

  private static BuiltinAnswers none() {
    return new BuiltinAnswers() {
      @Override
      public boolean hasNext() {
        return false;
      }

      @Override
      public boolean tryNext() {
        return false;
      }
    };
  }

  boolean hasNext();

  /** Binds the next candidate. False where it does not fit, and the machine then moves on. */
  boolean tryNext();

  /** The memory that this holds, beyond the arguments of the call. */
  default long bytes() {
    return 0;
  }

  @Override
  default Runnable save() {
    throw new Stopped(
        Stopped.Reason.UNSUPPORTED, "the program reads input while a built-in has answers left");
  }

  /** Unifies the target with each value in turn. */
  static BuiltinAnswers each(Machine machine, HeapTerm target, List<? extends HeapTerm> values) {
    return new BuiltinAnswers() {
      private int index;

      @Override
      public boolean hasNext() {
        return index < values.size();
      }

      @Override
      public boolean tryNext() {
        return machine.unify(target, values.get(index++));
      }

      @Override
      public Runnable save() {
        int saved = index;
        return () -> index = saved;
      }

      @Override
      public long bytes() {
        return 64L * values.size();
      }
    };
  }
}
