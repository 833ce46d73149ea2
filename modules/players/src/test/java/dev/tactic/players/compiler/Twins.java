package dev.tactic.players.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.game.Board;
import dev.tactic.game.Cells;
import dev.tactic.game.Dice;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.Player;
import dev.tactic.players.SeededHost;
import dev.tactic.players.explain.ExplainedSeat;
import dev.tactic.players.seats.BareSeat;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** One program in two seats with the same luck: one compiled, one left to the engine. */
final class Twins {
  private final Board board;
  private final Mark mark;
  private final boolean allChoices;
  private final BareSeat interpreted;
  private final BareSeat compiled;
  private int decidedWithoutEngine;

  Twins(Player player, Board board, Mark mark, boolean allChoices) {
    this.board = board;
    this.mark = mark;
    this.allChoices = allChoices;
    interpreted = ExplainedSeat.bare(player, board, mark, new SeededHost(1));
    compiled = ExplainedSeat.bare(player, board, mark, new SeededHost(1));
    compiled.compile(allChoices);
  }

  List<String> obstacles() {
    return IntStream.range(0, ExplainedSeat.of(compiled).alternatives().size())
        .mapToObj(compiled::obstacle)
        .filter(Objects::nonNull)
        .toList();
  }

  int decidedWithoutEngine() {
    return decidedWithoutEngine;
  }

  void agreeOnRandomPositions(int count, Dice dice) {
    for (int round = 0; round < count; round++) {
      Position position = randomPosition(dice);
      String expected = choice(interpreted, position);
      assertThat(choice(compiled, position)).as("%s", position).isEqualTo(expected);
      decidedWithoutEngine += compiled.work() == 0 && expected.startsWith("[") ? 1 : 0;
    }
  }

  private String choice(BareSeat seat, Position position) {
    try {
      long cells = seat.choose(position.marks(mark), position.marks(mark.opponent()), allChoices);
      return Cells.list(cells) + " by plan " + seat.fired();
    } catch (MoveFailure failure) {
      // The numbers of unbound variables differ with the goals that ran before.
      return failure.kind() + ": " + failure.getMessage().replaceAll("_G?\\d+", "_");
    }
  }

  /** Mostly blocks threats, or nearly every position would be decided by the first two plans. */
  private Position randomPosition(Dice dice) {
    while (true) {
      Position position = Position.empty(board);
      int plies = dice.below(board.cells());
      while (!position.isOver() && (position.plies() < plies || position.toMove() != mark)) {
        long threats = board.rules().completions(position.theirs());
        long blocks = dice.below(8) == 0 ? 0 : threats & position.free();
        position = position.play(dice.pick(Cells.list(blocks != 0 ? blocks : position.free())));
      }
      if (!position.isOver()) {
        return position;
      }
    }
  }
}
