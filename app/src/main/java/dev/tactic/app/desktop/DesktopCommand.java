package dev.tactic.app.desktop;

import dev.tactic.app.command.BoardOptions;
import dev.tactic.app.command.GameOptions;
import dev.tactic.app.command.PlayerOptions;
import dev.tactic.app.terminal.Console;
import dev.tactic.app.terminal.LoadMessages;
import dev.tactic.files.UserError;
import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.players.Player;
import dev.tactic.views.text.Listings;
import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;
import javax.swing.SwingUtilities;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code tactic desktop}. */
@Command(
    name = "desktop",
    description = "Play in a window.",
    footer = {
      "",
      "Examples:",
      "  tactic desktop",
      "  tactic desktop --size 5 --x unbeatable",
      "  tactic desktop --x human --o mine.pl",
      "  tactic desktop --x examples/Forks.java --vary"
    })
public final class DesktopCommand implements Callable<Integer> {
  @Mixin private GameOptions options = new GameOptions();
  @Mixin private BoardOptions board = new BoardOptions();
  @Mixin private PlayerOptions playerOptions = new PlayerOptions(board::board);

  private final Console console;
  private final LoadMessages messages;

  public DesktopCommand(Console console) {
    this.console = console;
    messages = new LoadMessages(console);
  }

  @Override
  public Integer call() throws IOException, InterruptedException, InvocationTargetException {
    if (!hasDisplay()) {
      throw new UserError(
          "there is no display to open a window on. 'tactic play' plays in the terminal.");
    }
    Player x = playerOptions.seat(options.whoIsX());
    Player o = playerOptions.seat(options.whoIsO());
    Board own = board.board(Stream.of(x, o).filter(Objects::nonNull).toList(), console);
    Setup setup =
        new Setup(
            own,
            GameOptions.seated(x, own, Mark.X, messages),
            GameOptions.seated(o, own, Mark.O, messages),
            options.manner(true),
            options.seed());
    CountDownLatch closed = new CountDownLatch(1);
    SwingUtilities.invokeAndWait(
        () -> {
          Palette.install();
          new GameWindow(setup, this::load).open(closed::countDown);
        });
    closed.await();
    return messages.exitStatus();
  }

  private static boolean hasDisplay() {
    try {
      return !GraphicsEnvironment.isHeadless()
          && GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices().length > 0;
    } catch (AWTError | LinkageError unreachable) {
      return false;
    }
  }

  private Player load(Path file) {
    try {
      return playerOptions.player(file.toString(), new Listings());
    } catch (IOException unreadable) {
      throw new UserError(UserError.describe(unreadable));
    }
  }
}
