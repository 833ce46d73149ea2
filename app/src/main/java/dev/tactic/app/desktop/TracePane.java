package dev.tactic.app.desktop;

import dev.tactic.views.game.Caption;
import dev.tactic.views.game.TraceLine;
import java.awt.Color;
import java.awt.Insets;
import java.util.List;
import javax.swing.JTextPane;
import javax.swing.text.SimpleAttributeSet;
import javax.swing.text.StyleConstants;

/** What the players said and did, as plain text. */
final class TracePane extends JTextPane {
  private static final long serialVersionUID = 1L;

  private transient List<TraceLine> shown = List.of();

  TracePane() {
    setName("Trace");
    getAccessibleContext().setAccessibleName("Trace");
    setEditable(false);
    setBackground(Palette.TILE);
    setMargin(new Insets(10, 12, 10, 12));
  }

  void display(List<TraceLine> lines) {
    boolean continues =
        lines.size() >= shown.size() && lines.subList(0, shown.size()).equals(shown);
    if (!continues) {
      setText("");
    }
    setEditable(true);
    for (TraceLine line : lines.subList(continues ? shown.size() : 0, lines.size())) {
      append(Caption.side(line.mark()) + "   ", Palette.of(line.mark()), line.move() != null);
      append(line.text() + "\n", line.move() == null ? Palette.FAINT : Palette.INK, false);
    }
    setEditable(false);
    shown = lines;
  }

  private void append(String text, Color colour, boolean bold) {
    SimpleAttributeSet style = new SimpleAttributeSet();
    StyleConstants.setForeground(style, colour);
    StyleConstants.setBold(style, bold);
    StyleConstants.setSpaceBelow(style, 5);
    StyleConstants.setLeftIndent(style, 25);
    StyleConstants.setFirstLineIndent(style, -25);
    setCaretPosition(getDocument().getLength());
    setParagraphAttributes(style, false);
    setCharacterAttributes(style, true);
    replaceSelection(text);
  }
}
