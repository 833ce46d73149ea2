package dev.tactic.players.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.game.Board;
import dev.tactic.game.Dice;
import dev.tactic.game.Mark;
import dev.tactic.players.Player;
import dev.tactic.players.Players;
import dev.tactic.players.Program;
import dev.tactic.prolog.Limits;
import dev.tactic.prolog.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompilerTest {
  private static final int POSITIONS = 30;

  private static final String AROUND =
      """
      :- dynamic seen/1.
      :- table tabled/1.
      tabled(1).
      forever(N) :- M is N + 1, forever(M).
      circular :- circular.
      fibonacci(N, N) :- N < 2, !.
      fibonacci(N, F) :- A is N - 1, B is N - 2, fibonacci(A, G), fibonacci(B, H), F is G + H.
      plan(centre, 2, 2) :- cell(2, 2, e).
      plan(odd, R, C) :- GUARD.
      plan(unseen, R, C) :- \\+ seen(_), cell(R, C, e), R > 1.
      plan(anything, R, C) :- cell(R, C, e).
      """;

  @ParameterizedTest
  @CsvSource({
    "any-board, 3, 3, true",
    "any-board, 5, 4, false",
    "any-board, 8, 8, false",
    "styles/aligned, 4, 3, true",
    "styles/aligned, 5, 4, false",
    "styles/counting, 5, 4, true",
    "styles/counting, 6, 6, false",
    "styles/runs, 5, 4, false",
    "styles/scoring, 5, 4, false",
    "styles/flat-board, 5, 4, false"
  })
  void compilesEveryPlanOfEachStyle(String name, int side, int line, boolean allChoices)
      throws IOException {
    String text = Files.readString(Path.of("../../testdata/strategies", name + ".pl"));
    compilesWholly(load(text, Limits.DEFAULT), Board.of(side, side, line), allChoices);
  }

  @ParameterizedTest
  @CsvSource({"classic, 4, true", "classic, 5, false", "unbeatable, 5, false"})
  void compilesEveryPlanOfTheAgents(String name, int side, boolean allChoices) {
    compilesWholly(Players.builtIn(name).orElseThrow(), Board.square(side), allChoices);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '"',
      textBlock =
          """
          findall(A-B, cell(A, B, e), L), random_member(R-C, L), R = 1 # calls random_member/2
          R is random(3) + 1, cell(R, C, e)                       # draws a random number
          cell(1, 1, x), R is foo + 1, C = 1                      # may raise an error
          aggregate_all(count, cell(1, _, x), N), R is 1 // N, cell(R, C, e) # may raise an error
          cell(1, 1, x), missing(R, C)                            # missing/2, which is not defined
          cell(1, 1, x), forever(0), R = C                        # recurses too deeply
          cell(1, 1, x), circular, R = C                          # may call itself for ever
          cell(1, 1, x), fibonacci(40, _), R = C                  # limit on inferences
          cell(1, 1, x), R = 4, C = 1                             # may name no cell
          cell(1, 1, x), R = f(R), C = 1                          # cyclic
          tabled(R), cell(R, C, e)                                # tabled
          write(hello), cell(1, 1, x), !, R = 1, cell(R, C, e)    # calls write/1
          cell(1, 1, x), assertz(seen(R-C)), fail                 # calls assertz/1
          retract(cell(3, _, e)), R = C, fail                     # calls retract/1
          findall(A-B, cell(A, B, e), L), permutation(L, [R-C, 9|_]) # too many forms
          """)
  void leavesJustThatPlanToTheEngine(String guard, String reason) {
    Player player = load(AROUND.replace("GUARD", guard), Limits.DEFAULT.withInferences(100_000));
    Twins twins = new Twins(player, Board.of(3, 4), Mark.O, false);
    assertThat(twins.obstacles()).singleElement().asString().contains(reason);
    twins.agreeOnRandomPositions(POSITIONS, new Dice(2));
  }

  @Test
  void aPlanBeyondTheBudgetLeavesEnoughForTheNext() {
    String program =
        """
        walk([], Marks, Marks).
        walk([R-C|Cells], Marks, All) :- member(M, [x, o, e]), cell(R, C, M), walk(Cells, [M|Marks], All).
        plan(huge, R, C) :- findall(A-B, cell(A, B, _), Cells), walk(Cells, [], [x|_]), cell(R, C, e).
        plan(anything, R, C) :- cell(R, C, e).
        """;
    Twins twins = new Twins(load(program, Limits.DEFAULT), Board.of(3, 4), Mark.X, false);
    assertThat(twins.obstacles()).containsExactly("its guard is too large to compile");
    twins.agreeOnRandomPositions(POSITIONS, new Dice(3));
  }

  @Test
  void aProgramsOwnListPredicateWinsOnlyInItsOwnCalls() {
    String program =
        """
        member(X, [_|Xs]) :- member(X, Xs).
        member(X, [X|_]).
        plan(last, R, C) :- line(Line), member(R-C, Line), cell(R, C, e), memberchk(R, [1, 2]).
        plan(first, R, C) :- setof(B, cell(R, B, e), [C|_]).
        """;
    compilesWholly(load(program, Limits.DEFAULT), Board.square(3), true);
  }

  private static void compilesWholly(Player player, Board board, boolean allChoices) {
    Twins twins = new Twins(player, board, Mark.O, allChoices);
    assertThat(twins.obstacles()).isEmpty();
    twins.agreeOnRandomPositions(POSITIONS, new Dice(1));
    assertThat(twins.decidedWithoutEngine()).isEqualTo(POSITIONS);
  }

  private static Player load(String text, Limits limits) {
    return Players.load(Program.of(Source.of("plans.pl", text)).withLimits(limits));
  }
}
