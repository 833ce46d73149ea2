package dev.tactic.players;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Query;
import dev.tactic.prolog.Source;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HomeworkTest {
  private final StringBuilder printed = new StringBuilder();
  private final Engine engine =
      Players.console(
          new SeededHost(0) {
            @Override
            public void print(String text) {
              printed.append(text);
            }

            @Override
            public void printError(String note) {}
          });

  private boolean holds(String goal) {
    printed.setLength(0);
    try (Query query = engine.query(goal)) {
      return query.next().isPresent();
    }
  }

  @Test
  void playsTheHandoutsGame() {
    assertThat(holds("reset, put(1,1,2), make_move(0), put(1,1,1), make_move(0)")).isTrue();
    assertThat(printed).endsWith("1 1 -\n- 0 -\n- - -\n1 1 0\n- 0 -\n- - -\n");
  }

  @Test
  void aLoadedMoveTakesOver() {
    engine.load(
        Source.of("mine.pl", "move(B, _, R, C) :- get(B, R, C, -). nth1(_, _, _) :- fail."));
    assertThat(holds("make_move(0), make_move(1), board([[0,1,-]|_])")).isTrue();
  }

  @Test
  void aStudentsHelpersLeaveTheBuiltInPlayerAlone() {
    assertThat(holds("assertz(win(_, _, 3-3)), assertz((free(_, _) :- fail))")).isTrue();
    assertThat(holds("make_move(0), board([_,[-,0,-],_])")).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "findall(R-C, get([[1,-,-],[-,1,-],[0,0,1]], R, C, 1), [1-1,2-2,3-3])",
        "reset, board(B), \\+ get(B, -1, 1, _), \\+ get(B, 1, 4, _), \\+ get(B, 1+1, 1, _)",
        "get(B, 3, 3, 1), B = [[_,_,_],_,[_,_,P]], P == 1",
        "update([[-,-,-,-],[-,-,-,-]], 0, 2, 4, B), B == [[-,-,-,-],[-,-,-,0]]",
        "update(B, 1, 1, 1, [[1,0,-],[-,-,-],[-,-,-]]), B = [[P|_]|_], P == (-)",
        "put(1,2,2), \\+ put(0,2,2), \\+ put(x,1,1), board([[-,-,-],[-,1,-],[-,-,-]])"
      })
  void theProvidedPredicatesDoAsTheHandoutSays(String goal) {
    assertThat(holds(goal)).isTrue();
  }
}
