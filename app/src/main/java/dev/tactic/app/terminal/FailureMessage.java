package dev.tactic.app.terminal;

import dev.tactic.files.UserError;
import dev.tactic.game.Refusal;
import dev.tactic.players.NoPlayer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;

/** Turns whatever ended a command into a message without a stack trace. */
public final class FailureMessage {
  private FailureMessage() {}

  /** Says what went wrong, and returns the exit status. */
  public static int show(Console console, Throwable failure) {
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
