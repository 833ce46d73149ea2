package dev.tactic.prolog.syntax;

import dev.tactic.prolog.Location;
import dev.tactic.prolog.data.HeapTerm;

/** Text that is not a term. */
public final class SyntaxError extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final transient HeapTerm kind;
  private final transient Location location;

  SyntaxError(HeapTerm kind, String message, Location location) {
    super(message, null, false, false);
    this.kind = kind;
    this.location = location;
  }

  /** The argument of {@code syntax_error/1}, such as {@code operator_expected}. */
  public HeapTerm kind() {
    return kind;
  }

  public Location location() {
    return location;
  }

  /** The cause in plain words, without the location or the words "syntax error". */
  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }
}
