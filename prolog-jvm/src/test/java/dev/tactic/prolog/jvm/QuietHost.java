package dev.tactic.prolog.jvm;

import dev.tactic.prolog.Host;
import dev.tactic.prolog.Location;

/** A host whose draws and clock are always the same. */
final class QuietHost implements Host {
  @Override
  public long draw(long bound, Location at) {
    return 0;
  }

  @Override
  public double drawFraction(Location at) {
    return 0.5;
  }

  @Override
  public double readClock(Location at) {
    return 0;
  }
}
