package dev.tactic.analysis;

import static dev.tactic.analysis.Programs.verify;
import static dev.tactic.game.Mark.O;
import static dev.tactic.game.Mark.X;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.players.Player;
import dev.tactic.players.Players;
import dev.tactic.players.Program;
import dev.tactic.prolog.Source;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StateTest {
  private static final String SAFE = "choose(Cells, Me, Cell) :- safe(Cells, Me, Cell).";

  /** The first game leaves a mark that only its own later moves may see. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          dynamic(seen/0)        | assertz(seen)                        | seen
          assertz(fresh)         | retract(fresh)                       | \\+ fresh
          assertz(n(1)), assertz(n(2)) | retract(n(1)), assertz(n(1))   | once(n(N)), N == 2
          nb_setval(seen, no)    | nb_setval(seen, yes)                 | nb_getval(seen, yes)
          nb_setval(box, b(no))  | nb_getval(box, B), nb_setarg(1, B, yes) | nb_getval(box, b(yes))
          true                   | flag(seen, _, 1)                     | flag(seen, 1, 1)
          true                   | op(700, xfx, seen)                   | current_op(_, _, seen)
          true                   | set_prolog_flag(double_quotes, atom) | current_prolog_flag(double_quotes, atom)
          true                   | recordz(seen, yes)                   | recorded(seen, _)
          true                   | assertz(made(up))                    | catch(made(_), _, fail)
          """)
  void stateIsCarriedAlongEachLineAndNoFurther(String setUp, String mark, String isMarked) {
    String opening = ":- %s.\nchoose([x,e,e,e,e,e,e,e,e], o, 5) :- !, %s.\n".formatted(setUp, mark);
    String later = "choose([%s,_,_,_,_,_,_,_,_], _, 0) :- %s, !.\n";
    SeatResult seen = verify(O, opening + later.formatted("x", isMarked) + SAFE);
    assertThat(seen.verdict()).isEqualTo(Verdict.ILLEGAL_MOVE);
    assertThat(seen.refutation().game()).containsExactly(1, 5, 2);
    assertThat(verify(O, opening + later.formatted("e", isMarked) + SAFE).proved()).isTrue();
  }

  @Test
  void aBoardReachedInTwoStatesIsAskedInBoth() {
    String text =
        """
        :- dynamic began/1.
        choose(Cells, _, _) :- \\+ began(_), nth1(Cell, Cells, x), assertz(began(Cell)), fail.
        choose([x,e,e,e,o,e,e,e,x], _, 3) :- began(9), !.
        """;
    assertThat(verify(O, text + SAFE).refutation().game()).startsWith(9, 5, 1, 3);
  }

  @Test
  void positionsCountBoardsAndNotStates() {
    SeatResult result = verify(O, "choose(Cells, _, _) :- assertz(saw(Cells)), fail.\n" + SAFE);
    assertThat(result.proved()).isTrue();
    assertThat(result.positions()).isEqualTo(verify(O, SAFE).positions());
  }

  @Test
  void onlyAChangeThatLastsLeavesOptimalUndecided() {
    String text = "choose(Cells, _, Cell) :- assertz(busy), %s nth1(Cell, Cells, e).";
    Verifier optimal = new Verifier(Programs.SMALL).goal(Goal.OPTIMAL);
    SeatResult lasting = verify(optimal, X, Players.load(Programs.program(text.formatted(""))));
    assertThat(lasting.verdict()).isEqualTo(Verdict.UNDECIDED);
    assertThat(lasting.message()).contains("changes its state");
    Program tidy = Programs.program(":- dynamic busy/0.\n" + text.formatted("retract(busy),"));
    assertThat(verify(optimal, X, Players.load(tidy)).verdict()).isEqualTo(Verdict.SUBOPTIMAL);
  }

  @Test
  void aRowsProgramIsTriedWithEitherPiece() {
    String text =
        """
        move(Board, 0, Row, Col) :-
            findall(Mark, ( get(Board, _, _, P), member(P:Mark, [1:x, 0:o, (-):e]) ), Cells),
            safe(Cells, _, Cell), Row is (Cell + 2) // 3, Col is Cell + 3 - 3 * Row.
        move(Board, 1, Row, Col) :- get(Board, Row, Col, -).
        """;
    SeatResult result = verify(O, text);
    assertThat(result.verdict()).isEqualTo(Verdict.LOSES);
    assertThat(result.refutation().piece()).isEqualTo("1");
    assertThat(result.details()).contains("It played the piece 1, with the pieces swapped.");
  }

  @ParameterizedTest
  @CsvSource({"true", "false"})
  void allChoicesTriesEveryPlanWithTheReason(boolean compile) {
    String anyBoard = Programs.anyBoard().source(Programs.SMALL).orElseThrow().text();
    String ties =
        """
        plan(reply, 2, 2) :- cell(1, 1, x), cell(2, 2, e), me(o).
        plan(other, 9, 9) :- cell(1, 1, x), cell(2, 2, e), me(o).
        plan(reply, 1, 2) :- cell(1, 1, x), cell(2, 2, e), me(o), cell(1, 2, e).
        """;
    Player player = Players.load(Program.of(Source.of("p.pl", ties + anyBoard)));
    Verifier verifier = new Verifier(Programs.SMALL).compile(compile);
    assertThat(verify(verifier, O, player).proved()).isTrue();
    Mistake mistake = verify(verifier.allChoices(true), O, player).refutation().mistake();
    assertThat(mistake.cell()).isEqualTo(2);
    assertThat(mistake.source().fileAndLine()).isEqualTo("p.pl:3");
  }
}
