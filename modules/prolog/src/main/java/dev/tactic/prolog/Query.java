package dev.tactic.prolog;

import java.util.Optional;

/** A goal whose solutions are found one at a time. All of them share one set of {@link Limits}. */
public interface Query extends AutoCloseable {
  /**
   * The next solution, if there is one.
   *
   * @throws PrologException for an error that the program did not catch
   * @throws Stopped at a limit, a halt, or something forbidden
   */
  Optional<Solution> next();

  /** False where the last solution left nothing to try. */
  boolean mayHaveMore();

  /** The last solution as a top level shows it, such as {@code X = 1} or {@code true}. */
  String answerText();

  @Override
  void close();
}
