package dev.tactic.prolog;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Everything outside an engine that a program can reach. Whatever a program learns from outside, it
 * learns through here. Each {@code at} is the program's own call that led to the request.
 */
public interface Host {
  /** A random integer from 0 to {@code bound - 1}. The bound is at least 2. */
  long draw(long bound, @Nullable Location at);

  /** A random float above 0 and below 1. */
  double drawFraction(@Nullable Location at);

  /** Seconds since 1970, for a program that asks about time or the resources it has used. */
  double readClock(@Nullable Location at);

  /** A steady clock for {@code time/1}, whose reading no program can see. */
  default long stopwatchNanos() {
    return 0;
  }

  default Limits limits() {
    return Limits.DEFAULT;
  }

  /** Takes standard output. The engine cuts a query's output unless the host is interactive. */
  default void print(String text) {}

  /** Takes standard error. */
  default void printError(String text) {
    print(text);
  }

  /**
   * Whether a person is there. If not, reading standard input stops the query, and a directive that
   * reads or halts is ended with a note.
   */
  default boolean interactive() {
    return false;
  }

  /** The next line of standard input without its line end, or nothing at the end of input. */
  default Optional<String> readLine() {
    return Optional.empty();
  }

  default void sleep(double seconds) {}

  /** Asked every few milliseconds. True stops the query. */
  default boolean interrupted() {
    return false;
  }

  /**
   * Whether the engine may remember the answers of pure calls, and reuse them in later queries.
   * That changes nothing but the time that a query takes.
   */
  default boolean remembersCalls() {
    return false;
  }

  /**
   * Whether one draw may stand for all the luck of a call that has no other effect: it then picks
   * among the call's distinct answers, and the call counts the most inferences that any luck takes.
   * All scripts of such draws together give just what all real ones do, but not as likely, and no
   * script says which real draws it stands for. A query that cannot be run so is stopped.
   */
  default boolean foldsChance() {
    return false;
  }

  /**
   * Asked at the hundredth and the thousandth draw since the count of inferences began. True makes
   * every further one 0, which is one way that real luck can go, and lets a search that tosses
   * coins be remembered. A program that then keeps drawing, as if it waited for another number, is
   * stopped as {@code UNSUPPORTED}.
   */
  default boolean endsLuck() {
    return false;
  }

  /** Told whenever a run meets a known difference from SWI-Prolog, so perhaps many times of one. */
  default void caveat(Caveat caveat) {}

  /** Who follows a query once tracing is on. Asked when a query or a directive begins. */
  default Optional<Debugger> debugger() {
    return Optional.empty();
  }

  /** Told now and then how far a long search has come, in words for a status line. */
  default void progress(String status) {}

  /** Told of each diagnostic as it arises, also for files that a query loads. */
  default void report(Diagnostic diagnostic) {}

  /**
   * The source that {@code consult(name)} means, with or without its {@code .pl}.
   *
   * @param from the source that asks, or null outside of loading
   * @throws Stopped with the reason {@code FORBIDDEN}, for a file that may not be read
   */
  default Optional<Source> find(String name, @Nullable Source from) {
    return Optional.empty();
  }
}
