package dev.tactic.analysis;

import static dev.tactic.game.Mark.O;
import static dev.tactic.game.Mark.X;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.game.Mark;
import dev.tactic.players.Player;
import dev.tactic.players.Players;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A seat that takes over another's engine gets the result that it would get alone. */
class SpareEnginesTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        // A fact and a global that one seat leaves would spoil the other's play.
        """
        :- dynamic side/1.
        choose(B, Me, C) :- side(S), S \\== Me, !, nth1(C, B, e).
        choose(B, Me, C) :- retractall(side(_)), assertz(side(Me)), safe(B, Me, C).
        """,
        """
        choose(B, Me, C) :- nb_current(side, S), S \\== Me, !, nth1(C, B, e).
        choose(B, Me, C) :- nb_setval(side, Me), safe(B, Me, C).
        """,
        // Chance must come from the new seat's host.
        "choose(B, Me, C) :- ( Me == o, maybe(1, 2) -> nth1(C, B, e) ; safe(B, Me, C) ).",
        // A search whose calls are remembered, and which reads the seat from a fact.
        """
        :- dynamic me/1.
        choose(B, Me, C) :- retractall(me(_)), assertz(me(Me)), pick(B, C).
        pick(B, C) :- once(( between(1, 200, N), N > 199 )), me(Me), ( Me == x -> safe(B, x, C) ; nth1(C, B, e) ).
        """,
        // The facts convention's board is supplied, and is in no snapshot.
        "move(C) :- member(C, [5, 1, 3, 7, 9, 2, 4, 6, 8]), \\+ x(C), \\+ o(C)."
      })
  void eachSeatIsJudgedAsIfAlone(String text) {
    Player shared = Players.load(Programs.program(text));
    for (Workers workers : List.of(Workers.ONE, new Threads(3))) {
      for (Mark seat : List.of(X, O, X)) {
        Player fresh = Players.load(Programs.program(text));
        SeatResult alone =
            Programs.verify(new Verifier(Programs.SMALL).compile(false), seat, fresh);
        assertThat(Programs.verify(new Verifier(Programs.SMALL).workers(workers), seat, shared))
            .isEqualTo(alone);
      }
    }
  }
}
