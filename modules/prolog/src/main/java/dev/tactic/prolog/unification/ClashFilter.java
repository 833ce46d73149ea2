package dev.tactic.prolog.unification;

import dev.tactic.prolog.data.Compound;
import dev.tactic.prolog.data.Cons;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.data.Var;
import org.jspecify.annotations.Nullable;

/**
 * Tells at a glance that a term cannot unify with a wanted one, and binds nothing. It looks at the
 * functor and at the first three atomic arguments, as they were when it was made.
 */
public final class ClashFilter {
  private static final int ARGUMENTS_SEARCHED = 8;

  private final HeapTerm wanted;
  private @Nullable HeapTerm first;
  private @Nullable HeapTerm second;
  private @Nullable HeapTerm third;
  private int firstAt;
  private int secondAt;
  private int thirdAt;

  /** For a dereferenced term that is no variable. */
  public ClashFilter(HeapTerm wanted) {
    this.wanted = wanted;
    int arity = wanted instanceof Struct struct ? struct.arity() : 0;
    for (int i = Math.min(arity, ARGUMENTS_SEARCHED) - 1; i >= 0; i--) {
      HeapTerm arg = ((Struct) wanted).arg(i).deref();
      if (!(arg instanceof Var || arg instanceof Struct)) {
        third = second;
        thirdAt = secondAt;
        second = first;
        secondAt = firstAt;
        first = arg;
        firstAt = i;
      }
    }
  }

  /** Whether this dereferenced term is sure not to unify with the wanted one. */
  public boolean rejects(HeapTerm term) {
    if (term instanceof Compound other) {
      HeapTerm[] args = other.args;
      return !(wanted instanceof Compound own && own.has(other.name, args.length))
          || (first != null && differs(first, args[firstAt]))
          || (second != null && differs(second, args[secondAt]))
          || (third != null && differs(third, args[thirdAt]));
    } else if (term instanceof Cons cell) {
      return !(wanted instanceof Cons)
          || (first != null && firstAt == 0 && differs(first, cell.head));
    }
    return !(term instanceof Var) && !Bindings.isSameAtomic(term, wanted);
  }

  private static boolean differs(HeapTerm atomic, HeapTerm arg) {
    HeapTerm value = arg.deref();
    return value != atomic && !(value instanceof Var) && !Bindings.isSameAtomic(atomic, value);
  }
}
