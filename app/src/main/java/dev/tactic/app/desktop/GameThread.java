package dev.tactic.app.desktop;

import dev.tactic.game.Mark;
import dev.tactic.players.Match;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.NoPlayer;
import dev.tactic.players.Player;
import dev.tactic.players.PlayerEntry;
import dev.tactic.players.Players;
import dev.tactic.prolog.Caveat;
import dev.tactic.views.game.GameTable;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Runs one game away from Swing's thread, so that a slow player never freezes the window. */
final class GameThread implements AutoCloseable {
  /** For each seat. More would leave the trace no room. */
  private static final int MOST_CAVEATS = 2;

  private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor();
  private final AtomicInteger urgentChanges = new AtomicInteger();
  private final GameTable table;
  private final Consumer<Scene> screen;
  private final Consumer<Throwable> trouble;

  /** By seat, how its file is played. */
  private final Map<Mark, String> entries = new EnumMap<>(Mark.class);

  /** Counts the changes, so that a wake-up from before the latest does nothing. */
  private int changes;

  /** Both listeners are called on Swing's thread, until the game is closed. */
  GameThread(GameTable table, Consumer<Scene> screen, Consumer<Throwable> trouble) {
    this.table = table;
    this.screen = screen;
    this.trouble = trouble;
    table.match().cancelWhen(() -> urgentChanges.get() > 0 || thread.isShutdown());
  }

  /** Makes a change once the player that is deciding has moved. */
  void change(Consumer<GameTable> change) {
    thread.execute(() -> apply(change));
  }

  /** Makes a change at once: a player that is deciding gives up. */
  void interrupt(Consumer<GameTable> change) {
    urgentChanges.incrementAndGet();
    thread.execute(
        () -> {
          urgentChanges.decrementAndGet();
          apply(change);
        });
  }

  /** Gives a seat to a player at once, or with null to a person. */
  void seat(Mark mark, @Nullable Player player) {
    interrupt(
        at -> {
          entries.remove(mark);
          at.seat(mark, player);
          if (player != null && Players.builtIn(player.name()).isEmpty()) {
            entry(player)
                .ifPresent(it -> entries.put(mark, player.name() + ": " + it.description()));
          }
        });
  }

  private Optional<PlayerEntry> entry(Player player) {
    try {
      return player.entry(table.match().position().board());
    } catch (NoPlayer | MoveFailure shownByTheCaption) {
      return Optional.empty();
    }
  }

  private List<String> notices() {
    Set<String> notices = new LinkedHashSet<>(entries.values());
    for (Mark mark : Mark.values()) {
      List<Caveat> met = table.match().caveats(mark);
      met.stream().limit(MOST_CAVEATS).forEach(caveat -> notices.add("Caveat: " + caveat));
      if (met.size() > MOST_CAVEATS) {
        notices.add(mark + " has met more caveats, which tactic verify lists.");
      }
    }
    return List.copyOf(notices);
  }

  private void apply(Consumer<GameTable> change) {
    changes++;
    guarded(
        () -> {
          change.accept(table);
          show(table.match().status(now()));
        });
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The task reports its own failures.
  private void show(Match.Status status) {
    Match match = table.match();
    if (urgentChanges.get() == 0) {
      Scene scene =
          new Scene(
              match.position(),
              table.caption(status),
              match.canUndo(),
              table.trace(),
              notices(),
              match.position().isOver()
                  ? null
                  : match.mindState(match.position().toMove()).orElse(null));
      onScreen(() -> screen.accept(scene));
    }
    if (status instanceof Match.Thinking thinking && !thread.isShutdown()) {
      int latest = changes;
      Runnable step =
          () -> {
            if (latest == changes) {
              guarded(() -> show(match.step(now())));
            }
          };
      thread.schedule(step, thinking.untilMillis() - now(), TimeUnit.MILLISECONDS);
    }
  }

  private void guarded(Runnable work) {
    try {
      work.run();
    } catch (RuntimeException | VirtualMachineError failure) {
      onScreen(() -> trouble.accept(failure));
    }
  }

  private void onScreen(Runnable update) {
    SwingUtilities.invokeLater(
        () -> {
          if (!thread.isShutdown()) {
            update.run();
          }
        });
  }

  private static long now() {
    return TimeUnit.NANOSECONDS.toMillis(System.nanoTime());
  }

  @Override
  public void close() {
    thread.shutdownNow();
  }
}
