package dev.tactic.prolog.unification;

import dev.tactic.prolog.data.Compound;
import dev.tactic.prolog.data.Cons;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.data.Var;
import org.jspecify.annotations.Nullable;

/** Finds at a glance where in a list a term might unify, and binds nothing. */
public final class ClashFilter {
  private static final int ARGUMENTS_SEARCHED = 8;

  private ClashFilter() {}

  /**
   * What is left of a list after the items at its start, {@code most} at most, that are sure not to
   * unify with a term. It looks at the functor and at the first three atomic arguments. Both terms
   * and the result are dereferenced.
   */
  public static HeapTerm skip(HeapTerm wanted, HeapTerm list, int most) {
    if (wanted instanceof Var) {
      return list;
    } else if (wanted instanceof Compound compound) {
      return skipFor(compound, list, most);
    }
    HeapTerm head = wanted instanceof Cons cell ? atomic(cell.head) : null;
    HeapTerm rest = list;
    for (int passed = 0; passed < most && rest instanceof Cons cell; passed++) {
      HeapTerm item = cell.head.deref();
      boolean clashes =
          item instanceof Cons inner
              ? !(wanted instanceof Cons) || (head != null && differs(head, inner.head))
              : differs(wanted, item);
      if (!clashes) {
        break;
      }
      rest = cell.tail.deref();
    }
    return rest;
  }

  private static HeapTerm skipFor(Compound wanted, HeapTerm list, int most) {
    HeapTerm first = null;
    HeapTerm second = null;
    HeapTerm third = null;
    int firstAt = 0;
    int secondAt = 0;
    int thirdAt = 0;
    int arity = wanted.args.length;
    for (int i = Math.min(arity, ARGUMENTS_SEARCHED) - 1; i >= 0; i--) {
      HeapTerm arg = atomic(wanted.args[i]);
      if (arg != null) {
        third = second;
        thirdAt = secondAt;
        second = first;
        secondAt = firstAt;
        first = arg;
        firstAt = i;
      }
    }
    HeapTerm rest = list;
    for (int passed = 0; passed < most && rest instanceof Cons cell; passed++) {
      HeapTerm item = cell.head.deref();
      boolean clashes =
          item instanceof Compound other
              ? other.args.length != arity
                  || (first != null && differs(first, other.args[firstAt]))
                  || (second != null && differs(second, other.args[secondAt]))
                  || (third != null && differs(third, other.args[thirdAt]))
                  || !other.name.isSame(wanted.name)
              : !(item instanceof Var);
      if (!clashes) {
        break;
      }
      rest = cell.tail.deref();
    }
    return rest;
  }

  private static @Nullable HeapTerm atomic(HeapTerm term) {
    HeapTerm value = term.deref();
    return value instanceof Var || value instanceof Struct ? null : value;
  }

  @SuppressWarnings("ReferenceEquality") // Only a short cut.
  private static boolean differs(HeapTerm atomic, HeapTerm arg) {
    HeapTerm value = arg.deref();
    return value != atomic && !(value instanceof Var) && !Bindings.isSameAtomic(atomic, value);
  }
}
