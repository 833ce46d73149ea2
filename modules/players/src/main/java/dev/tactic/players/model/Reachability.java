package dev.tactic.players.model;

import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.calls.CallGraph;
import java.util.AbstractSet;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Set;

/**
 * Which of a program's predicates each may come to call. A pair takes one bit, so a large program
 * fits.
 */
final class Reachability {
  private final CallGraph graph;

  /** The program's own in the order of the text, and then all others that are called. */
  private final List<Indicator> predicates;

  private final int ownCount;
  private final BitSet[] byNumber;
  private final Map<Indicator, Integer> numbers = new HashMap<>();
  private final Map<Indicator, BitSet> reached = new HashMap<>();

  Reachability(CallGraph graph) {
    this.graph = graph;
    Set<Indicator> all = new LinkedHashSet<>(graph.predicates());
    ownCount = all.size();
    all.addAll(graph.called());
    predicates = List.copyOf(all);
    predicates.forEach(predicate -> numbers.put(predicate, numbers.size()));
    calleesFirst().forEach(this::bits);
    byNumber = predicates.stream().map(this::bits).toArray(BitSet[]::new);
  }

  /** A depth-first walk's order of finishing, in which most predicates find their callees known. */
  private List<Indicator> calleesFirst() {
    List<Indicator> order = new ArrayList<>();
    Map<Indicator, Iterator<Indicator>> begun = new HashMap<>();
    ArrayDeque<Indicator> open = new ArrayDeque<>(predicates);
    Set<Indicator> finished = new HashSet<>();
    while (!open.isEmpty()) {
      Iterator<Indicator> callees =
          begun.computeIfAbsent(open.element(), caller -> graph.callees(caller).iterator());
      if (callees.hasNext()) {
        Indicator callee = callees.next();
        if (!begun.containsKey(callee)) {
          open.push(callee);
        }
      } else if (finished.add(open.element())) {
        order.add(open.pop());
      } else {
        open.pop();
      }
    }
    return order;
  }

  private BitSet bits(Indicator start) {
    BitSet bits = reached.get(start);
    if (bits == null) {
      bits = new BitSet();
      ArrayDeque<Indicator> pending = new ArrayDeque<>(graph.callees(start));
      while (!pending.isEmpty()) {
        Indicator next = pending.pop();
        int number = Objects.requireNonNull(numbers.get(next));
        if (!bits.get(number)) {
          bits.set(number);
          BitSet known = reached.get(next);
          if (known != null) {
            bits.or(known);
          } else {
            pending.addAll(graph.callees(next));
          }
        }
      }
      reached.put(start, bits);
    }
    return bits;
  }

  /** A predicate, and then the program's own that it may call, in the order of the text. */
  Set<Indicator> from(Indicator start) {
    BitSet bits = bits(start);
    int self = numbers.getOrDefault(start, -1);
    return new AbstractSet<>() {
      @Override
      public boolean contains(Object other) {
        int number = numbers.getOrDefault(other, ownCount);
        return start.equals(other) || (number < ownCount && bits.get(number));
      }

      @Override
      public int size() {
        return bits.get(0, ownCount).cardinality()
            + (self >= 0 && self < ownCount && bits.get(self) ? 0 : 1);
      }

      @Override
      public Iterator<Indicator> iterator() {
        return new Iterator<>() {
          private int number = -1;

          @Override
          public boolean hasNext() {
            return number < ownCount;
          }

          @Override
          public Indicator next() {
            if (!hasNext()) {
              throw new NoSuchElementException();
            }
            Indicator present = number < 0 ? start : predicates.get(number);
            do {
              number = bits.nextSetBit(number + 1);
            } while (number >= 0 && number == self);
            number = number < 0 ? ownCount : number;
            return present;
          }
        };
      }
    };
  }

  /** The program's own predicates that may call this one, and that it never calls back. */
  List<Indicator> above(Indicator callee) {
    int number = numbers.getOrDefault(callee, ownCount);
    List<Indicator> above = new ArrayList<>();
    for (int caller = 0; number < ownCount && caller < ownCount; caller++) {
      if (byNumber[caller].get(number) && !byNumber[number].get(caller)) {
        above.add(predicates.get(caller));
      }
    }
    return above;
  }
}
