package dev.tactic.prolog.builtins.io;

import dev.tactic.prolog.Source;
import dev.tactic.prolog.builtins.support.Arguments;
import dev.tactic.prolog.builtins.support.OptionList;
import dev.tactic.prolog.builtins.support.Refusals;
import dev.tactic.prolog.builtins.support.TermPrinting;
import dev.tactic.prolog.builtins.support.TextForm;
import dev.tactic.prolog.builtins.support.Texts;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Int;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.errors.Errors;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.solver.BuiltinRegistry;
import dev.tactic.prolog.syntax.WriteOptions;
import java.util.List;
import java.util.Optional;

/** Opens, closes and chooses streams. A file can only be read, and only where a source could be. */
public final class StreamBuiltins {
  private StreamBuiltins() {}

  public static void install(BuiltinRegistry library) {
    library.deterministic(
        "current_output", 1, (m, args) -> isCurrent(m, args[0], Streams.of(m).output.term));
    library.deterministic(
        "current_input", 1, (m, args) -> isCurrent(m, args[0], Streams.of(m).input.term));
    library.deterministic("set_output", 1, StreamBuiltins::setOutput);
    library.deterministic("set_input", 1, StreamBuiltins::setInput);
    library.deterministic("is_stream", 1, (m, args) -> Streams.of(m).lookUp(args[0]) != null);
    library.deterministic("exists_file", 1, (m, args) -> find(m, args[0]).isPresent());
    library.deterministic("open", 3, StreamBuiltins::open);
    library.deterministic("open", 4, StreamBuiltins::open);
    library.deterministic(
        "open_string",
        2,
        (m, args) -> m.unify(args[1], Streams.of(m).openText(m, Texts.text(m, args[0])).term));
    library.deterministic("close", 1, StreamBuiltins::close);
    library.deterministic("close", 2, StreamBuiltins::close);
    library.deterministic(
        "line_position",
        2,
        (m, args) -> m.unify(args[1], Int.of(Streams.of(m).sink(args[0]).column)));
    library.deterministic("$open_capture", 2, StreamBuiltins::openCapture);
    library.deterministic("$captured", 2, StreamBuiltins::captured);
    library.deterministic(
        "$forbid",
        1,
        (m, args) -> {
          throw Refusals.forbidden(TermPrinting.text(m, args[0], WriteOptions.WRITE));
        });
  }

  private static boolean isCurrent(Machine machine, HeapTerm given, HeapTerm current) {
    Streams streams = Streams.of(machine);
    return given instanceof Var
        ? machine.unify(given, current)
        : streams.find(given).equals(streams.find(current));
  }

  private static boolean setOutput(Machine machine, HeapTerm[] args) {
    Streams streams = Streams.of(machine);
    streams.output = streams.sink(args[0]);
    return true;
  }

  private static boolean setInput(Machine machine, HeapTerm[] args) {
    Streams streams = Streams.of(machine);
    streams.input = streams.feed(args[0]);
    return true;
  }

  private static boolean open(Machine machine, HeapTerm[] args) {
    String mode = Arguments.atom(args[1]).name;
    HeapTerm file = Arguments.bound(args[0]);
    if (!List.of("read", "write", "append", "update").contains(mode)) {
      throw Errors.domain("io_mode", args[1]);

    } else if (!mode.equals("read") || (file instanceof Struct pipe && pipe.is("pipe", 1))) {
      throw Refusals.forbidden("open/" + args.length + " for writing or for a command");

    } else if (args.length == 4 && OptionList.parse(machine, args[3]).containsKey("alias")) {
      throw Refusals.unsupported("the alias option of open/4");
    }
    Optional<Source> source = find(machine, file);
    if (source.isEmpty()) {
      throw Errors.existence("source_sink", file);
    }
    Texts.charge(machine, source.get().text().length());
    return machine.unify(args[2], Streams.of(machine).openText(machine, source.get().text()).term);
  }

  /** The file of just this name. The host also finds one whose name goes on with {@code .pl}. */
  private static Optional<Source> find(Machine machine, HeapTerm file) {
    machine.charge(1000);
    String name = Texts.text(machine, file);
    String lastPart = name.substring(name.lastIndexOf('/') + 1);
    return name.isEmpty()
        ? Optional.empty()
        : machine
            .host
            .find(name, null)
            .filter(source -> source.name().endsWith(lastPart) || source.path().endsWith(lastPart));
  }

  private static boolean close(Machine machine, HeapTerm[] args) {
    if (args.length == 2) {
      OptionList.parse(machine, args[1]);
    }
    Streams.of(machine).close(args[0]);
    return true;
  }

  /**
   * {@code '$open_capture'(+Sink, -Stream)} fails where the sink is not {@code atom(A)} or its kin.
   */
  private static boolean openCapture(Machine machine, HeapTerm[] args) {
    return TextForm.ofSink(args[0]) != null
        && machine.unify(args[1], Streams.of(machine).openCapture().term);
  }

  /** {@code '$captured'(+Stream, ?Sink)}. */
  private static boolean captured(Machine machine, HeapTerm[] args) {
    String text = Streams.of(machine).sink(args[0]).captured.toString();
    Streams.of(machine).close(args[0]);
    TextForm form = TextForm.ofSink(args[1]);
    return form != null && form.fill(machine, args[1], text);
  }
}
