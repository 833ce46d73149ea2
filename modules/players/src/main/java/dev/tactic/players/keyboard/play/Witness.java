package dev.tactic.players.keyboard.play;

import dev.tactic.game.Board;
import dev.tactic.game.Cells;
import dev.tactic.players.keyboard.screen.DrawnBoard;
import dev.tactic.players.keyboard.terminal.LoopWatch;
import dev.tactic.players.keyboard.terminal.Terminal;
import dev.tactic.players.keyboard.terminal.Typist;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.Term;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Sees a move in the program's state, where its game does not draw it. It learns from turns that
 * were drawn which goals of the loop hold the move, and believes no other goal.
 */
public final class Witness {
  /** A goal that held a move, and that move. */
  private record Example(LoopWatch.Note note, int cell) {}

  private static final int PLIES_OF_A_SAMPLE = 2;
  private static final int MOST_OPENINGS = 9;

  private final Board board;

  /** The ways that fit every sample, in the order in which their goals run. */
  private final Map<MoveCode, Example> codes = new LinkedHashMap<>();

  private boolean sampled;

  Witness(Route route, Host outside) {
    board = route.board();
    Terminal terminal = route.program().terminal(route.start());
    Referee referee = new Referee(route, terminal);
    Host host = Typist.apart(route.seed(), outside);
    GameState opened = referee.open(host).after();
    List<Integer> firsts =
        Cells.list(board.rules().moves(opened.board().person(), opened.board().program()));
    for (int cell : firsts.subList(0, Math.min(firsts.size(), MOST_OPENINGS))) {
      GameState state = opened;
      for (int ply = 0; ply < PLIES_OF_A_SAMPLE && state.prompt() != null; ply++) {
        DrawnBoard now = state.board();
        Exchange turn =
            referee.type(
                state,
                ply == 0 ? cell : Cells.lowest(board.rules().moves(now.person(), now.program())),
                host);
        if (!turn.isAnswered()) {
          break;
        }
        learn(turn.notes(), turn.asked, turn.answer());
        state = GameState.at(turn.response, turn.shown, turn.swapped);
      }
    }
  }

  private void learn(List<LoopWatch.Note> notes, DrawnBoard asked, int cell) {
    for (LoopWatch.Note note : sampled ? List.<LoopWatch.Note>of() : notes) {
      MoveCode.all(note, board, asked, cell)
          .forEach(code -> codes.putIfAbsent(code, new Example(note, cell)));
    }
    sampled = true;
    codes.keySet().removeIf(code -> code.move(notes, board, asked) != cell);
  }

  /** The move that the last of its goals to run has held in a turn, or 0. */
  int move(Exchange turn) {
    List<LoopWatch.Note> notes = codes.isEmpty() ? List.of() : turn.notes();
    return codes.keySet().stream()
        .mapToInt(code -> code.move(notes, board, turn.asked))
        .reduce(0, (earlier, cell) -> cell == 0 ? earlier : cell);
  }

  /** The goal with this move for its answer, if it is one that chooses; else null. */
  public @Nullable Term standIn(String site, Term call, DrawnBoard asked, int cell) {
    for (Map.Entry<MoveCode, Example> known : codes.entrySet()) {
      Example example = known.getValue();
      if (known.getKey().site().equals(site)) {
        Term answer =
            known.getKey().answer(call, example.note().goal(), example.cell(), board, asked, cell);
        if (answer != null) {
          return answer;
        }
      }
    }
    return null;
  }
}
