package dev.tactic.players;

import static dev.tactic.players.Asking.decide;
import static dev.tactic.players.Asking.load;
import static dev.tactic.players.Asking.program;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.tactic.game.Board;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Source;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConventionsTest {
  /** Each program moves only if it sees exactly what its convention promises. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          choose([x,e,e,o,e,e,x,e,e], o, 6).
          move([[1,-,-],[0,-,-],[1,-,-]], 0, 2, 3).
          move(B, P, 2, 3) :- board(B), get(B, 2, 1, P), update(B, P, 2, 3, [_,[0,-,0],_]).
          :- dynamic board/1. board([[-,-,-],[-,-,-],[-,-,-]]). move(B, _, 2, 3) :- board(B).
          board(mine). get(_, _, _, own). move(_, _, 2, 3) :- board(mine), get(_, _, _, own).
          move(6) :- findall(C, x(C), [4]), findall(C, o(C), [1,7]).
          x(2). o(3). move(6) :- findall(C, x(C), [4]), findall(C, o(C), [1,7]).
          :- x(_) ; true. move(6).
          plan(_, 2, 3) :- me(o), opponent(x), size(3, 3), line_length(3).
          plan(_, 2, 3) :- findall(M, cell(_, _, M), [x,e,e,o,e,e,x,e,e]).
          plan(_, 2, 3) :- findall(R-C, line([R-C,_,_]), [1-1,2-1,3-1,1-1,1-2,1-3,1-1,1-3]).
          plan(_, 2, 3) :- aligned([cell(1,1,x), cell(2,1,o), cell(3,1,x)]).
          line(own). aligned(own). plan(_, 2, 3) :- findall(L, (line(L) ; aligned(L)), [own,own]).
          me(x). cell(1, 1, o). plan(_, 2, 3) :- findall(M, me(M), [o]), cell(1, 1, x).
          :- me(Me), assertz(loaded_as(Me)). plan(_, 2, 3) :- loaded_as(o).
          :- dynamic choose/3. move(6).
          """)
  void aProgramSeesWhatItsConventionPromises(String text) {
    Player player = load(text.replace(". ", ".\n"));
    assertThat(decide(player, "x../o../x..").cell()).isEqualTo(6);
    assertThat(player.diagnostics(Board.square(3)).toString()).doesNotContain("error");
  }

  @Test
  void aListProgramSeesNoBeliefs() {
    assertThatThrownBy(() -> decide(load("choose(_, _, 1) :- me(_)."), ".../.../..."))
        .hasMessageContaining("me/1");
  }

  @Test
  void theFirstConventionWinsUnlessAnotherIsNamed() {
    Program all = program("move(4).\nmove(_, _, 1, 3).\nplan(a, 1, 2).\nchoose(_, _, 1).");
    assertThat(Players.load(all).convention()).contains(Convention.LIST);
    assertThat(Convention.values())
        .extracting(named -> decide(Players.load(all.withConvention(named)), ".../.../...").cell())
        .containsExactly(1, 2, 3, 4);
    assertThatThrownBy(() -> Players.load(program("move(1).").withConvention(Convention.PLANS)))
        .isInstanceOf(NoPlayer.class)
        .hasMessageContaining("plan/3");
  }

  @Test
  void startersComeBeforeAndAdaptersAfter() {
    Program program =
        program(":- base(N), M is N + 1, assertz(best(M)).")
            .withStarters(List.of(Source.of("with.pl", "base(6).")))
            .withAdapters(
                List.of(Source.of("adapter.pl", ":- best(N), assertz(choose(_, _, N)).")));
    assertThat(decide(Players.load(program), ".../.../...").cell()).isEqualTo(7);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          choose(_, _, 1).          | ILLEGAL_MOVE | p.pl:1: choose/3 chose cell 1, which is taken
          choose(_, _, 10).         | ILLEGAL_MOVE | chose 10, which is no cell of the board
          choose(_, _, 5.0).        | ILLEGAL_MOVE | chose 5.0
          choose(_, _, 4294967301). | ILLEGAL_MOVE | chose 4294967301
          choose(_, _, _).          | ILLEGAL_MOVE | unbound
          plan(a, 1, 4).            | ILLEGAL_MOVE | row 1, column 4, which is no cell
          move(_) :- fail.          | NO_MOVE      | move/1 has no solution
          move(_) :- throw(oops).   | ERROR        | oops
          move(Cell) :- read(Cell). | ERROR        | p.pl:1
          """)
  void aFailureSaysWhatAndWhere(String text, MoveFailure.Kind kind, String message) {
    MoveFailure failure =
        catchThrowableOfType(MoveFailure.class, () -> decide(load(text), "x../.../..."));
    assertThat(failure.kind()).isEqualTo(kind);
    assertThat(failure).hasMessageContaining(message);
  }

  @Test
  void choicesAreTheCellsOfEveryPlanWithTheReason() {
    Player player =
        load("plan(edge, 3, 2).\nplan(other, 2, 2).\nplan(edge, 1, C) :- member(C, [2, 2]).");
    assertThat(decide(player, "x../.../...").choices()).containsExactly(2, 8);
  }

  @Test
  void theConsolePlaysHomeworkUntilAMoveIsLoaded() {
    Engine console = Players.console(new SeededHost(0));
    String game = "reset, put(1, 1, 2), make_move(0), board(B)";
    assertThat(console.query(game).next().orElseThrow().get("B"))
        .hasToString("[[-,1,-],[-,0,-],[-,-,-]]");
    console.load(Source.of("p.pl", "move(_, _, 3, 3)."));
    assertThat(console.query(game).next().orElseThrow().get("B"))
        .hasToString("[[-,1,-],[-,-,-],[-,-,0]]");
  }
}
