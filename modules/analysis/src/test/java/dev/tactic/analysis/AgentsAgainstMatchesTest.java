package dev.tactic.analysis;

import static dev.tactic.agent.Logic.atom;
import static dev.tactic.agent.Logic.prolog;
import static dev.tactic.agent.Logic.variable;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.agent.Plan;
import dev.tactic.agent.Scope;
import dev.tactic.game.Board;
import dev.tactic.game.Dice;
import dev.tactic.game.Mark;
import dev.tactic.players.Difficulty;
import dev.tactic.players.GameAgent;
import dev.tactic.players.Manner;
import dev.tactic.players.Match;
import dev.tactic.players.Player;
import dev.tactic.players.Players;
import dev.tactic.players.Strategy;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * What {@code verify} says of an agent is what real matches show. The agents here ask about all
 * that a mind has and a plain program lacks, and their bodies and other plans try to change the
 * move.
 */
class AgentsAgainstMatchesTest {
  private static final Board BOARD = Board.square(3);

  private static final String RULES =
      """
      count(0).
      bump(N) :- retract(count(N)), Next is N + 1, assertz(count(Next)).
      gap(R, C, M) :- aligned(Cells), select(cell(R, C, e), Cells, [cell(_, _, M), cell(_, _, M)]).
      """;

  /** Each may stand before a plan that is sound, or before one that is not. */
  private static final List<String> CONDITIONS =
      List.of(
          "turn(Me)",
          "turn(Them)",
          "catch(turn(Me), _, fail)",
          "catch((turn(_), fail), _, true)",
          "catch(game_over(_), _, fail)",
          "catch(\\+ game_over(_), _, fail)",
          "catch(note(_), _, fail)",
          "Goal =.. [note, _], catch(Goal, _, fail)",
          "current_predicate(note/1)",
          "current_predicate(plan/3)",
          "predicate_property(count(_), dynamic)",
          "catch(bump(_), _, fail)",
          "bump(N), N > 2",
          "count(7)",
          "catch(nb_getval(mood, _), _, fail)",
          "flag(moves, N, N + 1), N > 1",
          "distracted(_)",
          "findall(R-C, cell(R, C, _), [1-1|_])");

  private static final List<Consumer<Scope>> BODIES =
      List.of(
          scope -> scope.believe(prolog("note(1)")),
          scope -> scope.replace(prolog("count(7)")),
          scope -> scope.test(prolog("assertz(note(2)), asserta(count(7)), nb_setval(mood, bad)")),
          scope -> scope.test(prolog("retractall(cell(_, _, _)), assertz(distracted(x))")),
          scope -> scope.drop(atom("move")),
          scope -> scope.adopt(atom("move")),
          scope -> scope.integer(variable("Unbound")));

  private static Player randomAgent(long seed) {
    return new GameAgent("random" + seed, (board, agent) -> design(agent, new Dice(seed)));
  }

  private static void design(Strategy agent, Dice dice) {
    agent.believe(RULES);
    agent.move("win", "gap(Row, Col, Me)", dice.pick(BODIES));
    agent.move("rash", dice.pick(CONDITIONS) + ", cell(Row, Col, e)", dice.pick(BODIES));
    agent.move("block", dice.pick(CONDITIONS) + ", gap(Row, Col, Them)", dice.pick(BODIES));
    if (dice.below(4) > 0) {
      agent.move("block", "gap(Row, Col, Them)");
    }
    agent.move("centre", "Row = 2, Col = 2, cell(Row, Col, e)", dice.pick(BODIES));
    agent.move(
        "corner", "member(Row-Col, [1-1, 1-3, 3-1, 3-3]), cell(Row, Col, e)", dice.pick(BODIES));
    agent.move("any", "cell(Row, Col, e)", dice.pick(BODIES));
    String event = dice.pick(List.of("turn(Me)", "turn(Them)", "cell(_, _, Them)"));
    agent.plan(Plan.onBeliefAdded(prolog(event)).run(dice.pick(BODIES)));
  }

  /** How the games of one match end, over every reply of the opponent. */
  private static final class Games {
    final Set<Verdict> endings = EnumSet.noneOf(Verdict.class);
    final Set<List<Integer>> played = new HashSet<>();

    Games(Player agent, Mark mark, boolean vary, long seed) {
      Manner manner = new Manner(Difficulty.FOCUSED, 0, vary);
      explore(new Match(BOARD, manner, seed, event -> {}).seat(mark, agent), mark);
    }

    private void explore(Match match, Mark mark) {
      Match.Status status = match.run();
      if (status instanceof Match.AwaitsPerson) {
        for (int cell : match.position().freeCells()) {
          match.play(cell);
          explore(match, mark);
          match.undo();
        }
        return;
      }
      played.add(new ArrayList<>(match.moves()));
      if (status instanceof Match.Over over) {
        endings.add(over.winner() == mark.opponent() ? Verdict.LOSES : Verdict.PROVED);
      } else {
        endings.add(Verdict.ERROR);
      }
    }
  }

  @Test
  void theVerdictIsThatOfEveryGameInARealMatch() {
    assertThat(compare(Mark.X, 12)).contains(Verdict.PROVED, Verdict.LOSES);
  }

  @Test
  @Tag("slow")
  void soItIsForMoreAgentsAndInTheSecondSeat() {
    assertThat(compare(Mark.X, 80)).contains(Verdict.PROVED, Verdict.LOSES);
    assertThat(compare(Mark.O, 8)).contains(Verdict.LOSES);
  }

  /** Holds each verdict against every game of a match, and returns the verdicts. */
  private static Set<Verdict> compare(Mark mark, int agents) {
    Set<Verdict> seen = EnumSet.noneOf(Verdict.class);
    for (int seed = 0; seed < agents; seed++) {
      Player agent = randomAgent(seed);
      SeatResult result = new Verifier(BOARD).seats(mark).verify(agent).seats().get(0);
      Games games = new Games(agent, mark, false, seed);
      seen.add(result.verdict());
      if (result.proved()) {
        assertThat(games.endings).as(agent.name()).containsExactly(Verdict.PROVED);
      } else {
        assertThat(games.endings).as(agent.name()).contains(result.verdict());
        assertThat(games.played).as(agent.name()).contains(result.refutation().game());
      }
    }
    return seen;
  }

  @Test
  @Tag("slow")
  void whatIsProvedForAllChoicesNeverLosesAVariedGame() {
    Player classic = Players.builtIn("classic").orElseThrow();
    Set<Set<List<Integer>>> trees = new HashSet<>();
    for (int seed = 0; seed < 3; seed++) {
      Games games = new Games(classic, Mark.X, true, seed);
      assertThat(games.endings).containsExactly(Verdict.PROVED);
      trees.add(games.played);
    }
    assertThat(trees).hasSize(3);
    int proved = 0;
    for (int seed = 0; seed < 24; seed++) {
      Player agent = randomAgent(seed);
      if (new Verifier(BOARD).seats(Mark.X).allChoices(true).verify(agent).proved()) {
        proved++;
        assertThat(new Games(agent, Mark.X, true, seed).endings).containsExactly(Verdict.PROVED);
      }
    }
    assertThat(proved).isPositive();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "turn(Them)|PROVED",
        "\\+ turn(Me)|PROVED",
        "catch(turn(Me), _, fail)|LOSES",
        "bump(_), fail|PROVED",
        "catch(bump(_), _, fail)|LOSES"
      })
  void aProofHasTheTurnAndCanChangeItsOwnFacts(String rash, Verdict verdict) {
    Player agent =
        new GameAgent(
            "agent",
            (board, it) -> {
              it.believe(RULES);
              it.move("rash", rash + ", cell(Row, Col, e)");
              it.move("win", "gap(Row, Col, Me)");
              it.move("block", "gap(Row, Col, Them)");
              it.move("liked", "member(Row-Col, [2-2, 1-1, 1-3, 3-1, 3-3, _]), cell(Row, Col, e)");
            });
    assertThat(new Verifier(BOARD).seats(Mark.X).verify(agent).seats().get(0).verdict())
        .isEqualTo(verdict);
    assertThat(new Games(agent, Mark.X, false, 0).endings.contains(Verdict.LOSES))
        .isEqualTo(verdict == Verdict.LOSES);
  }
}
