package dev.tactic.app.desktop;

import dev.tactic.game.Position;
import dev.tactic.game.Solver;
import dev.tactic.game.Value;
import dev.tactic.views.game.Hints;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;

/** Works out hints in the background, for the latest position that was asked about. */
final class HintThread implements AutoCloseable {
  private final ExecutorService thread = Executors.newSingleThreadExecutor();
  private final AtomicInteger latest = new AtomicInteger();
  private final Hints hints = new Hints(this::isOutdated);
  private int underWay;

  void ask(Position position, Consumer<Map<Integer, Value>> screen) {
    int request = latest.incrementAndGet();
    thread.execute(
        () -> {
          underWay = request;
          try {
            Map<Integer, Value> values = hints.values(position);
            SwingUtilities.invokeLater(
                () -> {
                  if (request == latest.get()) {
                    screen.accept(values);
                  }
                });
          } catch (Solver.Cancelled outdated) {
            // The board has moved on.
          }
        });
  }

  void forget() {
    latest.incrementAndGet();
  }

  private boolean isOutdated() {
    return underWay != latest.get();
  }

  @Override
  public void close() {
    forget();
    thread.shutdownNow();
  }
}
