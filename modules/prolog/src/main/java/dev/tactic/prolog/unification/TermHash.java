package dev.tactic.prolog.unification;

import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.Compound;
import dev.tactic.prolog.data.Cons;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Int;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.data.Var;

/** Hashes of terms, for choosing clauses. They look at a bounded part of a term. */
public final class TermHash {
  /** What {@link #ofGround} gives where it meets a variable. */
  public static final int NOT_GROUND = 0;

  public static final int KEY_BITS = 16;
  public static final long KEY_MASK = (1L << KEY_BITS) - 1;

  private static final long KNOWN = 1L << (KEY_BITS - 1);
  private static final int NODES = 300;

  private int hash;
  private int nodesLeft = NODES;

  private TermHash() {}

  /** 0 for a variable; else {@link #KEY_BITS} bits, the top one set, equal for terms that unify. */
  public static long key(HeapTerm term) {
    if (term instanceof Cons) {
      return KNOWN | 0x7c05;
    }
    if (term instanceof Var) {
      return 0;
    }
    int hash;
    if (term instanceof Atom atom) {
      hash = atom.hashCode();
    } else if (term instanceof Int number) {
      hash = (int) number.value + 0x4000;
    } else if (term instanceof Compound compound) {
      hash = compound.name.hashCode() + 0x101 * (compound.args.length + 1);
    } else {
      hash = term.hashCode();
    }
    return KNOWN | (hash & KEY_MASK);
  }

  /** For four keys side by side, a mask over those that are not of a variable. */
  public static long knownParts(long keys) {
    return ((keys >>> (KEY_BITS - 1)) & 0x0001_0001_0001_0001L) * KEY_MASK;
  }

  /** Terms that unify have the same hash, unless one of them gets {@link #NOT_GROUND}. */
  public static int ofGround(HeapTerm term) {
    TermHash walk = new TermHash();
    return walk.add(term) ? walk.hash | 1 << 31 : NOT_GROUND;
  }

  static int mix(int hash, int part) {
    return Integer.rotateLeft((hash ^ part) * 0x9e3779b1, 13);
  }

  /** False at a variable. */
  private boolean add(HeapTerm term) {
    while (nodesLeft-- > 0) {
      term = term.deref();
      if (!(term instanceof Struct struct) || struct.arity() == 0) {
        hash = mix(hash, term instanceof Struct || term instanceof Var ? 1 : term.hashCode());
        return !(term instanceof Var);
      }
      int last = struct.arity() - 1;
      hash = mix(hash, struct.name().hashCode() + last);
      for (int i = 0; i < last; i++) {
        if (!add(struct.arg(i))) {
          return false;
        }
      }
      term = struct.arg(last);
    }
    return true;
  }
}
