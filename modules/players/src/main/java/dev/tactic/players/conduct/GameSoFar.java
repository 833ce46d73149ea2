package dev.tactic.players.conduct;

import dev.tactic.game.Cells;
import dev.tactic.players.Conduct;
import dev.tactic.players.keyboard.play.GameScreen;
import dev.tactic.players.keyboard.play.Route;
import dev.tactic.players.keyboard.screen.DrawnBoard;
import dev.tactic.players.keyboard.terminal.Response;
import dev.tactic.players.keyboard.terminal.Typist;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.Location;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A point in a game that is being surveyed, and the way there.
 *
 * @param typed the lines that were typed, the menus' too
 * @param cells the cells that were played
 * @param swapped whether the marks are drawn the other way round than was learnt
 */
record GameSoFar(
    Route route,
    GameScreen screen,
    Response response,
    DrawnBoard board,
    List<String> typed,
    List<Integer> cells,
    boolean swapped) {
  /** The game after a move was typed, which led to this response and this board. */
  GameSoFar after(int cell, Response next, DrawnBoard shown, boolean nowSwapped) {
    List<Integer> played = new ArrayList<>(cells);
    played.add(cell);
    played.addAll(Cells.list(shown.taken() & ~Cells.mask(played)));
    return new GameSoFar(
        route, screen, next, shown, plus(route.spelling().lines(cell)), played, nowSwapped);
  }

  List<String> plus(List<String> lines) {
    return Stream.concat(typed.stream(), lines.stream()).toList();
  }

  /** Types lines from here, with little patience for a program that does not come back. */
  Response type(List<String> lines, long inferences, Host host) {
    return screen.type(response.moment(), lines, new Typist(host, inferences, output -> false));
  }

  List<DrawnBoard> boards(Response shown) {
    return screen.boards(shown.output(), swapped);
  }

  List<Integer> legalCells() {
    return Cells.list(route.board().rules().moves(board.person(), board.program()));
  }

  Conduct.Fault fault(
      Conduct.Kind kind, String message, List<String> more, @Nullable Location source) {
    return new Conduct.Fault(kind, message, route.start().goal(), plus(more), cells, source, null);
  }
}
