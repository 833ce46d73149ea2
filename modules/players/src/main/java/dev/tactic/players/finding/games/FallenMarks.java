package dev.tactic.players.finding.games;

import dev.tactic.game.Board;
import dev.tactic.players.finding.games.DrawingLearner.Sighting;
import dev.tactic.players.keyboard.screen.Spot;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A grid in which each of a run of inputs has put a mark at the foot of the next column.
 *
 * @param person the symbol of those marks
 * @param spots the cells, row by row from the top
 * @param firstInput the input of the first column
 */
record FallenMarks(String person, List<Spot> spots, int rows, int cols, int firstInput) {
  /** Three marks in a row are also what the first inputs of tic-tac-toe give. */
  static final int FEWEST_COLUMNS = 4;

  private static final int COLUMNS_TO_STACK = 2;

  /** How many lines one row of a drawing may take. */
  private static final int MOST_LINES_OF_A_ROW = 4;

  /** Every such grid in the screens, where one symbol was seen in these spots. */
  static List<FallenMarks> among(
      List<List<List<String>>> screens, String person, List<Sighting> seen) {
    List<FallenMarks> grids = new ArrayList<>();
    for (int at = 0; at + 1 < seen.size(); at++) {
      Sighting one = seen.get(at);
      Sighting next = seen.get(at + 1);
      int inputs = next.input() - one.input();
      int step = inputs <= 0 ? 0 : (next.spot().field() - one.spot().field()) / inputs;
      if (step > 0
          && one.spot().line() == next.spot().line()
          && (at == 0 || seen.get(at - 1).spot().line() < one.spot().line())) {
        IntFunction<Spot> foot = input -> one.spot().moved(0, step * (input - one.input()));
        int first = one.input();
        int end = first;
        while (lands(seen, first - 1, foot)) {
          first--;
        }
        while (lands(seen, end, foot)) {
          end++;
        }
        List<Spot> bottom = IntStream.range(first, end).mapToObj(foot).toList();
        List<Spot> spots = grid(screens.get(one.input()), bottom);
        if (!spots.isEmpty()) {
          grids.add(
              new FallenMarks(person, spots, spots.size() / bottom.size(), bottom.size(), first));
        }
      }
    }
    return grids;
  }

  /** Whether an input marks the foot of its column, or the cell above the program's opening. */
  private static boolean lands(List<Sighting> seen, int input, IntFunction<Spot> foot) {
    return IntStream.rangeClosed(0, MOST_LINES_OF_A_ROW)
        .anyMatch(up -> seen.contains(new Sighting(foot.apply(input).moved(-up, 0), input)));
  }

  /** The spots of the bottom row and of all the rows like it above; none if that is no board. */
  private static List<Spot> grid(List<List<String>> screen, List<Spot> bottom) {
    List<@Nullable String> texts = new ArrayList<>();
    bottom.forEach(spot -> texts.add(spot.in(screen)));
    // With few columns the marks may be as many as the empty cells, so each text gets its turn.
    for (String empty : new LinkedHashSet<>(texts)) {
      for (int pitch = 1; empty != null && pitch <= MOST_LINES_OF_A_ROW; pitch++) {
        List<Spot> spots = new ArrayList<>(bottom);
        int rows = 1;
        // After three moves no mark is above the third row.
        for (;
            isRow(screen, bottom, rows * pitch, empty, rows == 1 ? 2 : rows == 2 ? 1 : 0);
            rows++) {
          int up = rows * pitch;
          spots.addAll(0, bottom.stream().map(spot -> spot.moved(-up, 0)).toList());
        }
        if (Math.min(rows, bottom.size()) >= Board.SHORTEST_SIDE
            && Math.max(rows, bottom.size()) <= Board.LONGEST_SIDE) {
          return spots;
        }
      }
    }
    return List.of();
  }

  /** Whether the line so far above the bottom row has the same frame, and at most so many marks. */
  private static boolean isRow(
      List<List<String>> screen, List<Spot> bottom, int up, String empty, int mostMarks) {
    int marks = 0;
    for (Spot spot = bottom.get(0);
        spot.compareTo(bottom.get(bottom.size() - 1)) <= 0;
        spot = spot.moved(0, 1)) {
      String text = spot.moved(-up, 0).in(screen);
      if (text == null || (!bottom.contains(spot) && !text.equals(spot.in(screen)))) {
        return false;
      }
      marks += bottom.contains(spot) && !text.equals(empty) ? 1 : 0;
    }
    return marks <= mostMarks;
  }

  Board board() {
    return Board.of(rows, cols).withGravity();
  }

  /**
   * Whether an input that is typed twice puts a second mark in its column. Without gravity it names
   * a cell that is taken. Between two people the second mark is the other's.
   */
  boolean stacks(IntFunction<List<List<String>>> once, IntFunction<List<List<String>>> twice) {
    for (int col = 0; col < COLUMNS_TO_STACK; col++) {
      List<List<String>> first = once.apply(firstInput + col);
      List<List<String>> second = twice.apply(firstInput + col);
      String empty = spots.get(cols - 1).in(first);
      int marks = 0;
      int own = 0;
      for (int at = col; at < spots.size(); at += cols) {
        String text = spots.get(at).in(second);
        marks += text == null || text.equals(empty) ? 0 : 1;
        own += person.equals(text) ? 1 : 0;
      }
      long before = spots.stream().filter(spot -> !Objects.equals(empty, spot.in(first))).count();
      if (own == 2 || (before == 1 && own == 1 && marks == 2)) {
        return true;
      }
    }
    return false;
  }
}
