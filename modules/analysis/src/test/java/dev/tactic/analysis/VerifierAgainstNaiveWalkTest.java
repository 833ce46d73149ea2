package dev.tactic.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import java.util.List;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;

class VerifierAgainstNaiveWalkTest {
  @Property(tries = 300, seed = "1", edgeCases = EdgeCasesMode.NONE)
  @StatisticsReport(onFailureOnly = true)
  void agreesOnTheSmallestBoard(
      @ForAll long seed,
      @ForAll @IntRange(min = 2, max = 14) int rarityBits,
      @ForAll boolean draws,
      @ForAll boolean remembers,
      @ForAll Mark seat,
      @ForAll Goal goal,
      @ForAll @IntRange(min = 2, max = 5) int threads) {
    RandomStrategy strategy =
        new RandomStrategy(seed, 1 << rarityBits, draws, remembers && goal != Goal.OPTIMAL);
    Statistics.collect(compare(strategy, Programs.SMALL, seat, goal, threads));
    Statistics.coverage(
        coverage -> {
          for (Verdict verdict : Verdict.values()) {
            coverage.check(verdict).count(count -> count >= 5);
          }
        });
  }

  /** Here x wins by force, so that a missed win refutes it and o's loss is unavoidable. */
  @Property(tries = 30, seed = "2", edgeCases = EdgeCasesMode.NONE)
  void agreesWhereTheFirstPlayerWins(
      @ForAll long seed,
      @ForAll @IntRange(min = 2, max = 12) int rarityBits,
      @ForAll boolean remembers,
      @ForAll Mark seat,
      @ForAll boolean mustWin) {
    RandomStrategy strategy = new RandomStrategy(seed, 1 << rarityBits, false, remembers);
    compare(strategy, Board.of(3, 4), seat, mustWin ? Goal.WINS : Goal.NEVER_LOSES, 3);
  }

  private static Verdict compare(
      RandomStrategy strategy, Board board, Mark seat, Goal goal, int threads) {
    Verifier verifier = new Verifier(board).goal(goal);
    SeatResult result = Programs.verify(verifier, seat, strategy);
    assertThat(Programs.verify(verifier.workers(new Threads(threads)), seat, strategy))
        .isEqualTo(result);

    NaiveWalk naive = new NaiveWalk(strategy, board, seat, goal);
    NaiveWalk.Event expected = naive.expected(naive.horizon());
    if (expected == null) {
      assertThat(result.verdict()).isEqualTo(Verdict.PROVED);
      assertThat(result.positions()).isEqualTo(naive.asked.size());
    } else if (expected.equals(naive.expected(naive.horizon() - 1))) {
      assertThat(result.verdict()).isEqualTo(expected.verdict());
      if (expected.verdict() != Verdict.UNDECIDED) {
        compareGames(strategy, naive, expected, result, board);
      }
    } else {
      // A fault at the very ply of a limit is found only if it comes first in that ply.
      assertThat(result.verdict()).isNotEqualTo(Verdict.PROVED);
    }
    return result.verdict();
  }

  private static void compareGames(
      RandomStrategy strategy,
      NaiveWalk naive,
      NaiveWalk.Event expected,
      SeatResult result,
      Board board) {
    Refutation refutation = result.refutation();
    if (strategy.draws() && strategy.remembers()) {
      // One game can then leave two states, and the first state's games come first.
      assertThat(naive.events)
          .contains(new NaiveWalk.Event(expected.verdict(), expected.ply(), refutation.game()));
    } else {
      assertThat(refutation.game()).isEqualTo(expected.game());
    }
    if (!strategy.draws()) {
      assertThat(refutation.luck()).isNull();
    }
    if (result.verdict() == Verdict.SUBOPTIMAL && naive.horizon() == Integer.MAX_VALUE) {
      assertThat(result.faults()).isEqualTo(naive.misplayed.size());
    }
    if (result.verdict() == Verdict.LOSES || result.verdict() == Verdict.MISSES_WIN) {
      assertThat(refutation.unavoidable()).isEqualTo(naive.unavoidable());
      Mistake mistake = refutation.mistake();
      assertThat(mistake == null ? 0 : mistake.ply())
          .isEqualTo(firstMistake(board, result.seat(), refutation.game()));
      if (mistake != null) {
        assertThat(mistake.better()).isEqualTo(RandomStrategy.solved(mistake.position()).best());
      }
    }
  }

  private static int firstMistake(Board board, Mark seat, List<Integer> game) {
    for (int made = 0; made < game.size(); made++) {
      Position position = Position.after(board, game.subList(0, made));
      if (position.toMove() == seat
          && !RandomStrategy.solved(position).best().contains(game.get(made))) {
        return made + 1;
      }
    }
    return 0;
  }
}
