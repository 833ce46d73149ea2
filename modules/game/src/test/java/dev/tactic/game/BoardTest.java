package dev.tactic.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardTest {
  @Test
  void listsLinesAcrossDownAndDiagonally() {
    assertThat(Board.square(3).lines().stream().map(Line::cells).toList())
        .hasToString(
            "[[1, 2, 3], [4, 5, 6], [7, 8, 9], [1, 4, 7], [2, 5, 8], [3, 6, 9], [1, 5, 9], [3, 5, 7]]");
  }

  @ParameterizedTest
  @CsvSource({"3,3,3,8", "3,4,3,14", "4,4,3,24", "5,5,4,28", "6,6,5,32", "8,8,5,96", "3,8,3,38"})
  void hasADefaultLine(int rows, int cols, int line, int lines) {
    assertThat(Board.of(rows, cols).line()).isEqualTo(line);
    assertThat(Board.of(rows, cols).lines()).hasSize(lines);
  }

  @ParameterizedTest
  @CsvSource({"3, 3, 5478", "3, 4, 111973"})
  void reachesTheKnownNumberOfPositions(int rows, int cols, int positions) {
    Set<Position> seen = new HashSet<>();
    Deque<Position> waiting = new ArrayDeque<>(List.of(Position.empty(Board.of(rows, cols))));
    while (!waiting.isEmpty()) {
      Position position = waiting.pop();
      if (seen.add(position) && !position.isOver()) {
        position.freeCells().forEach(cell -> waiting.push(position.play(cell)));
      }
    }
    assertThat(seen.size()).isEqualTo(positions);
  }

  @Property(seed = "1", tries = 400, edgeCases = EdgeCasesMode.NONE)
  void shiftsAndSymmetriesAgreeWithTheLines(
      @ForAll @IntRange(min = 3, max = 8) int rows,
      @ForAll @IntRange(min = 3, max = 8) int cols,
      @ForAll @IntRange(min = 3, max = 8) int line,
      @ForAll long seed) {
    Board board = Board.of(rows, cols, Math.min(line, Math.max(rows, cols)));
    long marks = new Dice(seed).nextLong() & board.all();
    long completions = 0;
    boolean filled = false;
    for (long mask : board.lineMasks()) {
      filled |= (mask & ~marks) == 0;
      completions |= Long.bitCount(mask & ~marks) == 1 ? mask & ~marks : 0;
    }
    assertThat(board.rules().hasLine(marks)).isEqualTo(filled);
    assertThat(board.rules().completions(marks)).isEqualTo(completions);
    for (Symmetry symmetry : board.rules().symmetries()) {
      assertThat(board.lines().stream().map(each -> new Line(symmetry.mask(each.mask()))))
          .containsExactlyInAnyOrderElementsOf(board.lines());
    }
  }
}
