package dev.tactic.analysis.assignment;

import dev.tactic.analysis.Goal;
import dev.tactic.analysis.proof.BudgetedSolver;
import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.game.Notation;
import dev.tactic.game.Position;
import dev.tactic.game.Refusal;
import dev.tactic.prolog.builtins.testing.TestUnit;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads what a {@code check} asks, and refuses what no program could do.
 *
 * @param units those of the file that have tests
 */
record RequirementReader(Board board, List<TestUnit> units) {
  /** Beyond this, a board's positions are too many to solve in passing. */
  private static final int MOST_CELLS = 16;

  private static final List<String> KNOWN =
      List.of(
          "never_loses/1",
          "wins/1",
          "optimal/1",
          "takes_wins/0",
          "blocks/0",
          "plays/2",
          "tests/1",
          "keeps_rules/0",
          "keeps_rules/1",
          "refuses_bad_moves/0",
          "refuses_bad_moves/1",
          "move_inferences/1",
          "beats/1",
          "by_hand/0");

  /** A deeper search would take longer than a class can wait. */
  private static final int MOST_PLIES = 10;

  Requirement read(Statement asked) {
    return switch (asked.indicator()) {
      case "never_loses/1" -> goal(Goal.NEVER_LOSES, asked);
      case "wins/1" -> goal(Goal.WINS, asked);
      case "optimal/1" -> goal(Goal.OPTIMAL, asked);
      case "takes_wins/0" -> new Requirement.TakesWins();
      case "blocks/0" -> new Requirement.Blocks();
      case "plays/2" -> plays(asked);
      case "tests/1" -> tests(asked.arg(0));
      case "keeps_rules/0" -> new Requirement.KeepsRules(null);
      case "keeps_rules/1" -> new Requirement.KeepsRules(asked.arg(0).goal());
      case "refuses_bad_moves/0" -> new Requirement.RefusesBadMoves(null);
      case "refuses_bad_moves/1" -> new Requirement.RefusesBadMoves(asked.arg(0).goal());
      case "move_inferences/1" ->
          new Requirement.MoveInferences(asked.arg(0).count("a whole number above 0"));
      case "beats/1" -> beats(asked.arg(0));
      case "by_hand/0" -> new Requirement.ByHand();
      case "" -> throw asked.expected("a check, such as never_loses(x)");
      default -> throw asked.unknown("check", asked.indicator(), KNOWN);
    };
  }

  private Requirement goal(Goal goal, Statement asked) {
    String word = asked.arg(0).text("a seat: x, o or either");
    List<Mark> seats =
        switch (word) {
          case "x" -> List.of(Mark.X);
          case "o" -> List.of(Mark.O);
          case "either" -> List.of(Mark.values());
          default -> throw asked.unknown("seat", word, List.of("either", "x", "o"));
        };
    if (goal != Goal.OPTIMAL && board.cells() <= MOST_CELLS) {
      BudgetedSolver solver =
          new BudgetedSolver(board, BudgetedSolver.NODES_PER_QUESTION, () -> false);
      if (seats.stream().allMatch(seat -> Boolean.TRUE.equals(solver.unavoidable(seat, goal)))) {
        throw asked.fault(
            "no program can pass " + asked + " on " + board + ": perfect play fails it");
      }
    }
    return new Requirement.MeetsGoal(goal, seats.size() == 1 ? seats.get(0) : null);
  }

  private static Requirement beats(Statement opponent) {
    if (opponent.indicator().equals("random/0")) {
      return new Requirement.Beats(0);
    }
    if (!opponent.indicator().equals("depth/1")) {
      throw opponent.expected("an opponent: random, or depth(N)");
    }
    long plies = opponent.arg(0).count("a number of plies, from 1");
    if (plies > MOST_PLIES) {
      throw opponent.fault("depth/1 takes at most " + MOST_PLIES + " plies");
    }
    return new Requirement.Beats((int) plies);
  }

  private Requirement plays(Statement asked) {
    String text = asked.arg(0).text("a position in quotes, such as 'x../.o./..x'");
    Position position;
    try {
      position =
          Notation.position(
              text,
              shape -> (board.gravity() ? shape.withGravity() : shape).withLine(board.line()));
    } catch (Refusal refusal) {
      throw asked.fault(text + " is no position: " + refusal.getMessage());
    }
    if (!position.board().equals(board)) {
      throw asked.fault(text + " is not on the assignment's board, " + board);
    }
    List<Integer> cells = new ArrayList<>();
    for (Statement item : asked.arg(1).items()) {
      long cell = item.count("a cell's number, from 1");
      if (!board.contains(cell) || !position.isLegal((int) cell)) {
        throw asked.fault(
            "cell "
                + cell
                + (board.gravity() ? " cannot be played in " : " is not free in ")
                + text);
      }
      cells.add((int) cell);
    }
    if (cells.isEmpty()) {
      throw asked.fault("plays/2 needs at least one right cell");
    }
    return new Requirement.Plays(position, List.copyOf(cells));
  }

  private Requirement tests(Statement unit) {
    String name = unit.text("a unit's name");
    return units.stream()
        .filter(known -> known.name().equals(name))
        .map(Requirement.PassesTests::new)
        .findAny()
        .orElseThrow(
            () ->
                unit.unknown(
                    "unit with tests called", name, units.stream().map(TestUnit::name).toList()));
  }
}
