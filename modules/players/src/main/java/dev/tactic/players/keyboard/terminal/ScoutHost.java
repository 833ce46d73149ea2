package dev.tactic.players.keyboard.terminal;

import dev.tactic.players.SeededHost;
import java.util.function.BooleanSupplier;

/**
 * Seeded luck for one who needs some game and not a likely one, and so will not wait for a search
 * that tosses coins.
 */
public final class ScoutHost extends SeededHost {
  public ScoutHost(long seed) {
    super(seed);
  }

  public ScoutHost(long seed, BooleanSupplier interrupted) {
    super(seed, interrupted);
  }

  @Override
  public boolean endsLuck() {
    return true;
  }
}
