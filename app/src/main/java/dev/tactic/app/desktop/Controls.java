package dev.tactic.app.desktop;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.players.Difficulty;
import dev.tactic.players.Manner;
import java.awt.GridLayout;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSpinner;
import javax.swing.JToggleButton;
import javax.swing.SpinnerNumberModel;

/** The window's buttons and fields. Each has a name, and a mnemonic for the keyboard. */
final class Controls {
  /** A board, as the list of sizes words it. */
  record Size(Board board) {
    @Override
    public String toString() {
      return board.rows()
          + "×"
          + board.cols()
          + ", "
          + board.line()
          + " in a row"
          + (board.gravity() ? ", gravity" : "");
    }
  }

  final JButton newGame = button(new JButton("New game"), 'N');
  final JButton undo = button(new JButton("Undo"), 'U');
  final JToggleButton hints = button(new JToggleButton("Hints"), 'H');
  final JButton open = button(new JButton("Open a strategy…"), 'P');
  final JCheckBox vary = button(new JCheckBox("Vary ties"), 'V');
  final JComboBox<Size> size = new JComboBox<>();
  final JComboBox<Difficulty> difficulty = new JComboBox<>(Difficulty.values());
  final JSpinner think;
  private final SeatChoice crosses;
  private final SeatChoice noughts;

  Controls(Setup setup) {
    crosses = new SeatChoice(setup.x());
    noughts = new SeatChoice(setup.o());
    Stream.of(Board.square(3), Board.square(4), Board.square(5), Board.connectFour(), setup.board())
        .distinct()
        .forEach(board -> size.addItem(new Size(board)));
    size.setSelectedItem(new Size(setup.board()));
    difficulty.setSelectedItem(setup.manner().difficulty());
    vary.setSelected(setup.manner().vary());
    vary.setToolTipText("Pick at random among the cells that tie");
    int millis = (int) Math.min(setup.manner().thinkMillis(), Integer.MAX_VALUE);
    think = new JSpinner(new SpinnerNumberModel(millis, 0, Math.max(millis, 10_000), 100));
  }

  SeatChoice seat(Mark mark) {
    return mark == Mark.X ? crosses : noughts;
  }

  Board board() {
    return size.getItemAt(size.getSelectedIndex()).board();
  }

  Manner manner() {
    return new Manner(
        difficulty.getItemAt(difficulty.getSelectedIndex()),
        ((Number) think.getValue()).longValue(),
        vary.isSelected());
  }

  JPanel actions() {
    JPanel row = new JPanel(new GridLayout(1, 0, 8, 0));
    Stream.of(newGame, undo, hints).forEach(row::add);
    return row;
  }

  JPanel settings() {
    JPanel grid = new JPanel(new GridLayout(0, 2, 8, 6));
    label(grid, "X is played by", 'X', crosses);
    label(grid, "O is played by", 'O', noughts);
    label(grid, "Size", 'S', size);
    label(grid, "Difficulty", 'D', difficulty);
    label(grid, "Agents think (ms)", 'A', think);
    grid.add(vary);
    grid.add(open);
    return grid;
  }

  private static void label(JPanel grid, String text, char mnemonic, JComponent field) {
    JLabel label = new JLabel(text);
    label.setLabelFor(field);
    label.setDisplayedMnemonic(mnemonic);
    field.setName(text);
    grid.add(label);
    grid.add(field);
  }

  private static <T extends AbstractButton> T button(T button, char mnemonic) {
    button.setName(button.getText());
    button.setMnemonic(mnemonic);
    if (!(button instanceof JCheckBox)) {
      button.putClientProperty("FlatLaf.style", "minimumHeight: 32");
    }
    return button;
  }
}
