package dev.tactic.players;

import dev.tactic.game.Dice;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.Location;
import java.util.function.BooleanSupplier;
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
  record State(Dice dice, double clock) {}

  private final BooleanSupplier interrupted;
  private Dice dice;
  private double clock;

  public SeededHost(long seed) {
    this(seed, () -> false);
  }

  /** One that asks every few milliseconds whether to stop the program. */
  public SeededHost(long seed, BooleanSupplier interrupted) {
    this.interrupted = interrupted;
    dice = new Dice(seed);
    clock = EPOCH_SECONDS + 1e6 * new Dice(~seed).fraction();
  }

  State state() {
    return new State(dice.copy(), clock);
  }

  void rewind(State state) {
    dice = state.dice().copy();
    clock = state.clock();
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

  @Override
  public boolean interrupted() {
    return interrupted.getAsBoolean();
  }
}
