package dev.tactic.players.seats;

import dev.tactic.players.SeededHost;
import dev.tactic.prolog.Caveat;
import dev.tactic.prolog.Debugger;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.Limits;
import dev.tactic.prolog.Location;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A host that notes what another host tells a program, so that a move can be made over again. */
public class RecordingHost implements Host {
  /** No draw gives this. */
  private static final long END_OF_LUCK = -1;

  private Host host;
  private Luck luck = new Luck();

  /** During a replay: where to turn when the recording runs out. */
  private @Nullable Host reserve;

  public RecordingHost(Host host) {
    this.host = host;
  }

  /** Turns to another host from now on, and gives this luck before any of that host's. */
  protected void redirect(Host other, Luck first) {
    host = other;
    luck = first;
  }

  /** Starts a new recording, which grows until the next one starts. A replay keeps its own. */
  public Luck record() {
    if (reserve == null) {
      luck = new Luck();
    }
    return luck;
  }

  /** Runs the work in silence with what was recorded, and leaves the host's dice alone. */
  public <T> T replay(Luck past, Supplier<T> work) {
    Luck present = luck;
    luck = new Luck(past.values());
    reserve = new SeededHost(0);
    try {
      return work.get();
    } finally {
      reserve = null;
      luck = present;
    }
  }

  private Host source() {
    return reserve == null ? host : reserve;
  }

  // An experiment may ask for other luck than was recorded, so each value is fitted to its
  // question.
  @Override
  public long draw(long bound, @Nullable Location at) {
    return Math.floorMod(luck.next((double) bound, at, () -> source().draw(bound, at)), bound);
  }

  @Override
  public double drawFraction(@Nullable Location at) {
    double value = real(at, () -> source().drawFraction(at));
    return value > Double.MIN_NORMAL && value < 1 ? value : source().drawFraction(at);
  }

  @Override
  public double readClock(@Nullable Location at) {
    return real(at, () -> source().readClock(at));
  }

  private double real(@Nullable Location at, DoubleSupplier source) {
    return Double.longBitsToDouble(
        luck.next(
            Double.POSITIVE_INFINITY, at, () -> Double.doubleToLongBits(source.getAsDouble())));
  }

  @Override
  public void print(String text) {
    source().print(text);
  }

  @Override
  public void printError(String text) {
    source().printError(text);
  }

  @Override
  public void caveat(Caveat caveat) {
    luck.caveats().add(caveat);
    source().caveat(caveat);
  }

  @Override
  public Optional<Debugger> debugger() {
    return source().debugger();
  }

  @Override
  public boolean remembersCalls() {
    return host.remembersCalls();
  }

  @Override
  public boolean foldsChance() {
    return host.foldsChance();
  }

  /** The answer is a part of the luck, so that a replay gets the same. */
  @Override
  public boolean endsLuck() {
    return luck.next(
            1, luck.lastCall(), () -> mayEndLuck() && source().endsLuck() ? END_OF_LUCK : 0)
        == END_OF_LUCK;
  }

  protected boolean mayEndLuck() {
    return true;
  }

  @Override
  public long stopwatchNanos() {
    return host.stopwatchNanos();
  }

  @Override
  public Limits limits() {
    return host.limits();
  }

  @Override
  public void progress(String status) {
    host.progress(status);
  }

  @Override
  public boolean interrupted() {
    return host.interrupted();
  }
}
