package dev.tactic.prolog.builtins.terms;

import dev.tactic.prolog.builtins.support.Arguments;
import dev.tactic.prolog.builtins.support.ListSpine;
import dev.tactic.prolog.builtins.support.Refusals;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.Cons;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Int;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.errors.Errors;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.solver.BuiltinRegistry;
import dev.tactic.prolog.unification.StandardOrder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Sorts and merges by the standard order of terms. Every sort is stable. */
public final class SortBuiltins {
  private static final int COMPARISONS_PER_INFERENCE = 4;

  private SortBuiltins() {}

  public static void install(BuiltinRegistry library) {
    library.deterministic("sort", 2, (m, args) -> sortWhole(m, args, true));
    library.deterministic("msort", 2, (m, args) -> sortWhole(m, args, false));
    library.deterministic("keysort", 2, SortBuiltins::keysort);
    library.deterministic("sort", 4, SortBuiltins::sortByKey);
    library.deterministic("$first_occurrences", 2, SortBuiltins::firstOccurrences);
    library.deterministic("$merge_sets", 6, SortBuiltins::mergeSets);
  }

  private static boolean sortWhole(Machine machine, HeapTerm[] args, boolean distinct) {
    HeapTerm[] items = ListSpine.items(machine, args[0]);
    return machine.unify(
        args[1], ListSpine.build(machine, sort(machine, items, items, 1, distinct)));
  }

  private static boolean keysort(Machine machine, HeapTerm[] args) {
    return machine.unify(
        args[1], ListSpine.build(machine, byKey(machine, ListSpine.items(machine, args[0]))));
  }

  static List<HeapTerm> byKey(Machine machine, HeapTerm[] pairs) {
    HeapTerm[] keys = new HeapTerm[pairs.length];
    for (int i = 0; i < keys.length; i++) {
      if (!(Arguments.bound(pairs[i]) instanceof Struct pair && pair.is("-", 2))) {
        throw Errors.type("pair", pairs[i]);
      }
      keys[i] = pair.arg(0);
    }
    return sort(machine, pairs, keys, 1, false);
  }

  private static boolean sortByKey(Machine machine, HeapTerm[] args) {
    HeapTerm key = args[0].deref();
    HeapTerm[] path =
        key instanceof Cons
            ? ListSpine.items(machine, key)
            : key.equals(Int.of(0)) ? new HeapTerm[0] : new HeapTerm[] {key};
    for (HeapTerm step : path) {
      if (key instanceof Cons && !(step instanceof Int)) {
        throw Refusals.oddArgument(machine, key);
      } else if (Arguments.integer(step) < 1) {
        throw Errors.domain("not_less_than_one", step);
      }
    }
    String order = Arguments.atom(args[1]).name;
    if (!List.of("@<", "@=<", "@>", "@>=", "<", "=<", ">", ">=").contains(order)) {
      throw Errors.domain("order", args[1].deref());
    }
    HeapTerm[] items = ListSpine.items(machine, args[2]);
    machine.charge((long) items.length * path.length / ListSpine.CELLS_PER_INFERENCE);
    HeapTerm[] keys = items.clone();
    for (int i = 0; i < keys.length; i++) {
      for (HeapTerm step : path) {
        keys[i] = argument(Arguments.compound(keys[i]), step);
      }
    }
    List<HeapTerm> sorted =
        sort(machine, items, keys, order.contains("<") ? 1 : -1, !order.contains("="));
    return machine.unify(args[3], ListSpine.build(machine, sorted));
  }

  private static HeapTerm argument(Struct term, HeapTerm index) {
    if (Arguments.integer(index) > term.arity()) {
      throw Errors.formal(Struct.of("existence_error", Atom.of("argument"), index, term));
    }
    return term.arg((int) Arguments.integer(index) - 1);
  }

  private static List<HeapTerm> sort(
      Machine machine, HeapTerm[] items, HeapTerm[] keys, int direction, boolean distinct) {
    int[] order = sortedIndices(machine, keys, (a, b) -> direction * machine.compare(a, b));
    List<HeapTerm> sorted = new ArrayList<>(order.length);
    for (int i = 0; i < order.length; i++) {
      if (!distinct
          || i == 0
          || !StandardOrder.identical(keys[order[i - 1]], keys[order[i]], machine.bindings)) {
        sorted.add(items[order[i]]);
      }
    }
    return sorted;
  }

  /** A merge sort of our own, so that the count of comparisons is the same on every platform. */
  private static int[] sortedIndices(Machine machine, HeapTerm[] keys, Comparator<HeapTerm> order) {
    int count = keys.length;
    int[] from = new int[count];
    int[] into = new int[count];
    for (int i = 0; i < count; i++) {
      from[i] = i;
    }
    for (int width = 1; width < count; width *= 2) {
      machine.charge(count / COMPARISONS_PER_INFERENCE);
      for (int start = 0; start < count; start += 2 * width) {
        int middle = Math.min(start + width, count);
        int end = Math.min(middle + width, count);
        for (int left = start, right = middle, next = start; next < end; next++) {
          boolean takeLeft =
              right == end
                  || (left < middle && order.compare(keys[from[left]], keys[from[right]]) <= 0);
          into[next] = takeLeft ? from[left++] : from[right++];
        }
      }
      int[] merged = into;
      into = from;
      from = merged;
    }
    return from;
  }

  private static boolean firstOccurrences(Machine machine, HeapTerm[] args) {
    HeapTerm[] items = ListSpine.items(machine, args[0]);
    // Sorting only brings equal items together, so the program never sees this order.
    int[] order =
        sortedIndices(machine, items, (a, b) -> StandardOrder.compare(a, b, machine.bindings));
    boolean[] repeated = new boolean[items.length];
    for (int i = 1; i < order.length; i++) {
      repeated[order[i]] =
          StandardOrder.identical(items[order[i - 1]], items[order[i]], machine.bindings);
    }
    List<HeapTerm> kept = new ArrayList<>();
    for (int i = 0; i < items.length; i++) {
      if (!repeated[i]) {
        kept.add(items[i]);
      }
    }
    return machine.unify(args[1], ListSpine.build(machine, kept));
  }

  /** {@code '$merge_sets'(+Left, +Right, +KeepOnlyLeft, +KeepBoth, +KeepOnlyRight, -Set)}. */
  private static boolean mergeSets(Machine machine, HeapTerm[] args) {
    HeapTerm[] left = ListSpine.usual(machine, args[0]);
    HeapTerm[] right = ListSpine.usual(machine, args[1]);
    List<HeapTerm> kept = new ArrayList<>();
    for (int i = 0, j = 0; i < left.length || j < right.length; ) {
      int order =
          i == left.length
              ? 1
              : j == right.length ? -1 : Integer.signum(machine.compare(left[i], right[j]));
      if (Arguments.integer(args[3 + order]) == 1) {
        kept.add(order <= 0 ? left[i] : right[j]);
      }
      i += order <= 0 ? 1 : 0;
      j += order >= 0 ? 1 : 0;
    }
    return machine.unify(args[5], ListSpine.build(machine, kept));
  }
}
