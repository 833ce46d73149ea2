package dev.tactic.prolog.jvm;

import dev.tactic.prolog.machine.Instruction;
import dev.tactic.prolog.machine.TermPattern;
import java.util.BitSet;
import java.util.List;

/** The slots that some patterns read before they write them, those they write, and their size. */
final class SlotUse {
  final BitSet reads = new BitSet();
  final BitSet writes = new BitSet();
  int nodes;

  SlotUse(List<TermPattern> patterns) {
    add(patterns);
    // On any path through a clause, a slot is written once.
    reads.andNot(writes);
  }

  static SlotUse of(Instruction goal) {
    SlotUse use =
        new SlotUse(
            goal.step != null
                ? goal.step.patterns()
                : goal.args != null ? goal.args.asList() : List.of());
    if (goal.operation == Instruction.TRY) {
      if (goal.slot >= 0) {
        use.writes.set(goal.slot);
      }
    } else if (goal.operation == Instruction.COMMIT
        || goal.operation == Instruction.LOCAL_CUT
        || goal.operation == Instruction.SOFT_CUT) {
      use.reads.set(goal.slot);
    }
    return use;
  }

  private void add(List<TermPattern> patterns) {
    for (TermPattern pattern : patterns) {
      nodes++;
      if (pattern.reads >= 0) {
        reads.set(pattern.reads);
      } else if (pattern.writes >= 0) {
        writes.set(pattern.writes);
      }
      add(pattern.parts());
    }
  }
}
