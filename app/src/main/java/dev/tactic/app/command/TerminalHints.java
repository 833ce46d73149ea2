package dev.tactic.app.command;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.game.Solver;
import dev.tactic.game.Value;
import dev.tactic.game.text.Numbers;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** What {@code hint} answers in a game: the solver's best cells, within a budget. */
final class TerminalHints {
  /** A few seconds of search. */
  private static final long MOST_NODES = 1_000_000;

  private static final String TOO_HARD =
      "The solver cannot settle this position quickly. Ask again when more cells are taken.";

  private final Board board;
  private final Solver solver;

  TerminalHints(Board board) {
    this.board = board;
    solver = new Solver(board);
  }

  /** For the side that is to move. */
  String next(Position position) {
    Optional<Solver.Answer> answer = solver.solveWithin(position, Solver.budget(board, MOST_NODES));
    if (answer.isEmpty()) {
      return TOO_HARD;
    }
    Value value = answer.get().value();
    List<Integer> best = answer.get().best();
    if (value == Value.LOSS) {
      return "Every " + board.choiceWord() + " loses against perfect play. Type undo to go back.";
    }
    String result = value == Value.WIN ? " to force a win." : " to keep the draw.";
    return "Play "
        + (best.equals(position.legalCells())
            ? "any " + board.choiceWord()
            : (board.gravity() ? "column " : "") + either(best))
        + result;
  }

  /** For a game that has ended: a person's last move that gave something away. */
  String review(List<Integer> moves, Predicate<Mark> isPerson) {
    for (int ply = moves.size() - 1; ply >= 0; ply--) {
      Position before = Position.after(board, moves.subList(0, ply));
      if (isPerson.test(before.toMove())) {
        Optional<Solver.Answer> answer =
            solver.solveWithin(before, Solver.budget(board, MOST_NODES));
        if (answer.isEmpty()) {
          return "No later move of yours gave anything away, and the solver cannot settle move "
              + (ply + 1)
              + " quickly.";
        }
        if (!answer.get().best().contains(moves.get(ply))) {
          return ("On move "
                  + (ply + 1)
                  + ", "
                  + before.toMove()
                  + " played "
                  + board.choice(moves.get(ply)))
              + (" and gave up the " + answer.get().value() + ". ")
              + ((board.gravity() ? "Column " : "Cell ")
                  + either(answer.get().best())
                  + " would have kept it.");
        }
      }
    }
    return "No move of yours gave anything away.";
  }

  private String either(List<Integer> cells) {
    return Numbers.listed(cells.stream().map(board::choice).sorted().toList(), "or");
  }
}
