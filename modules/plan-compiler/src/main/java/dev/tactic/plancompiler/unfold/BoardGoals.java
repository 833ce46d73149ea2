package dev.tactic.plancompiler.unfold;

import dev.tactic.game.Board;
import dev.tactic.game.Cells;
import dev.tactic.game.Mark;
import dev.tactic.plancompiler.chains.CellPredicate;
import dev.tactic.plancompiler.formula.CellPattern;
import dev.tactic.plancompiler.formula.Condition;
import dev.tactic.plancompiler.formula.Conditions;
import dev.tactic.plancompiler.shape.Builders;
import dev.tactic.plancompiler.shape.CompoundShape;
import dev.tactic.plancompiler.shape.Shape;
import dev.tactic.plancompiler.shape.Shape.Atom;
import dev.tactic.plancompiler.shape.Shape.Option;
import dev.tactic.prolog.Indicator;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongBinaryOperator;
import org.jspecify.annotations.Nullable;

/** The goals that read the position: {@code cell/3}, and those of {@code library(tactic)}. */
final class BoardGoals implements GoalFamily {
  private final Conditions conditions;
  private final Board board;
  private final Atom me;
  private final Atom opponent;
  private final List<Option> cells = new ArrayList<>();

  /** For each predicate, its cells for my mark and for the opponent's. */
  private final Map<CellPredicate, List<LongBinaryOperator>> functions =
      new EnumMap<>(CellPredicate.class);

  BoardGoals(Builders algebra, Board board, Mark seat) {
    conditions = algebra.conditions;
    this.board = board;
    me = new Atom(seat.toString());
    opponent = new Atom(seat.opponent().toString());
    for (int cell = 1; cell <= board.cells(); cell++) {
      long bit = Cells.bit(cell);
      Shape mark =
          new Shape.OneOf(
              List.of(
                  new Option(conditions.matches(CellPattern.empty(bit)), new Atom("e")),
                  new Option(conditions.matches(CellPattern.mine(bit)), me),
                  new Option(conditions.matches(CellPattern.theirs(bit)), opponent)));
      cells.add(new Option(Condition.TRUE, new CompoundShape("cell", row(cell), col(cell), mark)));
    }
  }

  SymbolicOutcome cell(SymbolicCall call) {
    if (call.arg(0) instanceof Shape.Amount row && call.arg(1) instanceof Shape.Amount col) {
      if (row.symbolic() || col.symbolic()) {
        return call.unifyEach(call.goal(), cells, true);
      }
      long down = row.quantity().low();
      long across = col.quantity().low();
      return board.contains(down, across)
          ? call.unify(call.goal(), cells.get(board.cell((int) down, (int) across) - 1).shape())
          : SymbolicOutcome.FAILURE;
    }
    return call.unifyEach(call.goal(), cells, false);
  }

  @Override
  public @Nullable SymbolicOutcome solve(String predicate, SymbolicCall call) {
    CompoundShape goal = call.goal();
    Optional<CellPredicate> named = CellPredicate.named(new Indicator(goal.name(), goal.arity()));
    if (named.isEmpty() || !(call.arg(0).equals(me) || call.arg(0).equals(opponent))) {
      return null;
    }
    LongBinaryOperator function =
        functions.computeIfAbsent(named.get(), this::both).get(call.arg(0).equals(me) ? 0 : 1);
    List<Option> options = new ArrayList<>();
    for (int cell = 1; cell <= board.cells(); cell++) {
      Shape[] args = {call.arg(0), row(cell), col(cell), new Shape.Hidden()};
      options.add(
          new Option(
              conditions.among(function, Cells.bit(cell)),
              CompoundShape.tuple(List.of(args).subList(0, goal.arity()))));
    }
    return call.unifyEach(CompoundShape.tuple(goal.args()), options, false);
  }

  private List<LongBinaryOperator> both(CellPredicate predicate) {
    LongBinaryOperator function = predicate.on(board);
    return List.of(function, (mine, theirs) -> function.applyAsLong(theirs, mine));
  }

  private Shape row(int cell) {
    return Shape.integer(board.row(cell));
  }

  private Shape col(int cell) {
    return Shape.integer(board.col(cell));
  }
}
