package dev.tactic.prolog.builtins.tabling;

import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.unification.StoredTerm;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The finished tables that rest only on static predicates, kept from one query to the next.
 *
 * <p>A proof rests on this: a query must not be able to tell. So a table is kept only if it did not
 * call itself in a loop, where the order of answers depends on the way in. And a query that takes
 * one is charged just what filling it would have cost, with the tables that it calls.
 */
final class LastingTables {
  private static final long MOST_BYTES = 64L << 20;

  /** More than a tabled call takes beside its filling. */
  private static final long WORK_IN_RESERVE = 1_000;

  private final Machine machine;
  private final Map<StoredTerm, AnswerTable> byGoal = new HashMap<>();
  private long bytes;
  private long codeVersion;
  private boolean recordsProofs;

  LastingTables(Machine machine) {
    this.machine = machine;
  }

  /** Keeps a finished table if there is room, and says whether it did. */
  boolean keep(AnswerTable table) {
    if (!isUsable() || bytes + table.bytesHeld > MOST_BYTES) {
      return false;
    }
    bytes += byGoal.put(table.goal, table) == null ? table.bytesHeld : 0;
    return true;
  }

  /**
   * The kept table for a goal, and then those that filling it would fill too. The list is empty if
   * there is none, or if the query could not afford to fill them.
   *
   * @param present the query's own tables
   */
  List<AnswerTable> take(StoredTerm goal, Map<StoredTerm, AnswerTable> present) {
    AnswerTable wanted = isUsable() ? byGoal.get(goal) : null;
    if (wanted == null) {
      return List.of();
    }
    List<AnswerTable> taken = new ArrayList<>(List.of(wanted));
    Set<StoredTerm> seen = new HashSet<>(List.of(goal));
    long work = 0;
    long variables = 0;
    for (int next = 0; next < taken.size(); next++) {
      AnswerTable table = taken.get(next);
      work += table.work;
      variables += table.variables;
      for (AnswerTable callee : table.callees) {
        AnswerTable own = present.get(callee.goal);
        if (own != null && own.status != AnswerTable.Status.COMPLETE) {
          return List.of();
        } else if (own == null && seen.add(callee.goal)) {
          taken.add(callee);
        }
      }
    }
    if (!machine.bindings.canAfford(work + WORK_IN_RESERVE)) {
      return List.of();
    }
    machine.bindings.skip(work);
    machine.bindings.nextSerial += variables;
    return taken;
  }

  /** Whether calls cost what they did when the tables were filled. Old tables are dropped here. */
  private boolean isUsable() {
    if (codeVersion != machine.database.codeVersion || recordsProofs != machine.recorder.isOn()) {
      codeVersion = machine.database.codeVersion;
      recordsProofs = machine.recorder.isOn();
      byGoal.clear();
      bytes = 0;
    }
    return machine.host.remembersCalls()
        && !machine.runsDirective
        && !machine.usesDif
        && !machine.expectsSetarg();
  }
}
