package dev.tactic.prolog.builtins.text;

import static dev.tactic.prolog.builtins.support.TextForm.ATOM;
import static dev.tactic.prolog.builtins.support.TextForm.STRING;

import dev.tactic.prolog.builtins.support.Arguments;
import dev.tactic.prolog.builtins.support.ListSpine;
import dev.tactic.prolog.builtins.support.NumberedAnswers;
import dev.tactic.prolog.builtins.support.TextForm;
import dev.tactic.prolog.builtins.support.Texts;
import dev.tactic.prolog.builtins.support.VariableCounts;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.errors.Errors;
import dev.tactic.prolog.machine.BuiltinAnswers;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.solver.BuiltinRegistry;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Joins texts, and splits them at separators. */
public final class ConcatBuiltins {
  private ConcatBuiltins() {}

  public static void install(BuiltinRegistry library) {
    NumberedAnswers.define(library, "atom_concat", 3, (m, args) -> concat(m, args, ATOM));
    NumberedAnswers.define(library, "string_concat", 3, (m, args) -> concat(m, args, STRING));
    library.deterministic(
        "atomic_list_concat", 2, (m, args) -> m.unify(args[1], ATOM.make(m, join(m, args[0], ""))));
    library.deterministic("atomic_list_concat", 3, ConcatBuiltins::joinOrSplit);
    library.deterministic("split_string", 4, ConcatBuiltins::splitString);
  }

  private static BuiltinAnswers concat(Machine machine, HeapTerm[] args, TextForm form) {
    String front = part(machine, args[0]);
    String back = part(machine, args[1]);
    String given = part(machine, args[2]);
    if (front != null && back != null) {
      Texts.reserve(machine, (long) front.length() + back.length());
      return NumberedAnswers.once(form.match(machine, args[2], front + back));
    }
    String whole = given != null ? given : Texts.atomic(machine, args[2], "atomic");
    if (front != null) {
      return NumberedAnswers.once(
          whole.startsWith(front) && form.match(machine, args[1], whole.substring(front.length())));
    } else if (back != null) {
      return NumberedAnswers.once(
          whole.endsWith(back)
              && form.match(machine, args[0], whole.substring(0, whole.length() - back.length())));
    }
    return NumberedAnswers.upTo(
        Texts.length(whole) + 1L,
        before -> {
          int cut = whole.offsetByCodePoints(0, (int) before);
          return machine.unify(args[0], form.make(machine, whole.substring(0, cut)))
              && machine.unify(args[1], form.make(machine, whole.substring(cut)));
        });
  }

  private static @Nullable String part(Machine machine, HeapTerm term) {
    return Arguments.isUnbound(term) ? null : Texts.atomic(machine, term, "atomic");
  }

  private static String join(Machine machine, HeapTerm list, String separator) {
    StringBuilder joined = new StringBuilder();
    HeapTerm[] items = ListSpine.items(machine, list);
    List<String> parts = new ArrayList<>();
    long length = 0;
    for (HeapTerm item : items) {
      parts.add(Texts.atomic(machine, item, "text"));
      length += parts.get(parts.size() - 1).length() + (long) separator.length();
    }
    Texts.reserve(machine, length);
    for (int i = 0; i < parts.size(); i++) {
      joined.append(i == 0 ? "" : separator).append(parts.get(i));
    }
    return joined.toString();
  }

  private static boolean joinOrSplit(Machine machine, HeapTerm[] args) {
    String separator = Texts.atomic(machine, args[1], "text");
    if (Arguments.isUnbound(args[2]) || VariableCounts.of(machine, args[0]).isEmpty()) {
      return machine.unify(args[2], ATOM.make(machine, join(machine, args[0], separator)));
    } else if (separator.isEmpty()) {
      throw Errors.domain("non_empty_atom", args[1].deref());
    }
    String whole = Texts.atomic(machine, args[2], "text");
    Texts.charge(machine, (long) whole.length() * separator.length());
    List<HeapTerm> parts = new ArrayList<>();
    int start = 0;
    for (int end; (end = whole.indexOf(separator, start)) >= 0; start = end + separator.length()) {
      parts.add(ATOM.make(machine, whole.substring(start, end)));
      reserveUnseen(machine, parts.size());
    }
    parts.add(ATOM.make(machine, whole.substring(start)));
    return machine.unify(args[0], ListSpine.build(machine, parts));
  }

  /** The machine cannot see the parts until they form a list, so each doubling charges all. */
  private static void reserveUnseen(Machine machine, int parts) {
    if ((parts & (parts - 1)) == 0) {
      ListSpine.reserve(machine, 2L * parts, 72);
    }
  }

  private static boolean splitString(Machine machine, HeapTerm[] args) {
    String text = Texts.text(machine, args[0]);
    String separators = Texts.text(machine, args[1]);
    String padding = Texts.text(machine, args[2]);
    Texts.charge(machine, text.length() * (4L + separators.length() + padding.length()));
    int limit = trimEnd(text, 0, text.length(), padding);
    List<HeapTerm> parts = new ArrayList<>();
    for (int start = 0; start <= limit; ) {
      while (start < limit && padding.indexOf(text.codePointAt(start)) >= 0) {
        start = text.offsetByCodePoints(start, 1);
      }
      int end = start;
      while (end < limit && separators.indexOf(text.codePointAt(end)) < 0) {
        end = text.offsetByCodePoints(end, 1);
      }
      parts.add(STRING.make(machine, text.substring(start, trimEnd(text, start, end, padding))));
      reserveUnseen(machine, parts.size());
      start = end < limit ? text.offsetByCodePoints(end, 1) : limit + 1;
    }
    return machine.unify(ListSpine.output(args[3]), ListSpine.build(machine, parts));
  }

  private static int trimEnd(String text, int start, int end, String padding) {
    int trimmed = end;
    while (trimmed > start && padding.indexOf(text.codePointBefore(trimmed)) >= 0) {
      trimmed = text.offsetByCodePoints(trimmed, -1);
    }
    return trimmed;
  }
}
