package dev.tactic.players.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.game.Board;
import dev.tactic.game.Dice;
import dev.tactic.game.Mark;
import dev.tactic.players.Player;
import dev.tactic.players.Players;
import dev.tactic.players.Program;
import dev.tactic.prolog.Source;
import java.util.List;
import org.junit.jupiter.api.Test;

/** For a longer run, give {@code -Dplans.count=20000}, and {@code -Dplans.first=N} for new ones. */
class RandomPlansTest {
  private static final int POSITIONS = 25;

  @Test
  void compiledAndInterpretedDecisionsAreEqual() {
    int first = Integer.getInteger("plans.first", 0);
    int count = Integer.getInteger("plans.count", 150);
    int withoutEngine = 0;
    for (int seed = first; seed < first + count; seed++) {
      withoutEngine += check(seed).decidedWithoutEngine();
    }
    assertThat(withoutEngine)
        .as("decisions by compiled plans")
        .isGreaterThan(count * POSITIONS / 2);
  }

  static Twins check(int seed) {
    Dice dice = new Dice(seed);
    String text = new RandomPlans(dice).program();
    Board board = dice.pick(List.of(Board.square(3), Board.square(3), Board.of(3, 4)));
    try {
      Player player = Players.load(Program.of(Source.of("random.pl", text)));
      Twins twins = new Twins(player, board, dice.pick(List.of(Mark.values())), dice.below(3) == 0);
      twins.agreeOnRandomPositions(POSITIONS, dice);
      return twins;
    } catch (AssertionError | RuntimeException failure) {
      throw new AssertionError("Seed " + seed + " on " + board + ":\n" + text, failure);
    }
  }
}
