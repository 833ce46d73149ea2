package dev.tactic.prolog.builtins.io;

import dev.tactic.prolog.builtins.support.Arguments;
import dev.tactic.prolog.builtins.support.ListSpine;
import dev.tactic.prolog.builtins.support.OptionList;
import dev.tactic.prolog.builtins.support.Refusals;
import dev.tactic.prolog.builtins.support.TextForm;
import dev.tactic.prolog.builtins.support.Texts;
import dev.tactic.prolog.builtins.support.VariableCounts;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Int;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.errors.Errors;
import dev.tactic.prolog.machine.Builtin;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.solver.BuiltinRegistry;
import dev.tactic.prolog.syntax.Dialect;
import dev.tactic.prolog.syntax.ReadTerm;
import dev.tactic.prolog.syntax.SyntaxError;
import dev.tactic.prolog.syntax.TermReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The predicates that read. Each also has a form with a stream as its first argument. */
public final class InputBuiltins {
  private static final Atom END_OF_FILE = Atom.of("end_of_file");

  /** Carries out a call with its arguments after the stream. */
  private interface Reading {
    boolean read(Machine machine, InputStreamState feed, HeapTerm[] args);
  }

  private InputBuiltins() {}

  public static void install(BuiltinRegistry library) {
    define(library, "get_char", 1, (m, feed, args) -> character(m, args[0], feed.take(m)));
    define(library, "peek_char", 1, (m, feed, args) -> peek(m, args[0], feed, true));
    define(library, "get_code", 1, (m, feed, args) -> code(m, args[0], feed.take(m)));
    define(library, "peek_code", 1, (m, feed, args) -> peek(m, args[0], feed, false));
    define(library, "at_end_of_stream", 0, (m, feed, args) -> feed.peek(m) == InputStreamState.END);
    define(
        library,
        "read",
        1,
        (m, feed, args) -> term(m, feed.takeClause(m), args[0], Atom.NIL, true));
    define(
        library,
        "read_term",
        2,
        (m, feed, args) -> term(m, feed.takeClause(m), args[0], args[1], true));
    library.deterministic(
        "$read_text",
        3,
        (m, args) -> term(m, Texts.any(m, args[0], "text"), args[1], args[2], false));
  }

  private static void define(BuiltinRegistry library, String name, int arity, Reading reading) {
    Builtin.Reading builtin =
        (machine, args) -> {
          Streams streams = Streams.of(machine);
          return args.length == arity
              ? reading.read(machine, streams.input, args)
              : reading.read(
                  machine, streams.feed(args[0]), Arrays.copyOfRange(args, 1, arity + 1));
        };
    library.deterministic(name, arity, builtin);
    library.deterministic(name, arity + 1, builtin);
  }

  private static boolean character(Machine machine, HeapTerm target, int code) {
    if (!(target instanceof Var
        || target.equals(END_OF_FILE)
        || target.equals(Int.of(InputStreamState.END)))) {
      Arguments.character(target);
    }
    return machine.unify(
        target, code == InputStreamState.END ? END_OF_FILE : TextForm.CHARS.character(code));
  }

  private static boolean code(Machine machine, HeapTerm target, int code) {
    if (!(target instanceof Var || target.equals(Int.of(InputStreamState.END)))) {
      Arguments.character(target);
    }
    return machine.unify(target, Int.of(code));
  }

  /** Unlike a read, a peek takes a character in any form. */
  private static boolean peek(
      Machine machine, HeapTerm target, InputStreamState feed, boolean asAtom) {
    int next = feed.peek(machine);
    return (asAtom ? character(machine, target, next) : code(machine, target, next))
        || (!target.equals(END_OF_FILE)
            && !target.equals(Int.of(InputStreamState.END))
            && Arguments.character(target) == next);
  }

  private static boolean term(
      Machine machine, String text, HeapTerm target, HeapTerm optionList, boolean needsStop) {
    Map<String, HeapTerm> options = OptionList.parse(machine, optionList);
    Dialect dialect = machine.dialect();
    if (options.get("double_quotes") instanceof Atom form) {
      dialect = new Dialect(dialect.operators(), form.name);
    }
    machine.charge(8L + 2L * text.length());
    machine.reserve(16L * text.length());
    TermReader reader = new TermReader("input", text, machine::fresh);
    ReadTerm read;
    try {
      read = needsStop ? reader.next(dialect) : reader.nextWithOptionalStop(dialect);
    } catch (SyntaxError error) {
      throw Errors.formal(Struct.of("syntax_error", error.kind()));
    }
    if (read != null) {
      Refusals.requireSupported(read);
    }
    HeapTerm term = read == null ? END_OF_FILE : read.term();
    Map<Var, Boolean> variables = VariableCounts.of(machine, term);
    List<HeapTerm> named = new ArrayList<>();
    List<HeapTerm> singletons = new ArrayList<>();
    if (read != null) {
      for (Map.Entry<String, Var> variable : read.variables().entrySet()) {
        HeapTerm binding = Struct.of("=", Atom.of(variable.getKey()), variable.getValue());
        named.add(binding);
        if (!variables.getOrDefault(variable.getValue(), true)) {
          singletons.add(binding);
        }
      }
    }
    return report(machine, options.get("variable_names"), named)
        && report(machine, options.get("singletons"), singletons)
        && report(machine, options.get("variables"), new ArrayList<>(variables.keySet()))
        && machine.unify(target, term);
  }

  private static boolean report(Machine machine, @Nullable HeapTerm target, List<HeapTerm> items) {
    return target == null
        || machine.unify(ListSpine.output(target), ListSpine.build(machine, items));
  }
}
