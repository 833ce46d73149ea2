package dev.tactic.prolog.compiler;

import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.Cons;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.machine.ArgumentPatterns;
import dev.tactic.prolog.machine.TermPattern;
import dev.tactic.prolog.unification.StoredTerm;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The variables of a clause that is being compiled: their slots, and which of them have a value by
 * this point. The first slots hold the arguments of the call, and are never overwritten.
 */
final class VariableSlots {
  private static final int PATTERN_DEPTH = 100;
  private static final int NO_SLOT = -1;

  /** Whether the terms were built at run time, so that their variables need no slots. */
  final boolean live;

  private final int[] occurrences;
  private final int[] slots;
  private BitSet seen = new BitSet();
  private int slotCount;
  private int cells;

  /** For each variable's slot, the {@link #cells} count at its latest read. */
  private final Map<Integer, Integer> lastReads = new HashMap<>();

  private final BitSet controlSlots = new BitSet();

  private VariableSlots(boolean live, int[] occurrences, int arity) {
    this.live = live;
    this.occurrences = occurrences;
    this.slots = new int[occurrences.length];
    this.slotCount = arity;
    Arrays.fill(slots, NO_SLOT);
  }

  static VariableSlots ofLiveGoal() {
    return new VariableSlots(true, new int[0], 0);
  }

  static VariableSlots of(StoredTerm clause, int arity) {
    return new VariableSlots(false, count(clause.term, clause.variableCount), arity);
  }

  /**
   * Even, which costs no memory, and leaves {@code ArgumentPatterns.allocate} few sizes to tell
   * apart.
   */
  int slotCount() {
    return (slotCount + 1) & ~1;
  }

  /** How many nodes have been compiled: a measure of the work that running them takes. */
  int cells() {
    return cells;
  }

  /** A slot for a choice point or a bag. */
  int newSlot() {
    controlSlots.set(slotCount);
    return slotCount++;
  }

  /** The slots that code compiled after this count of {@link #cells} may read. Jumps go forward. */
  int[] neededAfter(int cellCount) {
    BitSet needed = (BitSet) controlSlots.clone();
    for (Map.Entry<Integer, Integer> read : lastReads.entrySet()) {
      if (read.getValue() > cellCount) {
        needed.set(read.getKey());
      }
    }
    int[] numbers = new int[needed.cardinality()];
    for (int i = 0, slot = needed.nextSetBit(0); slot >= 0; slot = needed.nextSetBit(slot + 1)) {
      numbers[i++] = slot;
    }
    return numbers;
  }

  /** Lets a new variable live in an argument's slot. True if the argument then needs no match. */
  boolean adoptArgument(HeapTerm argument, int index) {
    if (!isUnseen(argument)) {
      return false;
    }
    int variable = (int) ((Var) argument).serial;
    slots[variable] = index;
    seen.set(variable);
    return true;
  }

  boolean isUnseen(HeapTerm term) {
    return !live && term instanceof Var variable && !seen.get((int) variable.serial);
  }

  BitSet save() {
    return (BitSet) seen.clone();
  }

  void restore(BitSet saved) {
    seen = (BitSet) saved.clone();
  }

  /** Patterns that create the new variables which a branching goal shares with its outside. */
  List<TermPattern> introduceShared(HeapTerm goal) {
    List<TermPattern> introduced = new ArrayList<>();
    int[] inside = live ? occurrences : count(goal, occurrences.length);
    for (int variable = 0; variable < inside.length; variable++) {
      if (inside[variable] > 0 && inside[variable] < occurrences[variable] && !seen.get(variable)) {
        introduced.add(variable(variable));
      }
    }
    return introduced;
  }

  TermPattern[] arguments(HeapTerm goal) {
    return goal instanceof Struct struct ? parts(struct, 0) : new TermPattern[0];
  }

  TermPattern pattern(HeapTerm term) {
    return pattern(term, 0);
  }

  private TermPattern pattern(HeapTerm term, int depth) {
    cells++;
    term = term.deref();
    if (!(term instanceof Var || term instanceof Struct)) {
      return new TermPattern.Constant(term);
    }
    if (live) {
      return new TermPattern.Live(term);
    }
    if (!(term instanceof Struct struct)) {
      return variable((int) ((Var) term).serial);
    }
    if (struct.isFrozen()) {
      return new TermPattern.Stored(struct, ArgumentPatterns.NONE);
    }
    if (depth == PATTERN_DEPTH) {
      return deep(struct);
    }
    TermPattern[] parts = parts(struct, depth + 1);
    return struct instanceof Cons
        ? new TermPattern.ListCell(parts[0], parts[1])
        : new TermPattern.Structure(struct.name(), new ArgumentPatterns(parts));
  }

  private TermPattern[] parts(Struct struct, int depth) {
    TermPattern[] parts = new TermPattern[struct.arity()];
    for (int i = 0; i < parts.length; i++) {
      parts[i] = pattern(struct.arg(i), depth);
    }
    return parts;
  }

  private TermPattern variable(int variable) {
    if (seen.get(variable)) {
      lastReads.put(slots[variable], cells);
      return new TermPattern.Seen(slots[variable]);
    }
    if (occurrences[variable] == 1) {
      return TermPattern.Anonymous.INSTANCE;
    }
    seen.set(variable);
    if (slots[variable] == NO_SLOT) {
      slots[variable] = slotCount++;
    }
    return new TermPattern.First(slots[variable]);
  }

  private TermPattern deep(Struct struct) {
    int[] inside = count(struct, occurrences.length);
    TermPattern absent = new TermPattern.Constant(Atom.NIL);
    TermPattern[] variables = new TermPattern[inside.length];
    for (int variable = 0; variable < inside.length; variable++) {
      variables[variable] = inside[variable] == 0 ? absent : variable(variable);
    }
    cells += variables.length;
    return new TermPattern.Stored(struct, new ArgumentPatterns(variables));
  }

  private static int[] count(HeapTerm term, int variableCount) {
    int[] counts = new int[variableCount];
    if (variableCount == 0) {
      return counts;
    }
    ArrayDeque<HeapTerm> pending = new ArrayDeque<>();
    pending.push(term);
    while (!pending.isEmpty()) {
      HeapTerm next = pending.pop();
      if (next instanceof Var variable) {
        counts[(int) variable.serial]++;
      } else if (next instanceof Struct struct && !struct.isFrozen()) {
        for (int i = 0; i < struct.arity(); i++) {
          pending.push(struct.arg(i));
        }
      }
    }
    return counts;
  }
}
