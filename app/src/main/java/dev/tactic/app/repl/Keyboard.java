package dev.tactic.app.repl;

import java.io.Closeable;
import java.util.Optional;

/** Where the top level's input comes from. At Ctrl-C, a read throws {@code Stopped}. */
interface Keyboard extends Closeable {
  /** A line of a query, or nothing at the end of input. */
  Optional<String> queryLine(String prompt, boolean continued);

  /** A line for the program, which has printed {@code prompt} since its last line end. */
  Optional<String> programLine(String prompt);

  /** Whether another answer is wanted. */
  boolean wantsMore();

  /** The key that is pressed at a port of the tracer, whose line is on the screen. */
  char traceKey();

  /** Gives back what followed a query on its line. */
  void unread(String rest);

  /** Has Ctrl-C run this while no read is waiting. */
  void onInterrupt(Runnable action);
}
