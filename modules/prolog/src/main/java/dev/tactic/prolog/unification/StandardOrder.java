package dev.tactic.prolog.unification;

import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Int;
import dev.tactic.prolog.data.Numeric;
import dev.tactic.prolog.data.NumericOrder;
import dev.tactic.prolog.data.Real;
import dev.tactic.prolog.data.Str;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.data.Var;
import java.util.ArrayList;
import java.util.List;

/** The standard order of terms: variables, numbers, strings, atoms, compounds. */
public final class StandardOrder {
  /** What {@link #compare} gives, with either sign, where two unbound variables decide. */
  public static final int BY_AGE = 2;

  private StandardOrder() {}

  public static boolean identical(HeapTerm left, HeapTerm right, Bindings bindings) {
    left = left.deref();
    right = right.deref();
    if (!(left instanceof Struct)) {
      return Bindings.isSameAtomic(left, right);
    }
    return identicalStruct(left, right, bindings);
  }

  private static boolean identicalStruct(HeapTerm left, HeapTerm right, Bindings bindings) {
    // Which of two variables is the older does not show in the result.
    long effects = bindings.effects;
    int order = compare(left, right, bindings);
    bindings.effects = effects;
    return order == 0;
  }

  /** Below, at or above 0: 1 or {@link #BY_AGE}, with its sign. */
  public static int compare(HeapTerm left, HeapTerm right, Bindings bindings) {
    // The pairs of arguments still to compare, the next one last.
    List<HeapTerm> pending = null;
    while (true) {
      left = left.deref();
      right = right.deref();
      if (left != right && left instanceof Struct first && right instanceof Struct second) {
        int arity = first.arity();
        int order =
            arity != second.arity()
                ? Integer.compare(arity, second.arity())
                : compareAtoms(first.name(), second.name());
        int at = 0;
        for (; order == 0 && at < arity; at++) {
          bindings.visit();
          left = first.arg(at).deref();
          right = second.arg(at).deref();
          if (left != right && left instanceof Struct && right instanceof Struct) {
            break;
          }
          order = compareSimple(left, right, bindings);
        }
        if (order != 0) {
          return order;
        }
        if (at < arity) {
          for (int later = arity - 1; later > at; later--) {
            if (pending == null) {
              pending = new ArrayList<>();
            } else if (pending.size() > 1024) {
              bindings.meter.reserve(32);
            }
            pending.add(second.arg(later));
            pending.add(first.arg(later));
          }
          continue;
        }
      } else {
        int order = compareSimple(left, right, bindings);
        if (order != 0) {
          return order;
        }
      }
      if (pending == null || pending.isEmpty()) {
        return 0;
      }
      left = pending.remove(pending.size() - 1);
      right = pending.remove(pending.size() - 1);
    }
  }

  /** For dereferenced terms that are the same object, or not both compound. */
  private static int compareSimple(HeapTerm left, HeapTerm right, Bindings bindings) {
    if (left == right) {
      if (left instanceof Struct struct) {
        bindings.visitShared(struct);
      }
      return 0;
    }
    if (left instanceof Int first && right instanceof Int second) {
      return Long.compare(first.value, second.value);
    }
    if (left instanceof Atom first && right instanceof Atom second) {
      bindings.meter.charge(Math.min(first.name.length(), second.name.length()) >> 6);
      return compareAtoms(first, second);
    }
    if (left instanceof Var first && right instanceof Var second) {
      bindings.effects++;
      return BY_AGE * Long.compare(first.serial, second.serial);
    }
    if (left instanceof Numeric first && right instanceof Numeric second) {
      return compareNumbers(first, second);
    }
    if (left instanceof Str first && right instanceof Str second) {
      bindings.meter.charge(Math.min(first.text.length(), second.text.length()) >> 6);
      return Integer.signum(first.text.compareTo(second.text));
    }
    return Integer.compare(rank(left), rank(right));
  }

  private static int compareAtoms(Atom first, Atom second) {
    if (first.equals(second)) {
      return 0;
    }
    if (first.isNil() || second.isNil()) {
      return first.isNil() ? -1 : 1;
    }
    return Integer.signum(first.name.compareTo(second.name));
  }

  private static int compareNumbers(Numeric first, Numeric second) {
    boolean firstIsNan = first instanceof Real real && Double.isNaN(real.value);
    boolean secondIsNan = second instanceof Real real && Double.isNaN(real.value);
    if (firstIsNan || secondIsNan) {
      return Boolean.compare(secondIsNan, firstIsNan);
    }
    if (first instanceof Real left && second instanceof Real right) {
      return Double.compare(left.value, right.value);
    }
    int order = Integer.signum(NumericOrder.compare(first, second));
    return order != 0 ? order : Boolean.compare(second instanceof Real, first instanceof Real);
  }

  private static int rank(HeapTerm value) {
    if (value instanceof Var) {
      return 0;
    }
    if (value instanceof Numeric) {
      return 1;
    }
    if (value instanceof Str) {
      return 2;
    }
    return value instanceof Struct ? 4 : 3;
  }
}
