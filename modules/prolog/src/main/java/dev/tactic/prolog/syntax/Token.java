package dev.tactic.prolog.syntax;

import dev.tactic.prolog.Location;
import dev.tactic.prolog.data.Numeric;
import org.jspecify.annotations.Nullable;

/** A token, with quotes and escapes resolved in its text. */
record Token(Kind kind, String text, @Nullable Numeric number, int offset, Location location) {
  enum Kind {
    NAME,
    QUOTED_NAME,
    /** A name together with the bracket that opens its arguments. */
    FUNCTOR,
    VARIABLE,
    NUMBER,
    RATIONAL,
    DOUBLE_QUOTED,
    BACK_QUOTED,
    PUNCTUATION,
    END
  }

  /** The punctuation mark, a full stop for the end, and otherwise a blank. */
  char mark() {
    return kind == Kind.PUNCTUATION || kind == Kind.END ? text.charAt(0) : ' ';
  }
}
