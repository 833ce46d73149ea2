package dev.tactic.agent;

import static dev.tactic.agent.Logic.ANY;
import static dev.tactic.agent.Logic.atom;
import static dev.tactic.agent.Logic.clauses;
import static dev.tactic.agent.Logic.number;
import static dev.tactic.agent.Logic.prolog;
import static dev.tactic.agent.Logic.rule;
import static dev.tactic.agent.Logic.term;
import static dev.tactic.agent.Logic.variable;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Term;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What a plan can be written with, what its body can do, and what a mind shows of itself. */
class DslTest extends MindFixture {
  private static final Term.Variable X = variable("X");
  private static final Term GO = atom("go");

  @Test
  void prologTextGivesTheTermsThatJavaWould() {
    assertThat(prolog("p(X, _, 'a. b'), \\+ q(X)."))
        .isEqualTo(Logic.and(term("p", X, ANY, atom("a. b")), Logic.not(term("q", X))));
    assertThat(clauses("% Two.\np(1). q(X) :- p(X), X > 0.\n% The end."))
        .containsExactly(
            rule(term("p", number(1))),
            rule(term("q", X), term("p", X), Logic.greater(X, number(0))));
  }

  @Test
  void badTextIsQuotedInTheError() {
    assertThatThrownBy(() -> clauses("p(1). q(X :- p(X). r."))
        .hasMessageStartingWith("In \"q(X :- p(X).\": ")
        .hasMessageContaining("yntax error");
    assertThatThrownBy(() -> clauses(":- dynamic p/1.")).hasMessageContaining("a fact or a rule");
    assertThatThrownBy(() -> prolog("p. q.")).hasMessageContaining("follows the full stop");
    assertThatThrownBy(() -> prolog(" ")).hasMessageContaining("no term");
  }

  @Test
  void arithmeticHasItsComparisons() {
    Term two = Logic.minus(Logic.times(number(2), number(2)), Logic.plus(number(1), number(1)));
    Mind mind = start();
    Map<BinaryOperator<Term>, List<Integer>> holdsFor =
        Map.of(
            Logic::less, List.of(1),
            Logic::lessOrEqual, List.of(1, 2),
            Logic::sameValue, List.of(2),
            Logic::differentValue, List.of(1, 3),
            Logic::greaterOrEqual, List.of(2, 3),
            Logic::greater, List.of(3));
    holdsFor.forEach(
        (compare, expected) ->
            assertThat(Stream.of(1, 2, 3).filter(n -> mind.believes(compare.apply(number(n), two))))
                .isEqualTo(expected));
  }

  @Test
  void aGuardCannotFollowAStep() {
    assertThatThrownBy(() -> Plan.onGoal(GO).run(it -> {}).when("true"))
        .hasMessageContaining("+!go")
        .hasMessageContaining("follows a step");
  }

  @Test
  void aBodyQueriesBeliefsAndReplacesOne() {
    Mind mind =
        pursue(
            Plan.onGoal(GO)
                .run(it -> List.of(1, 2).forEach(n -> it.believe(term("seen", number(n)))))
                .run(it -> it.say(it.query(term("seen", X)), it.test(prolog("seen(3)"))))
                .test(prolog("seen(X), X > 1"))
                .run(it -> it.replace(term("seen", X)))
                .run(it -> it.replace(term("seen", X), prolog("seen(7)"))));
    assertThat(said()).containsExactly("[{X=1}, {X=2}]false");
    assertThat(raised()).endsWith("+seen(2)", "-seen(1)", "-seen(2)", "+seen(7)");
    assertThat(mind.beliefs()).containsExactly(prolog("seen(7)"));
  }

  @Test
  void aBodyDropsAnotherIntentionOrItsOwn() {
    pursue(
        Plan.onGoal(GO)
            .run(it -> List.of(1, 2).forEach(n -> it.adopt(term("nap", number(n)))))
            .run(it -> it.say(it.drop(prolog("nap(_)")), " ", it.drop(atom("other"))))
            .achieve(atom("quit"))
            .say("never"),
        Plan.onGoal(prolog("nap(_)")).waitFor(10).say("never"),
        Plan.onGoal(atom("quit")).run(it -> it.drop(GO)).say("never"),
        Plan.onFailure(GO).say("never"));
    assertThat(said()).containsExactly("true false");
    assertThat(traced(TraceEvent.Abandoned.class)).hasSize(3);
  }

  @Test
  void aMindShowsItsBeliefsEventsAndIntentions() {
    Mind mind =
        Agent.named("test")
            .believes("home(hill). near(X) :- home(X) ; seen(X).")
            .plan(Plan.onGoal(GO).when("home(X)").say("Off").achieve(term("at", X)))
            .plan(Plan.onGoal(term("at", X)).waitFor(10))
            .wants(GO)
            .build()
            .start(() -> now, trace::add);
    mind.perceive(List.of(prolog("seen(lake)")));
    assertThat(mind.events()).hasToString("[+!go, +seen(lake)]");
    mind.run();
    assertThat(mind.beliefs()).hasToString("[seen(lake), home(hill)]");
    assertThat(mind.query("near(Place)")).hasToString("[{Place=hill}, {Place=lake}]");
    Intention intention = mind.intentions().get(0);
    assertThat(intention.waitsUntil()).hasValue(15);
    assertThat(intention.frames())
        .extracting(frame -> frame.plan() + " " + frame.step() + " " + frame.action())
        .containsExactly("+!go : home(X) 2 !at(hill)", "+!at(X) 1 wait");
  }

  @Test
  void aMindReturnsToEarlierBeliefsWithoutEvents() {
    Mind mind = start(Plan.onBeliefAdded(term("at", X)).run(it -> it.believe(term("seen", X))));
    mind.perceive(List.of(prolog("at(1)")));
    mind.run();
    Mind.Memory memory = mind.memory();
    mind.perceive(List.of(prolog("at(2)"), atom("rain")));
    mind.run();
    mind.recall(memory);
    assertThat(mind.beliefs()).hasToString("[at(1), seen(1)]");
    assertThat(mind.query("at(X) ; seen(X) ; rain")).hasToString("[{X=1}, {X=1}]");
    assertThat(mind.events()).isEmpty();
  }

  @Test
  void aFixedBeliefCannotBeChanged() {
    Agent.named("test")
        .believes("road(a, b).")
        .fixes(new Indicator("road", 2), "is the map")
        .plan(Plan.onGoal(GO).run(it -> it.replace(prolog("road(a, c)"))))
        .wants(GO)
        .build()
        .start(() -> 0, trace::add)
        .run();
    assertThat(traced(TraceEvent.Dropped.class).get(0).cause())
        .hasMessage("road/2 is the map, so no plan can change it");
  }
}
