package dev.tactic.players;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.players.moves.MadeMove;
import dev.tactic.players.moves.MoveMaker;
import dev.tactic.players.moves.MoveTracer;
import dev.tactic.prolog.Debugger;
import dev.tactic.prolog.Source;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class MoveTracerTest {
  private static final Board BOARD = Board.square(3);
  private static final Position EMPTY = Position.empty(BOARD);

  private final List<String> ports = new ArrayList<>();
  private final Debugger creeps =
      (port, goal, leashed) -> {
        ports.add(port + " " + goal.goal().replaceAll("_G?\\d+", "_"));
        return Debugger.Action.CREEP;
      };

  private static Player load(String text) {
    return Players.load(Program.of(Source.of("p.pl", text)));
  }

  @Test
  void aPastMoveIsTracedWithItsStateAndItsDraws() {
    Player player =
        load(
            "choose(B, _, C) :- flag(n, N, N + 1), findall(I, nth1(I, B, e), L), random_member(C, L).");
    MoveMaker maker = new MoveMaker(player, BOARD, Mark.X, new SeededHost(5));
    MadeMove first = maker.move(EMPTY, false);
    int cell = first.decision().cell();
    maker.move(EMPTY.play(cell).play(cell == 1 ? 2 : 1), false);

    MoveTracer.trace(first, creeps);

    assertThat(ports)
        .contains("EXIT flag(n, 0, 0+1)")
        .endsWith("EXIT choose([e, e, e, e, e, e, e, e, e], x, " + cell + ")");
  }

  @Test
  void theKitAndTheBeliefsAreSingleSteps() {
    Seat seat = load("move(B, _, R, C) :- get(B, R, C, -).").seat(BOARD, Mark.X, new SeededHost(0));
    assertThat(MoveTracer.trace(seat, EMPTY, new SeededHost(0), creeps)).isTrue();
    assertThat(ports.stream().map(port -> port.replaceAll("\\(.*", "")))
        .containsExactly("CALL move", "CALL get", "EXIT get", "EXIT move");
  }

  @Test
  void anAgentsMoveIsTracedAsItsPlans() {
    Seat seat = Players.builtIn("classic").orElseThrow().seat(BOARD, Mark.X, new SeededHost(0));
    assertThat(MoveTracer.trace(seat, EMPTY, new SeededHost(0), creeps)).isTrue();
    assertThat(ports.get(ports.size() - 1)).startsWith("EXIT plan(");
  }

  @Test
  void aMoveOfAProgramsOwnGameIsTracedInTheGoalThatChooses() {
    String text =
        """
        go :- turn([e, e, e, e, e, e, e, e, e]).
        turn(B) :- draw(B), write('Cell: '), read(N), put_in(B, N, x, Next), answer(Next).
        answer(B) :- draw(B), think(B, Next), !, turn(Next).
        think(B, Next) :- put_in(B, _, o, Next).
        put_in(B, N, Mark, Next) :- nth1(N, B, e, Rest), nth1(N, Next, Mark, Rest).
        draw(B) :- format('~w ~w ~w~n~w ~w ~w~n~w ~w ~w~n~n', B).
        """;
    Player player = Players.load(Program.of(Source.of("p.pl", text)));
    MoveMaker maker = new MoveMaker(player, BOARD, Mark.O, new SeededHost(0));
    Position second =
        EMPTY.play(1).play(maker.move(EMPTY.play(1), false).decision().cell()).play(9);
    MadeMove move = maker.move(second, false);

    MoveTracer.trace(
        move,
        (port, goal, leashed) -> {
          creeps.at(port, goal, leashed);
          return goal.mayRead() ? Debugger.Action.CREEP : Debugger.Action.SKIP;
        });

    assertThat(ports.get(0)).startsWith("CALL think(");
    assertThat(ports.get(ports.size() - 1)).startsWith("EXIT think(");
    assertThat(ports.stream().filter(port -> port.startsWith("EXIT think")))
        .containsExactly("EXIT think([x, o, e, e, e, e, e, e, x], [x, o, o, e, e, e, e, e, x])");
  }

  @Test
  void aMoveThatFailsOrIsAbortedJustEnds() {
    Seat seat = load("choose(_, _, _) :- nothing.").seat(BOARD, Mark.X, new SeededHost(0));
    assertThat(MoveTracer.trace(seat, EMPTY, new SeededHost(0), creeps)).isFalse();
    assertThat(ports).contains("EXCEPTION nothing");
    assertThat(
            MoveTracer.trace(
                seat, EMPTY, new SeededHost(0), (port, goal, leashed) -> Debugger.Action.ABORT))
        .isFalse();
  }
}
