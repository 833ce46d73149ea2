package dev.tactic.app.desktop;

import dev.tactic.players.MindState;
import dev.tactic.views.text.MindText;
import java.awt.Color;
import java.awt.Font;
import java.awt.Insets;
import java.util.List;
import javax.swing.JTextPane;
import javax.swing.text.BadLocationException;
import javax.swing.text.SimpleAttributeSet;
import javax.swing.text.StyleConstants;

/** The Mind panel: an agent's beliefs, events, intentions and plans at one moment. */
final class MindPane extends JTextPane {
  private static final long serialVersionUID = 1L;

  MindPane() {
    setName("Mind");
    getAccessibleContext().setAccessibleName("Mind");
    setEditable(false);
    setBackground(Palette.TILE);
    setMargin(new Insets(10, 12, 10, 12));
  }

  /** Shows a remark in the place of a mind. */
  void display(String title, String remark) {
    begin(title);
    append(remark, style(Palette.FAINT));
  }

  void display(String title, MindState mind) {
    begin(title);
    heading("Beliefs");
    for (String belief : mind.beliefs()) {
      boolean isNew = mind.added().contains(belief);
      term(isNew ? "+" + belief : belief, isNew ? Palette.GOOD : Palette.TILE);
    }
    mind.removed().forEach(belief -> term("-" + belief, Palette.BAD));
    heading("Events");
    mind.events().forEach(event -> term(event, Palette.TILE));
    for (MindState.Intention intention : mind.intentions()) {
      heading("Intention");
      List<String> frames = intention.frames().stream().map(MindText::frame).toList();
      append(String.join("\n", frames), style(Palette.INK));
    }
    heading("Plans for move");
    for (MindText.PlanGroup group : MindText.groups(mind.plans())) {
      boolean chosen = group.status() == MindState.Status.CHOSEN;
      boolean tried = group.status() != MindState.Status.NOT_TRIED;
      SimpleAttributeSet name = style(tried ? Palette.INK : Palette.FAINT);
      StyleConstants.setBold(name, chosen);
      StyleConstants.setBackground(name, chosen ? Palette.GOOD : Palette.TILE);
      append(group.name(), name);
      append((tried ? ": " + MindText.status(group.status()) : "") + "\n", style(Palette.FAINT));
    }
    setCaretPosition(0);
  }

  private void begin(String title) {
    setText("");
    SimpleAttributeSet style = style(Palette.INK);
    StyleConstants.setBold(style, true);
    StyleConstants.setFontSize(style, getFont().getSize() + 2);
    append(title + "\n", style);
  }

  private void heading(String text) {
    SimpleAttributeSet style = style(Palette.FAINT);
    StyleConstants.setBold(style, true);
    append((getText().endsWith("\n") ? "\n" : "\n\n") + text + "\n", style);
  }

  private void term(String text, Color background) {
    SimpleAttributeSet style = style(Palette.INK);
    StyleConstants.setFontFamily(style, Font.MONOSPACED);
    StyleConstants.setFontSize(style, getFont().getSize() - 1);
    StyleConstants.setBackground(style, background);
    append(text, style);
    append("   ", style(Palette.INK));
  }

  private static SimpleAttributeSet style(Color colour) {
    SimpleAttributeSet style = new SimpleAttributeSet();
    StyleConstants.setForeground(style, colour);
    return style;
  }

  private void append(String text, SimpleAttributeSet style) {
    try {
      getDocument().insertString(getDocument().getLength(), text, style);
    } catch (BadLocationException impossible) {
      throw new IllegalStateException(impossible);
    }
  }
}
