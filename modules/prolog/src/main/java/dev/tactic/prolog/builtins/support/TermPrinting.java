package dev.tactic.prolog.builtins.support;

import dev.tactic.prolog.Stopped;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Numeric;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.errors.Errors;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.syntax.Characters;
import dev.tactic.prolog.syntax.TermWriter;
import dev.tactic.prolog.syntax.WriteOptions;
import java.util.HashMap;
import java.util.Map;

/** Writes a term, and charges inferences for its length. */
public final class TermPrinting {
  private static final int CHARACTERS_PER_INFERENCE = 8;

  private TermPrinting() {}

  public static String text(Machine machine, HeapTerm term, WriteOptions options) {
    if (!options.quoted() && term.deref() instanceof Atom atom) {
      Texts.charge(machine, atom.name.length());
      return atom.name;
    }
    String text = TermWriter.write(term, machine.dialect().operators(), options, machine::charge);
    machine.charge(1 + text.length() / CHARACTERS_PER_INFERENCE);
    checkLength(text.length());
    return text;
  }

  public static void checkLength(long characters) {
    if (characters > WriteOptions.LONGEST) {
      throw new Stopped(
          Stopped.Reason.MEMORY,
          "the memory limit of 16,000,000 characters for one output was reached");
    }
  }

  public static void chargeDigits(Machine machine, Numeric number) {
    machine.charge(TermWriter.costOfDigits(number));
  }

  /** A to Z for the variables that repeat, and {@code _} for the others. */
  static Map<Var, String> letters(Machine machine, HeapTerm term) {
    Map<Var, String> names = new HashMap<>();
    int next = 0;
    for (Map.Entry<Var, Boolean> variable : VariableCounts.of(machine, term).entrySet()) {
      names.put(variable.getKey(), variable.getValue() ? TermWriter.variableName(next++) : "_");
    }
    return names;
  }

  public static String canonical(Machine machine, HeapTerm term) {
    return text(machine, term, WriteOptions.CANONICAL.withVariableNames(letters(machine, term)));
  }

  /** As {@code write_term/2} does. */
  public static String withOptions(Machine machine, HeapTerm term, HeapTerm list) {
    Map<String, HeapTerm> options = OptionList.parse(machine, list);
    WriteOptions chosen =
        new WriteOptions(
            OptionList.flag(options, "quoted"),
            OptionList.flag(options, "ignore_ops"),
            OptionList.flag(options, "numbervars"),
            Atom.of("next_argument").equals(options.get("spacing")),
            OptionList.number(options, "max_depth", 0),
            OptionList.number(options, "priority", 1200),
            WriteOptions.LONGEST,
            names(machine, options.getOrDefault("variable_names", Atom.NIL)));
    String text = text(machine, term, chosen);
    boolean newline = OptionList.flag(options, "nl");
    if (OptionList.flag(options, "fullstop")) {
      boolean glues = !text.isEmpty() && Characters.isSymbol(text.codePointBefore(text.length()));
      text += (glues ? " ." : ".") + (newline ? "" : " ");
    }
    return newline ? text + "\n" : text;
  }

  private static Map<Var, String> names(Machine machine, HeapTerm bindings) {
    Map<Var, String> names = new HashMap<>();
    for (HeapTerm item : ListSpine.items(machine, bindings)) {
      if (!(Arguments.bound(item) instanceof Struct binding && binding.is("=", 2))) {
        throw Errors.type("variable_assignment", item);
      }
      String name = Arguments.atom(binding.arg(0)).name;
      if (!TermWriter.isVariableName(name)) {
        throw Errors.domain("variable_name", binding.arg(0).deref());
      } else if (binding.arg(1).deref() instanceof Var variable) {
        names.putIfAbsent(variable, name);
      }
    }
    return names;
  }
}
