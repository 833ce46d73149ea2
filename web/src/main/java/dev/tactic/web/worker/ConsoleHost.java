package dev.tactic.web.worker;

import dev.tactic.players.Program;
import dev.tactic.players.SeededHost;
import dev.tactic.prolog.Debugger;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.Limits;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.Source;
import dev.tactic.prolog.builtins.debugging.Tracer;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The console's world. Output reaches the page in batches, and never enough of it to flood it. */
final class ConsoleHost implements Host {
  private static final int MOST_CHARACTERS_PER_TURN = 50_000;
  private static final long NANOS_BETWEEN_BATCHES = 100_000_000;

  private final Consumer<String> output;
  private final StringBuilder pending = new StringBuilder();
  private final Program program;
  private final long seed = System.currentTimeMillis();
  private SeededHost chance = new SeededHost(seed);
  private Debugger debugger = this::printPort;
  private boolean replaying;
  private boolean loading = true;
  private int room = MOST_CHARACTERS_PER_TURN;
  private long lastBatch;

  ConsoleHost(Program program, Consumer<String> output) {
    this.program = program;
    this.output = output;
  }

  /** Has the next query followed by a debugger, with the same chance and clock as the last such. */
  void replayFor(Debugger follower) {
    debugger = follower;
    chance = new SeededHost(seed);
    replaying = true;
  }

  @Override
  public Optional<Debugger> debugger() {
    return Optional.of(debugger);
  }

  /** After {@code trace/0}, each port is printed for as long as there is room. */
  private Debugger.Action printPort(Debugger.Port port, Debugger.Activation goal, boolean leashed) {
    print(Tracer.line(port, goal) + "\n");
    return room < 0 ? Debugger.Action.NODEBUG : Debugger.Action.CREEP;
  }

  @Override
  public long draw(long bound, @Nullable Location at) {
    return chance.draw(bound, at);
  }

  @Override
  public double drawFraction(@Nullable Location at) {
    return chance.drawFraction(at);
  }

  @Override
  public Limits limits() {
    return program.limits();
  }

  @Override
  public Optional<Source> find(String name, @Nullable Source from) {
    return program.finder().find(name, from);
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
    if (!loading && System.nanoTime() - lastBatch >= NANOS_BETWEEN_BATCHES) {
      flush();
    }
    return false;
  }

  @Override
  public double readClock(@Nullable Location at) {
    return replaying ? chance.readClock(at) : System.currentTimeMillis() / 1000.0;
  }

  @Override
  public long stopwatchNanos() {
    return System.nanoTime();
  }

  /** What loading printed is held back until now, since it may be unwanted. */
  void endLoading(boolean showOutput) {
    loading = false;
    if (!showOutput) {
      pending.setLength(0);
    }
    endTurn();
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
}
