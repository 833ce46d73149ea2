package dev.tactic.prolog.builtins.support;

import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.Cons;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Int;
import dev.tactic.prolog.data.Str;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.machine.Machine;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The forms in which a predicate can give text back. */
public enum TextForm {
  ATOM,
  STRING,
  CHARS,
  CODES;

  private static final int BYTES_PER_CHAR_ATOM = 72;

  public HeapTerm make(Machine machine, String text) {
    return make(machine, text, Atom.NIL);
  }

  /** The tail ends a list, and means nothing to an atom or a string. */
  public HeapTerm make(Machine machine, String text, HeapTerm tail) {
    if (this == ATOM || this == STRING) {
      Texts.reserve(machine, text.length());
      return this == ATOM ? Atom.of(text) : new Str(text);
    }
    ListSpine.reserve(machine, text.length(), this == CHARS ? BYTES_PER_CHAR_ATOM : 0);
    HeapTerm list = tail;
    for (int end = text.length(); end > 0; end -= Character.charCount(text.codePointBefore(end))) {
      list = new Cons(character(text.codePointBefore(end)), list);
    }
    return list;
  }

  /** One character, as an item of a list in this form. */
  public HeapTerm character(int code) {
    return this == CODES ? Int.of(code) : Atom.of(new String(Character.toChars(code)));
  }

  /** Binds a variable to the text in this form, or compares it with an atomic term's text. */
  public boolean match(Machine machine, HeapTerm term, String text) {
    String given = Texts.ofAtomic(machine, term);
    return given != null ? given.equals(text) : machine.unify(term, make(machine, text));
  }

  /** The form of a sink such as {@code atom(A)} or {@code codes(Codes, Tail)}, or null. */
  public static @Nullable TextForm ofSink(HeapTerm term) {
    if (term.deref() instanceof Struct sink) {
      for (TextForm form : values()) {
        String name = form.name().toLowerCase(Locale.ROOT);
        if (sink.is(name, 1) || (sink.is(name, 2) && (form == CHARS || form == CODES))) {
          return form;
        }
      }
    }
    return null;
  }

  public boolean fill(Machine machine, HeapTerm term, String text) {
    Struct sink = Arguments.compound(term);
    return machine.unify(
        sink.arg(0), make(machine, text, sink.arity() == 2 ? sink.arg(1) : Atom.NIL));
  }
}
