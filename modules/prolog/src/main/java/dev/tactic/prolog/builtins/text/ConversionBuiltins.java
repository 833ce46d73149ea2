package dev.tactic.prolog.builtins.text;

import static dev.tactic.prolog.builtins.support.TextForm.ATOM;
import static dev.tactic.prolog.builtins.support.TextForm.CHARS;
import static dev.tactic.prolog.builtins.support.TextForm.CODES;
import static dev.tactic.prolog.builtins.support.TextForm.STRING;

import dev.tactic.prolog.arithmetic.Integers;
import dev.tactic.prolog.builtins.support.Arguments;
import dev.tactic.prolog.builtins.support.ListSpine;
import dev.tactic.prolog.builtins.support.TextForm;
import dev.tactic.prolog.builtins.support.Texts;
import dev.tactic.prolog.builtins.support.VariableCounts;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.Cons;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Int;
import dev.tactic.prolog.data.Numeric;
import dev.tactic.prolog.data.Str;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.errors.Errors;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.solver.BuiltinRegistry;
import dev.tactic.prolog.syntax.NumberReader;
import org.jspecify.annotations.Nullable;

/** Turns one form of text into another. */
public final class ConversionBuiltins {
  private ConversionBuiltins() {}

  public static void install(BuiltinRegistry library) {
    library.deterministic("atom_chars", 2, (m, args) -> spell(m, args, ATOM, CHARS));
    library.deterministic("atom_codes", 2, (m, args) -> spell(m, args, ATOM, CODES));
    library.deterministic("string_chars", 2, (m, args) -> spell(m, args, STRING, CHARS));
    library.deterministic("string_codes", 2, (m, args) -> spell(m, args, STRING, CODES));
    library.deterministic("number_chars", 2, (m, args) -> spellNumber(m, args, CHARS));
    library.deterministic("number_codes", 2, (m, args) -> spellNumber(m, args, CODES));
    library.deterministic("name", 2, ConversionBuiltins::name);
    library.deterministic("char_code", 2, ConversionBuiltins::charCode);
    library.deterministic("atom_number", 2, ConversionBuiltins::atomNumber);
    library.deterministic("number_string", 2, ConversionBuiltins::numberString);
    library.deterministic("atom_string", 2, ConversionBuiltins::atomString);
    library.deterministic(
        "text_to_string", 2, (m, args) -> STRING.match(m, args[1], Texts.text(m, args[0])));
    library.deterministic("atom_length", 2, ConversionBuiltins::length);
    library.deterministic("string_length", 2, ConversionBuiltins::length);
    library.deterministic("upcase_atom", 2, (m, args) -> recase(m, args, ATOM, true));
    library.deterministic("downcase_atom", 2, (m, args) -> recase(m, args, ATOM, false));
    library.deterministic("string_upper", 2, (m, args) -> recase(m, args, STRING, true));
    library.deterministic("string_lower", 2, (m, args) -> recase(m, args, STRING, false));
  }

  private static boolean spell(Machine machine, HeapTerm[] args, TextForm whole, TextForm parts) {
    if (Arguments.isUnbound(args[0]) || (whole == STRING && isOpenList(machine, args[0]))) {
      return machine.unify(args[0], whole.make(machine, Texts.list(machine, args[1])));
    }
    if (whole == ATOM) {
      return matchList(machine, args[1], Texts.atomic(machine, args[0], "atom"), parts);
    }
    String text = Texts.any(machine, args[0], "string");
    String given = Texts.ofAny(machine, args[1]);
    return given != null ? given.equals(text) : machine.unify(args[1], parts.make(machine, text));
  }

  private static boolean isOpenList(Machine machine, HeapTerm term) {
    return term instanceof Cons && !VariableCounts.of(machine, term).isEmpty();
  }

  /** Compares text with a list, which is an error if it could be no text at all. */
  private static boolean matchList(Machine machine, HeapTerm list, String text, TextForm form) {
    return (Arguments.isUnbound(list) || isOpenList(machine, list))
        ? machine.unify(list, form.make(machine, text))
        : Texts.list(machine, list).equals(text);
  }

  private static boolean spellNumber(Machine machine, HeapTerm[] args, TextForm form) {
    HeapTerm number = args[0].deref();
    if (!(number instanceof Var || number instanceof Numeric)) {
      throw Errors.type("number", number);
    } else if (number instanceof Numeric
        && (Arguments.isUnbound(args[1]) || isOpenList(machine, args[1]))) {
      ListSpine.ofPartial(machine, args[1]);
      return machine.unify(args[1], form.make(machine, Texts.atomic(machine, number, "number")));
    }
    Numeric read = parse(machine, Texts.list(machine, args[1]).stripLeading());
    if (read == null) {
      throw Errors.formal(Struct.of("syntax_error", Atom.of("illegal_number")));
    }
    return machine.unify(number, read);
  }

  private static @Nullable Numeric parse(Machine machine, String text) {
    Numeric number = NumberReader.parse(text);
    if (number != null) {
      Texts.reserve(machine, text.length());
      Integers.chargeProduct(machine, 4.0 * text.length(), 4.0 * text.length());
    }
    return number;
  }

  private static boolean name(Machine machine, HeapTerm[] args) {
    if (!Arguments.isUnbound(args[0])) {
      return matchList(machine, args[1], Texts.atomic(machine, args[0], "atomic"), CODES);
    }
    String text = Texts.list(machine, args[1]);
    Numeric number = parse(machine, text);
    return machine.unify(args[0], number != null ? number : ATOM.make(machine, text));
  }

  private static boolean charCode(Machine machine, HeapTerm[] args) {
    HeapTerm character = args[0].deref();
    if (!(character instanceof Var
        || (character instanceof Atom && Arguments.charOrCode(character) >= 0))) {
      throw Errors.type("character", character);
    } else if (character instanceof Atom && Arguments.isUnbound(args[1])) {
      return machine.unify(args[1], Int.of(Arguments.charOrCode(character)));
    }
    int code = Arguments.charOrCode(Arguments.anyInteger(args[1]));
    if (code < 0) {
      throw Errors.type("character_code", args[1].deref());
    }
    return machine.unify(character, CHARS.character(code));
  }

  private static boolean atomNumber(Machine machine, HeapTerm[] args) {
    boolean isText = (args[0] instanceof Atom atom && !atom.isNil()) || args[0] instanceof Str;
    if (Arguments.isUnbound(args[0]) || (!isText && args[1] instanceof Numeric)) {
      return machine.unify(args[0], ATOM.make(machine, numeral(machine, args[1])));
    } else if (args[0].deref() instanceof Numeric number) {
      throw Errors.type("atom", number);
    }
    Numeric number = parse(machine, Texts.atomic(machine, args[0], "atom"));
    return number != null && machine.unify(args[1], number);
  }

  private static boolean numberString(Machine machine, HeapTerm[] args) {
    if (Arguments.isUnbound(args[1])
        || (args[0] instanceof Numeric && isOpenList(machine, args[1]))) {
      return machine.unify(args[1], STRING.make(machine, numeral(machine, args[0])));
    }
    Numeric number = parse(machine, Texts.list(machine, args[1]));
    if (number != null && !(args[0] instanceof Var || args[0] instanceof Numeric)) {
      throw Errors.type("number", args[0]);
    }
    return number != null && machine.unify(args[0], number);
  }

  private static String numeral(Machine machine, HeapTerm term) {
    if (!(Arguments.bound(term) instanceof Numeric)) {
      throw Errors.type("number", term.deref());
    }
    return Texts.atomic(machine, term, "number");
  }

  private static boolean atomString(Machine machine, HeapTerm[] args) {
    return (Arguments.isUnbound(args[0])
            || (!Arguments.isUnbound(args[1]) && Texts.ofAny(machine, args[0]) == null))
        ? machine.unify(args[0], ATOM.make(machine, Texts.any(machine, args[1], "string")))
        : STRING.match(machine, args[1], Texts.any(machine, args[0], "atom"));
  }

  private static boolean length(Machine machine, HeapTerm[] args) {
    int length = Texts.length(Texts.any(machine, args[0], "text"));
    return Arguments.isUnbound(args[1])
        ? machine.unify(args[1], Int.of(length))
        : Arguments.integer(args[1]) == length;
  }

  private static boolean recase(Machine machine, HeapTerm[] args, TextForm form, boolean upper) {
    String text = Texts.atomic(machine, args[0], "atomic");
    Texts.reserve(machine, text.length());
    StringBuilder changed = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
      int code = text.codePointAt(i);
      changed.appendCodePoint(upper ? Character.toUpperCase(code) : Character.toLowerCase(code));
    }
    if (!Arguments.isUnbound(args[1])) {
      Texts.atomic(machine, args[1], "atomic");
    }
    return form.match(machine, args[1], changed.toString());
  }
}
