package dev.tactic.app.desktop;

import dev.tactic.app.command.BoardOptions;
import dev.tactic.app.command.GameOptions;
import dev.tactic.app.command.PlayerOptions;
import dev.tactic.app.terminal.Console;
import dev.tactic.app.terminal.LoadMessages;
import dev.tactic.files.UserError;
import dev.tactic.game.Mark;
import dev.tactic.players.Player;
import dev.tactic.views.text.Listings;
import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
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
  @Mixin private PlayerOptions playerOptions = new PlayerOptions();

  private final LoadMessages messages;

  public DesktopCommand(Console console) {
    messages = new LoadMessages(console);
  }

  @Override
  public Integer call() throws IOException, InterruptedException, InvocationTargetException {
    if (!hasDisplay()) {
      throw new UserError(
          "there is no display to open a window on. 'tactic play' plays in the terminal.");
    }
    Setup setup =
        new Setup(
            board.board(),
            player(options.whoIsX(), Mark.X),
            player(options.whoIsO(), Mark.O),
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

  private @Nullable Player player(String who, Mark mark) throws IOException {
    return GameOptions.seated(playerOptions.seat(who), board.board(), mark, messages);
  }

  private Player load(Path file) {
    try {
      return playerOptions.player(file.toString(), new Listings());
    } catch (IOException unreadable) {
      throw new UserError(UserError.describe(unreadable));
    }
  }
}
