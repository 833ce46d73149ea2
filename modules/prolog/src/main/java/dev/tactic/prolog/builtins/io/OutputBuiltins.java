package dev.tactic.prolog.builtins.io;

import dev.tactic.prolog.builtins.support.Arguments;
import dev.tactic.prolog.builtins.support.TermPrinting;
import dev.tactic.prolog.builtins.support.TextForm;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Numeric;
import dev.tactic.prolog.data.Real;
import dev.tactic.prolog.errors.Errors;
import dev.tactic.prolog.errors.PrologError;
import dev.tactic.prolog.machine.Builtin;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.solver.BuiltinRegistry;
import dev.tactic.prolog.syntax.WriteOptions;
import java.util.Arrays;

/** The predicates that write. Each also has a form with a stream as its first argument. */
public final class OutputBuiltins {
  /** Makes the text of a call from its arguments after the stream. */
  private interface Rendering {
    String text(Machine machine, HeapTerm[] args);
  }

  private OutputBuiltins() {}

  public static void install(BuiltinRegistry library) {
    define(library, "nl", 0, (m, args) -> "\n");
    define(library, "flush_output", 0, (m, args) -> "");
    define(library, "write", 1, (m, args) -> TermPrinting.text(m, args[0], WriteOptions.WRITE));
    define(
        library,
        "writeln",
        1,
        (m, args) -> TermPrinting.text(m, args[0], WriteOptions.WRITE) + "\n");
    define(library, "writeq", 1, (m, args) -> TermPrinting.text(m, args[0], WriteOptions.WRITEQ));
    define(library, "print", 1, (m, args) -> Portrayal.text(m, args[0]));
    define(library, "write_canonical", 1, (m, args) -> TermPrinting.canonical(m, args[0]));
    define(library, "write_term", 2, (m, args) -> TermPrinting.withOptions(m, args[0], args[1]));
    Rendering character = (m, args) -> new String(Character.toChars(Arguments.character(args[0])));
    define(library, "put_char", 1, character);
    define(library, "put_code", 1, character);
    define(library, "put", 1, character);
    define(library, "tab", 1, OutputBuiltins::spaces);
    library.deterministic(
        "format", 1, (m, args) -> format(m, Streams.of(m).output, args[0], Atom.NIL));
    library.deterministic(
        "format", 2, (m, args) -> format(m, Streams.of(m).output, args[0], args[1]));
    library.deterministic("format", 3, OutputBuiltins::formatTo);
  }

  private static void define(BuiltinRegistry library, String name, int arity, Rendering rendering) {
    Builtin.Deterministic builtin =
        (machine, args) -> {
          Streams streams = Streams.of(machine);
          return args.length == arity
              ? streams.output.write(machine, rendering.text(machine, args))
              : streams
                  .sink(args[0])
                  .write(machine, rendering.text(machine, Arrays.copyOfRange(args, 1, arity + 1)));
        };
    library.deterministic(name, arity, builtin);
    library.deterministic(name, arity + 1, builtin);
  }

  private static String spaces(Machine machine, HeapTerm[] args) {
    Numeric count = machine.evaluate(args[0]);
    if (count instanceof Real) {
      throw Errors.type("integer_expression", args[0]);
    }
    TermPrinting.checkLength(Arguments.integer(count));
    return " ".repeat((int) Math.max(0, Arguments.integer(count)));
  }

  private static boolean format(
      Machine machine, OutputStreamState sink, HeapTerm template, HeapTerm arguments) {
    FormatColumns text = new FormatColumns(machine, sink.column);
    try {
      new Format(machine, template, arguments, text).run();
    } catch (PrologError error) {
      sink.write(machine, text.toString());
      throw error;
    }
    return sink.write(machine, text.toString());
  }

  private static boolean formatTo(Machine machine, HeapTerm[] args) {
    TextForm form = TextForm.ofSink(args[0]);
    if (form == null) {
      return format(machine, Streams.of(machine).sink(args[0]), args[1], args[2]);
    }
    FormatColumns text = new FormatColumns(machine, 0);
    new Format(machine, args[1], args[2], text).run();
    return form.fill(machine, args[0], text.toString());
  }
}
