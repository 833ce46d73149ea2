package dev.tactic.app.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tactic.views.json.JsonObject;
import dev.tactic.views.text.PlainText;
import dev.tactic.views.text.Style;
import dev.tactic.views.text.StyledLine;
import java.io.BufferedReader;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Optional;

/**
 * The three standard streams, in UTF-8 whatever the locale. Results go to standard output, and
 * everything else to standard error. Text that is printed here cannot act on a terminal.
 */
public final class Console {
  /** Which streams are a terminal. */
  public record Terminals(boolean input, boolean output, boolean error) {
    public static final Terminals NONE = new Terminals(false, false, false);
  }

  /** Nobody reads standard output any more, as after {@code | head}. */
  public static final class OutputClosed extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }

  private final BufferedReader in;
  private final PrintWriter out;
  private final PrintWriter err;
  private final Terminals terminals;
  private final Map<String, String> environment;
  private boolean statusShown;

  public Console(
      InputStream in,
      OutputStream out,
      OutputStream err,
      Terminals terminals,
      Map<String, String> environment) {
    this(
        new BufferedReader(new InputStreamReader(in, UTF_8)),
        new PrintWriter(out, true, UTF_8),
        new PrintWriter(err, true, UTF_8),
        terminals,
        environment);
  }

  private Console(
      BufferedReader in,
      PrintWriter out,
      PrintWriter err,
      Terminals terminals,
      Map<String, String> environment) {
    this.in = in;
    this.out = out;
    this.err = err;
    this.terminals = terminals;
    this.environment = environment;
  }

  public static Console system() {
    return new Console(
        System.in,
        new FileOutputStream(FileDescriptor.out),
        new FileOutputStream(FileDescriptor.err),
        TerminalDetection.detect(),
        System.getenv());
  }

  /** A console that prints to standard error only, for when standard output is kept for JSON. */
  public Console aside() {
    return new Console(
        in,
        err,
        err,
        new Terminals(terminals.input(), terminals.error(), terminals.error()),
        environment);
  }

  public Terminals terminals() {
    return terminals;
  }

  /** Whether standard output takes colour. */
  public boolean colours() {
    return terminals.output() && coloursWanted();
  }

  /** The columns that output may fill. */
  public int width() {
    try {
      return Math.max(20, Integer.parseInt(environment.getOrDefault("COLUMNS", "80")));
    } catch (NumberFormatException notANumber) {
      return 80;
    }
  }

  /** The next line of standard input, or nothing at its end. */
  public Optional<String> readLine() {
    try {
      String line = in.readLine();
      return Optional.ofNullable(
          line != null && line.startsWith("\ufeff") ? line.substring(1) : line);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  public void println(String text) {
    write(fitted(PlainText.of(text), terminals.output()) + "\n");
  }

  public void println(StyledLine line) {
    write(fitted(line.render(colours()), terminals.output()) + "\n");
  }

  /** Prints part of a line. */
  public void print(String text) {
    write(PlainText.of(text));
  }

  /** Prints one object as one line of standard output. */
  public void printJson(JsonObject json) {
    write(json + "\n");
  }

  /** Prints to standard output as is, for text that is already safe or must keep every byte. */
  public synchronized void write(String text) {
    clearStatus();
    out.print(text);
    if (out.checkError()) {
      throw new OutputClosed();
    }
  }

  /** A line on standard error. */
  public void note(String text) {
    note(StyledLine.of(text));
  }

  public void note(StyledLine line) {
    writeError(fitted(line.render(terminals.error() && coloursWanted()), terminals.error()) + "\n");
  }

  public void error(String message) {
    note(StyledLine.of(Style.BAD, "tactic: ").add(message));
  }

  /** Prints to standard error as is. */
  public synchronized void writeError(String text) {
    clearStatus();
    err.print(text);
    err.flush();
  }

  /** Shows a line that the next output replaces. Only a terminal gets it. */
  public synchronized void status(String text) {
    if (terminals.error() && takesEscapeCodes()) {
      String line = PlainText.line(text);
      writeError(line.substring(0, Math.min(line.length(), width() - 1)));
      statusShown = true;
    }
  }

  public synchronized void clearStatus() {
    if (statusShown) {
      statusShown = false;
      writeError("\r\033[K");
    }
  }

  public PrintWriter out() {
    return out;
  }

  public PrintWriter err() {
    return err;
  }

  public void flush() {
    clearStatus();
    out.flush();
    err.flush();
  }

  /**
   * A terminal would break a long line inside a word. Where its width is known, this comes first.
   */
  private String fitted(String text, boolean onTerminal) {
    return onTerminal && environment.containsKey("COLUMNS") ? WordWrap.of(text, width()) : text;
  }

  private boolean coloursWanted() {
    return environment.getOrDefault("NO_COLOR", "").isEmpty() && takesEscapeCodes();
  }

  /** The old console of Windows sets neither variable, and would print the codes. */
  private boolean takesEscapeCodes() {
    String term = environment.get("TERM");
    return term == null
        ? File.separatorChar == '/' || environment.containsKey("WT_SESSION")
        : !term.equals("dumb");
  }
}
