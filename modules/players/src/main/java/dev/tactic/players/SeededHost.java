package dev.tactic.players;

import dev.tactic.game.Dice;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.Location;
import org.jspecify.annotations.Nullable;

/**
 * A host whose chance and clock follow from a seed, so that a game repeats on any machine. It drops
 * what a program prints; override {@code print} or {@code interrupted} to do more.
 */
public class SeededHost implements Host {
  private static final double EPOCH_SECONDS = 1_700_000_000;

  /** The clock moves with each reading, so that a search against a deadline ends. */
  private static final double SECONDS_PER_READING = 0.001;

  /** Where the dice and the clock stand. */
  record Luck(Dice dice, double clock) {}

  private Dice dice;
  private double clock;

  public SeededHost(long seed) {
    dice = new Dice(seed);
    clock = EPOCH_SECONDS + 1e6 * new Dice(~seed).fraction();
  }

  Luck luck() {
    return new Luck(dice.copy(), clock);
  }

  void rewind(Luck luck) {
    dice = luck.dice().copy();
    clock = luck.clock();
  }

  @Override
  public long draw(long bound, @Nullable Location at) {
    return dice.below(bound);
  }

  @Override
  public double drawFraction(@Nullable Location at) {
    return dice.fraction();
  }

  @Override
  public double readClock(@Nullable Location at) {
    clock += SECONDS_PER_READING;
    return clock;
  }

  @Override
  public boolean remembersCalls() {
    return true;
  }
}
