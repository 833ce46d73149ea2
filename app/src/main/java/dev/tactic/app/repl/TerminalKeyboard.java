package dev.tactic.app.repl;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tactic.prolog.Stopped;
import dev.tactic.views.text.PlainText;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.DefaultParser;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jspecify.annotations.Nullable;

/** Input with line editing, and a history that lasts from one session to the next. */
final class TerminalKeyboard implements Keyboard {
  private static final String MORE_KEYS = "; nr\t";
  private static final int CTRL_C = 3;
  private static final int CTRL_D = 4;

  private final Terminal terminal;
  private final LineReader reader;
  private @Nullable String pending;

  TerminalKeyboard() throws IOException {
    // Asking the terminal about grapheme clusters would swallow what was typed ahead.
    terminal =
        TerminalBuilder.builder()
            .system(true)
            .dumb(true)
            .graphemeCluster(false)
            .encoding(UTF_8)
            .build();
    reader =
        LineReaderBuilder.builder()
            .terminal(terminal)
            // Prolog has its own meaning for !, \ and quotes.
            .parser(new DefaultParser().escapeChars(null).quoteChars(new char[0]))
            .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
            .option(LineReader.Option.INSERT_TAB, true)
            .build();
    Path home = Path.of(System.getenv().getOrDefault("HOME", System.getProperty("user.home")));
    if (Files.isWritable(home)) {
      reader.setVariable(LineReader.HISTORY_FILE, home.resolve(".tactic_history"));
    }
  }

  @Override
  public Optional<String> queryLine(String prompt, boolean continued) {
    return read(continued ? "|    " : prompt, true);
  }

  @Override
  public Optional<String> programLine(String prompt) {
    // The editor wants the whole line, so the program's prompt is drawn again as the editor's own.
    terminal.writer().print('\r');
    return read(prompt.isEmpty() ? "|: " : PlainText.line(prompt).replace("%", "%%"), false);
  }

  @Override
  public boolean wantsMore() {
    return MORE_KEYS.indexOf(key()) >= 0;
  }

  @Override
  public char traceKey() {
    int key = key();
    return key < 0 || key == CTRL_C || key == CTRL_D ? 'a' : (char) key;
  }

  private int key() {
    Attributes before = terminal.enterRawMode();
    try {
      Attributes keysOnly = terminal.getAttributes();
      keysOnly.setLocalFlag(Attributes.LocalFlag.ISIG, false);
      terminal.setAttributes(keysOnly);
      return terminal.reader().read();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    } finally {
      terminal.setAttributes(before);
    }
  }

  @Override
  public void unread(String rest) {
    pending = rest.isBlank() ? null : rest;
  }

  @Override
  public void onInterrupt(Runnable action) {
    terminal.handle(Terminal.Signal.INT, signal -> action.run());
  }

  @Override
  public void close() throws IOException {
    terminal.close();
  }

  private Optional<String> read(String prompt, boolean remembered) {
    reader.setVariable(LineReader.DISABLE_HISTORY, !remembered);
    try {
      return Optional.of(pending == null ? reader.readLine(prompt) : pending);
    } catch (EndOfFileException end) {
      return Optional.empty();
    } catch (UserInterruptException interrupt) {
      throw new Stopped(Stopped.Reason.INTERRUPTED, "interrupted");
    } finally {
      pending = null;
    }
  }
}
