package dev.tactic.app;

import dev.tactic.app.terminal.Console;
import dev.tactic.app.terminal.ExitStatus;
import dev.tactic.app.terminal.LoadMessages;
import dev.tactic.files.UserError;
import dev.tactic.game.Refusal;
import dev.tactic.players.NoPlayer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;

/** Runs one command, and turns whatever goes wrong into a message and an exit status. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    System.exit(run(Console.system(), args));
  }

  /** Runs a command line, and returns its exit status. */
  public static int run(Console console, String... args) {
    try {
      return Commands.run(console, spelledOut(args));
    } catch (Exception | Error failure) {
      return report(console, failure);
    } finally {
      console.flush();
    }
  }

  /** No command means {@code web}, and {@code help verify} means {@code verify --help}. */
  private static String[] spelledOut(String[] args) {
    if (args.length == 0) {
      return new String[] {"web"};
    } else if (args[0].equals("help")) {
      return args.length == 1 ? new String[] {"--help"} : new String[] {args[1], "--help"};
    }
    return args;
  }

  private static int report(Console console, Throwable failure) {
    if (failure instanceof Console.OutputClosed) {
      return ExitStatus.OUTPUT_CLOSED;
    } else if (failure instanceof UserError || failure instanceof Refusal) {
      console.error(String.valueOf(failure.getMessage()));
    } else if (failure instanceof NoPlayer missing) {
      new LoadMessages(console).show(missing.diagnostics());
      console.error(missing.getMessage());
    } else if (failure instanceof InvalidPathException name) {
      console.error(
          "'"
              + name.getInput()
              + "' cannot be a file's name here: "
              + name.getReason()
              + ". If it is not ASCII, use a UTF-8 locale, as with LC_ALL=C.UTF-8.");
    } else if (failure instanceof IOException cause) {
      console.error(UserError.describe(cause));
    } else if (failure instanceof UncheckedIOException wrapped && wrapped.getCause() != null) {
      console.error(UserError.describe(wrapped.getCause()));
    } else if (failure instanceof OutOfMemoryError) {
      console.error("Java ran out of memory. Allow more, as with TACTIC_JAVA_OPTS=-Xmx4g.");
      return ExitStatus.UNDECIDED;
    } else {
      console.error("internal error: " + failure + ". Set TACTIC_DEBUG=1 to see where.");
      if (System.getenv("TACTIC_DEBUG") != null) {
        failure.printStackTrace(console.err());
      }
    }
    return ExitStatus.ERROR;
  }
}
