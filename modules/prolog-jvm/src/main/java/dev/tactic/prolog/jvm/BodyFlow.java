package dev.tactic.prolog.jvm;

import dev.tactic.prolog.machine.Instruction;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The instructions that can follow one of a body, and what is known before each of them. */
final class BodyFlow {
  /** Each instruction comes before all that it can jump to. */
  final List<Instruction> order = new ArrayList<>();

  private final Map<Instruction, BitSet> live = new HashMap<>();

  BodyFlow(Instruction start) {
    // Jumps only go forward. A body may be too long for recursion.
    ArrayDeque<Instruction> pending = new ArrayDeque<>();
    pending.push(start);
    while (!pending.isEmpty()) {
      Instruction goal = pending.element();
      if (isDone(goal)) {
        pending.pop();
      } else if (branches(goal) && !isDone(goal.alternative)) {
        pending.push(goal.alternative);
      } else if (!isDone(goal.next)) {
        pending.push(goal.next);
      } else {
        finish(goal);
      }
    }
    Collections.reverse(order);
  }

  private boolean isDone(Instruction goal) {
    return !goal.isInBody || live.containsKey(goal);
  }

  private static boolean branches(Instruction goal) {
    return goal.operation == Instruction.TRY || goal.operation == Instruction.TEST;
  }

  private void finish(Instruction goal) {
    SlotUse use = SlotUse.of(goal);
    BitSet needed = (BitSet) live(goal.next).clone();
    needed.andNot(use.writes);
    needed.or(use.reads);
    if (branches(goal)) {
      needed.or(live(goal.alternative));
    }
    live.put(goal, needed);
    order.add(goal);
  }

  /** The slots whose values this instruction or a later one reads. */
  BitSet live(Instruction goal) {
    return live.getOrDefault(goal, new BitSet());
  }
}
