package dev.tactic.players.keyboard.play;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.game.text.Numbers;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.PlayerEntry;
import dev.tactic.players.keyboard.screen.BoardReader;
import dev.tactic.players.keyboard.terminal.GameProgram;
import dev.tactic.players.keyboard.terminal.Prompt;
import dev.tactic.players.keyboard.terminal.StartGoal;
import dev.tactic.players.seats.Call;
import dev.tactic.prolog.Host;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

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
    GameProgram program,
    Board board,
    Mark seat,
    StartGoal start,
    List<String> menu,
    long seed,
    Prompt prompt,
    MoveSpelling spelling,
    BoardReader drawing,
    int undrawnOpening,
    Set<PlayerEntry.Guess> guessed)
    implements GameEntry {
  public Route with(Mark seat, long seed) {
    return new Route(
        program,
        board,
        seat,
        start,
        menu,
        seed,
        prompt,
        spelling,
        drawing,
        undrawnOpening,
        guessed);
  }

  public Route withUndrawnOpening(int cell) {
    return new Route(
        program, board, Mark.X, start, menu, seed, prompt, spelling, drawing, cell, guessed);
  }

  /** What its state shows of its moves. */
  public Witness witness(Host host) {
    return program.learnt(this, Witness.class, () -> new Witness(this, host));
  }

  @Override
  public GameSeat sit(Host host) {
    return new GameSeat(this, program.terminal(start, host), host);
  }

  @Override
  public Optional<Call> call() {
    return program.call(board, seat);
  }

  @Override
  public List<String> typed(List<Integer> game, @Nullable MoveFailure failure) {
    List<String> lines = new ArrayList<>(menu);
    for (int ply = seat == Mark.X ? 1 : 0; ply < game.size(); ply += 2) {
      lines.addAll(spelling.lines(game.get(ply)));
    }
    lines.addAll(failure instanceof Breach breach ? breach.furtherLines : List.of());
    return Collections.unmodifiableList(lines);
  }

  /** As in "`begin`, answering 2 and y". */
  public static String describe(StartGoal start, List<String> menu) {
    return "`"
        + start.goal().replaceAll("\\s+", " ")
        + "`"
        + (menu.isEmpty() ? "" : ", answering " + answers(menu));
  }

  /** The goal between backticks; or its predicate, where Tactic has made the arguments up. */
  public static String name(StartGoal start) {
    return "`"
        + (start.madeUpFor() != null
            ? start.madeUpFor().toString()
            : start.goal().replaceAll("\\s+", " "))
        + "`";
  }

  /** As in "2 and y". */
  public static String answers(List<String> menu) {
    return Numbers.listed(
        menu.stream()
            .map(line -> line.replaceFirst("\\.$", ""))
            .map(answer -> answer.isEmpty() ? "Enter" : answer)
            .toList(),
        "and");
  }
}
