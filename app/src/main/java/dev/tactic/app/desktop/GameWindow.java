package dev.tactic.app.desktop;

import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.players.Manner;
import dev.tactic.players.Player;
import dev.tactic.views.game.Caption;
import dev.tactic.views.game.GameTable;
import dev.tactic.views.text.PlainText;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.GridLayout;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.WindowConstants;
import org.jspecify.annotations.Nullable;

/**
 * The window: it joins a game to the board, the controls, the trace and the mind, on Swing's
 * thread.
 */
final class GameWindow {
  private final JFrame frame = new JFrame("Tactic");
  private final JLabel headline = new JLabel(" ");
  private final JTextArea note = new JTextArea(2, 0);
  private final BoardPanel board = new BoardPanel(this::play);
  private final JTextArea notices = new JTextArea();
  private final TraceAndMind panes = new TraceAndMind();
  private final HintThread hints = new HintThread();
  private final Controls controls;
  private long seed;
  private GameThread game;
  private Position position;

  GameWindow(Setup setup, Function<Path, Player> loader) {
    controls = new Controls(setup);
    seed = setup.seed();
    position = Position.empty(setup.board());
    game = startGame();
    connect(new StrategyOpener(frame, loader));
    layOut();
  }

  void open(Runnable onClosed) {
    frame.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
    frame.addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowClosed(WindowEvent event) {
            game.close();
            hints.close();
            onClosed.run();
          }
        });
    frame.pack();
    frame.setMinimumSize(new Dimension(960, 500));
    frame.setLocationRelativeTo(null);
    frame.setVisible(true);
  }

  private void connect(StrategyOpener opener) {
    controls.newGame.addActionListener(event -> restart());
    controls.size.addActionListener(event -> restart());
    controls.undo.addActionListener(event -> game.interrupt(table -> table.match().undo()));
    controls.hints.addActionListener(event -> drawBoard());
    controls.difficulty.addActionListener(event -> adoptManner());
    controls.vary.addActionListener(event -> adoptManner());
    controls.think.addChangeListener(event -> adoptManner());
    controls.open.addActionListener(event -> opener.open(controls.board(), this::challenge));
    for (Mark mark : Mark.values()) {
      controls.seat(mark).addActionListener(event -> seat(game, mark));
    }
  }

  private void layOut() {
    headline.setName("Status");
    headline.setFont(new Font(Font.SERIF, Font.BOLD, headline.getFont().getSize() + 11));
    for (JTextArea text : List.of(note, notices)) {
      text.setEditable(false);
      text.setFocusable(false);
      text.setLineWrap(true);
      text.setWrapStyleWord(true);
      text.setForeground(Palette.FAINT);
      text.setBorder(null);
    }
    notices.setName("Notices");
    notices.setVisible(false);
    JPanel content = new JPanel(new GridLayout(1, 0, 16, 0));
    content.setBorder(BorderFactory.createEmptyBorder(16, 20, 20, 20));
    content.setPreferredSize(new Dimension(1240, 620));
    content.add(column(column(headline, note, null), board, controls.actions()));
    content.add(
        column(column(controls.settings(), notices, null), new JScrollPane(panes.trace), null));
    content.add(new JScrollPane(panes.mind));
    frame.setContentPane(content);
  }

  private static JPanel column(JComponent top, JComponent middle, @Nullable JComponent bottom) {
    JPanel column = new JPanel(new BorderLayout(0, 8));
    column.add(top, BorderLayout.NORTH);
    column.add(middle, BorderLayout.CENTER);
    if (bottom != null) {
      column.add(bottom, BorderLayout.SOUTH);
    }
    return column;
  }

  private GameThread startGame() {
    GameThread started =
        new GameThread(
            new GameTable(controls.board(), controls.manner(), seed++),
            this::display,
            failure -> display(new Caption("The game cannot go on", failure.toString())));
    for (Mark mark : Mark.values()) {
      seat(started, mark);
    }
    return started;
  }

  private void restart() {
    game.close();
    game = startGame();
  }

  private void seat(GameThread at, Mark mark) {
    at.seat(mark, controls.seat(mark).player());
  }

  private void adoptManner() {
    Manner manner = controls.manner();
    game.change(table -> table.adopt(manner));
  }

  /**
   * Starts a game in which a file plays the first side that no person plays, or else x. If it
   * offers only the other side, it takes that, and a person takes the first.
   */
  private void challenge(Player player, List<Mark> offered) {
    boolean second =
        controls.seat(Mark.X).player() == null && controls.seat(Mark.O).player() != null;
    Mark mark = second ? Mark.O : Mark.X;
    if (offered.equals(List.of(mark.opponent()))) {
      controls.seat(mark).choosePerson();
      mark = mark.opponent();
    }
    controls.seat(mark.opponent()).offer(player);
    controls.seat(mark).choose(player);
    restart();
  }

  private void play(int cell) {
    Position seen = position;
    game.change(
        table -> {
          if (table.match().position().equals(seen)) {
            table.click(cell);
          }
        });
  }

  private void display(Scene scene) {
    position = scene.position();
    display(scene.caption());
    controls.undo.setEnabled(scene.canUndo());
    notices.setText(PlainText.of(String.join("\n", scene.notices())));
    notices.setVisible(!scene.notices().isEmpty());
    panes.display(scene);
    drawBoard();
  }

  private void display(Caption caption) {
    headline.setText(caption.headline());
    note.setText(caption.note());
  }

  private void drawBoard() {
    board.display(position, Map.of());
    hints.forget();
    if (controls.hints.isSelected()) {
      hints.ask(position, values -> board.display(position, values));
    }
  }
}
