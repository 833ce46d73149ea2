package dev.tactic.players.keyboard.terminal;

import dev.tactic.players.Program;
import dev.tactic.players.SeededHost;
import dev.tactic.prolog.Caveat;
import dev.tactic.prolog.Debugger;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.Limits;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.Source;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * What the program sees during one response. It keeps the output, and notes or repeats the luck.
 */
final class TerminalHost implements Host {
  /** After this many polls without output, of some 30,000 inferences each, the typist looks. */
  private static final int SILENT_POLLS = 3;

  /** A program that draws without end must not fill the heap. */
  private static final int MOST_LUCK = 1 << 22;

  final StringBuilder output = new StringBuilder();
  final Set<Caveat> caveats = new LinkedHashSet<>();

  /** Told of each piece of output, after it was added. */
  Runnable onPrint = () -> {};

  @Nullable Debugger debugger;

  private final Program program;
  private Typist typist = new Typist(new SeededHost(0), Long.MAX_VALUE, text -> false);
  private long[] luck = new long[0];
  private int used;
  private double outcomes;
  private @Nullable Location luckAt;
  private boolean repeats;
  private int polls;
  private boolean sawEnough;

  TerminalHost(Program program) {
    this.program = program;
  }

  /** Starts a response, with the luck of an earlier one or, for null, the typist's own. */
  void begin(Typist typist, long @Nullable [] past) {
    this.typist = typist;
    repeats = past != null;
    luck = past == null ? new long[0] : past;
    used = 0;
    outcomes = 1;
    luckAt = null;
    polls = 0;
    sawEnough = false;
    output.setLength(0);
    caveats.clear();
  }

  /** The moment that this response has led to. */
  Moment after(Moment before, String line) {
    return new Moment(before, line, Arrays.copyOf(luck, used), outcomes, luckAt);
  }

  /** Whether the luck was too long to keep, so that this response cannot be repeated. */
  boolean lostLuck() {
    return used == MOST_LUCK;
  }

  /** Whether the run was interrupted because the typist had seen enough. */
  boolean sawEnough() {
    return sawEnough;
  }

  private long told(double ways, @Nullable Location at, LongSupplier source) {
    luckAt = at;
    outcomes *= ways;
    if (repeats && used < luck.length) {
      return luck[used++];
    }
    long value = source.getAsLong();
    if (used < MOST_LUCK) {
      luck = used < luck.length ? luck : Arrays.copyOf(luck, Math.max(4, 2 * used));
      repeats = false;
      luck[used++] = value;
    }
    return value;
  }

  @Override
  public long draw(long bound, @Nullable Location at) {
    return told((double) bound, at, () -> typist.host().draw(bound, at));
  }

  @Override
  public double drawFraction(@Nullable Location at) {
    return Double.longBitsToDouble(
        told(
            Double.POSITIVE_INFINITY,
            at,
            () -> Double.doubleToLongBits(typist.host().drawFraction(at))));
  }

  @Override
  public double readClock(@Nullable Location at) {
    return Double.longBitsToDouble(
        told(
            Double.POSITIVE_INFINITY,
            at,
            () -> Double.doubleToLongBits(typist.host().readClock(at))));
  }

  @Override
  public Limits limits() {
    Limits own = program.limits();
    return own.withInferences(Math.min(own.inferences(), typist.mostInferences()));
  }

  @Override
  public void print(String text) {
    output.append(text);
    polls = 0;
    onPrint.run();
  }

  /** The polls are counted in inferences, so a run is cut at the same point on every machine. */
  @Override
  public boolean interrupted() {
    if (++polls == SILENT_POLLS) {
      sawEnough = typist.hasSeenEnough().test(output.toString());
    }
    return sawEnough || typist.host().interrupted();
  }

  @Override
  public boolean remembersCalls() {
    return typist.host().remembersCalls();
  }

  @Override
  public Optional<Debugger> debugger() {
    return Optional.ofNullable(debugger);
  }

  @Override
  public void caveat(Caveat caveat) {
    caveats.add(caveat);
  }

  @Override
  public Optional<Source> find(String name, @Nullable Source from) {
    return program.finder().find(name, from);
  }
}
