package dev.tactic.prolog.builtins.io;

import dev.tactic.prolog.builtins.support.TermPrinting;
import dev.tactic.prolog.builtins.support.Texts;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.syntax.WriteOptions;
import java.util.ArrayList;
import java.util.List;

/** The text of one call of {@code format/2}, with its column stops and fill characters. */
final class FormatColumns {
  private static final int TAB_WIDTH = 8;

  private record Fill(int offset, int character) {}

  private final Machine machine;
  private final StringBuilder text = new StringBuilder();
  private final List<Fill> fills = new ArrayList<>();
  private int column;
  private int lastStop;

  FormatColumns(Machine machine, int startColumn) {
    this.machine = machine;
    this.column = startColumn;
  }

  /** The column that a terminal's cursor is in after it has shown the text. */
  static int after(int column, String text) {
    int lineStart = Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r')) + 1;
    int reached = lineStart > 0 ? 0 : column;
    for (int i = lineStart; i < text.length(); i++) {
      char next = text.charAt(i);
      if (next == '\t') {
        reached += TAB_WIDTH - reached % TAB_WIDTH;
      } else if (next == '\b') {
        reached = Math.max(0, reached - 1);
      } else if (!Character.isLowSurrogate(next)) {
        reached++;
      }
    }
    return Math.min(reached, WriteOptions.LONGEST);
  }

  int column() {
    return column;
  }

  int lastStop() {
    return lastStop;
  }

  void append(String part) {
    makeRoom(part.length());
    text.append(part);
    column = after(column, part);
    if (part.indexOf('\n') >= 0) {
      lastStop = 0;
      fills.clear();
    }
  }

  void repeat(int character, int times) {
    makeRoom(times);
    append(new String(Character.toChars(character)).repeat(times));
  }

  private void makeRoom(long characters) {
    TermPrinting.checkLength(text.length() + characters);
    Texts.charge(machine, characters);
  }

  void fill(int character) {
    fills.add(new Fill(text.length(), character));
  }

  /** Pads the text since the last stop. What does not divide evenly goes to the last fills. */
  void stop(int wanted) {
    if (fills.isEmpty()) {
      fill(' ');
    }
    int padding = Math.max(0, wanted - column);
    makeRoom(padding + (long) fills.size() * (text.length() - fills.get(0).offset()));
    int extra = padding % fills.size();
    for (int i = fills.size() - 1; i >= 0; i--) {
      int width = padding / fills.size() + (extra-- > 0 ? 1 : 0);
      Fill fill = fills.get(i);
      text.insert(fill.offset(), new String(Character.toChars(fill.character())).repeat(width));
    }
    fills.clear();
    column += padding;
    lastStop = column;
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
