package dev.tactic.prolog.compiler;

import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.database.ClauseEntry;
import dev.tactic.prolog.machine.ArgumentPatterns;
import dev.tactic.prolog.machine.InlineStep;
import dev.tactic.prolog.machine.Machine;

/** Matches a call's arguments against a clause's head, and notices when the clause grows hot. */
final class HeadMatch extends InlineStep {
  private final ClauseEntry entry;
  private final ArgumentPatterns head;
  private int runs;

  HeadMatch(ClauseEntry entry, ArgumentPatterns head) {
    this.entry = entry;
    this.head = head;
  }

  @Override
  public boolean run(HeapTerm[] slots, Machine machine) {
    if (++runs == machine.hotClauses.threshold) {
      machine.hotClauses.speedUp(entry, head);
    }
    return head.match(slots, slots, machine.bindings);
  }
}
