package dev.tactic.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.game.Symmetry;
import dev.tactic.players.Player;
import dev.tactic.players.Players;
import dev.tactic.players.Program;
import dev.tactic.players.Seat;
import dev.tactic.players.SeededHost;
import dev.tactic.prolog.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RepairTest {
  private static final Board SMALL = Board.square(3);
  private static final String NAIVE = "plan(any, R, C) :- cell(R, C, e).";

  private static Program program(String text) {
    return Program.of(Source.of("player.pl", text));
  }

  private static String anyBoard() throws IOException {
    return Files.readString(Path.of("../../testdata/strategies/any-board.pl"));
  }

  private static Player cleanlyLoaded(Repair.Result result, Board board) {
    Player player = Players.load(program(result.text()));
    assertThat(player.diagnostics(board)).isEmpty();
    return player;
  }

  @ParameterizedTest
  @CsvSource({"4,4,4,O,NEVER_LOSES", "4,4,3,X,WINS", "3,4,3,X,WINS", "3,3,3,O,OPTIMAL"})
  void repairsTheClassicStrategy(int rows, int cols, int line, Mark seat, Goal goal)
      throws IOException {
    Board board = Board.of(rows, cols, line);
    Verifier verifier = new Verifier(board).goal(goal).seats(seat);
    assertThat(verifier.verify(Players.load(program(anyBoard()))).exitStatus()).isEqualTo(1);

    Repair.Result result =
        new Repair(board).goal(goal).seats(seat).exceptionsOnly().repair(program(anyBoard()));

    assertThat(result.text()).contains(anyBoard());
    assertThat(verifier.verify(cleanlyLoaded(result, board)).exitStatus()).isZero();
    assertThat(result.exceptions()).hasSizeBetween(1, 12);
    assertThat(result.causes().stream().mapToInt(Repair.Cause::exceptions).sum())
        .isEqualTo(result.exceptions().size());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      value = {
        "size([], 0). size([_|T], N) :- size(T, M), N is M + 1. # size/2",
        "line_length(L) :- length(L, _). # line_length/1",
        "me(Name) :- atom(Name). # me/1"
      })
  void refusesAProgramWhoseRulesHideABelief(String rules, String belief) {
    assertThatThrownBy(() -> new Repair(SMALL).repair(program(NAIVE + "\n" + rules)))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("its own rules for " + belief);
  }

  @Test
  void anExceptionHoldsInEveryOrientation() {
    Repair.Result result = new Repair(SMALL).seats(Mark.X).exceptionsOnly().repair(program(NAIVE));
    Seat seat = cleanlyLoaded(result, SMALL).seat(SMALL, Mark.X, new SeededHost(0));
    assertThat(result.exceptions()).isNotEmpty();
    for (Repair.Correction exception : result.exceptions()) {
      for (Symmetry symmetry : SMALL.rules().symmetries()) {
        assertThat(seat.decide(symmetry.apply(exception.position())).choices())
            .contains(symmetry.cell(exception.cell()));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "plan(centre, 2, 2).",
        "plan(centre, 2, 2) :- cell(2, 2, e). % and no last line end",
        "plan(luck, R, C) :- findall(A-B, cell(A, B, e), L), random_member(R-C, L).",
        "plan(count, R, C) :- flag(n, N, N + 1), ( N > 1 -> cell(R, C, e) ; cell(C, R, e) ).",
        "plan('two\\nlines', R, C) :- cell(R, C, e).\r\nend_of_file.\r\nnot Prolog\r\n",
        "#!/usr/bin/env swipl\n" + NAIVE,
        ":- module(mine, [plan/3]).\n" + NAIVE,
        "exception_cell(1, 1).\n" + NAIVE
      })
  void repairsIllegalMovesChanceMemoryAndOddFiles(String text) {
    for (Repair repair : List.of(new Repair(SMALL), new Repair(SMALL).exceptionsOnly())) {
      Repair.Result result = repair.seats(Mark.X).repair(program(text));
      assertThat(result.obstacles()).isEmpty();
      assertThat(
              new Verifier(SMALL).seats(Mark.X).verify(cleanlyLoaded(result, SMALL)).exitStatus())
          .isZero();
    }
  }

  @Test
  void aSecondRepairKeepsTheFirst() throws IOException {
    Board wide = Board.of(3, 4, 3);
    String once = new Repair(Board.square(4)).goal(Goal.WINS).repair(program(anyBoard())).text();
    Repair.Result twice = new Repair(wide).goal(Goal.WINS).repair(program(once));
    assertThat(twice.proved()).isTrue();
    Verifier first = new Verifier(Board.square(4)).goal(Goal.WINS).seats(Mark.X);
    assertThat(first.verify(cleanlyLoaded(twice, wide)).exitStatus()).isZero();
  }

  @Test
  void namesASeatThatCannotMeetTheGoalAndLeavesItAlone() throws IOException {
    Repair.Result result = new Repair(Board.square(4)).repair(program(anyBoard()));
    assertThat(result.hopeless()).containsExactly(Mark.O);
    assertThat(result.proved()).isTrue();
    assertThat(result.exceptions()).allMatch(it -> it.position().toMove() == Mark.X);

    Repair.Result neither = new Repair(SMALL).goal(Goal.WINS).repair(program(NAIVE));
    assertThat(neither.hopeless()).containsExactly(Mark.X, Mark.O);
    assertThat(neither.proved()).isFalse();
    assertThat(neither.text()).isEqualTo(NAIVE);
  }

  @Test
  void leavesASoundOrABrokenFileAsItIs() throws IOException {
    Repair.Result sound = new Repair(SMALL).repair(program(anyBoard()));
    assertThat(sound.proved()).isTrue();
    assertThat(sound.text()).isEqualTo(anyBoard());

    Repair.Result broken = new Repair(SMALL).repair(program(NAIVE + "\nbad("));
    assertThat(broken.report().exitStatus()).isEqualTo(2);
    assertThat(broken.exceptions()).isEmpty();
  }

  @Test
  void refusesAProgramThatIsGivenNoBoard() {
    Program adapted =
        program("best(5).").withAdapters(List.of(Source.of("a.pl", "choose(_, _, C) :- best(C).")));
    assertThatThrownBy(() -> new Repair(SMALL).repair(adapted))
        .hasMessageContaining("no predicate was found in it that is given the board");
  }
}
