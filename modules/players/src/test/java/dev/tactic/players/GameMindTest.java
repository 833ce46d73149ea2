package dev.tactic.players;

import static dev.tactic.agent.Logic.atom;
import static dev.tactic.agent.Logic.prolog;
import static dev.tactic.agent.Logic.variable;
import static dev.tactic.game.Mark.O;
import static dev.tactic.game.Mark.X;
import static dev.tactic.players.BoardLogic.COL;
import static dev.tactic.players.BoardLogic.ROW;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactic.agent.Plan;
import dev.tactic.agent.TraceEvent;
import dev.tactic.game.Board;
import dev.tactic.players.MindState.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** An agent's mind in a match: what can be seen of it, and what its bodies and other plans do. */
class GameMindTest {
  private static final Manner CLUMSY = new Manner(Difficulty.CLUMSY, 0, false);

  private final Player classic = Asking.builtIn("classic");
  private final List<Match.Moved> moves = new ArrayList<>();
  private final List<String> said = new ArrayList<>();

  private Match match(Manner manner, long seed) {
    moves.clear();
    return new Match(
        Board.square(3),
        manner,
        seed,
        event -> {
          if (event instanceof Match.Moved moved) {
            moves.add(moved);
          } else if (event instanceof Match.Said line) {
            said.add(line.text());
          }
        });
  }

  /** An agent whose last plan takes the first free cell. */
  private static Player agent(Consumer<Strategy> design) {
    return new GameAgent(
        "test",
        (board, strategy) -> {
          design.accept(strategy);
          strategy.move("any", "cell(Row, Col, e)");
        });
  }

  @Test
  void aMoveKeepsTheMindAsItWas() {
    List<TraceEvent> events = new ArrayList<>();
    Match match = match(Manner.PROMPT, 0).watchMinds((mark, event) -> events.add(event));
    match.seat(O, classic).play(1);
    match.run();
    match.play(2);
    match.run();
    MindState mind = moves.get(1).mind();
    assertThat(mind.beliefs()).contains("cell(1,1,x)", "cell(1,2,e)", "turn(o)", "me(o)");
    assertThat(mind.added()).containsExactly("cell(1,1,x)", "turn(o)");
    assertThat(mind.removed()).containsExactlyInAnyOrder("cell(1,1,e)", "turn(x)");
    assertThat(mind.events()).endsWith("+turn(o)", "+!move");
    assertThat(mind.intentions().get(0).frames())
        .containsExactly(
            new MindState.Frame("+turn(o)", "+turn(Me) : me(Me)", "!move"),
            new MindState.Frame("+!move", "Taking the centre", "play(5)"));
    assertThat(mind.plans().subList(0, 11)).allMatch(it -> it.status() == Status.GUARD_FAILED);
    assertThat(mind.plans().get(11).status()).isEqualTo(Status.CHOSEN);
    assertThat(mind.plans().subList(12, 21)).allMatch(it -> it.status() == Status.NOT_TRIED);
    assertThat(events).contains(new TraceEvent.Achieved(atom("move")));
    assertThat(match.mind(O).orElseThrow().query("cell(R, C, o)"))
        .hasToString("[{R=1, C=3}, {R=2, C=2}]");
  }

  @Test
  void aDistractedAgentPerceivesShuffledCellsAndIsExplainedWithThem() {
    Set<Integer> openings = new TreeSet<>();
    for (int seed = 0; seed < 80; seed++) {
      match(CLUMSY, seed).seat(X, classic).run();
      Match.Moved moved = moves.get(0);
      if (moved.mind().beliefs().contains("distracted(x)") && openings.add(moved.cell())) {
        int cell = moved.cell();
        assertThat(moved.mind().beliefs())
            .contains("cell(" + ((cell + 2) / 3) + "," + ((cell + 2) % 3 + 1) + ",e)");
        assertThat(moved.explanation().get().text()).contains("distracted(x)");
        WhyNot answer = moved.whyNot().apply(cell == 1 ? 2 : 1);
        assertThat(answer.decision()).isEqualTo(moved.decision());
        assertThat(answer.summary()).contains("I got distracted", "found " + cell + " first");
      }
    }
    assertThat(openings).hasSize(9);
  }

  @Test
  void aChangeOfDifficultyReachesAnAgentThatIsThinking() {
    int distracted = 0;
    for (int seed = 0; seed < 12; seed++) {
      Match match = match(new Manner(Difficulty.CLUMSY, 100, false), seed).seat(X, classic);
      match.step(0);
      distracted += match.mindState(X).orElseThrow().beliefs().contains("distracted(x)") ? 1 : 0;
      match.adopt(new Manner(Difficulty.FOCUSED, 100, false));
      match.step(100);
      assertThat(moves.get(0).decision().why()).isEqualTo("Taking the centre");
      assertThat(moves.get(0).mind().added()).doesNotContain("distracted(x)");
    }
    assertThat(distracted).isPositive();
  }

  @Test
  void aBodySpeaksWithTheBindingsOfTheMoveEvenARandomOne() {
    Player agent =
        agent(
            it -> {
              it.move("never", "random_between(1, 9, Row), Col = 1, Row > 9");
              it.move(
                  "lucky",
                  "random_between(1, 3, Dice), Row = Dice, cell(Row, Col, e)",
                  body ->
                      body.say("Threw ", variable("Dice"), ", so ", ROW, "-", body.integer(COL)));
            });
    for (int seed = 0; seed < 6; seed++) {
      said.clear();
      match(Manner.PROMPT, seed).seat(X, agent).run();
      int row = (moves.get(0).cell() + 2) / 3;
      assertThat(said).containsExactly("Threw " + row + ", so " + row + "-1");
    }
  }

  @Test
  void otherPlansKeepNotesThatAnUndoTakesBack() {
    Player agent =
        agent(
            it -> {
              it.believe("replies(0).");
              it.plan(
                  Plan.onBeliefAdded(prolog("cell(R, C, Them)"))
                      .when("replies(N), Next is N + 1")
                      .run(scope -> scope.replace(prolog("replies(Next)"))));
              it.plan(
                  Plan.onBeliefAdded(prolog("game_over(Me)"))
                      .test(prolog("replies(N)"))
                      .say("Won after ", variable("N")));
            });
    Match match = match(Manner.PROMPT, 0).seat(X, agent);
    match.run();
    match.play(9);
    match.run();
    match.undo();
    assertThat(match.mindState(X).orElseThrow().beliefs()).contains("replies(0)");
    for (int cell : List.of(8, 7)) {
      match.play(cell);
      match.run();
    }
    assertThat(said).containsExactly("Won after 2");
  }

  @Test
  void aBodyCannotChangeWhatTheProofRestsOn() {
    Player agent =
        agent(
            it -> {
              it.believe("favourite(2, 2). liked(R, C) :- favourite(R, C).");
              it.move(
                  "liked",
                  "liked(Row, Col), cell(Row, Col, e)",
                  body -> body.replace(prolog("favourite(3, 3)")));
            });
    Match match = match(Manner.PROMPT, 0).seat(X, agent);
    match.run();
    match.play(2);
    match.run();
    assertThat(match.moves()).containsExactly(5, 2, 1);
    assertThat(said)
        .containsExactly(
            "The plan's body failed: favourite/2 is a belief that the proof rests on, so no plan can change it");
    assertThatThrownBy(() -> new Strategy(Board.square(3)).plan(Plan.onGoal(atom("move"))))
        .hasMessageContaining("move(why, guard, body)");
  }

  @Test
  void theMindSeesTheFactsThatAGuardChanges() {
    Player agent =
        agent(
            it -> {
              it.believe("count(0).");
              it.move(
                  "counted", "retract(count(N)), M is N + 1, assertz(count(M)), cell(Row, Col, e)");
            });
    match(Manner.PROMPT, 0).seat(X, agent).seat(O, classic).run();
    assertThat(moves.get(4).mind().beliefs()).contains("count(2)").doesNotContain("count(0)");
  }

  @Test
  void itsOwnPlanForItsTurnRunsAndTheThinkTimeStillHolds() {
    Player agent = agent(it -> it.plan(Plan.onBeliefAdded(prolog("turn(Me)")).say("Hmm")));
    Match match = match(new Manner(Difficulty.FOCUSED, 100, false), 0).seat(X, agent);
    assertThat(match.step(0)).isEqualTo(new Match.Thinking(X, 100));
    assertThat(said).containsExactly("Hmm");
    assertThat(match.step(100)).isEqualTo(new Match.AwaitsPerson(O));
  }
}
