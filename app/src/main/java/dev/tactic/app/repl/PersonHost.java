package dev.tactic.app.repl;

import dev.tactic.app.terminal.Console;
import dev.tactic.app.terminal.LoadMessages;
import dev.tactic.files.ProgramFolders;
import dev.tactic.players.SeededHost;
import dev.tactic.prolog.Debugger;
import dev.tactic.prolog.Diagnostic;
import dev.tactic.prolog.Limits;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.Source;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** The world as a program sees it in the top level: real input, output and time. */
final class PersonHost extends SeededHost {
  private static final long NAP_NANOS = 20_000_000;

  private final Console console;
  private final Screen screen;
  private final Keyboard keyboard;
  private final Limits limits;
  private final ProgramFolders folders;
  private final Debugger debugger;
  private final Map<String, Source> latest = new HashMap<>();
  private @Nullable String consulted;
  private String typed = "";
  private volatile boolean interrupted;

  PersonHost(
      Console console,
      Screen screen,
      Keyboard keyboard,
      Limits limits,
      ProgramFolders folders,
      long seed) {
    super(seed);
    this.console = console;
    this.screen = screen;
    this.keyboard = keyboard;
    this.limits = limits;
    this.folders = folders;
    debugger = new KeyDebugger(console, screen, keyboard);
  }

  /** Prepares for the query that the person has typed. */
  void begin(String query) {
    typed = query;
    interrupted = false;
  }

  /** These files as they were last read, and after them the one that the person last consulted. */
  List<Source> loadedAfter(List<Source> named) {
    Set<String> paths = new LinkedHashSet<>();
    for (Source source : named) {
      latest.putIfAbsent(source.path(), source);
      paths.add(source.path());
    }
    if (consulted != null) {
      paths.remove(consulted);
      paths.add(consulted);
    }
    return paths.stream().map(path -> Objects.requireNonNull(latest.get(path))).toList();
  }

  void interrupt() {
    interrupted = true;
  }

  @Override
  public boolean interrupted() {
    return interrupted;
  }

  @Override
  public boolean interactive() {
    return true;
  }

  @Override
  public Optional<Debugger> debugger() {
    return Optional.of(debugger);
  }

  @Override
  public Limits limits() {
    return limits;
  }

  @Override
  public double readClock(@Nullable Location at) {
    return System.currentTimeMillis() / 1000.0;
  }

  @Override
  public long stopwatchNanos() {
    return System.nanoTime();
  }

  @Override
  public void print(String text) {
    screen.print(text);
  }

  @Override
  public void printError(String text) {
    screen.flush();
    console.writeError(text);
  }

  @Override
  public Optional<String> readLine() {
    return keyboard.programLine(screen.prompt());
  }

  @Override
  public void sleep(double seconds) {
    screen.flush();
    long start = System.nanoTime();
    for (double left = seconds * 1e9;
        left > 0 && !interrupted;
        left = seconds * 1e9 - (System.nanoTime() - start)) {
      LockSupport.parkNanos((long) Math.min(left, NAP_NANOS));
    }
  }

  @Override
  public void report(Diagnostic diagnostic) {
    screen.flush();
    console.note(LoadMessages.line(diagnostic));
  }

  /** A person may consult any file by name. A program keeps to its folders. */
  @Override
  public Optional<Source> find(String name, @Nullable Source from) {
    boolean named =
        from == null && (typed.contains("'" + name + "'") || typed.contains('"' + name + '"'));
    Optional<Source> found = named ? folders.findAnywhere(name) : folders.find(name, from);
    if (from == null && found.isPresent()) {
      latest.put(found.get().path(), found.get());
      consulted = typed.contains(name) ? found.get().path() : consulted;
    }
    return found;
  }

  /** A top level runs every call, so that {@code time/1} and the tracer show the real work. */
  @Override
  public boolean remembersCalls() {
    return false;
  }
}
