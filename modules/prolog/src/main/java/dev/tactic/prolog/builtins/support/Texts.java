package dev.tactic.prolog.builtins.support;

import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.Cons;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Int;
import dev.tactic.prolog.data.Numeric;
import dev.tactic.prolog.data.Str;
import dev.tactic.prolog.errors.Errors;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.syntax.WriteOptions;
import org.jspecify.annotations.Nullable;

/** Reads the many forms of text: atoms, strings, numbers, and lists of characters or codes. */
public final class Texts {
  private static final int CHARACTERS_PER_INFERENCE = 32;

  private Texts() {}

  /** The text of an atom, a string or a number, and null for anything else. */
  public static @Nullable String ofAtomic(Machine machine, HeapTerm term) {
    HeapTerm value = term.deref();
    String text = null;
    if (value instanceof Atom atom) {
      text = atom.isNil() ? null : atom.name;
    } else if (value instanceof Str string) {
      text = string.text;
    } else if (value instanceof Numeric) {
      text = TermPrinting.text(machine, value, WriteOptions.WRITE);
    }
    if (text != null) {
      charge(machine, text.length());
    }
    return text;
  }

  /** The text of a list of characters or of codes, and null for anything else. */
  public static @Nullable String ofList(Machine machine, HeapTerm term) {
    if (!ListSpine.of(machine, term).isProper()) {
      return null;
    }
    HeapTerm[] items = ListSpine.items(machine, term);
    StringBuilder text = new StringBuilder(items.length);
    for (HeapTerm item : items) {
      int code = Arguments.charOrCode(item);
      if (code < 0 || item instanceof Int != items[0] instanceof Int) {
        return null;
      }
      text.appendCodePoint(code);
    }
    return text.toString();
  }

  public static @Nullable String ofAny(Machine machine, HeapTerm term) {
    String text = ofAtomic(machine, term);
    return text != null ? text : ofList(machine, term);
  }

  /** The text of an atomic term. Any other is an error that names the expected type. */
  public static String atomic(Machine machine, HeapTerm term, String expected) {
    String text = ofAtomic(machine, Arguments.bound(term));
    if (text == null) {
      throw Errors.type(
          term.deref().equals(Atom.NIL) && expected.equals("atomic") ? "atom" : expected,
          term.deref());
    }
    return text;
  }

  /** The text of an atomic term or of a list. */
  public static String any(Machine machine, HeapTerm term, String expected) {
    HeapTerm value = term.deref();
    return value instanceof Cons || value.equals(Atom.NIL)
        ? list(machine, value)
        : atomic(machine, value, expected);
  }

  /** Text in any form but that of a number. */
  public static String text(Machine machine, HeapTerm term) {
    if (term.deref() instanceof Numeric number) {
      throw Errors.type("text", number);
    }
    return any(machine, term, "text");
  }

  /** The text of a string, or of a list of characters or codes. */
  public static String list(Machine machine, HeapTerm term) {
    String text = term.deref() instanceof Str ? ofAtomic(machine, term) : ofList(machine, term);
    if (text != null) {
      return text;
    }
    HeapTerm[] items = ListSpine.items(machine, term);
    boolean codes = items[0] instanceof Int;
    int bad = 0;
    while (Arguments.charOrCode(items[bad]) >= 0 && items[bad] instanceof Int == codes) {
      bad++;
    }
    throw Errors.type(codes ? "character_code" : "character", Arguments.bound(items[bad]));
  }

  public static int length(String text) {
    return text.codePointCount(0, text.length());
  }

  public static void charge(Machine machine, long characters) {
    machine.charge(characters / CHARACTERS_PER_INFERENCE);
  }

  /** Pays for new text before it is made. */
  public static void reserve(Machine machine, long characters) {
    machine.reserve(2 * Math.min(characters, Integer.MAX_VALUE) + 64);
    charge(machine, characters);
  }
}
