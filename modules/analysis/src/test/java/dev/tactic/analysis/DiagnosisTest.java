package dev.tactic.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.game.Mark;
import dev.tactic.game.Value;
import dev.tactic.players.Clue;
import dev.tactic.players.Player;
import dev.tactic.players.Players;
import dev.tactic.players.WhyNot;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DiagnosisTest {
  private static final Verifier DIAGNOSING = new Verifier(Programs.SMALL).diagnose(true);

  /** Perfect play, but for some moves, each a position and a cell. */
  private static SeatResult erring(Verifier verifier, Mark seat, String moves) {
    StringBuilder text = new StringBuilder();
    for (String move : moves.split(";", -1)) {
      String[] parts = move.trim().split(" ", -1);
      String cells = String.join(",", parts[0].replace("/", "").replace('.', 'e').split(""));
      text.append("choose([" + cells + "], _, " + parts[1] + ") :- !.\n");
    }
    text.append("choose(B, M, C) :- safe(B, M, C).\n");
    return Programs.verify(verifier, seat, Players.load(Programs.program(text.toString())));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          O | x../.../... 5; x../.o./..x 2; xo./xo./..x 3 | 6 | missed-win | It did not complete column 2, which would have won.
          O | x../.../... 5; xx./.o./... 4 | 4 | missed-block | It did not block row 1.
          O | x../.../... 5; x../.o./..x 3 | 4 | forced-into-fork | Its threat forced x to 7, which made two threats: row 3 and column 1.
          O | .x./.../... 5; .x./xo./... 9 | 4 | forced-into-fork | Its threat forced x to 1, which made two threats: row 1 and column 1.
          O | .../.x./... 1; o../.x./..x 6 | 4 | allowed-fork | It let x make a fork at 7, with two threats: row 3 and the diagonal from the top right.
          O | x../.../... 9 | 2 | allowed-forced-win | It let x force a win over the next few moves. In the end it did not block column 1.
          """)
  void namesTheIdeaOfTheMoveThatLost(
      Mark seat, String moves, int ply, String idea, String sentence) {
    SeatResult result = erring(new Verifier(Programs.SMALL), seat, moves);
    assertThat(result.refutation().blunder().ply()).isEqualTo(ply);
    assertThat(result.refutation().blunder().idea()).hasToString(idea);
    assertThat(result.details().get(0)).startsWith(sentence);
    assertThat(result.refutation().diagnosis().lines()).isNotEmpty();
  }

  @Test
  void neverLosesMarksTheMoveThatLostAndNotOneThatGaveUpAWin() {
    String moves = ".../.../... 1; xo./.../... 3; xox/.o./... 4";
    Refutation lost = erring(new Verifier(Programs.SMALL), Mark.X, moves).refutation();
    assertThat(lost.mistake().ply()).isEqualTo(3);
    assertThat(lost.blunder().ply()).isEqualTo(5);
    assertThat(lost.diagnosis().marked()).isEqualTo(lost.blunder().move());
  }

  @Test
  void speaksOfRowsColumnsAndPiecesToARowsProgram() {
    Player player = Players.load(Programs.program("move(B, _, R, C) :- get(B, R, C, -)."));
    assertThat(String.join(" ", Programs.verify(DIAGNOSING, Mark.O, player).details()))
        .contains(
            "x (piece 1)",
            "plays row 1, column 2 by \"get(Board,1,2,-)\"",
            "Row 2, column 2 would have held");
  }

  @Test
  void blamesNoClauseOfAProgramThatLacksAnIdea() {
    Diagnosis diagnosis =
        Programs.verify(DIAGNOSING, Mark.O, Players.builtIn("lecture").orElseThrow())
            .refutation()
            .diagnosis();
    assertThat(diagnosis.mend()).isNull();
    assertThat(diagnosis.clues().get(0).text()).startsWith("No earlier clause gives a better cell");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          won([P,_,_,_,P,_,_,P,_], P). | write `won([P, _, _, _, P, _, _, _, P], P)`
          % none                       | add `won([P, _, _, _, P, _, _, _, P], P).`
          """)
  void findsAWrongOrMissingPatternForALine(String diagonal, String mend) {
    String text =
        """
        choose(B, _, C) :- member(P, [x, o]), nth1(C, B, e, R), nth1(C, N, P, R), won(N, P).
        choose(B, _, C) :- nth1(C, B, e).
        won([P,P,P,_,_,_,_,_,_], P). won([_,_,_,P,P,P,_,_,_], P). won([_,_,_,_,_,_,P,P,P], P).
        won([P,_,_,P,_,_,P,_,_], P). won([_,P,_,_,P,_,_,P,_], P). won([_,_,P,_,_,P,_,_,P], P).
        won([_,_,P,_,P,_,P,_,_], P).
        """;
    Player player = Players.load(Programs.program(text + diagonal));
    assertThat(Programs.verify(DIAGNOSING, Mark.X, player).refutation().diagnosis().mend().text())
        .startsWith(mend);
  }

  @Test
  void doesNotBlameAnAgentsPlanForBeingDistracted() {
    Verifier optimal = new Verifier(Programs.SMALL).goal(Goal.OPTIMAL).diagnose(true);
    SeatResult result = Programs.verify(optimal, Mark.O, Players.builtIn("classic").orElseThrow());
    assertThat(result.refutation().diagnosis().clues())
        .isNotEmpty()
        .noneMatch(clue -> clue.text().contains("distracted"));
  }

  @Test
  void pointsAtAClauseThatRepeatsAnother() {
    String text =
        "choose(B, _, C) :- a(B, C).\na(B, C) :- nth1(C, B, e).\na(Board, I) :- nth1(I, Board, e).";
    Diagnosis diagnosis =
        Programs.verify(DIAGNOSING, Mark.O, Players.load(Programs.program(text)))
            .refutation()
            .diagnosis();
    assertThat(diagnosis.clues())
        .map(Clue::toString)
        .contains(
            "p.pl:3: This clause of a/2 repeats the one on line 2: one of them may be meant to differ.");
  }

  @Test
  void setsASearchsScoresBesideTheTrueValues() {
    String text = "choose(B, _, C) :- findall(0-I, nth1(I, B, e), L), L = [_-C|_].";
    Diagnosis diagnosis =
        Programs.verify(DIAGNOSING, Mark.O, Players.load(Programs.program(text)))
            .refutation()
            .diagnosis();
    assertThat(diagnosis.scores())
        .contains(new WhyNot.Score(5, "0", Value.DRAW), new WhyNot.Score(2, "0", Value.LOSS));
    assertThat(diagnosis.clues())
        .map(Clue::text)
        .contains("Its search gives cell 2, a loss, the score 0; and cell 5, a draw, the score 0.");
  }

  /** Its experiments run on a copy, whatever the program does when it is asked in odd ways. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "choose(B, _, C) :- nonvar(C), halt, B = []. choose(B, _, C) :- nth1(C, B, e).",
        "choose(_, _, C) :- nonvar(C), repeat, assertz(junk(C)), fail. choose(B, _, C) :- nth1(C, B, e).",
        "choose(B, _, C) :- flag(n, N, N + 1), N < 2, nth1(C, B, e).",
        "choose(B, _, C) :- findall(I, nth1(I, B, e), L), random_member(C, L).",
        "choose(B, _, C) :- X = f(X), a(X, B, C). a(f(_), B, C) :- nth1(C, B, e), C > 8. a(_, B, C) :- nth1(C, B, e).",
        ":- table a/2. choose(B, _, C) :- a(B, C), !. a(B, C) :- once(nth1(C, B, e)).",
        ":- module(m, [choose/3]). choose(B, _, 5) :- nth1(5, B, e). choose(B, _, C) :- nth1(C, B, e).",
        "choose(B, _, C) :- G = nth1(C, B, e), G.",
        "choose(_, _, 10)."
      })
  void changesNoVerdict(String text) {
    Player player = Players.load(Programs.program(text));
    assertThat(Programs.verify(DIAGNOSING, Mark.O, player))
        .usingRecursiveComparison()
        .ignoringFieldsMatchingRegexes(".*diagnosis\\.(clues|scores|query|mend)")
        .isEqualTo(Programs.verify(new Verifier(Programs.SMALL), Mark.O, player));
  }
}
