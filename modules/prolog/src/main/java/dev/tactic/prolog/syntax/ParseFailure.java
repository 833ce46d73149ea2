package dev.tactic.prolog.syntax;

import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.HeapTerm;

/** A syntax error on its way to {@link TermReader}, which adds the line and the likely cause. */
final class ParseFailure extends RuntimeException {
  private static final long serialVersionUID = 1L;

  final transient HeapTerm kind;
  final int offset;

  ParseFailure(HeapTerm kind, String message, int offset) {
    super(message, null, false, false);
    this.kind = kind;
    this.offset = offset;
  }

  ParseFailure(String kind, String message, int offset) {
    this(Atom.of(kind), message, offset);
  }
}
