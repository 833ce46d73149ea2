package dev.tactic.app.command;

import dev.tactic.app.terminal.Console;
import dev.tactic.app.terminal.ProgressLine;
import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.game.Notation;
import dev.tactic.game.Position;
import dev.tactic.game.Refusal;
import dev.tactic.players.Manner;
import dev.tactic.players.Match;
import dev.tactic.players.MindState;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.Player;
import dev.tactic.prolog.Caveat;
import dev.tactic.views.text.BoardDrawing;
import dev.tactic.views.text.MindText;
import dev.tactic.views.text.MoveText;
import dev.tactic.views.text.Style;
import dev.tactic.views.text.StyledLine;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One game in the terminal: its trace, its board, and the questions to a person. */
final class TerminalGame {
  /**
   * What a game prints and asks.
   *
   * @param shown whether it prints anything
   * @param mind whether an agent's mind is printed with each of its moves
   * @param lingers whether a person may go on asking once it has ended
   * @param last whether no other game follows, unless the person asks for one
   * @param caveats told of those that the players have met, after each move
   */
  record Display(
      Console console,
      boolean shown,
      boolean mind,
      boolean lingers,
      boolean last,
      Consumer<Caveat> caveats) {}

  private static final List<String> AGAIN = List.of("y", "yes", "again", "play again", "new");
  private static final List<String> ENOUGH = List.of("n", "no");
  private static final List<String> QUIT = List.of("quit", "q", "exit");
  private static final Pattern WHY_NOT = Pattern.compile("why[ _-]*not\\s*(?:cell\\s*)?(.*)");

  private final Display display;
  private final Console console;
  private final Match match;
  private final @Nullable Player x;
  private final @Nullable Player o;
  private final Deque<Match.Moved> playersMoves = new ArrayDeque<>();
  private @Nullable TerminalHints hints;
  private boolean left;
  private boolean again;

  /** A null player is a person. */
  TerminalGame(
      Display display,
      Board board,
      @Nullable Player x,
      @Nullable Player o,
      Manner manner,
      long seed) {
    this.display = display;
    this.console = display.console();
    this.x = x;
    this.o = o;
    this.match = new Match(board, manner, seed, this::trace);
    ProgressLine progress = new ProgressLine(console);
    match.watchProgress(status -> progress.update(() -> status));
  }

  /** Plays to the end, or until a person leaves. */
  Match.Status play() throws InterruptedException {
    if (display.shown()) {
      console.println(
          "x is " + name(x) + " and o is " + name(o) + ", on " + match.position().board() + ".");
      console.println(x == null || o == null ? help() + "\n" : "");
    }
    match.seat(Mark.X, x).seat(Mark.O, o);
    long now = 0;
    while (true) {
      Match.Status status = match.step(now);
      List.of(Mark.values()).forEach(mark -> match.caveats(mark).forEach(display.caveats()));
      if (status instanceof Match.Thinking thinking) {
        if (thinking.untilMillis() > now) {
          Thread.sleep(thinking.untilMillis() - now);
          now = thinking.untilMillis();
        }
      } else if (!(status instanceof Match.AwaitsPerson)) {
        finish(status);
        if (!isTakenBack(status)) {
          return status;
        }
      } else if (!ask()) {
        console.println("The game was left unfinished.");
        return status;
      }
    }
  }

  List<Integer> moves() {
    return match.moves();
  }

  /** Whether a person asked to play no more. */
  boolean wasLeft() {
    return left;
  }

  /** Whether a person asked for another game. */
  boolean wantsAnother() {
    return again;
  }

  static String outcome(Match.Over over) {
    return over.winner() == null ? "A draw." : over.winner() + " wins.";
  }

  private static String name(@Nullable Player player) {
    return player == null ? "you" : player.name();
  }

  private void finish(Match.Status status) {
    if (display.shown() && status instanceof Match.Over over) {
      draw(new BoardDrawing(match.position()).point(over.line()));
      console.println(StyledLine.of(Style.STRONG, outcome(over)));
    } else if (display.shown() && status instanceof Match.Failed failed) {
      showMind(failed.mark(), match.mindState(failed.mark()).orElse(null));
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
    while (!left && match.position().equals(position)) {
      console.print("Your move as " + position.toMove() + ": ");
      Optional<String> line = console.readLine();
      if (line.isEmpty() || !console.terminals().input()) {
        console.println(line.orElse(""));
      }
      String answer = tidied(line.orElse("quit"));
      if (answer.isEmpty() || answer.equals("help")) {
        console.println(help());
      } else if (!obey(answer)) {
        tryAgainIfRefused(() -> match.play(Notation.move(line.orElseThrow().strip(), position)));
      }
    }
    return !left;
  }

  /** Answers questions about a game that has ended. True if the person took a move back. */
  private boolean isTakenBack(Match.Status end) {
    if (!display.lingers() || match.moves().isEmpty()) {
      return false;
    }
    boolean typing = console.terminals().input();
    if (typing) {
      if (end instanceof Match.Failed failed) {
        console.println(failed.mark() + " cannot move: " + MoveText.failure(failed.failure()));
      }
      console.println(helpAtTheEnd());
    }
    Position position = match.position();
    while (!left && match.position().equals(position)) {
      console.print(typing ? "> " : "");
      Optional<String> line = console.readLine();
      String answer = tidied(line.orElse(""));
      if (typing && line.isEmpty()) {
        console.println("");
      }
      if (line.orElse("").isBlank()) {
        return false;
      }
      if (!typing) {
        console.println("> " + line.orElseThrow());
      }
      again = AGAIN.contains(answer);
      if (again || ENOUGH.contains(answer)) {
        left = !again;
        return false;
      }
      if (!obey(answer)) {
        console.println("The game is over. " + helpAtTheEnd());
        if (!typing) {
          return false;
        }
      }
    }
    return !left;
  }

  private String helpAtTheEnd() {
    return display.last()
        ? "Play again? Type y or n, or why, why not 3, hint or undo."
        : "Type why, why not 3, hint or undo, or press Enter to go on.";
  }

  /** A line without the letter case, spacing and closing stop that people vary. */
  private static String tidied(String line) {
    return line.toLowerCase(Locale.ROOT).replaceAll("[?.!\\s]+$", "").strip();
  }

  /** Carries out a command. False if the text is none. */
  private boolean obey(String command) {
    Matcher whyNot = WHY_NOT.matcher(command);
    if (QUIT.contains(command)) {
      left = true;
    } else if (command.equals("undo")) {
      undo();
    } else if (command.equals("hint") || command.equals("hints")) {
      hint();
    } else if (command.equals("why")) {
      explain(
          moved ->
              MoveText.grounds(before(moved), Objects.requireNonNull(moved.explanation()).get()));
    } else if (whyNot.matches()) {
      whyNot(whyNot.group(1));
    } else {
      return false;
    }
    return true;
  }

  private void tryAgainIfRefused(Runnable action) {
    try {
      action.run();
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

  private void hint() {
    if (hints == null) {
      hints = new TerminalHints(match.position().board());
    }
    console.println(
        match.status(0) instanceof Match.AwaitsPerson
            ? hints.next(match.position())
            : hints.review(match.moves(), mark -> (mark == Mark.X ? x : o) == null));
  }

  private void whyNot(String cellText) {
    if (cellText.isEmpty()) {
      console.println("Name the cell, as in: why not 3");
      return;
    }
    tryAgainIfRefused(
        () -> {
          int cell =
              Notation.cell(
                  cellText,
                  playersMoves.isEmpty() ? match.position() : before(playersMoves.getLast()));
          explain(moved -> MoveText.whyNot(Objects.requireNonNull(moved.whyNot()).apply(cell)));
        });
  }

  /** Prints the answer to a question about a player's last move. */
  private void explain(Function<Match.Moved, List<StyledLine>> question) {
    if (playersMoves.isEmpty()) {
      console.println("There is no move to explain yet.");
      return;
    }
    try {
      question.apply(playersMoves.getLast()).forEach(console::println);
      console.println("");
    } catch (MoveFailure failure) {
      console.println("The move cannot be explained: " + failure.getMessage());
    }
  }

  private void trace(Match.Event event) {
    if (!display.shown()) {
      return;
    }
    if (event instanceof Match.Said said) {
      console.println(StyledLine.of(Style.FAINT, "  " + said.mark() + "> " + said.text()));
    } else if (event instanceof Match.Moved moved) {
      if (moved.decision() != null) {
        playersMoves.addLast(moved);
      }
      showMind(moved.mark(), moved.mind());
      console.println(MoveText.announcement(before(moved), moved.cell(), moved.decision()));
    } else if (event instanceof Match.TakenBack back) {
      playersMoves.removeIf(moved -> moved.ply() > back.plies());
      console.println("Taken back.");
    }
  }

  private void showMind(Mark mark, @Nullable MindState mind) {
    if (display.mind() && mind != null) {
      MindText.of(mark, mind, console.width()).forEach(console::println);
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

  private String help() {
    Board board = match.position().board();
    return (board.gravity()
            ? "Type a column, from 1 to " + board.cols() + "."
            : "Type a cell (5), or a row and a column (2 2).")
        + "\nYou can also type why, why not 3, hint, undo or quit.";
  }
}
