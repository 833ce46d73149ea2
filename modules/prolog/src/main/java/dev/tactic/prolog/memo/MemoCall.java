package dev.tactic.prolog.memo;

import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.machine.Frame;
import dev.tactic.prolog.machine.Machine;

/**
 * A call that was looked up: what it takes to answer it from memory, or to compute it after all.
 */
final class MemoCall {
  final CallMemo memo;
  final Machine machine;
  final CallTable table;
  final Payoff payoff;
  final int level;
  final HeapTerm[] args;
  final Var[] variables;
  final Frame continuation;

  /** The dynamic predicates that its key names, and their states at the call. */
  final Reads reads;

  final DynamicStates.State[] states;
  final long codeVersion;
  final int mode;

  MemoCall(
      CallMemo memo,
      CallTable table,
      Payoff payoff,
      HeapTerm[] args,
      DynamicStates.State[] states,
      Frame continuation) {
    this.memo = memo;
    this.table = table;
    this.payoff = payoff;
    this.args = args;
    this.states = states;
    this.continuation = continuation;
    machine = memo.machine;
    level = payoff.level;
    variables = table.writer.variables();
    reads = payoff.reads;
    mode = memo.mode();
    codeVersion = machine.database.codeVersion;
  }

  /**
   * Whether the program is as the call's latest answer left it, as far as the call is known to
   * depend on it.
   */
  boolean seesSameProgram(DynamicStates.State[] left) {
    return codeVersion == machine.database.codeVersion
        && mode == memo.mode()
        && table.states.areStill(reads, left);
  }
}
