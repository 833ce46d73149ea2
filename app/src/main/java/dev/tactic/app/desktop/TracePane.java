package dev.tactic.app.desktop;

import dev.tactic.views.game.Caption;
import dev.tactic.views.game.TraceLine;
import dev.tactic.views.text.PlainText;
import java.awt.Color;
import java.awt.Insets;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JTextPane;
import javax.swing.KeyStroke;
import javax.swing.text.BadLocationException;
import javax.swing.text.DefaultHighlighter;
import javax.swing.text.Element;
import javax.swing.text.SimpleAttributeSet;
import javax.swing.text.StyleConstants;
import org.jspecify.annotations.Nullable;

/** What the players said and did, as plain text. A click or the arrow keys select a move. */
final class TracePane extends JTextPane {
  private static final long serialVersionUID = 1L;

  private final transient Consumer<TraceLine> onSelect;
  private transient List<TraceLine> shown = List.of();
  private int highlighted = -1;

  TracePane(Consumer<TraceLine> onSelect) {
    this.onSelect = onSelect;
    setName("Trace");
    getAccessibleContext().setAccessibleName("Trace");
    setToolTipText("Select a move to see the mind as it was then");
    setEditable(false);
    setBackground(Palette.TILE);
    setMargin(new Insets(10, 12, 10, 12));
    addMouseListener(
        new MouseAdapter() {
          @Override
          public void mouseClicked(MouseEvent event) {
            int offset = viewToModel2D(event.getPoint());
            selectMove(getDocument().getDefaultRootElement().getElementIndex(offset), 1);
          }
        });
    bind(KeyEvent.VK_UP, () -> selectMove((highlighted < 0 ? shown.size() : highlighted) - 1, -1));
    bind(KeyEvent.VK_DOWN, () -> selectMove(highlighted + 1, 1));
  }

  /** Marks one line, or with null none. */
  void highlight(@Nullable TraceLine line) {
    getHighlighter().removeAllHighlights();
    highlighted = line == null ? -1 : shown.indexOf(line);
    if (highlighted >= 0) {
      Element paragraph = getDocument().getDefaultRootElement().getElement(highlighted);
      var painter = new DefaultHighlighter.DefaultHighlightPainter(Palette.SUNKEN);
      try {
        getHighlighter()
            .addHighlight(paragraph.getStartOffset(), paragraph.getEndOffset() - 1, painter);
      } catch (BadLocationException impossible) {
        throw new IllegalStateException(impossible);
      }
    }
  }

  private void bind(int key, Runnable action) {
    registerKeyboardAction(event -> action.run(), KeyStroke.getKeyStroke(key, 0), WHEN_FOCUSED);
  }

  /** Selects the nearest move in one direction. What a player says comes before its move. */
  private void selectMove(int from, int direction) {
    for (int index = from; index >= 0 && index < shown.size(); index += direction) {
      if (shown.get(index).move() != null) {
        setCaretPosition(getDocument().getDefaultRootElement().getElement(index).getStartOffset());
        onSelect.accept(shown.get(index));
        return;
      }
    }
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
      append(
          PlainText.line(line.text()) + "\n",
          line.move() == null ? Palette.FAINT : Palette.INK,
          false);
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
