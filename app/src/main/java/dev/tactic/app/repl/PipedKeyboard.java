package dev.tactic.app.repl;

import dev.tactic.app.terminal.Console;
import dev.tactic.app.terminal.ExitStatus;
import java.util.Optional;
import org.jline.utils.Signals;
import org.jspecify.annotations.Nullable;

/** Input without line editing or prompts. A {@code ;} after a query asks for the next answer. */
final class PipedKeyboard implements Keyboard {
  private final Console console;
  private @Nullable String pending;
  private @Nullable Object previousHandler;
  private volatile boolean waiting;

  PipedKeyboard(Console console) {
    this.console = console;
  }

  @Override
  public Optional<String> queryLine(String prompt, boolean continued) {
    // A script cannot know how many answers there are, so it may hold a ; too many.
    return continued ? next() : next().map(line -> line.replaceFirst("^[\\s;]+", ""));
  }

  @Override
  public Optional<String> programLine(String prompt) {
    return next();
  }

  @Override
  public boolean wantsMore() {
    String line = next().orElse("").stripLeading();
    boolean more = line.startsWith(";");
    if (!line.strip().equals(".")) {
      unread(more ? line.substring(1) : line);
    }
    return more;
  }

  /** A line of one character is a key. A script that gives none, but its next query, creeps. */
  @Override
  public char traceKey() {
    String line = next().orElse("").strip();
    if (line.length() == 1 && !line.equals(";") && !line.equals(".")) {
      return line.charAt(0);
    }
    unread(line);
    return 'c';
  }

  @Override
  public void unread(String rest) {
    pending = rest.isBlank() ? null : rest;
  }

  @Override
  public void onInterrupt(Runnable action) {
    previousHandler =
        Signals.register(
            "INT",
            () -> {
              if (waiting) {
                System.exit(ExitStatus.INTERRUPTED);
              }
              action.run();
            });
  }

  @Override
  public void close() {
    Signals.unregister("INT", previousHandler);
  }

  private Optional<String> next() {
    waiting = true;
    Optional<String> line = pending == null ? console.readLine() : Optional.of(pending);
    waiting = false;
    pending = null;
    return line;
  }
}
