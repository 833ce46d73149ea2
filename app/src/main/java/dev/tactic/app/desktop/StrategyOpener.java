package dev.tactic.app.desktop;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.players.NoPlayer;
import dev.tactic.players.Player;
import dev.tactic.prolog.Diagnostic;
import java.awt.Component;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.swing.JFileChooser;
import javax.swing.JOptionPane;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.SwingWorker;
import javax.swing.filechooser.FileNameExtensionFilter;

/** Asks for a strategy file, loads it in the background, and shows what loading had to say. */
final class StrategyOpener {
  private record Loaded(Player player, List<Diagnostic> diagnostics, List<Mark> offered) {}

  private final Component window;
  private final Function<Path, Player> loader;
  private Path folder = Path.of("").toAbsolutePath();

  StrategyOpener(Component window, Function<Path, Player> loader) {
    this.window = window;
    this.loader = loader;
  }

  /** Hands on the player, and the seats that it offers. */
  void open(Board board, BiConsumer<Player, List<Mark>> onLoaded) {
    JFileChooser chooser = new JFileChooser(folder.toFile());
    chooser.setFileFilter(
        new FileNameExtensionFilter("Prolog and Java files", "pl", "pro", "prolog", "txt", "java"));
    if (chooser.showOpenDialog(window) == JFileChooser.APPROVE_OPTION) {
      folder = chooser.getCurrentDirectory().toPath();
      load(chooser.getSelectedFile().toPath(), board, onLoaded);
    }
  }

  private void load(Path file, Board board, BiConsumer<Player, List<Mark>> onLoaded) {
    new SwingWorker<Loaded, Void>() {
      @Override
      protected Loaded doInBackground() {
        Player player = loader.apply(file);
        List<Mark> offered =
            Stream.of(Mark.values()).filter(mark -> player.offers(board, mark)).toList();
        return new Loaded(player, player.diagnostics(board), offered);
      }

      @Override
      protected void done() {
        try {
          Loaded loaded = get();
          onLoaded.accept(loaded.player(), loaded.offered());
          if (!loaded.diagnostics().isEmpty()) {
            tell(loaded.diagnostics(), "The rest of the file was loaded.");
          }
        } catch (ExecutionException | InterruptedException failure) {
          Throwable cause = failure.getCause() == null ? failure : failure.getCause();
          tell(
              cause instanceof NoPlayer missing ? missing.diagnostics() : List.of(),
              String.valueOf(cause.getMessage()));
        }
      }
    }.execute();
  }

  private void tell(List<Diagnostic> diagnostics, String conclusion) {
    JTextArea text = new JTextArea(8, 56);
    diagnostics.forEach(diagnostic -> text.append(diagnostic + "\n"));
    text.append(conclusion);
    text.setName("Problems");
    text.setEditable(false);
    text.setLineWrap(true);
    text.setWrapStyleWord(true);
    JOptionPane.showMessageDialog(
        window, new JScrollPane(text), "Open a strategy", JOptionPane.WARNING_MESSAGE);
  }
}
