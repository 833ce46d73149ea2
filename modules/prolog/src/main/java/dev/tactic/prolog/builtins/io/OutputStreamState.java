package dev.tactic.prolog.builtins.io;

import dev.tactic.prolog.builtins.support.Texts;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.machine.Restorable;

/** An output stream: standard output, standard error, or text that is being collected. */
final class OutputStreamState implements Restorable {
  /** What a query may print between two typed lines when nobody is watching. */
  private static final int MAX_UNWATCHED = 64 * 1024;

  enum Kind {
    OUTPUT,
    ERROR,
    CAPTURE
  }

  final HeapTerm term;
  final StringBuilder captured = new StringBuilder();
  int column;

  private final Kind kind;
  private int printed;

  OutputStreamState(Kind kind, HeapTerm term) {
    this.kind = kind;
    this.term = term;
  }

  /** Takes note that a typed line has ended the line on the screen. */
  void followTypedLine() {
    column = 0;
    printed = 0;
  }

  @Override
  public Runnable save() {
    String savedText = captured.toString();
    int savedColumn = column;
    int savedPrinted = printed;
    return () -> {
      captured.setLength(0);
      captured.append(savedText);
      column = savedColumn;
      printed = savedPrinted;
    };
  }

  /** Returns true, as a built-in that writes does. */
  boolean write(Machine machine, String text) {
    machine.charge(1);
    Texts.charge(machine, text.length());
    column = FormatColumns.after(column, text);
    if (kind == Kind.CAPTURE) {
      machine.reserve(4L * text.length());
      captured.append(text);
    } else if (machine.host.interactive()) {
      print(machine, text);
    } else if (printed <= MAX_UNWATCHED) {
      int room = MAX_UNWATCHED - printed;
      printed += Math.min(text.length(), room + 1);
      print(machine, text.length() <= room ? text : text.substring(0, room) + "\n[output cut]\n");
    }
    return true;
  }

  private void print(Machine machine, String text) {
    if (kind == Kind.ERROR) {
      machine.host.printError(text);
    } else {
      machine.host.print(text);
    }
  }
}
