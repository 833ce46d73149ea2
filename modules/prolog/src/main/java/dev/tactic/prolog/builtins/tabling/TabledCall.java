package dev.tactic.prolog.builtins.tabling;

import dev.tactic.prolog.data.Blob;
import dev.tactic.prolog.database.Predicate;
import dev.tactic.prolog.machine.Machine;

/** One call of a tabled predicate, with the counters as they stood when it began. */
final class TabledCall extends Blob {
  final AnswerTable table;

  /** The count of work at which the call's answers begin, whichever way its table was filled. */
  long workAtAnswers;

  final long firstVariable;
  final long effects;
  private final long stateUses;
  final long readClock;
  final long globalReads;
  final long writes;

  /** What the tables that it called have taken to fill, which is not its own table's cost. */
  long calleesWork;

  long calleesVariables;

  /** Whether every table that it called is a lasting one. */
  boolean calleesLast = true;

  /**
   * Notes the counters.
   *
   * @param effects the count of impure steps, without those of tabling itself
   */
  TabledCall(AnswerTable table, Machine machine, long effects) {
    this.table = table;
    this.effects = effects;
    workAtAnswers = machine.bindings.work();
    firstVariable = machine.bindings.nextSerial;
    stateUses = stateUses(machine);
    globalReads = machine.store.programReads;
    writes = machine.database.writes;
    readClock = table.status == AnswerTable.Status.RUNNING ? ++machine.database.readClock : 0;
  }

  /** A sum of counters that only go up. */
  private static long stateUses(Machine machine) {
    return machine.store.programUses + machine.database.generation + machine.draws;
  }

  /** Whether filling its table has read or changed facts or global variables, or used chance. */
  boolean hasUsedState(Machine machine) {
    for (Predicate predicate : machine.database.everRead) {
      if (predicate.lastRead >= readClock) {
        return true;
      }
    }
    return stateUses(machine) != stateUses;
  }
}
