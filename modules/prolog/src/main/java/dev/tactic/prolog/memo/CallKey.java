package dev.tactic.prolog.memo;

import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.Compound;
import dev.tactic.prolog.data.Cons;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Int;
import dev.tactic.prolog.data.Real;
import dev.tactic.prolog.data.Str;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.limits.MemorySizes;
import dev.tactic.prolog.unification.DifVariable;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A call as a row of numbers. Two calls have equal keys just if they are variants. */
final class CallKey {
  private static final int TAG_BITS = 3;
  private static final int CONS = 0;
  private static final int VARIABLE = 1;
  private static final int INTEGER = 2;
  private static final int CONSTANT = 3;
  private static final int COMPOUND = 4;
  private static final int SHORT_ATOM = 5;

  /** Comparing a longer text costs inferences, unless both sides are the same object. */
  private static final int LONGEST_TEXT = 63;

  private int[] tokens;
  private int length;
  private int hash;

  private CallKey(int[] tokens, int length, int hash) {
    this.tokens = tokens;
    this.length = length;
    this.hash = hash;
  }

  static CallKey of(int[] tokens) {
    return new CallKey(tokens, tokens.length, Arrays.hashCode(tokens));
  }

  long bytes() {
    return MemorySizes.SMALL_OBJECT + MemorySizes.ofArray(length);
  }

  /** Whether this atomic term may be part of a remembered call or answer. */
  static boolean isPlain(HeapTerm term) {
    return term instanceof Atom atom
        ? atom.name.length() <= LONGEST_TEXT
        : term instanceof Str string
            ? string.text.length() <= LONGEST_TEXT
            : term instanceof Int || term instanceof Real;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    if (!(other instanceof CallKey key) || hash != key.hash || length != key.length) {
      return false;
    }
    for (int i = 0; i < length; i++) {
      if (tokens[i] != key.tokens[i]) {
        return false;
      }
    }
    return true;
  }

  @Override
  public int hashCode() {
    return hash;
  }

  /** Writes keys, one at a time. Only keys of one writer can be compared. */
  static final class Writer {
    private static final int MOST_VARIABLES = 64;

    /** The key that is being written. The next one overwrites it. */
    final CallKey key = new CallKey(new int[64], 0, 0);

    private final Map<HeapTerm, Integer> constants = new HashMap<>();
    private final Var[] variables = new Var[MOST_VARIABLES];
    private int variableCount;
    private int room;

    void start() {
      key.length = 0;
      key.hash = 0;
      variableCount = 0;
      room = Struct.SMALL;
    }

    void startWith(CallKey front) {
      start();
      for (int i = 0; i < front.length; i++) {
        add(front.tokens[i]);
      }
    }

    void add(int token) {
      if (key.length == key.tokens.length) {
        key.tokens = Arrays.copyOf(key.tokens, 2 * key.length);
      }
      key.tokens[key.length++] = token;
      key.hash = Integer.rotateLeft((key.hash ^ token) * 0x9e3779b1, 13) + 1;
    }

    /** False where the term is too large, or holds something that cannot be remembered. */
    boolean add(HeapTerm term) {
      while (room >= 0) {
        term = term.deref();
        if (term instanceof Cons cell) {
          room -= 2;
          add(CONS);
          if (!add(cell.head)) {
            return false;
          }
          term = cell.tail;
        } else {
          return term instanceof Compound compound ? addCompound(compound) : addLeaf(term);
        }
      }
      return false;
    }

    private boolean addCompound(Compound compound) {
      room -= compound.args.length;
      add(compound.args.length << TAG_BITS | COMPOUND);
      boolean fits = room >= 0 && addLeaf(compound.name);
      for (int i = 0; fits && i < compound.args.length; i++) {
        fits = add(compound.args[i]);
      }
      return fits;
    }

    private boolean addLeaf(HeapTerm term) {
      if (term instanceof Atom atom && atom.code >>> (Integer.SIZE - TAG_BITS) == 0) {
        add((int) atom.code << TAG_BITS | SHORT_ATOM);
      } else if (term instanceof Int number && number.value == (short) number.value) {
        add((int) number.value << TAG_BITS | INTEGER);
      } else if (term instanceof Var variable) {
        return addVariable(variable);
      } else if (isPlain(term)) {
        Integer known = constants.putIfAbsent(term, constants.size());
        add((known == null ? constants.size() - 1 : known) << TAG_BITS | CONSTANT);
      } else {
        return false;
      }
      return true;
    }

    private boolean addVariable(Var variable) {
      int index = 0;
      while (index < variableCount && variables[index] != variable) {
        index++;
      }
      if (index == MOST_VARIABLES || variable instanceof DifVariable) {
        return false;
      } else if (index == variableCount) {
        variables[variableCount++] = variable;
      }
      add(index << TAG_BITS | VARIABLE);
      return true;
    }

    /** The unbound variables of the call, in order of appearance. */
    Var[] variables() {
      Var[] found = new Var[variableCount];
      System.arraycopy(variables, 0, found, 0, variableCount);
      return found;
    }

    /** A copy of the key that stays as it is. */
    CallKey keep() {
      return new CallKey(Arrays.copyOf(key.tokens, key.length), key.length, key.hash);
    }

    long bytes() {
      return 200L * constants.size();
    }
  }
}
