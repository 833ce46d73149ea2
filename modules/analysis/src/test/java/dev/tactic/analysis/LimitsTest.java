package dev.tactic.analysis;

import static dev.tactic.analysis.Programs.verify;
import static dev.tactic.game.Mark.O;
import static dev.tactic.game.Mark.X;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.players.Player;
import dev.tactic.players.Players;
import dev.tactic.players.Program;
import dev.tactic.prolog.Limits;
import org.junit.jupiter.api.Test;

class LimitsTest {
  private static final String SAFE = "choose(Cells, Me, Cell) :- safe(Cells, Me, Cell).\n";
  private static final String CARELESS = "choose(Cells, _, Cell) :- nth1(Cell, Cells, e).\n";

  /** Runs the goal once this many cells are left. */
  private static String with(int freeCells, String goal) {
    return "spin :- repeat, fail.\n"
        + "choose(Cells, _, 0) :- include(==(e), Cells, Free), length(Free, %d), %s.\n"
            .formatted(freeCells, goal);
  }

  @Test
  void aLimitEndsTheSeatAtItsPly() {
    SeatResult result = verify(O, with(6, "last(Cells, x), spin") + CARELESS);
    assertThat(result.verdict()).isEqualTo(Verdict.UNDECIDED);
    assertThat(result.message()).contains("spin/0", "(in position xo./.../..x)");
    assertThat(verify(O, with(4, "spin") + CARELESS).verdict()).isEqualTo(Verdict.LOSES);
  }

  @Test
  void aFaultBeforeALimitOutranksIt() {
    assertThat(verify(O, with(8, "last(Cells, x)") + with(4, "spin") + SAFE).verdict())
        .isEqualTo(Verdict.ILLEGAL_MOVE);
  }

  @Test
  void aLossOutranksAnEarlierIllegalMoveUnlessItIsUnavoidable() {
    assertThat(verify(O, with(8, "last(Cells, x)") + CARELESS).verdict()).isEqualTo(Verdict.LOSES);
    Player late = Players.load(Programs.program(with(3, "true") + CARELESS));
    assertThat(verify(new Verifier(Board.of(3, 4)), O, late).headline())
        .isEqualTo("makes an illegal move at ply 10");
  }

  @Test
  void aLimitWhileLoadingRulesOutAProof() {
    SeatResult result = verify(X, ":- repeat, fail.\n" + SAFE);
    assertThat(result.verdict()).isEqualTo(Verdict.UNDECIDED);
    assertThat(result.message()).contains("p.pl:1", "while loading");
  }

  @Test
  void aMoveThatNeedsMoreThanAWorkersShareOfMemoryIsMadeAlone() {
    String hungry = with(8, "last(Cells, x), numlist(1, 600000, Long), length(Long, 0)") + SAFE;
    Player player = Players.load(Programs.program(hungry).withLimits(Limits.DEFAULT));
    assertThat(verify(new Verifier(Programs.SMALL).workers(new Threads(48)), O, player).proved())
        .isTrue();
  }

  @Test
  void aBudgetLeavesTheSeatUndecidedAtTheSamePointOnAnyNumberOfThreads() {
    Player player = Players.load(Programs.program(SAFE));
    for (long[] budget : new long[][] {{100, Long.MAX_VALUE}, {Long.MAX_VALUE, 5_000}}) {
      Verifier verifier = new Verifier(Programs.SMALL).budget(budget[0], budget[1]);
      SeatResult result = verify(verifier, O, player);
      assertThat(result.verdict()).isEqualTo(Verdict.UNDECIDED);
      assertThat(result.message()).contains("budget");
      assertThat(verify(verifier.workers(new Threads(3)), O, player)).isEqualTo(result);
    }
  }

  @Test
  void aBudgetCountsWhatMovesAddToTheStateAndNotWhatTheyKeep() {
    Verifier verifier = new Verifier(Programs.SMALL).budget(Long.MAX_VALUE, Long.MAX_VALUE);
    String hoard = "numlist(1, 50000, Long), assertz(kept(Cells, Long))";
    String always = "choose(Cells, _, _) :- " + hoard + ", fail.\n";
    String once = "choose(Cells, _, _) :- assertz(saw(Cells)), \\+ memberchk(x, Cells), " + hoard;
    Player hoarder = Players.load(Programs.program(always + SAFE).withLimits(Limits.DEFAULT));
    assertThat(verify(verifier, O, hoarder).message()).contains("128 MB of state");
    Program thrifty = Programs.program(once + ", fail.\n" + SAFE).withLimits(Limits.DEFAULT);
    assertThat(verify(verifier, X, Players.load(thrifty)).proved()).isTrue();
  }

  @Test
  void cancellingLeavesWhatRemainsUndecided() {
    Monitor impatient =
        new Monitor() {
          private volatile boolean cancelled;

          @Override
          public void progress(Mark seat, int ply, long positions) {
            cancelled |= ply >= 5;
          }

          @Override
          public boolean cancelled() {
            return cancelled;
          }
        };
    Report report = new Verifier(Programs.SMALL).monitor(impatient).verify(Programs.anyBoard());
    assertThat(report.seats())
        .map(SeatResult::message)
        .containsExactly("interrupted", "interrupted");
    assertThat(report.exitStatus()).isEqualTo(3);
  }

  @Test
  void aFullHeapIsUndecidedAndSaysHowToAllowMore() {
    Monitor greedy =
        new Monitor() {
          @Override
          public void progress(Mark seat, int ply, long positions) {
            throw new OutOfMemoryError();
          }
        };
    SeatResult result =
        verify(new Verifier(Programs.SMALL).monitor(greedy), X, Programs.anyBoard());
    assertThat(result.verdict()).isEqualTo(Verdict.UNDECIDED);
    assertThat(result.message()).contains("-Xmx");
  }

  @Test
  void reliabilityGrowsAsMistakesGetRarer() {
    Verifier verifier = new Verifier(Programs.SMALL).measureReliability(true);
    double never = reliability(verifier, "choose(_, _, 0).");
    double careless = reliability(verifier, CARELESS);
    double once = reliability(verifier, "choose([x,e,e,e,e,e,e,e,e], o, 2).\n" + SAFE);
    assertThat(never).isZero();
    assertThat(careless).isStrictlyBetween(never, once);
    assertThat(once).isStrictlyBetween(0.99, 1.0);
  }

  private static double reliability(Verifier verifier, String text) {
    return verify(verifier, O, Players.load(Programs.program(text))).reliability();
  }
}
