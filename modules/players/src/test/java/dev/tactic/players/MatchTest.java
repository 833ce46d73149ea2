package dev.tactic.players;

import static dev.tactic.game.Mark.O;
import static dev.tactic.game.Mark.X;
import static dev.tactic.players.Asking.builtIn;
import static dev.tactic.players.Asking.load;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.prolog.Host;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class MatchTest {
  /** Plays 1, 2, 3 and so on, by a count that it keeps. */
  private static final String COUNTER = "choose(_, _, Cell) :- flag(n, N, N + 1), Cell is N + 1.";

  private final List<Match.Event> trace = new ArrayList<>();

  private Match match(long seed) {
    return new Match(Board.square(3), Manner.PROMPT, seed, trace::add);
  }

  private List<Integer> game(long seed, Player x, Player o) {
    Match match = match(seed).seat(X, x).seat(O, o);
    match.run();
    return match.moves();
  }

  @Test
  void aSeedRepeatsAGame() {
    Player random = builtIn("random");
    assertThat(game(7, random, random))
        .isEqualTo(game(7, random, random))
        .isNotEqualTo(game(8, random, random));
  }

  @Test
  void aDatabaseLastsThroughAGameAndIsFreshForTheNext() {
    Player counter = load(COUNTER);
    Player last = load("choose(Cells, _, Cell) :- member(Cell, [9, 8]), nth1(Cell, Cells, e).");
    assertThat(game(0, counter, last)).containsExactly(1, 9, 2, 8, 3);
    assertThat(game(0, counter, last)).containsExactly(1, 9, 2, 8, 3);
  }

  @Test
  void undoReturnsToThePersonsTurnAndRestoresTheDatabase() {
    Match match = match(0).seat(X, load(COUNTER));
    assertThat(match.run()).isEqualTo(new Match.AwaitsPerson(O));
    assertThat(match.canUndo()).isFalse();
    match.play(9);
    match.run();
    match.undo();
    match.play(8);
    match.run();
    match.play(7);
    assertThat(match.run()).isEqualTo(new Match.Over(X, List.of(1, 2, 3)));
    assertThat(match.moves()).containsExactly(1, 8, 2, 7, 3);
  }

  @Test
  void theSolverSaysHowFarItIs() {
    List<String> reports = new ArrayList<>();
    Match match = new Match(Board.square(7), Manner.PROMPT, 0, trace::add);
    match.watchProgress(reports::add).cancelWhen(() -> !reports.isEmpty());
    match.seat(X, builtIn("perfect")).run();
    assertThat(reports).first().asString().startsWith("Solving: ");
  }

  @Test
  void aPlayerWaitsForItsThinkTime() {
    Match match = match(0).seat(X, builtIn("perfect"));
    match.adopt(new Manner(Difficulty.FOCUSED, 300, false));
    assertThat(match.step(1000)).isEqualTo(new Match.Thinking(X, 1300));
    assertThat(match.step(1299)).isEqualTo(new Match.Thinking(X, 1300));
    assertThat(match.step(1300)).isEqualTo(new Match.AwaitsPerson(O));
  }

  @Test
  void theTraceHasWhatAPlayerPrintsAndThenItsFailure() {
    Match.Status status = match(0).seat(X, load("move(0) :- write(a), nl, write(b).")).run();
    assertThat(trace).containsExactly(new Match.Said(X, "a"), new Match.Said(X, "b"));
    assertThat(((Match.Failed) status).failure().kind()).isEqualTo(MoveFailure.Kind.ILLEGAL_MOVE);
  }

  @Test
  void aPastMoveIsExplainedWithTheDrawsThatMadeIt() {
    Player player =
        load("plan(any, R, C) :- findall(A-B, cell(A, B, e), Free), random_member(R-C, Free).");
    game(3, player, player);
    assertThat(trace).hasSizeGreaterThan(4);
    for (Match.Event event : trace) {
      Match.Moved moved = (Match.Moved) event;
      assertThat(moved.explanation().get().decision()).isEqualTo(moved.decision());
    }
  }

  @Test
  void undoRewindsTheDice() {
    for (Player player : List.of(builtIn("random"), builtIn("classic"))) {
      for (int seed = 0; seed < 5; seed++) {
        Match match = match(seed);
        match.adopt(new Manner(Difficulty.CLUMSY, 0, true));
        match.seat(X, player).seat(O, player).run();
        List<Integer> game = List.copyOf(match.moves());
        while (match.canUndo()) {
          match.undo();
        }
        match.run();
        assertThat(match.moves()).isEqualTo(game);
      }
    }
  }

  @Test
  void aPausedGameGoesOnOneMoveAtATime() {
    Match match = match(0).seat(X, builtIn("classic")).seat(O, builtIn("random"));
    match.adopt(new Manner(Difficulty.FOCUSED, 60_000, false));
    assertThat(match.stepOneMove(7)).isEqualTo(new Match.Thinking(O, 7));
    assertThat(match.stepOneMove(8)).isEqualTo(new Match.Thinking(X, 8));
    assertThat(match.moves()).hasSize(2);
  }

  @Test
  void aPlansFileVariesAmongItsChoicesAndExplainsTheOneThatItPlayed() {
    Player corners =
        load(
            """
            plan(corner, 1, C) :- member(C, [1, 3]), cell(1, C, e).
            plan(corner, 3, C) :- member(C, [1, 3]), cell(3, C, e).
            plan(any, R, C) :- cell(R, C, e).
            """);
    Set<Integer> openings = new TreeSet<>();
    for (int seed = 0; seed < 20; seed++) {
      trace.clear();
      Match match = match(seed).seat(X, corners);
      match.adopt(new Manner(Difficulty.FOCUSED, 0, true));
      match.run();
      Match.Moved moved = (Match.Moved) trace.get(0);
      int row = moved.cell() < 4 ? 1 : 3;
      openings.add(moved.cell());
      assertThat(moved.decision().source().line()).isEqualTo(row == 1 ? 1 : 2);
      assertThat(moved.explanation().get().text())
          .startsWith(
              "Cell "
                  + moved.cell()
                  + ": corner\n  plan(corner,"
                  + row
                  + ","
                  + (moved.cell() - 3 * (row - 1)));
      assertThat(moved.whyNot().apply(5).decision()).isEqualTo(moved.decision());
    }
    assertThat(openings).containsExactly(1, 3, 7, 9);
  }

  @Test
  void whyNotIsAnsweredFromTheStateOfThatMoveAndLeavesTheGameAlone() {
    Match match = match(0).seat(X, load(COUNTER));
    for (int cell : List.of(9, 8)) {
      match.run();
      match.play(cell);
    }
    assertThat(((Match.Moved) trace.get(2)).whyNot().apply(5).decision().cell()).isEqualTo(2);
    match.run();
    assertThat(match.moves()).containsExactly(1, 9, 2, 8, 3);
  }

  @Test
  void aSeatThatIsNotOfferedIsRefusedUntilAnotherTakesIt() {
    Player second =
        new Player() {
          @Override
          public String name() {
            return "second.pl";
          }

          @Override
          public Seat seat(Board board, Mark mark, Host host) {
            return builtIn("random").seat(board, mark, host);
          }

          @Override
          public boolean offers(Board board, Mark mark) {
            return mark == O;
          }
        };
    Match match = match(0).seat(X, second).seat(O, second);
    assertThat(((Match.Failed) match.run()).failure())
        .hasMessage(
            "second.pl cannot play x: its own game only lets it move second. Give it the seat o");
    assertThat(match.seat(X, null).run()).isEqualTo(new Match.AwaitsPerson(X));
  }
}
