package dev.tactic.players.program;

import dev.tactic.players.SeededHost;
import dev.tactic.prolog.Caveat;
import dev.tactic.prolog.Debugger;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.Limits;
import dev.tactic.prolog.Location;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A host that notes what another host tells a program, so that a move can be made over again. */
public class RecordingHost implements Host {
  /** What one run was told, in order: draws as they are, fractions and times as their bits. */
  public static final class Recording {
    /** A program that draws without end must not fill the heap. */
    private static final int MOST_VALUES = 1 << 20;

    private long[] values = new long[0];
    private int length;

    private final Set<Caveat> caveats = new LinkedHashSet<>();

    /** The differences from SWI-Prolog that the run met. */
    public List<Caveat> caveats() {
      return List.copyOf(caveats);
    }

    /** Whether the run was told nothing. */
    public boolean isEmpty() {
      return length == 0;
    }

    private void add(long value) {
      if (length == MOST_VALUES) {
        return;
      }
      if (length == values.length) {
        values = Arrays.copyOf(values, Math.max(8, 2 * length));
      }
      values[length++] = value;
    }
  }

  private Host host;
  private Recording recording = new Recording();

  /** During a replay: where to turn when the recording runs out. */
  private @Nullable Host reserve;

  private int replayed;

  public RecordingHost(Host host) {
    this.host = host;
  }

  /** Turns to another host from now on. */
  void redirect(Host other) {
    host = other;
  }

  /** Starts a new recording, which grows until the next one starts. */
  public Recording record() {
    if (reserve == null) {
      recording = new Recording();
    }
    return recording;
  }

  /** Runs the work in silence with what was recorded, and leaves the host's dice alone. */
  public <T> T replay(Recording past, Supplier<T> work) {
    Recording present = recording;
    recording = past;
    replayed = 0;
    reserve = new SeededHost(0);
    try {
      return work.get();
    } finally {
      reserve = null;
      recording = present;
    }
  }

  @Override
  public long draw(long bound, @Nullable Location at) {
    if (reserve != null) {
      return hasMore() ? Math.floorMod(next(), bound) : reserve.draw(bound, at);
    }
    long value = host.draw(bound, at);
    recording.add(value);
    return value;
  }

  @Override
  public double drawFraction(@Nullable Location at) {
    if (reserve != null) {
      double value = hasMore() ? Double.longBitsToDouble(next()) : 0;
      return value > Double.MIN_NORMAL && value < 1 ? value : reserve.drawFraction(at);
    }
    return noted(host.drawFraction(at));
  }

  @Override
  public double readClock(@Nullable Location at) {
    if (reserve != null) {
      return hasMore() ? Double.longBitsToDouble(next()) : reserve.readClock(at);
    }
    return noted(host.readClock(at));
  }

  private boolean hasMore() {
    return replayed < recording.length;
  }

  private long next() {
    return recording.values[replayed++];
  }

  private double noted(double value) {
    recording.add(Double.doubleToLongBits(value));
    return value;
  }

  @Override
  public void print(String text) {
    if (reserve == null) {
      host.print(text);
    }
  }

  @Override
  public void printError(String text) {
    if (reserve == null) {
      host.printError(text);
    }
  }

  @Override
  public void caveat(Caveat caveat) {
    if (reserve == null) {
      recording.caveats.add(caveat);
      host.caveat(caveat);
    }
  }

  @Override
  public Optional<Debugger> debugger() {
    return reserve == null ? host.debugger() : Optional.empty();
  }

  @Override
  public boolean remembersCalls() {
    return host.remembersCalls();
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
