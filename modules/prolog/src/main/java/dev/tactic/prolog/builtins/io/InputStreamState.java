package dev.tactic.prolog.builtins.io;

import dev.tactic.prolog.Stopped;
import dev.tactic.prolog.builtins.support.Texts;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.machine.Restorable;
import dev.tactic.prolog.machine.TypedLines;
import dev.tactic.prolog.syntax.TermReader;
import java.util.Optional;

/** An input stream: a text, or standard input as far as it has been typed. */
final class InputStreamState implements Restorable {
  static final int END = -1;

  final HeapTerm term;

  private final boolean standard;
  private String text;
  private int position;

  InputStreamState(HeapTerm term, String text) {
    this.term = term;
    this.text = text;
    this.standard = term instanceof Atom;
  }

  long bytes() {
    return 2L * text.length();
  }

  @Override
  public Runnable save() {
    String savedText = text;
    int savedPosition = position;
    return () -> {
      text = savedText;
      position = savedPosition;
    };
  }

  /** Adds a line of standard input. False at its end. */
  private boolean fetch(Machine machine) {
    if (!standard) {
      return false;
    }
    TypedLines typed = machine.typedLines;
    // A search inside a built-in, such as a directive, is on Java's stack and cannot pause.
    if (typed == null ? !machine.host.interactive() : machine.openSearches > 1 && typed.isEmpty()) {
      throw new Stopped(Stopped.Reason.INPUT, "the program waits for input from the keyboard");
    }
    Optional<String> line = typed == null ? machine.host.readLine() : typed.take();
    if (line.isPresent()) {
      text = text.substring(position) + line.get() + "\n";
      position = 0;
      Texts.reserve(machine, text.length());
      Streams.of(machine).standardOutput.followTypedLine();
    }
    return line.isPresent();
  }

  int peek(Machine machine) {
    return position < text.length() || fetch(machine) ? text.codePointAt(position) : END;
  }

  int take(Machine machine) {
    int code = peek(machine);
    position += code == END ? 0 : Character.charCount(code);
    return code;
  }

  /** The text up to and including the next full stop, or to the end. */
  String takeClause(Machine machine) {
    int end;
    do {
      end = TermReader.endOfClause(text, position);
      machine.charge(((end < 0 ? text.length() : end) - position) / 4);
    } while (end < 0 && fetch(machine));
    String clause = text.substring(position, end < 0 ? text.length() : end);
    position += clause.length();
    return clause;
  }
}
