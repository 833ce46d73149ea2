package dev.tactic.analysis.check;

import dev.tactic.game.Board;
import dev.tactic.game.Cells;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.players.Clue;
import dev.tactic.players.finding.predicates.HelperCalls;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A predicate that offers the free cells, or nearly so: one at a time or as a list, by their
 * numbers or as the boards that follow.
 *
 * @param missed the cells that it never offers
 * @param taken a board on which it offers a cell that is taken, and those cells
 */
record MoveList(long missed, @Nullable Position taken, long takenCells) {
  /**
   * Null for a predicate that does something else. The few boards settle how its answers are read.
   */
  static @Nullable MoveList recognise(
      HelperCalls calls, HelperCalls.Way way, List<Position> few, List<Position> all) {
    List<Position> some = few.stream().filter(board -> !board.isOver()).toList();
    for (boolean numbered : way.open() == 1 ? List.of(false, true) : List.of(false)) {
      List<List<Term>> answers = calls.answers(way, Mark.X, numbered, some);
      for (int base : answers.isEmpty() ? List.<Integer>of() : List.of(1, 0)) {
        if (of(way, some, answers, base) != null) {
          List<Position> open = all.stream().filter(board -> !board.isOver()).toList();
          answers = calls.answers(way, Mark.X, numbered, open);
          return answers.isEmpty() ? null : of(way, open, answers, base);
        }
      }
    }
    return null;
  }

  private static @Nullable MoveList of(
      HelperCalls.Way way, List<Position> boards, List<List<Term>> answers, int base) {
    List<Long> offers = new ArrayList<>();
    long ever = 0;
    for (int index = 0; index < boards.size(); index++) {
      offers.add(offered(way, boards.get(index), answers.get(index), base));
      ever |= offers.get(index);
    }
    long missed = boards.get(0).board().all() & ~ever;
    // Besides the free cells it may offer nothing, or else all that one side holds.
    for (Mark side : Long.bitCount(missed) <= 1 ? new Mark[] {null, Mark.X, Mark.O} : new Mark[0]) {
      boolean fits = true;
      MoveList list = new MoveList(missed, null, 0);
      for (int index = 0; index < boards.size() && fits; index++) {
        long held = side == null ? 0 : boards.get(index).marks(side) & ~missed;
        fits = offers.get(index) == ((boards.get(index).free() & ~missed) | held);
        list =
            held != 0 && list.taken() == null
                ? new MoveList(missed, boards.get(index), held)
                : list;
      }
      if (fits) {
        return list;
      }
    }
    return null;
  }

  private static long offered(
      HelperCalls.Way way, Position position, List<Term> answers, int base) {
    // A next board is a list too, but its items are marks.
    boolean isList =
        way.open() == 1
            && answers.size() == 1
            && answers.get(0).parts().get(0) instanceof Term.Items list
            && !isBoard(position.board(), list, way);
    long cells = 0;
    for (Term item : isList ? answers.get(0).parts().get(0).parts() : answers) {
      cells |= cell(way, position, item, base);
    }
    return cells;
  }

  private static boolean isBoard(Board board, Term list, HelperCalls.Way way) {
    List<Term> leaves =
        list.subterms().stream()
            .filter(part -> part.parts().isEmpty() && !part.equals(Term.NIL))
            .toList();
    return leaves.size() == board.cells()
        && new HashSet<>(leaves).size() < leaves.size()
        && leaves.contains(way.spelling().symbols().mine())
        && (list.parts().size() == board.cells()
            ? list.parts().get(0).parts().isEmpty()
            : list.parts().size() == board.rows());
  }

  /** The cell that an answer names, as a mask; 0 for none. */
  private static long cell(HelperCalls.Way way, Position position, Term answer, int base) {
    Board board = position.board();
    for (Term part : answer.subterms()) {
      List<Term> cells =
          part.parts().size() == board.rows()
              ? part.parts().stream().flatMap(row -> row.parts().stream()).toList()
              : part.parts();
      if (cells.size() == board.cells()
          && cells.stream().allMatch(cell -> cell.parts().isEmpty())) {
        return Cells.mask(
            position.freeCells().stream()
                .filter(cell -> cells.get(cell - 1).equals(way.spelling().symbols().mine()))
                .toList());
      }
    }
    List<Long> numbers =
        answer.subterms().stream()
            .filter(Term.Int.class::isInstance)
            .map(number -> ((Term.Int) number).value() + 1 - base)
            .toList();
    if (numbers.size() == 2 && board.contains(numbers.get(0), numbers.get(1))) {
      return Cells.bit(board.cell(numbers.get(0).intValue(), numbers.get(1).intValue()));
    }
    return numbers.size() == 1 && board.contains(numbers.get(0))
        ? Cells.bit(numbers.get(0).intValue())
        : 0;
  }

  /**
   * What is wrong with it, to follow its name. All cells but the centre may well be meant, and so
   * may those that one side can still use, unless the name says that they are free.
   */
  Optional<Clue> fault(boolean namedFree) {
    if (taken != null) {
      return namedFree
          ? Optional.of(
              new Clue(
                  "offers cell "
                      + Cells.lowest(takenCells)
                      + " on this board ("
                      + taken
                      + "), where it is taken.",
                  null,
                  Clue.Kind.HELPER,
                  taken))
          : Optional.empty();
    }
    return missed == 0 || missed == Cells.bit(5)
        ? Optional.empty()
        : Optional.of(
            new Clue(
                "never offers cell " + Cells.lowest(missed) + ", even when it is free.", null));
  }
}
