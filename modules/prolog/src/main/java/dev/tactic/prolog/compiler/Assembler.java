package dev.tactic.prolog.compiler;

import dev.tactic.prolog.machine.InlineStep;
import dev.tactic.prolog.machine.Instruction;
import java.util.ArrayList;
import java.util.List;

/** Strings instructions together as they are compiled. */
final class Assembler {
  private final Instruction start = new Instruction(Instruction.JOIN);
  private final List<Instruction> goals = new ArrayList<>();
  private Instruction last = start;

  /** A place to jump to, which {@link #continueAt} gives its instructions. */
  static Instruction label() {
    return new Instruction(Instruction.JOIN);
  }

  Instruction add(Instruction goal) {
    last.next = goal;
    last = goal;
    goals.add(goal);
    return goal;
  }

  Instruction add(InlineStep step) {
    Instruction goal = add(new Instruction(Instruction.STEP));
    goal.step = step;
    return goal;
  }

  Instruction add(int operation, int slot) {
    Instruction goal = add(new Instruction(operation));
    goal.slot = slot;
    return goal;
  }

  /** Ends the current run of instructions with a jump, and starts another at the label. */
  void continueAt(Instruction jump, Instruction label) {
    last.next = jump;
    last = label;
  }

  /** The first instruction of the finished body. */
  Instruction finish(int slotCount) {
    last.next = Instruction.PROCEEDING;
    for (Instruction goal : goals) {
      goal.slotCount = slotCount;
      goal.isInBody = true;
      goal.next = skipLabels(goal.next);
      if (goal.operation == Instruction.TRY || goal.operation == Instruction.TEST) {
        goal.alternative = skipLabels(goal.alternative);
      }
    }
    return skipLabels(start);
  }

  private static Instruction skipLabels(Instruction goal) {
    while (goal.operation == Instruction.JOIN) {
      goal = goal.next;
    }
    return goal;
  }
}
