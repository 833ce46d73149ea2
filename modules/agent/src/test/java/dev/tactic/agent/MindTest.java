package dev.tactic.agent;

import static dev.tactic.agent.Logic.ANY;
import static dev.tactic.agent.Logic.atom;
import static dev.tactic.agent.Logic.equal;
import static dev.tactic.agent.Logic.list;
import static dev.tactic.agent.Logic.number;
import static dev.tactic.agent.Logic.prolog;
import static dev.tactic.agent.Logic.term;
import static dev.tactic.agent.Logic.variable;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.PrologException;
import dev.tactic.prolog.Term;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MindTest extends MindFixture {
  private static final Term.Variable X = variable("X");
  private static final Term.Variable Y = variable("Y");
  private static final Term GO = atom("go");
  private static final Term SUB = atom("sub");

  private static Term seen(int what) {
    return term("seen", number(what));
  }

  @Test
  void onlyWhatChangedIsAnEventAndFactsKeepTheOrderGiven() {
    Mind mind = start();
    mind.perceive(List.of(seen(1), seen(2)));
    mind.perceive(List.of(seen(3), seen(2)));
    mind.perceive(List.of(seen(3), seen(2)));
    assertThat(raised()).containsExactly("+seen(1)", "+seen(2)", "-seen(1)", "+seen(3)");
    assertThat(mind.believes(term("findall", X, term("seen", X), list(number(3), number(2)))))
        .isTrue();
    mind.perceive(List.of());
    assertThat(mind.believes(term("seen", ANY))).isFalse();
  }

  @Test
  void choosesTheFirstApplicablePlan() {
    pursue(
        Plan.onGoal(GO).when(term("seen", ANY)).run(it -> it.say("not applicable")),
        Plan.onGoal(SUB).run(it -> it.say("not relevant")),
        Plan.onGoal(GO).run(it -> it.say("first")),
        Plan.onGoal(GO).run(it -> it.say("second")));
    assertThat(said()).containsExactly("first");
    assertThat(traced(TraceEvent.Achieved.class)).containsExactly(new TraceEvent.Achieved(GO));
  }

  @Test
  void aCycleTakesOneStepAndIntentionsTakeTurns() {
    Mind mind =
        start(
            Plan.onGoal(term("count", X))
                .run(it -> it.say(it.text(X) + 1))
                .run(it -> it.say(it.text(X) + 2))
                .run(it -> it.say(it.text(X) + 3)));
    mind.adopt(term("count", atom("a")));
    assertThat(mind.step()).isTrue();
    assertThat(said()).containsExactly("a1");
    mind.adopt(term("count", atom("b")));
    mind.run();
    assertThat(said()).containsExactly("a1", "a2", "b1", "a3", "b2", "b3");
  }

  @Test
  void aSubGoalHandsBackBindingsThoughItUsesTheSameNames() {
    pursue(
        Plan.onGoal(GO)
            .when(equal(Y, number(20)))
            .achieve(term("next", Y, X))
            .run(it -> it.say(it.integer(Y) + " " + it.integer(X))),
        Plan.onGoal(term("next", X, Y)).when(Logic.is(Y, term("+", X, number(1)))));
    assertThat(said()).containsExactly("20 21");
  }

  @Test
  void ownBeliefsAreEventsOnlyWhenTheyChange() {
    pursue(
        Plan.onGoal(GO)
            .run(
                it -> {
                  List.of(1, 2, 1).forEach(what -> it.believe(seen(what)));
                  it.forget(term("seen", X));
                  it.forget(term("seen", X));
                }));
    assertThat(raised()).containsExactly("+!go", "+seen(1)", "+seen(2)", "-seen(1)", "-seen(2)");
  }

  @Test
  void aHandledFailureLetsTheParentGoOn() {
    pursue(
        Plan.onGoal(GO).achieve(SUB).run(it -> it.say("went on")),
        Plan.onGoal(SUB).run(MindFixture::crash).run(it -> it.say("never")),
        Plan.onFailure(SUB).run(it -> it.say(it.failure().orElseThrow().getMessage())));
    assertThat(said()).containsExactly("crash", "went on");
  }

  @Test
  void aHandlerThatFailsIsNotTriedAgain() {
    pursue(
        Plan.onGoal(GO).achieve(SUB).run(it -> it.say("never")),
        Plan.onFailure(SUB).run(it -> it.say("handling")).run(MindFixture::crash));
    assertThat(said()).containsExactly("handling");
    assertThat(traced(TraceEvent.Failed.class))
        .extracting(TraceEvent.Failed::goal)
        .containsExactly(SUB, GO);
    assertThat(traced(TraceEvent.Dropped.class))
        .singleElement()
        .satisfies(
            dropped ->
                assertThat(dropped.cause())
                    .hasMessage("crash, while handling: No plan applies to the goal sub")
                    .hasCauseInstanceOf(NoApplicablePlan.class));
  }

  @Test
  void aMisspeltGuardFailsTheGoalWithItsError() {
    pursue(Plan.onGoal(GO).when(term("sean", ANY)), Plan.onGoal(GO).run(it -> it.say("never")));
    assertThat(said()).isEmpty();
    assertThat(traced(TraceEvent.Dropped.class).get(0).cause())
        .isInstanceOf(PrologException.class)
        .hasMessageContaining("sean/1");
  }

  @Test
  void bindingsAreReadWithTypes() {
    pursue(
        Plan.onGoal(GO)
            .when(equal(X, list(GO)), equal(Y, number(2)))
            .run(it -> it.say(it.items(X) + " " + it.real(Y)))
            .run(it -> it.integer(X)));
    assertThat(said()).containsExactly("[go] 2.0");
    assertThat(traced(TraceEvent.Dropped.class).get(0).cause()).hasMessage("X is [go], not an int");
  }

  @Test
  void theLongestWaitDoesNotWrapAround() {
    Mind mind = start(Plan.onGoal(GO).waitFor(Long.MAX_VALUE));
    mind.adopt(GO);
    assertThat(mind.run()).hasValue(Long.MAX_VALUE);
  }

  @Test
  void refusesPerceptsThatAreNoFactsOrAreItsOwnBeliefs() {
    Mind mind = Agent.named("test").believes(seen(1)).build().start(() -> 0, trace::add);
    assertThatThrownBy(() -> mind.perceive(List.of(seen(2)))).hasMessageContaining("seen/1");
    assertThatThrownBy(() -> mind.perceive(List.of(term("at", X)))).hasMessageContaining("at(X)");
    assertThat(mind.believes(seen(1))).isTrue();
  }

  @Test
  void aJavaPredicateThatThrowsInAGuardFailsTheGoal() {
    Engine engine = Engine.create(new ClosedHost(() -> 0));
    engine.define(
        new Indicator("sensor", 1),
        (args, charge) -> {
          throw new IllegalStateException("unplugged");
        });
    Mind mind =
        Agent.named("test")
            .plan(Plan.onGoal(GO).when("sensor(_)"))
            .plan(
                Plan.onFailure(GO)
                    .when("X is 1 + 1")
                    .run(it -> it.say(it.failure().get().getMessage(), X)))
            .wants(GO)
            .build()
            .start(engine, () -> 0, trace::add);
    assertThat(mind.run()).isEmpty();
    assertThat(said()).containsExactly("unplugged2");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"mk(f(N))|true", "mk(f(_))|true", "mk(T)|functor(T, f, 1)"})
  void subGoalsShareNoUnboundVariable(String pattern, String guard) {
    pursue(
        Plan.onGoal(GO)
            .achieve(term("mk", X))
            .achieve(term("mk", Y))
            .achieve(term("bind", X))
            .test(prolog("Y = f(Inside), var(Inside)"))
            .say(X),
        Plan.onGoal(prolog(pattern)).when(guard),
        Plan.onGoal(prolog("bind(f(1))")));
    assertThat(said()).containsExactly("f(1)");
  }

  @Test
  void aFailedPlanForABeliefIsNotTheFailureOfAGoalOfThatName() {
    Term clean = atom("clean");
    Mind mind =
        start(
            Plan.onBeliefAdded(clean).run(MindFixture::crash),
            Plan.onBeliefRemoved(clean).achieve(SUB),
            Plan.onFailure(clean).say("never"));
    mind.perceive(List.of(clean));
    mind.perceive(List.of());
    mind.run();
    assertThat(said()).isEmpty();
    assertThat(traced(TraceEvent.Dropped.class))
        .extracting(TraceEvent.Dropped::goal)
        .containsExactly(clean, clean);
  }

  @ParameterizedTest
  @ValueSource(strings = {"name(bob,smith)", "last(bob,smith)", "length(road,5)", "number(seven)"})
  void aBeliefMayHaveTheNameOfALibraryPredicate(String text) {
    Term fact = prolog(text);
    pursue(
        Plan.onGoal(GO)
            .run(it -> it.forget(fact))
            .run(it -> it.believe(fact))
            .run(it -> it.believe(fact))
            .test(fact)
            .run(it -> it.forget(fact)));
    assertThat(traced(TraceEvent.Dropped.class)).isEmpty();
    assertThat(raised()).containsExactly("+!go", "+" + text, "-" + text);
    Indicator predicate = Terms.indicator(fact);
    Agent expecting = Agent.named("test").expects(predicate.name(), predicate.arity()).build();
    assertThat(expecting.start(() -> 0, event -> {}).query(Terms.mostGeneral(predicate))).isEmpty();
  }

  @Test
  void theGoalThatWasAchievedIsReportedWithItsArguments() {
    Mind mind = start(Plan.onGoal(term("go", ANY)));
    mind.adopt(prolog("go(home)"));
    mind.run();
    assertThat(traced(TraceEvent.Achieved.class))
        .containsExactly(new TraceEvent.Achieved(prolog("go(home)")));
  }

  @Test
  void aGoalThatEndsByAchievingItselfKeepsFewPlansAndStillHandsBackItsResult() {
    Mind mind =
        start(
            Plan.onGoal(GO).achieve(prolog("ping(3000, X)")).say(X),
            Plan.onGoal(prolog("ping(0, done)")).waitFor(1),
            Plan.onGoal(prolog("ping(N, X)")).when("M is N - 1").achieve(prolog("pong(M, X)")),
            Plan.onGoal(prolog("pong(N, Y)")).achieve(prolog("ping(N, Y)")));
    mind.adopt(GO);
    mind.run();
    assertThat(mind.intentions().get(0).frames().size()).isLessThan(1_010);
    now++;
    mind.run();
    assertThat(said()).containsExactly("done");
  }

  @Test
  void aFailureAtTheEndOfALongRecursionStillReachesItsHandler() {
    pursue(
        Plan.onGoal(GO).achieve(prolog("down(1500)")),
        Plan.onGoal(prolog("down(N)")).when("N > 0, M is N - 1").achieve(prolog("down(M)")),
        Plan.onFailure(GO).run(it -> it.say(it.failure().get().getMessage())));
    assertThat(said()).containsExactly("No plan applies to the goal down(0)");
  }

  @Test
  void theFirstCauseSurvivesAHandlersGuardAndItsSubGoal() {
    pursue(Plan.onGoal(GO).run(MindFixture::crash), Plan.onFailure(GO).when("misspelt"));
    pursue(Plan.onGoal(GO).run(MindFixture::crash), Plan.onFailure(GO).achieve(SUB));
    assertThat(traced(TraceEvent.Dropped.class))
        .hasSize(2)
        .allSatisfy(dropped -> assertThat(dropped.cause()).cause().hasMessage("crash"));
  }
}
