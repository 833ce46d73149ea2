package dev.tactic.app.desktop;

import dev.tactic.players.Match;
import dev.tactic.players.MindState;
import dev.tactic.views.game.Caption;
import dev.tactic.views.game.TraceLine;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The trace and the Mind panel beside it. The panel shows the move that is selected in the trace,
 * or else the agent that is thinking, or else the last move of an agent.
 */
final class TraceAndMind {
  final TracePane trace = new TracePane(this::select);
  final MindPane mind = new MindPane();

  private @Nullable Scene scene;
  private @Nullable TraceLine selected;

  void display(Scene next) {
    // A new move, like an undo or a new game, ends the look at an old one.
    if (scene != null && !scene.position().equals(next.position())) {
      selected = null;
    }
    scene = next;
    trace.display(next.trace());
    drawMind(next);
  }

  private void select(TraceLine line) {
    selected = line;
    if (scene != null) {
      drawMind(scene);
    }
  }

  private void drawMind(Scene shown) {
    MindState thinking = shown.mindToMove();
    TraceLine line = selected != null && shown.trace().contains(selected) ? selected : null;
    if (line == null && (thinking == null || followsAnAgent(shown, thinking))) {
      line = lastMoveOfAnAgent(shown.trace());
    }
    trace.highlight(line);
    Match.Moved move = line == null ? null : line.move();
    if (move != null) {
      String title = "The mind of " + Caption.side(move.mark()) + " at move " + move.ply();
      if (move.mind() != null) {
        mind.display(title, move.mind());
      } else {
        mind.display("Move " + move.ply(), "No agent made this move, so there is no mind to show.");
      }
    } else if (thinking != null) {
      mind.display("The mind of " + Caption.side(shown.position().toMove()) + " now", thinking);
    } else {
      mind.display("Mind", "An agent's beliefs, events and intention show here as it plays.");
    }
  }

  /** Between two agents, the move just made tells more than a mind that has tried no plan yet. */
  private static boolean followsAnAgent(Scene shown, MindState thinking) {
    TraceLine last = lastMoveOfAnAgent(shown.trace());
    Match.Moved move = last == null ? null : last.move();
    return move != null
        && move.ply() == shown.position().plies()
        && thinking.plans().stream().allMatch(it -> it.status() == MindState.Status.NOT_TRIED);
  }

  private static @Nullable TraceLine lastMoveOfAnAgent(List<TraceLine> lines) {
    TraceLine last = null;
    for (TraceLine line : lines) {
      last = line.move() != null && line.move().mind() != null ? line : last;
    }
    return last;
  }
}
