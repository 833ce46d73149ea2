package dev.tactic.players.keyboard.play;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.players.keyboard.screen.BoardReader;
import dev.tactic.players.keyboard.terminal.Prompt;
import dev.tactic.players.keyboard.terminal.StartGoal;
import java.util.List;
import java.util.Locale;

/**
 * One way to sit down at a program's game, and all that was learnt about playing there.
 *
 * @param seat the program's: x if it moves first, whatever symbol it draws
 * @param menu the lines that answer its menus
 * @param seed luck with which that leads to this seat, for a game that tosses for who starts
 * @param prompt where it asks for a move
 * @param undrawnOpening the cell that it always opens in without drawing the board; else 0
 */
public record Route(
    Board board,
    Mark seat,
    StartGoal start,
    List<String> menu,
    long seed,
    Prompt prompt,
    MoveSpelling spelling,
    BoardReader drawing,
    int undrawnOpening) {
  public Route with(Mark seat, long seed) {
    return new Route(board, seat, start, menu, seed, prompt, spelling, drawing, undrawnOpening);
  }

  public Route withUndrawnOpening(int cell) {
    return new Route(board, Mark.X, start, menu, seed, prompt, spelling, drawing, cell);
  }

  /** The symbol that these answers pick, as at "x or o?"; an empty text if they pick none. */
  public static String symbolPicked(List<String> menu) {
    return menu.stream()
        .map(line -> line.replaceAll("[.'\"]", "").toLowerCase(Locale.ROOT))
        .filter(answer -> answer.equals("x") || answer.equals("o"))
        .findFirst()
        .orElse("");
  }

  /** As in "`begin`, answering 2 and y". */
  public static String describe(StartGoal start, List<String> menu) {
    return "`" + start.goal().replaceAll("\\s+", " ") + "`" + answering(menu);
  }

  /** As in ", answering 2 and y"; nothing where there is no menu. */
  public static String answering(List<String> menu) {
    StringBuilder text = new StringBuilder();
    for (int index = 0; index < menu.size(); index++) {
      String line = menu.get(index);
      String answer = line.endsWith(".") ? line.substring(0, line.length() - 1) : line;
      text.append(index == 0 ? ", answering " : index == menu.size() - 1 ? " and " : ", ");
      text.append(answer.isEmpty() ? "Enter" : answer);
    }
    return text.toString();
  }
}
