package dev.tactic.app.command;

import dev.tactic.app.terminal.Console;
import dev.tactic.app.terminal.ExitStatus;
import dev.tactic.files.UserError;
import dev.tactic.game.Board;
import dev.tactic.game.Position;
import dev.tactic.game.Refusal;
import dev.tactic.views.text.Wording;
import java.util.List;
import java.util.Optional;

/** The positions that a command was given. One that is refused does not stop the rest. */
final class Positions {
  /** What a command does with a position. It returns an exit status. */
  interface Task {
    int answer(Position position);
  }

  private final Console console;
  private final BoardOptions board;
  private final Task task;
  private int status = ExitStatus.SUCCESS;

  private Positions(Console console, BoardOptions board, Task task) {
    this.console = console;
    this.board = board;
    this.task = task;
  }

  /** Answers each argument in turn, and for {@code -} each line of standard input. */
  static int answerEach(List<String> arguments, BoardOptions board, Console console, Task task) {
    Positions positions = new Positions(console, board, task);
    for (String argument : arguments) {
      refuseOption(argument);
    }
    for (String argument : arguments) {
      if (argument.equals("-")) {
        positions.answerInput();
      } else {
        positions.answer(argument, "");
      }
    }
    return positions.status;
  }

  /** The board of the first argument that is a position, or else the one that the options name. */
  static Board firstBoard(List<String> arguments, BoardOptions board) {
    for (String argument : arguments) {
      try {
        return board.position(argument).board();
      } catch (Refusal | UserError refusal) {
        // It is reported when its turn comes.
      }
    }
    return board.board();
  }

  /** A position may start with a dash, so the parser lets a misspelt option through as one. */
  static void refuseOption(String argument) {
    for (int i = 1; argument.startsWith("-") && i < argument.length(); i++) {
      char c = argument.charAt(i);
      if (Character.isLetter(c) && "xoeXOE".indexOf(c) < 0) {
        throw new UserError("Unknown option: '" + argument + "'. See --help.");
      }
    }
  }

  private void answerInput() {
    int number = 0;
    for (Optional<String> line = console.readLine(); line.isPresent(); line = console.readLine()) {
      number++;
      if (!line.get().isBlank()) {
        answer(line.get().strip(), "line " + number + ": ");
      }
    }
  }

  private void answer(String text, String place) {
    Position position;
    try {
      position = board.position(text);
    } catch (Refusal | UserError refusal) {
      String shown = Wording.shortened(text, 100);
      console.error(place + "position '" + shown.replace('\n', '/') + "': " + refusal.getMessage());
      status = ExitStatus.ERROR;
      return;
    }
    status = ExitStatus.worse(status, task.answer(position));
  }
}
