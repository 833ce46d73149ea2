package dev.tactic.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolverTest {
  @ParameterizedTest
  @CsvSource({"3x3-line3, 3", "4x4-line3, 4", "5x5-line4, 5"})
  void agreesWithTheRecordedTruth(String name, int side) throws IOException {
    List<String> rows = Files.readAllLines(Path.of("../../testdata/truth", name + ".tsv"));
    assertThat(rows).hasSizeGreaterThan(100);
    Solver solver = new Solver(Board.square(side));
    for (String row : rows.subList(1, rows.size())) {
      String[] fields = row.split("\t", -1);
      Solver.Answer answer = solver.solve(Notation.position(fields[0]));
      assertThat(answer.value()).as(row).hasToString(fields[1]);
      assertThat(answer.best())
          .as(row)
          .isEqualTo(Arrays.stream(fields[2].split(",")).map(Integer::valueOf).toList());
    }
  }

  /** The ceilings are about twice today's counts, so that a lost pruning rule shows. */
  @ParameterizedTest
  @CsvSource({
    "3, 3, 3, DRAW, 100",
    "3, 4, 3, WIN, 100",
    "4, 4, 3, WIN, 100",
    "4, 4, 4, DRAW, 100",
    "4, 5, 4, DRAW, 400",
    "4, 6, 4, DRAW, 5000",
    "4, 7, 4, DRAW, 150000",
    "5, 5, 4, DRAW, 4000",
    "5, 6, 4, WIN, 1000",
    "6, 6, 4, WIN, 1000",
    "6, 6, 5, DRAW, 100"
  })
  void knowsTheValuesOfEmptyBoards(int rows, int cols, int line, Value value, long ceiling) {
    Board board = Board.of(rows, cols, line);
    assertThat(new Solver(board).valueWithin(Position.empty(board), ceiling)).contains(value);
  }

  @ParameterizedTest
  @CsvSource({"3,4,3", "3,8,3", "4,4,4", "5,4,4", "5,5,4", "6,6,4", "7,6,5", "8,8,5", "8,8,8"})
  void agreesWithPlainMinimax(int rows, int cols, int line) {
    agreesWithPlainMinimax(Board.of(rows, cols, line), 7);
  }

  @ParameterizedTest
  @CsvSource({"4,4,3", "4,4,4", "3,5,3", "5,4,4", "5,5,4", "6,7,4", "7,6,5", "8,8,5"})
  void agreesWithPlainMinimaxWhereMarksFall(int rows, int cols, int line) {
    agreesWithPlainMinimax(Board.of(rows, cols).withGravity().withLine(line), 9);
  }

  private static void agreesWithPlainMinimax(Board board, int free) {
    Solver solver = new Solver(board);
    Dice dice = new Dice(board.hashCode());
    for (int round = 0; round < 40; round++) {
      Position position = quietPosition(board, free + dice.below(3), dice);
      Map<Position, Value> known = new HashMap<>();
      Value value = minimax(position, known);
      Solver.Answer answer = solver.solve(position);
      assertThat(answer.value()).as("%s", position).isEqualTo(value);
      assertThat(answer.best())
          .as("%s", position)
          .isEqualTo(
              position.legalCells().stream()
                  .filter(cell -> minimax(position.play(cell), known) == value.opposite())
                  .toList());
    }
  }

  @Test
  void agreesWithTheRecordedTruthOfConnectFour() throws IOException {
    List<String> rows = Files.readAllLines(Path.of("../../testdata/truth/6x7-line4-gravity.tsv"));
    assertThat(rows).hasSizeGreaterThan(100);
    Solver solver = new Solver(Board.connectFour());
    for (String row : rows.subList(1, rows.size())) {
      String[] fields = row.split("\t", -1);
      if (fields[1].length() < 14) {
        continue; // The earliest take a second each.
      }
      Solver.Answer answer = solver.solve(Notation.position(fields[0], Board::withGravity));
      assertThat(answer.value()).as(row).hasToString(fields[2]);
      assertThat(answer.best())
          .as(row)
          .isEqualTo(Arrays.stream(fields[3].split(",")).map(Integer::valueOf).toList());
    }
  }

  @Test
  void valuesFinishedGames() {
    Board board = Board.square(3);
    Solver solver = new Solver(board);
    assertThat(solver.solve(Position.after(board, List.of(1, 4, 2, 5, 3))))
        .isEqualTo(new Solver.Answer(Value.LOSS, List.of(), 0));
    assertThat(solver.value(Position.after(board, List.of(5, 1, 3, 7, 4, 6, 2, 8, 9))))
        .isEqualTo(Value.DRAW);
  }

  @Test
  void givesNoAnswerPastItsBudgetAndStaysRight() {
    Position empty = Position.empty(Board.square(5));
    Solver solver = new Solver(empty.board());
    assertThat(solver.solveWithin(empty, 50)).isEmpty();
    assertThat(solver.nodes()).isEqualTo(50);
    assertThat(solver.value(empty)).isEqualTo(Value.DRAW);
  }

  @Test
  void canBeCancelledAndStaysRight() {
    Position empty = Position.empty(Board.square(5));
    AtomicBoolean cancelled = new AtomicBoolean(true);
    Solver solver = new Solver(empty.board(), cancelled::get);
    assertThatThrownBy(() -> solver.solve(empty)).isInstanceOf(Solver.Cancelled.class);
    cancelled.set(false);
    assertThat(solver.solve(empty).best()).hasSize(25);
  }

  /** Plays at random, but leaves no win in one where it can, so that the value takes a search. */
  private static Position quietPosition(Board board, int freeCells, Dice dice) {
    Position position = Position.empty(board);
    while (Long.bitCount(position.free()) > freeCells) {
      Position before = position;
      long own = before.mine();
      List<Integer> open =
          before.legalCells().stream()
              .filter(cell -> !board.rules().hasLine(own | Cells.bit(cell)))
              .toList();
      List<Integer> quiet =
          open.stream()
              .filter(
                  cell -> (board.rules().completions(own | Cells.bit(cell)) & before.free()) == 0)
              .toList();
      position =
          open.isEmpty()
              ? Position.empty(board)
              : before.play(dice.pick(quiet.isEmpty() ? open : quiet));
    }
    return position;
  }

  private static Value minimax(Position position, Map<Position, Value> known) {
    Value best = known.get(position);
    if (best != null) {
      return best;
    }
    if (position.isOver()) {
      return position.winner().isPresent() ? Value.LOSS : Value.DRAW;
    }
    best = Value.LOSS;
    for (int cell : position.legalCells()) {
      Value value = minimax(position.play(cell), known).opposite();
      best = best.isWorseThan(value) ? value : best;
    }
    known.put(position, best);
    return best;
  }
}
