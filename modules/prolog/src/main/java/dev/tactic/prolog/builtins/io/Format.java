package dev.tactic.prolog.builtins.io;

import dev.tactic.prolog.Stopped;
import dev.tactic.prolog.arithmetic.Functions;
import dev.tactic.prolog.arithmetic.Integers;
import dev.tactic.prolog.builtins.support.Arguments;
import dev.tactic.prolog.builtins.support.ListSpine;
import dev.tactic.prolog.builtins.support.TermPrinting;
import dev.tactic.prolog.builtins.support.TextForm;
import dev.tactic.prolog.builtins.support.Texts;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.Compound;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Int;
import dev.tactic.prolog.data.Numeric;
import dev.tactic.prolog.data.Real;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.errors.Errors;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.syntax.Characters;
import dev.tactic.prolog.syntax.WriteOptions;
import java.util.Locale;

/** Carries out the directives of one format string. */
final class Format {
  private static final int ABSENT = -1;

  private final Machine machine;
  private final String template;
  private final HeapTerm[] arguments;
  private final FormatColumns out;
  private int position;
  private int nextArgument;

  Format(Machine machine, HeapTerm template, HeapTerm arguments, FormatColumns out) {
    this.machine = machine;
    this.template = Texts.text(machine, template);
    this.arguments =
        ListSpine.of(machine, arguments).isProper()
            ? ListSpine.items(machine, arguments)
            : new HeapTerm[] {arguments.deref()};
    this.out = out;
  }

  void run() {
    for (int tilde; (tilde = template.indexOf('~', position)) >= 0; ) {
      out.append(template.substring(position, tilde));
      position = tilde + 1;
      machine.charge(1);
      int count = count();
      int letter = take();
      directive(letter == ':' ? take() : letter, count);
    }
    out.append(template.substring(position));
    if (nextArgument < arguments.length) {
      throw complaint("too many arguments");
    }
  }

  /** The next character, or 0 at the end. */
  private int take() {
    int code = position < template.length() ? template.codePointAt(position) : 0;
    position = Math.min(template.length(), position + Character.charCount(code));
    return code;
  }

  private int count() {
    if (template.startsWith("*", position)) {
      position++;
      HeapTerm count = argument();
      if (count instanceof Compound) {
        machine.harmlessCaveat(Functions.onlyLater("an expression for ~*"));
        count = machine.evaluate(count);
      }
      if (!(count instanceof Int given) || given.value < 0) {
        throw complaint("no or negative integer for `*' argument");
      }
      return (int) Math.min(given.value, WriteOptions.LONGEST + 1L);
    } else if (template.startsWith("`", position)) {
      position++;
      return take();
    }
    int count = ABSENT;
    while (position < template.length() && Characters.isDigit(template.charAt(position))) {
      count = Math.min(Math.max(count, 0) * 10 + take() - '0', WriteOptions.LONGEST + 1);
    }
    return count;
  }

  private void directive(int letter, int count) {
    switch (letter) {
      case 'w' -> term(WriteOptions.WRITE);
      case 'p' -> out.append(Portrayal.text(machine, argument()));
      case 'q' -> term(WriteOptions.WRITEQ);
      case 'k' -> out.append(TermPrinting.canonical(machine, argument()));
      case 'W' -> out.append(TermPrinting.withOptions(machine, argument(), argument()));
      case 'a', 's' -> text(letter);
      case 'c' -> out.repeat(character(), or(count, 1));
      case 'd' -> out.append(NumberLayout.scaled(integer(letter, 10), or(count, 0), ""));
      case 'D' -> out.append(NumberLayout.scaled(integer(letter, 10), or(count, 0), ","));
      case 'I' -> out.append(NumberLayout.scaled(integer(letter, 10), 0, "_"));
      case 'r' -> out.append(integer(letter, or(count, 8)));
      case 'R' -> out.append(integer(letter, or(count, 8)).toUpperCase(Locale.ROOT));
      case 'e', 'f', 'g' -> real(letter, or(count, 6));
      case 'i' -> argument();
      case '~' -> out.append("~");
      case 'n' -> out.repeat('\n', or(count, 1));
      case 'N' -> out.append(out.column() == 0 ? "" : "\n");
      case 't' -> out.fill(count < 0 || count > Character.MAX_CODE_POINT ? ' ' : count);
      case '|' -> out.stop(or(count, out.column()));
      case '+' -> out.stop(out.lastStop() + or(count, 8));
      case '@' -> throw new Stopped(Stopped.Reason.UNSUPPORTED, "format's ~@ is not supported");
      default -> throw Errors.existence("format_character", TextForm.CHARS.character(letter));
    }
  }

  private static int or(int count, int fallback) {
    return count == ABSENT ? fallback : count;
  }

  private HeapTerm argument() {
    if (nextArgument == arguments.length) {
      throw complaint("not enough arguments");
    }
    return arguments[nextArgument++];
  }

  private void term(WriteOptions options) {
    out.append(TermPrinting.text(machine, argument(), options));
  }

  private void text(int letter) {
    HeapTerm term = argument();
    String text =
        letter == 'a'
            ? Texts.ofAtomic(machine, term)
            : term instanceof Numeric ? null : Texts.ofAny(machine, term);
    if (text == null) {
      throw wrongType(letter, term);
    }
    out.append(text);
  }

  private int character() {
    HeapTerm term = argument();
    if (!(term instanceof Int) || Arguments.charOrCode(term) < 0) {
      throw wrongType('c', term);
    }
    return Arguments.charOrCode(term);
  }

  private String integer(int letter, int radix) {
    HeapTerm term = argument();
    Numeric number = machine.evaluate(term);
    if (number instanceof Real) {
      throw wrongType(letter, term);
    } else if (radix < 2 || radix > 36) {
      throw Errors.domain("radix", Int.of(radix));
    }
    TermPrinting.chargeDigits(machine, number);
    return Integers.big(number).toString(radix);
  }

  private void real(int letter, int precision) {
    Numeric number = machine.evaluate(argument());
    TermPrinting.checkLength(4L * precision);
    TermPrinting.chargeDigits(machine, number);
    Integers.chargeProduct(machine, 16.0 * precision, 16.0 * precision);
    machine.charge(16);
    out.append(NumberLayout.real(number, letter, precision));
  }

  private static RuntimeException wrongType(int letter, HeapTerm term) {
    return Errors.formal(Struct.of("format_argument_type", TextForm.CHARS.character(letter), term));
  }

  private static RuntimeException complaint(String message) {
    return Errors.formal(Struct.of("format", Atom.of(message)));
  }
}
