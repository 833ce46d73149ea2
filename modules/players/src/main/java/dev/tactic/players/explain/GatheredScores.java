package dev.tactic.players.explain;

import dev.tactic.game.Board;
import dev.tactic.game.Position;
import dev.tactic.game.Solver;
import dev.tactic.game.Value;
import dev.tactic.players.WhyNot;
import dev.tactic.players.seats.ScratchEngine;
import dev.tactic.prolog.Proof;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Solution;
import dev.tactic.prolog.Term;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/**
 * Finds the scores that a search gathered for the cells, and sets the true values beside them.
 *
 * <p>It reads the proof of the move from the top, for a list with an item for each free cell, as
 * {@code findall(Score-Cell, ...)} leaves one. The items are read as the rows of a table: one
 * column or two must name the cells, and another must hold numbers.
 */
public final class GatheredScores {
  private static final int MOST_GOALS = 200;

  /** Only so near the entry is a goal run again. */
  private static final int MOST_RERUNS = 8;

  private static final long SOLVER_NODES = 200_000;
  private static final long INFERENCES = 20_000_000;

  private final ProgramProbe probe;
  private final Position position;
  private final GoalText text;
  private final List<Integer> free;

  private GatheredScores(ProgramProbe probe) {
    this.probe = probe;
    position = probe.position();
    text = new GoalText(position.board());
    free = position.legalCells();
  }

  /** By cell; empty for a program that gathers none. */
  public static List<WhyNot.Score> of(Inspection move) {
    GatheredScores reader = new GatheredScores(move.probe());
    Solution solution = move.solution();
    Deque<Proof> rest = new ArrayDeque<>(solution == null ? List.of() : solution.proofs());
    for (int goals = 0; goals < MOST_GOALS && !rest.isEmpty() && reader.free.size() > 1; goals++) {
      Proof node = rest.removeFirst();
      Map<Integer, Term> scores = reader.scoresIn(node.goal());
      scores = scores.isEmpty() && goals < MOST_RERUNS ? reader.regathered(node) : scores;
      if (!scores.isEmpty()) {
        return reader.withValues(scores);
      }
      rest.addAll(node.children());
    }
    return List.of();
  }

  private Map<Integer, Term> scoresIn(Term goal) {
    List<Term> arguments = goal.args();
    List<List<Term>> rows = new ArrayList<>();
    free.forEach(cell -> rows.add(new ArrayList<>()));
    for (Term argument : arguments) {
      if (argument instanceof Term.Items list
          && list.items().size() == free.size()
          && !text.isBoard(list)) {
        List<List<Term>> own = list.items().stream().map(this::fields).toList();
        Map<Integer, Term> scores = read(own);
        if (!scores.isEmpty()) {
          return scores;
        }
        for (int index = 0; index < rows.size(); index++) {
          rows.get(index).addAll(own.get(index));
        }
      }
    }
    // maplist/3 leaves the moves in one list and their scores in another.
    return goal.indicator().name().equals("maplist") ? read(rows) : Map.of();
  }

  /** {@code aggregate_all/3} keeps only the best, so its goal is run again for the others. */
  private Map<Integer, Term> regathered(Proof node) {
    for (Rule clause : probe.definition(node.goal().indicator()).rules()) {
      if (!Objects.equals(clause.location(), node.location())) {
        continue;
      }
      List<Term> run = SpeltGoal.terms(SpeltGoal.ofClause(node.goal(), clause, 0));
      for (int index = 0; index < run.size(); index++) {
        if (run.get(index).is("aggregate_all/3")) {
          List<Term> arguments = run.get(index).args();
          List<Term> goals = new ArrayList<>(run.subList(0, index));
          goals.add(Term.of("findall", arguments.get(0), arguments.get(1), Term.variable("All")));
          ScratchEngine.Trial trial = probe.solve(goals, INFERENCES);
          return trial.succeeded()
              ? scoresIn(Term.of("all", trial.solutions().get(0).get("All")))
              : Map.of();
        }
      }
    }
    return Map.of();
  }

  /** The numbers and boards in an item, from left to right. */
  private List<Term> fields(Term item) {
    List<Term> parts = item instanceof Term.Items list ? list.items() : item.args();
    if (parts.isEmpty() || text.isBoard(item)) {
      return List.of(item);
    }
    List<Term> fields = new ArrayList<>();
    parts.forEach(part -> fields.addAll(fields(part)));
    return fields;
  }

  private Map<Integer, Term> read(List<List<Term>> rows) {
    int width = rows.get(0).size();
    if (rows.stream().anyMatch(row -> row.size() != width)) {
      return Map.of();
    }
    // An item may name its move twice, as by a cell and a board. Neither is the score.
    List<Integer> cells = List.of();
    Set<Integer> naming = new HashSet<>();
    for (int span = 1; span <= 2; span++) {
      for (int column = 0; column + span <= width; column++) {
        List<Integer> named = cells(rows, column, span);
        if (!named.isEmpty()) {
          cells = cells.isEmpty() ? named : cells;
          naming.addAll(List.of(column, column + span - 1));
        }
      }
    }
    for (int column = 0; column < width && !cells.isEmpty(); column++) {
      Map<Integer, Term> scores = new TreeMap<>();
      for (int index = 0; index < rows.size(); index++) {
        scores.put(cells.get(index), rows.get(index).get(column));
      }
      if (!naming.contains(column) && scores.values().stream().allMatch(GatheredScores::isNumber)) {
        return scores;
      }
    }
    return Map.of();
  }

  /** The cell of each row, if these columns name each free cell once, counting from 1 or from 0. */
  private List<Integer> cells(List<List<Term>> rows, int column, int span) {
    if (span == 1 && rows.stream().allMatch(row -> text.isBoard(row.get(column)))) {
      return cellsOfBoards(rows.stream().map(row -> text.cells(row.get(column))).toList());
    }
    Board board = position.board();
    for (int offset = 0; offset <= 1; offset++) {
      List<Integer> cells = new ArrayList<>();
      for (List<Term> row : rows) {
        if (row.get(column) instanceof Term.Int first
            && row.get(column + span - 1) instanceof Term.Int last) {
          int number = (int) first.value() + offset;
          cells.add(span == 1 ? number : board.cell(number, (int) last.value() + offset));
        }
      }
      if (new HashSet<>(cells).equals(new HashSet<>(free))) {
        return cells;
      }
    }
    return List.of();
  }

  /** Each board differs from all the others in the free cell that it fills. */
  private List<Integer> cellsOfBoards(List<List<Term>> boards) {
    List<Integer> cells = new ArrayList<>();
    for (List<Term> board : boards) {
      for (int cell : free) {
        Term symbol = board.get(cell - 1);
        if (!(symbol instanceof Term.Variable)
            && boards.stream().filter(other -> other.get(cell - 1).equals(symbol)).count() == 1) {
          cells.add(cell);
        }
      }
    }
    return cells.size() == free.size() && cells.containsAll(free) ? cells : List.of();
  }

  private static boolean isNumber(Term term) {
    return term instanceof Term.Int || term instanceof Term.Real;
  }

  private List<WhyNot.Score> withValues(Map<Integer, Term> scores) {
    Solver solver = new Solver(position.board(), () -> false);
    List<WhyNot.Score> table = new ArrayList<>();
    scores.forEach(
        (cell, score) -> {
          Optional<Value> reply = solver.valueWithin(position.play(cell), SOLVER_NODES);
          table.add(
              new WhyNot.Score(cell, score.toString(), reply.map(Value::opposite).orElse(null)));
        });
    return List.copyOf(table);
  }
}
