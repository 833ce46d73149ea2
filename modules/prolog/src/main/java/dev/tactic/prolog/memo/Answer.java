package dev.tactic.prolog.memo;

import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.Compound;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.limits.MemorySizes;
import dev.tactic.prolog.unification.Bindings;
import dev.tactic.prolog.unification.StoredTerm;
import dev.tactic.prolog.unification.TermCopier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What an answer binds the variables of its call to. */
final class Answer {
  private static final long[] NO_ORIGINS = {};

  /** For each variable of the call, its value; null where it stayed unbound. */
  private final @Nullable HeapTerm[] values;

  /**
   * For each placeholder in the values: the index of one of the call's variables, or for a variable
   * that the call made, minus one minus the number of variables that it made before.
   */
  private final long[] origins;

  final long bytes;

  private Answer(@Nullable HeapTerm[] values, long[] origins, long bytes) {
    this.values = values;
    this.origins = origins;
    this.bytes = bytes + MemorySizes.SMALL_OBJECT + MemorySizes.ofArray(values.length);
  }

  /**
   * The present bindings of these variables, or null where they cannot be remembered.
   *
   * @param firstSerial that of the first variable made in the search for this answer
   */
  static @Nullable Answer of(Var[] variables, long firstSerial) {
    @Nullable HeapTerm[] values = new HeapTerm[variables.length];
    boolean atomic = true;
    int size = 0;
    for (int i = 0; i < values.length; i++) {
      if (variables[i].binding != null) {
        HeapTerm value = variables[i].deref();
        size = Bindings.size(value, size);
        if (size > Struct.SMALL || !isPlain(value)) {
          return null;
        }
        values[i] = value;
        atomic &= !(value instanceof Struct || value instanceof Var);
      }
    }
    return atomic ? new Answer(values, NO_ORIGINS, 0) : stored(values, variables, firstSerial);
  }

  private static boolean isPlain(HeapTerm term) {
    if (!(term instanceof Struct struct)) {
      return term instanceof Var || CallKey.isPlain(term);
    }
    boolean plain = true;
    for (int i = 0; plain && i < struct.arity(); i++) {
      plain = isPlain(struct.arg(i).deref());
    }
    return plain;
  }

  private static @Nullable Answer stored(
      @Nullable HeapTerm[] values, Var[] variables, long firstSerial) {
    HeapTerm[] all = new HeapTerm[values.length];
    for (int i = 0; i < all.length; i++) {
      HeapTerm value = values[i];
      all[i] = value == null ? Atom.NIL : value;
    }
    List<Var> unbound = new ArrayList<>();
    StoredTerm stored = StoredTerm.of(new Compound(Atom.COMMA, all), null, unbound);
    long[] origins = new long[unbound.size()];
    for (int i = 0; i < origins.length; i++) {
      int index = Arrays.asList(variables).indexOf(unbound.get(i));
      long earlier = unbound.get(i).serial - firstSerial;
      if (index < 0 && earlier < 0) {
        // The search for an earlier answer made it.
        return null;
      }
      origins[i] = index < 0 ? -1 - earlier : index;
    }
    for (int i = 0; i < all.length; i++) {
      values[i] = values[i] == null ? null : ((Compound) stored.term).args[i];
    }
    return new Answer(values, origins, stored.bytes() + 32L * origins.length);
  }

  /** Binds the variables of a variant call. New variables are numbered as the search would. */
  void bind(Var[] variables, Bindings bindings) {
    TermCopier copier = origins.length == 0 ? null : copier(variables, bindings.nextSerial);
    for (int i = 0; i < values.length; i++) {
      HeapTerm value = values[i];
      if (value != null) {
        bindings.unify(variables[i], copier == null ? value : copier.copy(value));
      }
    }
  }

  private TermCopier copier(Var[] variables, long firstSerial) {
    Var[] made = new Var[origins.length];
    for (int i = 0; i < made.length; i++) {
      made[i] =
          origins[i] < 0 ? new Var(firstSerial - 1 - origins[i]) : variables[(int) origins[i]];
    }
    return new TermCopier(null, true) {
      @Override
      protected HeapTerm replace(Var placeholder) {
        return made[(int) placeholder.serial];
      }
    };
  }
}
