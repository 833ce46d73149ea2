package dev.tactic.prolog.builtins.support;

import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.Cons;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.errors.Errors;
import dev.tactic.prolog.machine.Machine;
import java.util.List;

/**
 * The cells of a list, counted.
 *
 * @param end what follows them: {@code []}, a variable, another term, or a cell if they form a ring
 */
public record ListSpine(int length, HeapTerm end) {
  /** Following this many cells costs about what one call does. */
  public static final int CELLS_PER_INFERENCE = 8;

  private static final int BYTES_PER_CELL = 24;

  /** Finds a ring by Brent's method: a marker that moves up at each power of two. */
  public static ListSpine of(Machine machine, HeapTerm list) {
    HeapTerm rest = list.deref();
    HeapTerm marker = rest;
    int length = 0;
    while (rest instanceof Cons cell) {
      rest = cell.tail.deref();
      length++;
      if (rest == marker) {
        break;
      } else if ((length & (length - 1)) == 0) {
        marker = rest;
      }
    }
    machine.charge(length / CELLS_PER_INFERENCE);
    return new ListSpine(length, rest);
  }

  public boolean isProper() {
    return end.equals(Atom.NIL);
  }

  /** The spine of a list that may end in a variable. */
  public static ListSpine ofPartial(Machine machine, HeapTerm list) {
    ListSpine spine = of(machine, list);
    if (!spine.isProper() && !(spine.end instanceof Var)) {
      throw Errors.type("list", list.deref());
    }
    return spine;
  }

  /** The items of what must be a proper list, dereferenced. */
  public static HeapTerm[] items(Machine machine, HeapTerm list) {
    ListSpine spine = ofPartial(machine, list);
    Arguments.bound(spine.end);
    HeapTerm[] items = new HeapTerm[spine.length];
    HeapTerm rest = list.deref();
    for (int i = 0; i < items.length; i++) {
      items[i] = ((Cons) rest).head.deref();
      rest = ((Cons) rest).tail.deref();
    }
    return items;
  }

  /** Pays for a new list, whose items take this many bytes each. */
  public static void reserve(Machine machine, long length, int bytesPerItem) {
    machine.reserve(Math.min(length, Integer.MAX_VALUE) * (BYTES_PER_CELL + bytesPerItem));
    machine.charge(length / CELLS_PER_INFERENCE);
  }

  public static HeapTerm build(Machine machine, List<? extends HeapTerm> items) {
    return build(machine, items, Atom.NIL);
  }

  public static HeapTerm build(Machine machine, List<? extends HeapTerm> items, HeapTerm tail) {
    reserve(machine, items.size(), 0);
    return Struct.list(items, tail);
  }

  /** The items of a proper list. Anything else stops the query. */
  public static HeapTerm[] usual(Machine machine, HeapTerm list) {
    if (!of(machine, list).isProper()) {
      throw Refusals.oddArgument(machine, list);
    }
    return items(machine, list);
  }

  /** An argument that a list is to be unified with, which must at least start as one. */
  public static HeapTerm output(HeapTerm term) {
    HeapTerm list = term.deref();
    if (!(list instanceof Var || list instanceof Cons || list.equals(Atom.NIL))) {
      throw Errors.type("list", list);
    }
    return list;
  }
}
