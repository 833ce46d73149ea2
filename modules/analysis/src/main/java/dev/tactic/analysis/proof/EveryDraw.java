package dev.tactic.analysis.proof;

import dev.tactic.prolog.Host;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;

/** Asks a seat for its move once for each outcome of its random calls. */
public final class EveryDraw {
  private final ScriptedChance chance;

  public EveryDraw(BooleanSupplier interrupted) {
    chance = new ScriptedChance(interrupted, true);
  }

  /** The host to give to the seat. */
  public Host host() {
    return chance;
  }

  /** All the cells that the move gives. Where its outcomes cannot be counted, some of them. */
  public long cells(LongSupplier move) {
    long cells = 0;
    for (ScriptedChance.Run run = ScriptedChance.Run.FIRST; run != null; ) {
      chance.begin(run, 0);
      cells |= move.getAsLong();
      run = chance.obstacle() == null ? chance.following() : null;
    }
    return cells;
  }
}
