package dev.tactic.prolog.unification;

import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.limits.LimitMeter;
import dev.tactic.prolog.limits.MemorySizes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A term stored away from any query. It never changes, so engines and threads share it. Two
 * templates are equal when their terms are variants.
 */
public final class StoredTerm {
  /** Atoms this short are taken to be shared with the program's text, and cost nothing. */
  private static final int SHORT_ATOM = 8;

  /**
   * Shared parts can make a small template vast to walk. Past this many nodes two of them count as
   * different, which only keeps states apart that could have merged.
   */
  private static final int MOST_NODES = 1 << 22;

  /** A template's variable. Its serial is its index, and it is never bound. */
  static final class Placeholder extends Var {
    Placeholder(int index) {
      super(index);
    }
  }

  /** Its ground parts are frozen. */
  public final HeapTerm term;

  public final int variableCount;
  private final long bytes;
  private int hash;

  private StoredTerm(HeapTerm term, int variableCount, long bytes) {
    this.term = term;
    this.variableCount = variableCount;
    this.bytes = bytes;
  }

  /** Stores a term. Without a meter, that is free. */
  public static StoredTerm of(HeapTerm term, @Nullable LimitMeter meter) {
    return of(term, meter, null);
  }

  /** Also lists the term's variables, in the order of their placeholders. */
  public static StoredTerm of(
      HeapTerm term, @Nullable LimitMeter meter, @Nullable List<Var> variables) {
    List<Struct> created = new ArrayList<>(4);
    VariableRenamer renamer =
        new VariableRenamer(meter, true) {
          @Override
          boolean isReplacement(Var variable) {
            return variable instanceof Placeholder;
          }

          @Override
          Var newVariable(int index) {
            return new Placeholder(index);
          }

          @Override
          void created(Struct copy) {
            created.add(copy);
          }
        };
    HeapTerm stored = renamer.rename(term);
    long bytes = stored instanceof Struct ? 0 : MemorySizes.ofLeaf(stored);
    for (int i = created.size() - 1; i >= 0; i--) {
      bytes += freezeIfGround(created.get(i));
    }
    if (variables != null) {
      variables.addAll(renamer.originals());
    }
    return new StoredTerm(stored, renamer.originals().size(), bytes);
  }

  /** Returns the size of the compound with its leaves. */
  private static long freezeIfGround(Struct struct) {
    long bytes = MemorySizes.ofStruct(struct);
    boolean ground = true;
    for (int i = 0; i < struct.arity(); i++) {
      HeapTerm arg = struct.arg(i);
      if (arg instanceof Struct inner) {
        ground &= inner.isFrozen();
      } else {
        ground &= !(arg instanceof Var);
        bytes +=
            arg instanceof Atom atom && atom.name.length() <= SHORT_ATOM
                ? 0
                : MemorySizes.ofLeaf(arg);
      }
    }
    if (ground) {
      struct.freeze();
    }
    return bytes;
  }

  public long bytes() {
    return bytes;
  }

  /** The term, with fresh variables. */
  public HeapTerm instantiate(Bindings bindings) {
    if (variableCount == 0 && !bindings.mutatesTerms) {
      return term;
    }
    return instantiate(bindings.meter, !bindings.mutatesTerms, bindings::fresh);
  }

  /** A copy of its own, whose bindings are undone even by choice points that are older than it. */
  public HeapTerm instantiateLasting(Bindings bindings) {
    return instantiate(bindings.meter, false, () -> new Var(bindings.lastingSerial()));
  }

  private HeapTerm instantiate(LimitMeter meter, boolean sharesFrozen, Supplier<Var> fresh) {
    @Nullable Var[] variables = new Var[variableCount];
    return new TermCopier(meter, sharesFrozen) {
      @Override
      protected HeapTerm replace(Var placeholder) {
        Var variable = variables[(int) placeholder.serial];
        if (variable == null) {
          variable = fresh.get();
          variables[(int) placeholder.serial] = variable;
        }
        return variable;
      }
    }.copy(term);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof StoredTerm template
            && variableCount == template.variableCount
            && sameShape(term, template.term));
  }

  @Override
  public int hashCode() {
    return hash == 0 ? hash(null) : hash;
  }

  /** Computes the hash code now, for a price, ahead of use as a key. */
  public StoredTerm hashed(LimitMeter meter) {
    hash(meter);
    return this;
  }

  private int hash(@Nullable LimitMeter meter) {
    int mixed = term instanceof Struct ? 1 : hashOfLeaf(term);
    int nodes = 1;
    ArrayDeque<Struct> pending = new ArrayDeque<>(4);
    Struct struct = term instanceof Struct whole ? whole : null;
    while (struct != null && nodes < MOST_NODES) {
      mixed = TermHash.mix(mixed, struct.name().hashCode());
      nodes += struct.arity();
      Struct next = null;
      for (int i = 0; i < struct.arity(); i++) {
        if (!(struct.arg(i) instanceof Struct inner)) {
          mixed = TermHash.mix(mixed, hashOfLeaf(struct.arg(i)) + i);
          continue;
        } else if (next != null) {
          pending.push(next);
        }
        next = inner;
      }
      struct = next == null ? pending.poll() : next;
    }
    if (meter != null) {
      meter.charge(nodes / 8);
    }
    hash = mixed;
    return mixed;
  }

  private static int hashOfLeaf(HeapTerm leaf) {
    return leaf instanceof Var variable ? (int) variable.serial : leaf.hashCode();
  }

  private static boolean sameShape(HeapTerm left, HeapTerm right) {
    if (!(left instanceof Struct first && right instanceof Struct second)) {
      return sameLeaf(left, right);
    }
    ArrayDeque<Struct> pending = new ArrayDeque<>(4);
    for (int nodes = 0; nodes < MOST_NODES; nodes += 1 + first.arity()) {
      if (first.arity() != second.arity() || !first.name().isSame(second.name())) {
        return false;
      }
      for (int i = 0; i < first.arity(); i++) {
        if (first.arg(i) instanceof Struct one
            && second.arg(i) instanceof Struct another
            && one != another) {
          pending.push(another);
          pending.push(one);
        } else if (!sameLeaf(first.arg(i), second.arg(i))) {
          return false;
        }
      }
      if (pending.isEmpty()) {
        return true;
      }
      first = pending.pop();
      second = pending.pop();
    }
    return false;
  }

  private static boolean sameLeaf(HeapTerm left, HeapTerm right) {
    return left == right
        || ((left instanceof Var one && right instanceof Var another)
            ? one.serial == another.serial
            : left.equals(right));
  }
}
