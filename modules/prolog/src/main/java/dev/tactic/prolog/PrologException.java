package dev.tactic.prolog;

import org.jspecify.annotations.Nullable;

/** A ball that the program threw and did not catch, or a syntax error in a query. */
public final class PrologException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final transient Term ball;
  private final transient @Nullable Location location;

  public PrologException(Term ball, String message, @Nullable Location location) {
    super(message, null, false, false);
    this.ball = ball;
    this.location = location;
  }

  public Term ball() {
    return ball;
  }

  /** The program's own call that threw. */
  public @Nullable Location location() {
    return location;
  }

  /** The error in plain words, without the location. */
  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }

  /**
   * Whether the ball is {@code error(Formal, _)} with one of these, such as {@code type_error/2}.
   */
  public boolean isError(String... formals) {
    return ball.is("error/2") && ball.args().get(0).is(formals);
  }
}
