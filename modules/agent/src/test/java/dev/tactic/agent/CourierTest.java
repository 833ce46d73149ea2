package dev.tactic.agent;

import static dev.tactic.agent.Logic.ANY;
import static dev.tactic.agent.Logic.atom;
import static dev.tactic.agent.Logic.number;
import static dev.tactic.agent.Logic.rule;
import static dev.tactic.agent.Logic.term;
import static dev.tactic.agent.Logic.variable;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** An agent that is no game: it sees parcels, drives them along one-way roads, and reports. */
class CourierTest {
  private static final Term.Variable PARCEL = variable("Parcel");
  private static final Term.Variable HERE = variable("Here");
  private static final Term.Variable NEXT = variable("Next");
  private static final Term.Variable THERE = variable("There");
  private static final Term.Variable MILLIS = variable("Millis");

  private final List<String> said = new ArrayList<>();
  private long now;
  private final Mind courier =
      design()
          .start(
              () -> now,
              event -> {
                if (event instanceof TraceEvent.Said line) {
                  said.add(now + " " + line.text());
                }
              });

  private static Agent design() {
    Agent.Builder agent = Agent.named("courier").believes(term("at", atom("depot")));
    List<String> towns = List.of("depot", "mill", "harbour");
    for (int leg = 1; leg < towns.size(); leg++) {
      agent.believes(
          term("road", atom(towns.get(leg - 1)), atom(towns.get(leg)), number(10L * leg)));
    }
    return agent
        .believes(rule(term("leads", THERE, THERE)))
        .believes(
            rule(
                term("leads", HERE, THERE),
                term("road", HERE, NEXT, ANY),
                term("leads", NEXT, THERE)))
        .plan(
            Plan.onBeliefAdded(term("parcel", PARCEL, THERE))
                .achieve(term("deliver", PARCEL, THERE)))
        .plan(
            Plan.onBeliefRemoved(term("parcel", PARCEL, ANY))
                .run(it -> it.say(it.text(PARCEL) + " is off the list")))
        .plan(
            Plan.onGoal(term("deliver", PARCEL, THERE))
                .achieve(term("reach", THERE))
                .run(it -> it.say(it.text(PARCEL) + " delivered")))
        .plan(Plan.onGoal(term("reach", THERE)).when(term("at", THERE)))
        .plan(
            Plan.onGoal(term("reach", THERE))
                .when(
                    term("at", HERE), term("road", HERE, NEXT, MILLIS), term("leads", NEXT, THERE))
                .waitFor(it -> it.integer(MILLIS))
                .run(
                    it -> {
                      it.forget(term("at", ANY));
                      it.believe(term("at", NEXT));
                    })
                .achieve(term("reach", THERE)))
        .plan(
            Plan.onFailure(term("deliver", PARCEL, ANY))
                .run(
                    it -> it.say(it.text(PARCEL) + ": " + it.failure().orElseThrow().getMessage())))
        .build();
  }

  private static Term parcel(String name, String town) {
    return term("parcel", atom(name), atom(town));
  }

  @Test
  void deliversLegByLegOnAFakeClock() {
    courier.perceive(List.of(parcel("books", "harbour")));
    assertThat(courier.run()).hasValue(10);
    now = 9;
    assertThat(courier.step()).isFalse();
    now = 10;
    assertThat(courier.run()).hasValue(30);
    assertThat(courier.believes(term("at", atom("mill")))).isTrue();
    assertThat(courier.believes(term("at", atom("depot")))).isFalse();
    now = 30;
    assertThat(courier.run()).isEmpty();
    assertThat(said).containsExactly("30 books delivered");
  }

  @Test
  void attendsToOtherThingsWhileItWaits() {
    courier.perceive(List.of(parcel("books", "mill")));
    courier.run();
    courier.perceive(List.of(parcel("books", "mill"), parcel("tea", "depot")));
    courier.run();
    courier.perceive(List.of(parcel("books", "mill")));
    courier.run();
    now = 10;
    courier.run();
    assertThat(said)
        .containsExactly("0 tea delivered", "0 tea is off the list", "10 books delivered");
  }

  @Test
  void handlesAFailureFromTwoGoalsDown() {
    courier.perceive(List.of(parcel("cheese", "moon")));
    assertThat(courier.run()).isEmpty();
    assertThat(said).containsExactly("0 cheese: No plan applies to the goal reach(moon)");
  }
}
