package dev.tactic.app.desktop;

import dev.tactic.game.Mark;
import dev.tactic.game.Value;
import java.awt.BasicStroke;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import javax.swing.JButton;
import org.jspecify.annotations.Nullable;

/** One cell of the board. */
final class CellButton extends JButton {
  private static final long serialVersionUID = 1L;

  private final int cell;
  private final int number;
  private @Nullable Mark mark;

  /** Takes the number to show, which with gravity is the column. */
  CellButton(int cell, int number) {
    this.number = number;
    this.cell = cell;
    setName("cell " + cell);
    setForeground(Palette.FAINT);
    putClientProperty("FlatLaf.style", "arc: 22; borderColor: #ece6da; margin: 0,0,0,0");
  }

  void display(@Nullable Mark mark, @Nullable Value hint) {
    this.mark = mark;
    setText(hint == null ? "" : hint.toString());
    setBackground(
        hint == Value.WIN ? Palette.GOOD : hint == Value.LOSS ? Palette.BAD : Palette.TILE);
    String content = mark != null ? mark.toString() : hint == null ? "empty" : "empty, " + hint;
    getAccessibleContext().setAccessibleName("Cell " + cell + ": " + content);
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    super.paintComponent(graphics);
    Graphics2D pen = (Graphics2D) graphics.create();
    pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    pen.setFont(getFont().deriveFont(getFont().getSize2D() * 0.85f));
    pen.setColor(Palette.FAINT);
    pen.drawString(Integer.toString(number), 9, 5 + pen.getFontMetrics().getAscent());
    if (mark != null) {
      pen.scale(getWidth() / 100.0, getHeight() / 100.0);
      pen.setColor(Palette.of(mark));
      pen.setStroke(new BasicStroke(10, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
      if (mark == Mark.X) {
        pen.draw(new Line2D.Double(30, 30, 70, 70));
        pen.draw(new Line2D.Double(70, 30, 30, 70));
      } else {
        pen.draw(new Ellipse2D.Double(27, 27, 46, 46));
      }
    }
    pen.dispose();
  }
}
