package dev.tactic.prolog.builtins.text;

import dev.tactic.prolog.builtins.support.Arguments;
import dev.tactic.prolog.builtins.support.NumberedAnswers;
import dev.tactic.prolog.builtins.support.TextForm;
import dev.tactic.prolog.builtins.support.Texts;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Int;
import dev.tactic.prolog.machine.BuiltinAnswers;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.solver.BuiltinRegistry;
import org.jspecify.annotations.Nullable;

/** One call of {@code sub_atom/5} or {@code sub_string/5}. Slices come by start, then by length. */
public final class SubAtomBuiltins {
  private final Machine machine;
  private final HeapTerm[] args;
  private final TextForm form;
  private final String text;
  private final int size;
  private final @Nullable String wanted;

  private SubAtomBuiltins(Machine machine, HeapTerm[] args, TextForm form) {
    String type = form == TextForm.ATOM ? "atom" : "string";
    this.machine = machine;
    this.args = args;
    this.form = form;
    this.text = Texts.atomic(machine, args[0], type);
    this.size = Texts.length(text);
    this.wanted = Arguments.isUnbound(args[4]) ? null : Texts.atomic(machine, args[4], type);
  }

  public static void install(BuiltinRegistry library) {
    NumberedAnswers.define(
        library, "sub_atom", 5, (m, args) -> new SubAtomBuiltins(m, args, TextForm.ATOM).answers());
    NumberedAnswers.define(
        library,
        "sub_string",
        5,
        (m, args) -> new SubAtomBuiltins(m, args, TextForm.STRING).answers());
  }

  private BuiltinAnswers answers() {
    long before = Math.min(Arguments.optionalNatural(args[1]), size + 1L);
    long given = Math.min(Arguments.optionalNatural(args[2]), size + 1L);
    long after = Math.min(Arguments.optionalNatural(args[3]), size + 1L);
    long length = wanted != null ? Texts.length(wanted) : given;
    if (before >= 0 && (length >= 0 || after >= 0)) {
      return NumberedAnswers.once(slice(before, length >= 0 ? length : size - before - after));
    } else if (length >= 0 && after >= 0) {
      return NumberedAnswers.once(slice(size - length - after, length));
    } else if (before >= 0) {
      return NumberedAnswers.upTo(size - before + 1, each -> slice(before, each));
    } else if (length >= 0) {
      return NumberedAnswers.upTo(size - length + 1, start -> slice(start, length));
    } else if (after >= 0) {
      return NumberedAnswers.upTo(size - after + 1, start -> slice(start, size - after - start));
    }
    long span = size + 1L;
    return NumberedAnswers.upTo(span * size + 1, pair -> slice(pair / span, pair % span));
  }

  private boolean slice(long before, long length) {
    if (before < 0 || length < 0 || before + length > size) {
      return false;
    }
    int start = offset(before);
    Texts.charge(machine, length);
    return (wanted == null || text.startsWith(wanted, start))
        && machine.unify(args[1], Int.of(before))
        && machine.unify(args[2], Int.of(length))
        && machine.unify(args[3], Int.of(size - before - length))
        && (wanted != null
            || machine.unify(
                args[4], form.make(machine, text.substring(start, offset(before + length)))));
  }

  private int offset(long characters) {
    if (size == text.length()) {
      return (int) characters;
    }
    Texts.charge(machine, characters);
    return text.offsetByCodePoints(0, (int) characters);
  }
}
