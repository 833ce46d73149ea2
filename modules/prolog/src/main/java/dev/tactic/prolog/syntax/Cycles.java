package dev.tactic.prolog.syntax;

import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Struct;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.LongConsumer;

/** Finds where a term contains itself. */
public final class Cycles {
  /** A term that a plain walk finishes in this many steps has no cycle, and needs no table. */
  private static final int QUICK_STEPS = 200_000;

  private enum State {
    OPEN,
    REENTERED,
    CLOSED
  }

  private static final class Visit {
    final Struct term;
    int nextArg;

    Visit(Struct term) {
      this.term = term;
    }
  }

  private Cycles() {}

  /** Subterms such that every cycle passes through one of them; none for a finite term. */
  public static List<Struct> entries(HeapTerm term) {
    return entries(term, work -> {});
  }

  /** As {@link #entries(Value)}, and reports its work in inferences. */
  public static List<Struct> entries(HeapTerm term, LongConsumer charge) {
    List<Struct> entries = new ArrayList<>();
    if (!(term.deref() instanceof Struct root) || isSmall(root, charge)) {
      return entries;
    }
    IdentityHashMap<Struct, State> states = new IdentityHashMap<>();
    ArrayDeque<Visit> path = new ArrayDeque<>();
    states.put(root, State.OPEN);
    path.push(new Visit(root));
    while (!path.isEmpty()) {
      charge.accept(1);
      Visit visit = path.element();
      if (visit.nextArg == visit.term.arity()) {
        states.put(path.pop().term, State.CLOSED);
      } else if (visit.term.arg(visit.nextArg++).deref() instanceof Struct child) {
        State state = states.get(child);
        if (state == null) {
          states.put(child, State.OPEN);
          path.push(new Visit(child));
        } else if (state == State.OPEN) {
          states.put(child, State.REENTERED);
          entries.add(child);
        }
      }
    }
    return entries;
  }

  private static boolean isSmall(Struct root, LongConsumer charge) {
    ArrayDeque<Struct> pending = new ArrayDeque<>();
    pending.push(root);
    int steps = 0;
    while (!pending.isEmpty() && steps < QUICK_STEPS) {
      Struct term = pending.pop();
      steps += term.arity();
      for (int i = 0; i < term.arity(); i++) {
        if (term.arg(i).deref() instanceof Struct child) {
          pending.push(child);
        }
      }
    }
    charge.accept(steps / 8);
    return pending.isEmpty();
  }
}
