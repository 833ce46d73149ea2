package dev.tactic.app;

import dev.tactic.app.terminal.Console;
import dev.tactic.app.terminal.FailureMessage;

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
      return FailureMessage.show(console, failure);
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
}
