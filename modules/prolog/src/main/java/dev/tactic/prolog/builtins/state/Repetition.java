package dev.tactic.prolog.builtins.state;

import dev.tactic.prolog.machine.BuiltinAnswers;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.unification.Bindings;

/**
 * The answers of {@code repeat/0}. Once a round has changed nothing, every later round is the same
 * and the loop cannot end. Where calls are remembered, those rounds are counted without being run,
 * so the limit is met at once, and at the same goal.
 */
final class Repetition implements BuiltinAnswers {
  /** The loop must first have used one part in this many of the limit. */
  private static final int PARTS = 512;

  private final Machine machine;
  private long changes = -1;
  private long idleSince;
  private long lastRound;
  private long lastLength;

  Repetition(Machine machine) {
    this.machine = machine;
  }

  @Override
  public boolean hasNext() {
    return true;
  }

  @Override
  public boolean tryNext() {
    Bindings bindings = machine.bindings;
    long now = bindings.effects + machine.database.generation + machine.assignments;
    long round = bindings.work() - lastRound;
    long idle = bindings.work() - idleSince;
    if (now != changes || round <= 0 || round != lastLength) {
      changes = now;
      lastLength = round;
      idleSince = bindings.work();
    } else if (!bindings.canAfford(PARTS * idle) && maySkip()) {
      if (machine.luckHasEnded) {
        throw Machine.lackOfLuck();
      }
      // The last two rounds are really run.
      for (long rounds = Long.highestOneBit(PARTS * idle / round); rounds > 0; rounds /= 2) {
        while (bindings.canAfford((rounds + 2) * round)) {
          bindings.skip(rounds * round);
        }
      }
    }
    lastRound = bindings.work();
    return true;
  }

  private boolean maySkip() {
    return machine.host.remembersCalls() && machine.deadline.get() == null;
  }

  @Override
  public Runnable save() {
    return () -> changes = -1;
  }
}
