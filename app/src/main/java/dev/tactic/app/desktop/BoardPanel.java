package dev.tactic.app.desktop;

import dev.tactic.game.Board;
import dev.tactic.game.Position;
import dev.tactic.game.Value;
import java.awt.BasicStroke;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.event.KeyEvent;
import java.awt.geom.Line2D;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import javax.swing.JPanel;
import javax.swing.KeyStroke;

/** The board: square buttons that the arrow keys move between, and the winning line over them. */
final class BoardPanel extends JPanel {
  private static final long serialVersionUID = 1L;
  private static final int GAP = 8;

  private final transient IntConsumer onChoose;
  private transient Position position = Position.empty(Board.square(3));

  BoardPanel(IntConsumer onChoose) {
    super(null);
    this.onChoose = onChoose;
    setPreferredSize(new Dimension(420, 420));
    getAccessibleContext().setAccessibleName("Board");
    makeCells();
  }

  void display(Position shown, Map<Integer, Value> hints) {
    boolean sameBoard = shown.board().equals(position.board());
    position = shown;
    if (!sameBoard) {
      makeCells();
    }
    for (int cell = 1; cell <= shown.board().cells(); cell++) {
      button(cell).display(shown.at(cell).orElse(null), hints.get(cell));
    }
    repaint();
  }

  private void makeCells() {
    removeAll();
    for (int number = 1; number <= position.board().cells(); number++) {
      int cell = number;
      add(new CellButton(cell, position.board().choice(cell)));
      button(cell).addActionListener(event -> onChoose.accept(cell));
      bind(cell, KeyEvent.VK_ENTER, () -> onChoose.accept(cell));
      bind(cell, KeyEvent.VK_UP, () -> focusBeside(cell, -1, 0));
      bind(cell, KeyEvent.VK_DOWN, () -> focusBeside(cell, 1, 0));
      bind(cell, KeyEvent.VK_LEFT, () -> focusBeside(cell, 0, -1));
      bind(cell, KeyEvent.VK_RIGHT, () -> focusBeside(cell, 0, 1));
    }
    revalidate();
  }

  private void bind(int cell, int key, Runnable action) {
    button(cell)
        .registerKeyboardAction(
            event -> action.run(), KeyStroke.getKeyStroke(key, 0), WHEN_FOCUSED);
  }

  private void focusBeside(int cell, int down, int across) {
    Board board = position.board();
    int row = board.row(cell) + down;
    int col = board.col(cell) + across;
    if (board.contains(row, col)) {
      button(board.cell(row, col)).requestFocusInWindow();
    }
  }

  private CellButton button(int cell) {
    return (CellButton) getComponent(cell - 1);
  }

  @Override
  public void doLayout() {
    Board board = position.board();
    int pitch = Math.min((getWidth() - GAP) / board.cols(), (getHeight() - GAP) / board.rows());
    int left = (getWidth() - pitch * board.cols() + GAP) / 2;
    int top = (getHeight() - pitch * board.rows() + GAP) / 2;
    for (int cell = 1; cell <= board.cells(); cell++) {
      int x = left + pitch * (board.col(cell) - 1);
      int y = top + pitch * (board.row(cell) - 1);
      button(cell).setBounds(x, y, pitch - GAP, pitch - GAP);
    }
  }

  /** The line lies over the buttons, so a button that repaints must have it drawn again. */
  @Override
  protected boolean isPaintingOrigin() {
    return true;
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    super.paintComponent(graphics);
    Rectangle tray = button(1).getBounds().union(button(getComponentCount()).getBounds());
    tray.grow(GAP, GAP);
    Graphics2D pen = smooth(graphics);
    pen.setColor(Palette.SUNKEN);
    pen.fillRoundRect(tray.x, tray.y, tray.width, tray.height, 34, 34);
    pen.dispose();
  }

  @Override
  protected void paintChildren(Graphics graphics) {
    super.paintChildren(graphics);
    position.winningLine().ifPresent(line -> strikeThrough(line.cells(), smooth(graphics)));
  }

  private void strikeThrough(List<Integer> cells, Graphics2D pen) {
    Rectangle from = button(cells.get(0)).getBounds();
    Rectangle to = button(cells.get(cells.size() - 1)).getBounds();
    double across = 0.33 * from.width * Integer.signum(to.x - from.x);
    double down = 0.33 * from.height * Integer.signum(to.y - from.y);
    pen.setColor(Palette.INK);
    pen.setStroke(new BasicStroke(from.width / 15f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    pen.draw(
        new Line2D.Double(
            from.getCenterX() - across,
            from.getCenterY() - down,
            to.getCenterX() + across,
            to.getCenterY() + down));
    pen.dispose();
  }

  private static Graphics2D smooth(Graphics graphics) {
    Graphics2D pen = (Graphics2D) graphics.create();
    pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    return pen;
  }
}
