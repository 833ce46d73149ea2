package dev.tactic.analysis;

import static dev.tactic.analysis.Programs.verify;
import static dev.tactic.game.Mark.O;
import static dev.tactic.game.Mark.X;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.players.Player;
import dev.tactic.players.Players;
import dev.tactic.prolog.Limits;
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

  private static final String TOSSING_MINIMAX =
      """
 choose(Board, Me, Cell) :- best(Board, Me, _-Cell).
 best(Board, Me, Best) :- findall(V-I, (nth1(I, Board, e, R), nth1(I, Next, Me, R), value(Next, Me, V)), [First|Others]), foldl(better, Others, First, Best).
 value(B, M, 1) :- member(I-D, [1-1,4-1,7-1,1-3,2-3,3-3,1-4,3-2]), forall(between(0, 2, K), (J is I + K * D, nth1(J, B, M))), !.
 value(B, _, 0) :- \\+ memberchk(e, B), !.
 value(B, M, V) :- select(M, [x, o], [You]), !, best(B, You, W-_), V is -W.
 better(V-I, W-_, V-I) :- ( V > W ; V =:= W, maybe ), !.
 better(_, Old, Old).
 """;

  @Test
  void aSearchThatTossesACoinAtEveryLevelIsProved() {
    assertThat(verifySearch(TOSSING_MINIMAX)).isEqualTo(Verdict.PROVED);
  }

  /** Thirty coins have a billion outcomes, and their sum has 31. */
  @ParameterizedTest
  @CsvSource({"31, PROVED", "15, LOSES", "30, UNDECIDED"})
  void aFaultAmongFoldedOutcomesStandsOnlyWithRealDraws(int heads, Verdict verdict) {
    String coins =
        "heads(0, 0) :- !. heads(N, H) :- M is N - 1, heads(M, G), H is G + random(2).\n";
    assertThat(verify(O, coins + blunderIf("heads(30, H), H =:= " + heads)).verdict())
        .isEqualTo(verdict);
  }

  private static Verdict verifySearch(String text) {
    Player player = Players.load(Programs.program(text).withLimits(Limits.DEFAULT));
    return verify(new Verifier(Programs.SMALL), O, player).verdict();
  }
}
