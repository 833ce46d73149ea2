package dev.tactic.players;

import static dev.tactic.players.Asking.builtIn;
import static dev.tactic.players.Asking.decide;
import static dev.tactic.players.Asking.explain;
import static dev.tactic.players.Asking.load;
import static dev.tactic.players.Asking.whyNot;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactic.game.Value;
import dev.tactic.players.Explanation.Step;
import dev.tactic.prolog.Limits;
import dev.tactic.prolog.Source;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExplanationTest {
  private static final String SLIDES = "o../xo./x..";
  private static final String PLANS =
      """
      plan(win, R, C) :- me(Me), aligned([cell(_,_,Me), cell(_,_,Me), cell(R,C,e)]).
      plan(corner, R, C) :- member(R, [1,3]), member(C, [1,3]), \\+ cell(R, C, x), cell(R, C, e).
      plan(top, R, C) :- cell(R, C, e), R < 2.
      """;

  private static Stream<Step> steps(Step root) {
    return Stream.concat(Stream.of(root), root.children().stream().flatMap(ExplanationTest::steps));
  }

  @Test
  void theLectureBlocksInTheSlidesPosition() {
    Explanation explanation = explain(builtIn("lecture"), SLIDES);
    assertThat(explanation.decision().why()).isEqualTo("block_win(9)");
    assertThat(explanation.cells()).containsExactly(1, 5, 9);
    assertThat(steps(explanation.proof().get(0)).map(Step::goal))
        .containsSubsequence("move(9)", "good(9)", "block_win(9)", "o(1)", "o(5)", "\\+full(9)");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          move(C) :- a(C). move(C) :- b(C).                                   | b(2)
          move(C) :- free(C), a(C). move(C) :- free(C), b(C).                 | b(2)
          move(C) :- free(C), ( a(C) -> true ; b(C) ).                        | b(2)
          move(C) :- free(C), good(C). good(C) :- a(C). good(C) :- b(C).      | b(2)
          move(C) :- once(good(C)). good(C) :- a(C). good(7).                 | good(7)
          move(C) :- b(C), a(C). move(C) :- t(_), b(C). t(1).                 | b(2)
          move(C) :- member(C, [3]).                                          | member(3,[3])
          """)
  void whyIsTheGoalThatTellsTheAlternative(String text, String why) {
    String rest = "\nfree(C) :- between(1, 9, C).\na(0) :- fail.\nb(2).";
    assertThat(decide(load(text.replace(". ", ".\n") + rest), ".../.../...").why()).isEqualTo(why);
  }

  @Test
  void marksTheCellsThatMatteredInEachConvention() {
    String position = "xx./oo./...";
    assertThat(explain(load(PLANS), position).cells()).containsExactly(1, 2, 3);
    assertThat(explain(builtIn("homework"), position).cells()).containsExactly(1, 2, 3);
    assertThat(explain(load("move([[P,P,-],_,_], P, 1, 3)."), position).cells())
        .containsExactly(1, 2, 3);
    assertThat(explain(load("choose(B, M, 3) :- nth1(1, B, M), nth0(1, B, M)."), position).cells())
        .containsExactly(1, 2, 3);
  }

  @Test
  void aHugeProofIsCutWithANote() {
    Player player = load("move(1) :- t(16).\nt(0).\nt(N) :- N > 0, M is N - 1, t(M), t(M).");
    assertThat(steps(explain(player, ".../.../...").proof().get(0)))
        .hasSizeLessThan(500)
        .anyMatch(Step::shortened);
  }

  @Test
  void aNarrowProofIsShownToItsDepth() {
    Player player =
        load(
            """
            :- dynamic made/0.
            move(C) :- ( made -> C = 2 ; C = 1 ), assertz(made), t(30).
            t(0).
            t(N) :- N > 0, M is N - 1, t(M).
            """);
    assertThat(steps(explain(player, ".../.../...").proof().get(0)))
        .map(Step::goal)
        .contains("move(1)", "t(0)");
  }

  @Test
  void whyNotNamesThePlanThatTookPrecedence() {
    assertThat(whyNot(load(PLANS), "x../.../...", 2).summary())
        .isEqualTo(
            "\"top\" (p.pl:3) would play cell 2, but an earlier plan took precedence: \"corner\""
                + " (p.pl:2) chose cell 3.");
    assertThat(whyNot(load(PLANS), "x../.../...", 9).summary())
        .isEqualTo("\"corner\" (p.pl:2) allows cell 9 too, but found 3 first.");
  }

  @Test
  void whyNotNamesTheGoalAtWhichEachCandidateFails() {
    WhyNot answer = whyNot(load(PLANS), "x../.../...", 6);
    assertThat(answer.summary()).startsWith("No plan would play cell 6");
    assertThat(answer.candidates())
        .map(WhyNot.Candidate::finding)
        .containsExactly(
            "fails at aligned([cell(_,_,o),cell(_,_,o),cell(2,3,e)])",
            "fails at member(2,[1,3])",
            "fails at 2<2");
  }

  @Test
  void whyNotSaysWhichValueWasInTheWay() {
    assertThat(whyNot(load("plan(a, Row, 1) :- Row = 2."), ".../.../...", 1).candidates())
        .map(WhyNot.Candidate::finding)
        .containsExactly("fails at Row=2, as Row is 1");
  }

  @Test
  void whyNotLooksIntoThePredicateThatChooses() {
    WhyNot answer = whyNot(builtIn("lecture"), SLIDES, 2);
    assertThat(answer.summary()).contains("took precedence", "block_win(9)");
    assertThat(answer.candidates().get(0).finding()).isEqualTo("fails at win(2)");
    assertThat(whyNot(builtIn("lecture"), SLIDES, 5).summary()).isEqualTo("Cell 5 is taken.");
  }

  @Test
  void aReasonNeverQuotesTheBoard() {
    assertThat(decide(builtIn("homework"), "xx./o../...").why()).isEqualTo("block(Board,0,1-3)");
    assertThat(decide(load("choose(B, _, C) :- nth1(C, B, e)."), "x../.../...").why())
        .isEqualTo("nth1(2,Board,e)");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '"',
      textBlock =
          """
          a(B, P) :- other(P, Q), get(B, 1, 1, Q). other(x, o). other(o, x). # p.pl:3: `other(0,Q)` matches no clause; its clauses have x and o in argument 1.
          a(B, P) :- Q = 1-P, get(B, 1, 1, Q).                  # p.pl:2: `Q=1-P` does no arithmetic: it has the term `1-0`, where the number 1 is needed.
          a(B, P) :- b(B, P). b(B, P) :- get(B, 1, 4, P).       # p.pl:3: `get(B,1,4,0)` can never succeed: there is no column 4, as columns are 1 to 3.
          a(B, _) :- get(B, 1, 1, x).                           # p.pl:2: `get(B,1,1,x)` can never succeed: a cell holds 1, 0 or -, and never `x`.
          a(B, P) :- ( P > 0 -> true ; get(B, 1, 2, 1), get(B, 1, 1, P) ). # p.pl:2: `0>0` fails.
          a(B, _) :- forall(member(C, [2, 1]), get(B, 1, C, -)). # p.pl:2: `get(B,1,1,-)` fails: that cell holds `1`.
          a(B, _) :- \\+ get(B, R, _, 1), R = 1.                 # p.pl:2: `\\+get(B,R,_,1)` fails, as `get(B,1,_,1)` holds.
          """)
  void whyNotGoesDownToTheGoalThatReallyFails(String rules, String clue) {
    String text =
        "move(B, P, 3, 3) :- a(B, P).\n" + rules.replace(". ", ".\n") + "\nmove(_, _, 2, 2).";
    WhyNot answer = whyNot(load(text), "x../.../...", 9);
    assertThat(answer.nearest().get(0).clues().get(0)).hasToString(clue);
  }

  @Test
  void whyNotShowsAFewCandidatesWithTheNearestFirst() {
    WhyNot answer = whyNot(builtIn("lecture"), SLIDES, 2);
    assertThat(answer.candidates()).hasSize(14);
    assertThat(answer.nearest())
        .hasSize(5)
        .map(WhyNot.Candidate::allows)
        .containsExactly(true, false, false, false, false);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "findall(S-I, (nth1(I, B, e), score(I, S)), L), max_member(_-C, L)",
        "findall(m(I, S), (nth0(I, B, e), J is I + 1, score(J, S)), L), last(L, m(K, _)), C is K + 1",
        "findall(I-N, (nth1(I, B, e, R), nth1(I, N, x, R)), M), findall(I-S, (member(I-_, M), score(I, S)), L), last(L, C-_)",
        "aggregate_all(max(S, I), (nth1(I, B, e), score(I, S)), max(_, C))",
        "findall(I, nth1(I, B, e), Is), maplist(score, Is, Ss), last(Ss, _), last(Is, C)",
        "findall(N-S, (nth1(I, B, e, R), nth1(I, N, x, R), score(I, S)), L), last(L, _), C = 9"
      })
  void whyNotSetsGatheredScoresBesideTheTrueValues(String body) {
    Player player = load("choose(B, _, C) :- " + body + ".\nscore(I, S) :- S is 10 * I.");
    assertThat(whyNot(player, "xx./oo./xo.", 3).scores())
        .containsExactly(
            new WhyNot.Score(3, "30", Value.WIN),
            new WhyNot.Score(6, "60", Value.DRAW),
            new WhyNot.Score(9, "90", Value.LOSS));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          move(C) :- move(C), C > 0.                   # endless recursion: `move(_)` calls itself with the same arguments
          move(C) :- a(1, C). a(N, C) :- b(N, C). b(N, C) :- a(N, C). # , by way of `
          move(C) :- a(1, C). a(N, C) :- M is N + 1, a(M, C).        # as in `a(1,_)` and then `a(2,_)`
          """)
  void aLimitNamesTheCallThatRepeats(String text, String message) {
    assertThatThrownBy(() -> decide(limited(text), ".../.../...")).hasMessageContaining(message);
  }

  @Test
  void aLongSearchIsNotCalledEndless() {
    assertThatThrownBy(
            () ->
                decide(
                    limited("move(1) :- between(1, inf, N), t(N).\nt(N) :- N < 0."), ".../.../..."))
        .hasMessageContaining("limit")
        .hasMessageNotContaining("recursion");
  }

  private static Player limited(String text) {
    return Players.load(
        Program.of(Source.of("p.pl", text)).withLimits(Limits.DEFAULT.withInferences(100_000)));
  }
}
