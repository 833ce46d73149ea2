package dev.tactic.prolog.builtins.support;

import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.BigInt;
import dev.tactic.prolog.data.Cons;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Int;
import dev.tactic.prolog.data.Numeric;
import dev.tactic.prolog.data.Real;
import dev.tactic.prolog.data.Str;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.errors.Errors;

/** Checks the type of an argument, and throws the standard error where it is wrong. */
public final class Arguments {
  private Arguments() {}

  public static boolean isUnbound(HeapTerm term) {
    return term.deref() instanceof Var;
  }

  public static HeapTerm bound(HeapTerm term) {
    HeapTerm value = term.deref();
    if (value instanceof Var) {
      throw Errors.instantiation();
    }
    return value;
  }

  public static Numeric anyInteger(HeapTerm term) {
    HeapTerm value = bound(term);
    if (value instanceof Int || value instanceof BigInt) {
      return (Numeric) value;
    }
    throw Errors.type("integer", value);
  }

  /**
   * An integer beyond 64 bits stops the query: SWI-Prolog takes it differently from place to place.
   */
  public static long integer(HeapTerm term) {
    if (anyInteger(term) instanceof Int small) {
      return small.value;
    }
    throw Refusals.lacking("integers beyond 64 bits as counts or indexes");
  }

  /** An integer, or a float without a fraction, as some built-ins take. */
  public static long wholeNumber(HeapTerm term) {
    return term.deref() instanceof Real real && real.value == (long) real.value
        ? (long) real.value
        : integer(term);
  }

  public static long natural(HeapTerm term) {
    long value = integer(term);
    if (value < 0) {
      throw Errors.domain("not_less_than_zero", term.deref());
    }
    return value;
  }

  /** The natural number, or -1 for an unbound variable. */
  public static long optionalNatural(HeapTerm term) {
    return isUnbound(term) ? -1 : natural(term);
  }

  public static Atom atom(HeapTerm term) {
    if (bound(term) instanceof Atom atom) {
      return atom;
    }
    throw Errors.type("atom", term.deref());
  }

  public static Struct compound(HeapTerm term) {
    if (bound(term) instanceof Struct struct) {
      return struct;
    }
    throw Errors.type("compound", term.deref());
  }

  /** A character, given as its code or as text of length one. */
  public static int character(HeapTerm term) {
    HeapTerm given = bound(term);
    HeapTerm value =
        given instanceof Cons one && Atom.NIL.equals(one.tail.deref()) ? one.head.deref() : given;
    int code = value instanceof Str string ? onlyCodePoint(string.text) : charOrCode(value);
    if (code < 0) {
      throw Errors.type("character", given);
    }
    return code;
  }

  /** The code, or -1 for a term that is neither a one-character atom nor a character's code. */
  public static int charOrCode(HeapTerm value) {
    if (value instanceof Int number) {
      return number.value >= 0 && number.value <= Character.MAX_CODE_POINT
          ? (int) number.value
          : -1;
    }
    return value instanceof Atom atom ? onlyCodePoint(atom.name) : -1;
  }

  private static int onlyCodePoint(String text) {
    return !text.isEmpty() && text.length() == Character.charCount(text.codePointAt(0))
        ? text.codePointAt(0)
        : -1;
  }
}
