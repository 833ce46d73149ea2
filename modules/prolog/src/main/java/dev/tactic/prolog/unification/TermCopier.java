package dev.tactic.prolog.unification;

import dev.tactic.prolog.data.Compound;
import dev.tactic.prolog.data.Cons;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.limits.LimitMeter;
import dev.tactic.prolog.limits.MemorySizes;
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/** Copies a term of any depth. A subclass says what becomes of its variables. */
public abstract class TermCopier {
  private static final int BYTES_BETWEEN_CHARGES = 256;

  private record Postponed(Struct parent, int index, Struct original) {}

  private final @Nullable LimitMeter meter;
  private final boolean sharesFrozen;
  private @Nullable ArrayDeque<Postponed> postponed;
  private long unpaidBytes;

  /** Without a meter, the work is free and unlimited. */
  public TermCopier(@Nullable LimitMeter meter, boolean sharesFrozen) {
    this.meter = meter;
    this.sharesFrozen = sharesFrozen;
  }

  protected abstract HeapTerm replace(Var variable);

  /** Told of each new compound, parents first. */
  void created(Struct copy) {}

  public final HeapTerm copy(HeapTerm term) {
    term = term.deref();
    if (!(term instanceof Struct struct) || isShared(struct)) {
      return term instanceof Var variable ? replace(variable) : term;
    }
    Struct copy = copyStruct(struct, 0);
    while (postponed != null && !postponed.isEmpty()) {
      Postponed next = postponed.pop();
      next.parent.setArg(next.index, copyStruct(next.original, 0));
    }
    return copy;
  }

  boolean isShared(Struct struct) {
    return sharesFrozen && struct.isFrozen();
  }

  private Struct copyStruct(Struct original, int depth) {
    Struct root = shallowCopy(original);
    Struct current = root;
    while (true) {
      int last = current.arity() - 1;
      Struct next = null;
      for (int i = 0; i <= last; i++) {
        HeapTerm arg = current.arg(i).deref();
        if (arg instanceof Var variable) {
          arg = replace(variable);
        } else if (arg instanceof Struct struct && !isShared(struct)) {
          if (i == last) {
            next = shallowCopy(struct);
            arg = next;
          } else if (depth < Bindings.RECURSION_LIMIT) {
            arg = copyStruct(struct, depth + 1);
          } else {
            postpone(new Postponed(current, i, struct));
          }
        }
        current.setArg(i, arg);
      }
      if (next == null) {
        return root;
      }
      current = next;
    }
  }

  private void postpone(Postponed work) {
    if (postponed == null) {
      postponed = new ArrayDeque<>();
    }
    unpaidBytes += 32;
    postponed.push(work);
  }

  private Struct shallowCopy(Struct original) {
    unpaidBytes += MemorySizes.ofStruct(original);
    if (unpaidBytes >= BYTES_BETWEEN_CHARGES && meter != null) {
      meter.reserve(unpaidBytes);
      meter.charge(unpaidBytes / 128);
      unpaidBytes = 0;
    }
    Struct copy =
        original instanceof Cons cell
            ? new Cons(cell.head, cell.tail)
            : new Compound(original.name(), ((Compound) original).args.clone());
    created(copy);
    return copy;
  }
}
