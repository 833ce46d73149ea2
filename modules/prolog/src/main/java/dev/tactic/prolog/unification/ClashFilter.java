package dev.tactic.prolog.unification;

import dev.tactic.prolog.data.Atom;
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

  /** Those of a {@link Compound}; for any other term the arity is -1. */
  private final Atom name;

  private final int arity;
  private @Nullable HeapTerm first;
  private @Nullable HeapTerm second;
  private @Nullable HeapTerm third;
  private int firstAt;
  private int secondAt;
  private int thirdAt;

  /** For a dereferenced term that is no variable. */
  public ClashFilter(HeapTerm wanted) {
    this.wanted = wanted;
    if (!(wanted instanceof Compound compound)) {
      name = Atom.NIL;
      arity = -1;
      HeapTerm head = wanted instanceof Cons cell ? cell.head.deref() : null;
      first = head instanceof Var || head instanceof Struct ? null : head;
      return;
    }
    name = compound.name;
    arity = compound.args.length;
    for (int i = Math.min(arity, ARGUMENTS_SEARCHED) - 1; i >= 0; i--) {
      HeapTerm arg = compound.args[i].deref();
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
  @SuppressWarnings("ReferenceEquality") // Only a short cut.
  public boolean rejects(HeapTerm term) {
    if (term instanceof Compound other) {
      HeapTerm[] args = other.args;
      return args.length != arity
          || (first != null && differs(first, args[firstAt]))
          || (second != null && differs(second, args[secondAt]))
          || (third != null && differs(third, args[thirdAt]))
          || (other.name != name && !other.name.isSame(name));
    } else if (term instanceof Cons cell) {
      return !(wanted instanceof Cons) || (first != null && differs(first, cell.head));
    }
    return !(term instanceof Var) && !Bindings.isSameAtomic(term, wanted);
  }

  private static boolean differs(HeapTerm atomic, HeapTerm arg) {
    HeapTerm value = arg.deref();
    return value != atomic && !(value instanceof Var) && !Bindings.isSameAtomic(atomic, value);
  }
}
