package dev.tactic.app.command;

import dev.tactic.app.terminal.Console;
import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.game.Notation;
import dev.tactic.game.Position;
import dev.tactic.game.Refusal;
import dev.tactic.players.Explanation;
import dev.tactic.players.Manner;
import dev.tactic.players.Match;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.Player;
import dev.tactic.views.text.BoardDrawing;
import dev.tactic.views.text.MoveText;
import dev.tactic.views.text.Style;
import dev.tactic.views.text.StyledLine;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One game in the terminal: its trace, its board, and the questions to a person. */
final class TerminalGame {
  private static final String HELP =
      "Type a cell (5), or a row and a column (2 2), or why, undo or quit.";

  private final Console console;
  private final boolean shown;
  private final Match match;
  private Match.@Nullable Moved lastByPlayer;

  /** A game that is not {@code shown} prints nothing. */
  TerminalGame(Console console, boolean shown, Board board, Manner manner, long seed) {
    this.console = console;
    this.shown = shown;
    this.match = new Match(board, manner, seed, this::trace);
  }

  /** Plays to the end, or until a person leaves. A null player is a person. */
  Match.Status play(@Nullable Player x, @Nullable Player o) throws InterruptedException {
    if (shown) {
      console.println(
          "x is " + name(x) + " and o is " + name(o) + ", on " + match.position().board() + ".");
      console.println(x == null || o == null ? HELP + "\n" : "");
    }
    match.seat(Mark.X, x).seat(Mark.O, o);
    long now = 0;
    while (true) {
      Match.Status status = match.step(now);
      if (status instanceof Match.Thinking thinking) {
        if (thinking.untilMillis() > now) {
          Thread.sleep(thinking.untilMillis() - now);
          now = thinking.untilMillis();
        }
      } else if (!(status instanceof Match.AwaitsPerson)) {
        finish(status);
        return status;
      } else if (!ask()) {
        console.println("The game was left unfinished.");
        return status;
      }
    }
  }

  List<Integer> moves() {
    return match.moves();
  }

  static String outcome(Match.Over over) {
    return over.winner() == null ? "A draw." : over.winner() + " wins.";
  }

  private static String name(@Nullable Player player) {
    return player == null ? "you" : player.name();
  }

  private void finish(Match.Status status) {
    if (shown && status instanceof Match.Over over) {
      draw(new BoardDrawing(match.position()).point(over.line()));
      console.println(StyledLine.of(Style.STRONG, outcome(over)));
    } else if (shown) {
      draw(new BoardDrawing(match.position()));
    }
  }

  /** Asks until the position has changed. False if the person has left. */
  private boolean ask() {
    Position position = match.position();
    List<Integer> moves = match.moves();
    draw(
        new BoardDrawing(position)
            .numbered()
            .move(moves.isEmpty() ? 0 : moves.get(moves.size() - 1), Style.STRONG));
    while (match.position().equals(position)) {
      console.print("Your move as " + position.toMove() + ": ");
      Optional<String> line = console.readLine();
      if (line.isEmpty() || !console.terminals().input()) {
        console.println(line.orElse(""));
      }
      String answer = line.orElse("quit").strip().toLowerCase(Locale.ROOT);
      switch (answer) {
        case "quit", "q", "exit" -> {
          return false;
        }
        case "", "help", "?" -> console.println(HELP);
        case "undo" -> undo();
        case "why" -> explain();
        default -> move(answer);
      }
    }
    return true;
  }

  private void move(String text) {
    try {
      match.play(Notation.move(text, match.position()));
    } catch (Refusal refusal) {
      console.println(StyledLine.of(Style.DOUBT, "Try again: ").add(refusal.getMessage()));
    }
  }

  private void undo() {
    if (match.canUndo()) {
      match.undo();
    } else {
      console.println("There is no move of yours to take back.");
    }
  }

  private void explain() {
    Supplier<Explanation> grounds = lastByPlayer == null ? null : lastByPlayer.explanation();
    if (lastByPlayer == null || grounds == null) {
      console.println("There is no move to explain yet.");
      return;
    }
    try {
      MoveText.grounds(before(lastByPlayer), grounds.get()).forEach(console::println);
      console.println("");
    } catch (MoveFailure failure) {
      console.println("The move cannot be explained: " + failure.getMessage());
    }
  }

  private void trace(Match.Event event) {
    if (!shown) {
      return;
    }
    if (event instanceof Match.Said said) {
      console.println(StyledLine.of(Style.FAINT, "  " + said.mark() + "> " + said.text()));
    } else if (event instanceof Match.Moved moved) {
      lastByPlayer = moved.decision() == null ? lastByPlayer : moved;
      console.println(MoveText.announcement(before(moved), moved.cell(), moved.decision()));
    } else {
      lastByPlayer = null;
      console.println("Taken back.");
    }
  }

  private Position before(Match.Moved moved) {
    return Position.after(match.position().board(), match.moves().subList(0, moved.ply() - 1));
  }

  private void draw(BoardDrawing drawing) {
    console.println("");
    drawing.rows().forEach(row -> console.println(StyledLine.of("  ").add(row)));
    console.println("");
  }
}
