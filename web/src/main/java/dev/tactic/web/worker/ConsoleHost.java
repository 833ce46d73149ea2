package dev.tactic.web.worker;

import dev.tactic.players.SeededHost;
import dev.tactic.prolog.Location;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The console's world. Output reaches the page in batches, and never enough of it to flood it. */
final class ConsoleHost extends SeededHost {
  private static final int MOST_CHARACTERS_PER_TURN = 50_000;
  private static final long NANOS_BETWEEN_BATCHES = 100_000_000;

  private final Consumer<String> output;
  private final StringBuilder pending = new StringBuilder();
  private int room = MOST_CHARACTERS_PER_TURN;
  private long lastBatch;

  ConsoleHost(Consumer<String> output) {
    super(System.currentTimeMillis());
    this.output = output;
  }

  @Override
  public void print(String text) {
    if (text.length() <= room) {
      pending.append(text);
      room -= text.length();
    } else if (room >= 0) {
      pending.append(text, 0, room).append("\n(the rest of the output is cut)\n");
      room = -1;
    }
  }

  /** The page stops a query by ending the worker. This is only a regular chance to show output. */
  @Override
  public boolean interrupted() {
    if (System.nanoTime() - lastBatch >= NANOS_BETWEEN_BATCHES) {
      flush();
    }
    return false;
  }

  @Override
  public double readClock(@Nullable Location at) {
    return System.currentTimeMillis() / 1000.0;
  }

  @Override
  public long stopwatchNanos() {
    return System.nanoTime();
  }

  void endTurn() {
    flush();
    room = MOST_CHARACTERS_PER_TURN;
  }

  private void flush() {
    lastBatch = System.nanoTime();
    if (pending.length() > 0) {
      output.accept(pending.toString());
      pending.setLength(0);
    }
  }

  /** A top level runs every call, so that {@code time/1} and the tracer show the real work. */
  @Override
  public boolean remembersCalls() {
    return false;
  }
}
