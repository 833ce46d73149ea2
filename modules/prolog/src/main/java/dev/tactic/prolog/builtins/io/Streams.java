package dev.tactic.prolog.builtins.io;

import dev.tactic.prolog.Stopped;
import dev.tactic.prolog.builtins.support.Arguments;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Int;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.errors.Errors;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.machine.Restorable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The streams of one query. A standard stream's term is its alias, and any other's is {@code
 * '$stream'(N)}. None but standard input outlives the query, so snapshots need not hold them.
 */
final class Streams implements Machine.Sized, Machine.Ending, Restorable {
  private static final int BYTES_PER_STREAM = 256;

  final OutputStreamState standardOutput =
      new OutputStreamState(OutputStreamState.Kind.OUTPUT, Atom.of("user_output"));
  final OutputStreamState standardError =
      new OutputStreamState(OutputStreamState.Kind.ERROR, Atom.of("user_error"));
  final InputStreamState standardInput;
  OutputStreamState output = standardOutput;
  InputStreamState input;

  private final Map<Long, OutputStreamState> sinks = new HashMap<>();
  private final Map<Long, InputStreamState> feeds = new HashMap<>();
  private long opened;

  private final Machine machine;

  private Streams(Machine machine) {
    this.machine = machine;
    InputStreamState empty = new InputStreamState(Atom.of("user_input"), "");
    standardInput =
        machine.typedLines == null
            ? machine.enginePart(InputStreamState.class, () -> empty)
            : empty;
    input = standardInput;
  }

  static Streams of(Machine machine) {
    return machine.queryPart(Streams.class, () -> new Streams(machine));
  }

  @Override
  public void queryEnds() {
    if (!input.equals(standardInput)) {
      machine.caveat("input is still redirected at the end, and in SWI-Prolog it would stay so");
    }
  }

  OutputStreamState openCapture() {
    OutputStreamState sink =
        new OutputStreamState(
            OutputStreamState.Kind.CAPTURE, Struct.of("$stream", Int.of(++opened)));
    sinks.put(opened, sink);
    return sink;
  }

  InputStreamState openText(Machine machine, String text) {
    machine.reserve(BYTES_PER_STREAM + 2L * text.length());
    InputStreamState feed = new InputStreamState(Struct.of("$stream", Int.of(++opened)), text);
    feeds.put(opened, feed);
    return feed;
  }

  void close(HeapTerm term) {
    Object stream = find(term);
    sinks.remove(number(term));
    feeds.remove(number(term));
    output = stream.equals(output) ? standardOutput : output;
    input = stream.equals(input) ? standardInput : input;
  }

  OutputStreamState sink(HeapTerm term) {
    if (find(term) instanceof OutputStreamState sink) {
      return sink;
    }
    throw Errors.permission("output", "stream", term);
  }

  InputStreamState feed(HeapTerm term) {
    if (term.equals(Atom.of("user"))) {
      return standardInput;
    } else if (find(term) instanceof InputStreamState feed) {
      return feed;
    }
    throw Errors.permission("input", "stream", term);
  }

  Object find(HeapTerm term) {
    Object stream = lookUp(Arguments.bound(term));
    if (stream != null) {
      return stream;
    } else if (number(term) > opened) {
      throw new Stopped(
          Stopped.Reason.UNSUPPORTED, "a stream cannot be used after the query that opened it");
    }
    throw term instanceof Atom || number(term) > 0
        ? Errors.existence("stream", term)
        : Errors.domain("stream_or_alias", term);
  }

  @Nullable Object lookUp(HeapTerm term) {
    if (!(term instanceof Atom alias)) {
      OutputStreamState sink = sinks.get(number(term));
      return sink != null ? sink : feeds.get(number(term));
    }
    return switch (alias.name) {
      case "user_output", "user" -> standardOutput;
      case "user_error" -> standardError;
      case "user_input" -> standardInput;
      case "current_output" -> output;
      case "current_input" -> input;
      default -> null;
    };
  }

  private static long number(HeapTerm term) {
    return term instanceof Struct stream
            && stream.is("$stream", 1)
            && stream.arg(0).deref() instanceof Int number
        ? number.value
        : 0;
  }

  @Override
  public long bytes() {
    long bytes = 0;
    for (OutputStreamState sink : sinks.values()) {
      bytes += BYTES_PER_STREAM + 4L * sink.captured.length();
    }
    for (InputStreamState feed : feeds.values()) {
      bytes += BYTES_PER_STREAM + feed.bytes();
    }
    return bytes;
  }

  @Override
  public Runnable save() {
    OutputStreamState savedOutput = output;
    InputStreamState savedInput = input;
    Map<Long, OutputStreamState> savedSinks = new HashMap<>(sinks);
    Map<Long, InputStreamState> savedFeeds = new HashMap<>(feeds);
    long savedOpened = opened;
    List<Runnable> states =
        new ArrayList<>(List.of(standardInput.save(), standardOutput.save(), standardError.save()));
    sinks.values().forEach(sink -> states.add(sink.save()));
    feeds.values().forEach(feed -> states.add(feed.save()));
    return () -> {
      output = savedOutput;
      input = savedInput;
      sinks.clear();
      sinks.putAll(savedSinks);
      feeds.clear();
      feeds.putAll(savedFeeds);
      opened = savedOpened;
      states.forEach(Runnable::run);
    };
  }
}
