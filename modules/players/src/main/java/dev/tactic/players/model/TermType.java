package dev.tactic.players.model;

import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Term;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * All the terms that may stand in some places of a program. Places that share a variable have one
 * type, kept by union-find. A list is a chain of pairs, so {@code [Player, Board]} keeps a type for
 * each item, while the chain of a list that a recursion walks closes into a loop.
 */
public final class TermType {
  public static final Indicator PAIR = new Indicator("[|]", 2);

  /** No board has more symbols, and copying a large table's at every call would take minutes. */
  private static final int MOST_MERGED = 200;

  private TermType parent = this;
  private final Set<Term> constants = new LinkedHashSet<>();
  private final Map<Indicator, List<TermType>> structures = new LinkedHashMap<>();
  private boolean evaluated;

  private TermType root() {
    TermType root = this;
    while (root.parent != root) {
      root.parent = root.parent.parent;
      root = root.parent;
    }
    return root;
  }

  public boolean isSame(TermType other) {
    return root() == other.root();
  }

  /** Atoms, numbers and strings, in the order in which they were met. */
  public Set<Term> constants() {
    return root().constants;
  }

  /** The compound terms, each with the types of its arguments. */
  public Map<Indicator, List<TermType>> structures() {
    return root().structures;
  }

  void markEvaluated() {
    root().evaluated = true;
  }

  /** Whether arithmetic is done with it, or it is known to be a number. */
  public boolean isNumeric() {
    return root().evaluated || constants().stream().anyMatch(Term.Int.class::isInstance);
  }

  /** The types of the arguments of this functor, which becomes one of the structures. */
  List<TermType> parts(Indicator functor) {
    return structures().computeIfAbsent(functor, absent -> fresh(functor.arity()));
  }

  static List<TermType> fresh(int count) {
    List<TermType> types = new ArrayList<>();
    while (types.size() < count) {
      types.add(new TermType());
    }
    return types;
  }

  /** Makes this a list of any length, and returns the type of its items. */
  TermType asList() {
    List<TermType> pair = parts(PAIR);
    unify(pair.get(1));
    return pair.get(0);
  }

  /** The types of a list's items, up to the end of its chain or to where that loops. */
  public List<TermType> items() {
    return chain().stream().map(link -> link.parts(PAIR).get(0)).toList();
  }

  /** Whether it is a list that may have this many items. */
  public boolean mayHaveLength(int length) {
    List<TermType> chain = chain();
    boolean loops =
        !chain.isEmpty()
            && chain.get(chain.size() - 1).parts(PAIR).get(1).structures().containsKey(PAIR);
    return loops || chain.size() == length;
  }

  private List<TermType> chain() {
    Set<TermType> links = new LinkedHashSet<>();
    TermType link = root();
    while (link.structures.containsKey(PAIR) && links.add(link)) {
      link = link.parts(PAIR).get(1).root();
    }
    return new ArrayList<>(links);
  }

  void unify(TermType other) {
    Deque<TermType> pairs = new ArrayDeque<>(List.of(this, other));
    while (!pairs.isEmpty()) {
      TermType kept = pairs.pop().root();
      TermType merged = pairs.pop().root();
      if (kept == merged) {
        continue;
      }
      merged.parent = kept;
      kept.evaluated |= merged.evaluated;
      merged.constants.stream().limit(MOST_MERGED).forEach(kept.constants::add);
      merged.structures.forEach(
          (functor, parts) -> {
            List<TermType> own = kept.structures.putIfAbsent(functor, parts);
            for (int index = 0; own != null && index < parts.size(); index++) {
              pairs.push(parts.get(index));
              pairs.push(own.get(index));
            }
          });
    }
  }
}
