package dev.tactic.analysis;

import static dev.tactic.analysis.Programs.verify;
import static dev.tactic.game.Mark.O;
import static dev.tactic.game.Mark.X;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.players.Player;
import dev.tactic.players.Players;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ChanceTest {
  private static final String SAFE = "\nchoose(Cells, Me, Cell) :- safe(Cells, Me, Cell).";

  /** Plays safely, but for a losing reply to the first corner where the condition holds. */
  private static String blunderIf(String condition) {
    return "choose([x,e,e,e,e,e,e,e,e], o, 2) :- " + condition + ", !." + SAFE;
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "random_between(1, 1000, 1000)",
        "X is random(1000), X =:= 417",
        "random(0, 10, 9), random(0, 10, 0), random(0, 10, 4)",
        "random_member(c, [a,b,c])",
        "random_permutation([1,2,3,4,5,6], [6,4,2,1,3,5])",
        "\\+ \\+ random_between(1, 2, 2)",
        "catch(( random_between(1, 9, 5), throw(hit) ), hit, true)"
      })
  void findsTheOneOutcomeThatLoses(String condition) {
    SeatResult result = verify(O, blunderIf(condition));
    assertThat(result.verdict()).isEqualTo(Verdict.LOSES);
    assertThat(result.refutation().mistake().cell()).isEqualTo(2);
    assertThat(result.refutation().mistake().source().fileAndLine()).isEqualTo("p.pl:1");
    assertThat(result.refutation().luck())
        .contains("at ply 2 (p.pl:1) it plays 2 with a chance of");
  }

  @Test
  void provesUpToAThousandOutcomes() {
    assertThat(verify(O, blunderIf("random_between(1, 1000, 0)")).proved()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "random_between(1, 1001, X), X < 0",
        "random_between(1, 40, _), random_between(1, 40, X), X < 0",
        "random(X), X > 1",
        "X is random(10**30), X < 0",
        "get_time(X), X < 0",
        "X is cputime, X < 0"
      })
  void neverProvesBySampling(String condition) {
    SeatResult result = verify(O, blunderIf(condition));
    assertThat(result.verdict()).isEqualTo(Verdict.UNDECIDED);
    assertThat(result.sampledGames()).isPositive();
    assertThat(result.message())
        .startsWith("p.pl:1")
        .containsPattern("no loss found in \\d+ games");
  }

  @Test
  void timingAGoalReadsNoClock() {
    assertThat(verify(X, "choose(Cells, Me, Cell) :- time(safe(Cells, Me, Cell)).").proved())
        .isTrue();
  }

  @Test
  void samplingFindsARareBlunder() {
    SeatResult result = verify(O, blunderIf("random(X), X < 0.005"));
    assertThat(result.verdict()).isEqualTo(Verdict.LOSES);
    assertThat(result.refutation().luck()).contains("ply 2");
  }

  @Test
  void aRetryLoopLosesTheSameGameOnAnyNumberOfThreads() {
    Player player =
        Players.load(
            Programs.program(
                "choose(Cells, _, Cell) :- repeat, random_between(1, 9, Cell), nth1(Cell, Cells, e)."));
    SeatResult result = verify(new Verifier(Programs.SMALL), X, player);
    assertThat(result.headline()).isEqualTo("loses in 6 plies");
    assertThat(verify(new Verifier(Programs.SMALL).workers(new Threads(4)), X, player))
        .isEqualTo(result);
  }

  @Test
  void anErrorBehindADrawIsFound() {
    SeatResult result = verify(O, blunderIf("random_between(0, 99, X), 1 / X > 7"));
    assertThat(result.verdict()).isEqualTo(Verdict.ERROR);
    assertThat(result.refutation().game()).containsExactly(1);
    assertThat(result.refutation().luck()).contains("goes wrong with a chance of 1%");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"true | random_between(1, 3, _)", "true | get_time(_)", "random(0, 3, _) | true"})
  void chanceThatChangesNothingIsNoLuck(String loading, String moving) {
    String text = ":- %s.\nchoose(Cells, _, Cell) :- %s, nth1(Cell, Cells, e).";
    SeatResult result = verify(O, text.formatted(loading, moving));
    assertThat(result.verdict()).isEqualTo(Verdict.LOSES);
    assertThat(result.refutation().luck()).isNull();
  }

  @Test
  void everyOutcomeOfLoadingIsTried() {
    String mood = ":- random_between(1, 12, Mood), assertz(mood(Mood)).\n";
    SeatResult result = verify(O, mood + blunderIf("mood(11)"));
    assertThat(result.verdict()).isEqualTo(Verdict.LOSES);
    assertThat(result.refutation().luck()).contains("while loading");
    assertThat(verify(O, mood + blunderIf("mood(13)")).proved()).isTrue();
  }

  @Test
  void aClockReadWhileLoadingRulesOutAProof() {
    SeatResult result = verify(X, ":- get_time(Now), assertz(started(Now))." + SAFE);
    assertThat(result.verdict()).isEqualTo(Verdict.UNDECIDED);
    assertThat(result.message()).contains("p.pl:1", "while loading");
  }

  @Test
  void aDrawThatSwiPrologWouldKeepInATableRulesOutAVerdict() {
    String text = ":- table coin/1.\ncoin(X) :- random_between(1, 5, X).\n" + blunderIf("coin(4)");
    assertThat(verify(O, text).verdict()).isEqualTo(Verdict.UNDECIDED);
  }

  @Test
  void theRandomPlayerLosesAsSoonAsCanBe() {
    assertThat(new Verifier(Programs.SMALL).verify(Players.builtIn("random").orElseThrow()).seats())
        .map(SeatResult::headline)
        .containsExactly("loses in 6 plies", "loses in 5 plies");
  }
}
