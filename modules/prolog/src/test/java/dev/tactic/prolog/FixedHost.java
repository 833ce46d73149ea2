package dev.tactic.prolog;

/** A host without chance or time, and with limits low enough to reach in a test. */
public class FixedHost implements Host {
  @Override
  public long draw(long bound, Location at) {
    return bound / 2;
  }

  @Override
  public double drawFraction(Location at) {
    return 0.5;
  }

  @Override
  public double readClock(Location at) {
    return 1e9;
  }

  @Override
  public Limits limits() {
    return new Limits(10_000_000, 64L << 20);
  }
}
