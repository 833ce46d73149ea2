package dev.tactic.agent;

import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;

/**
 * What to do about an event: a trigger, a Prolog guard, and a body of steps. The three share their
 * variables. A plan is immutable; each method gives a longer one.
 *
 * <pre>{@code
 * Plan.onGoal(term("deliver", parcel))
 *     .when(term("address", parcel, street))
 *     .achieve(term("at", street))
 *     .say("Delivered to ", street)
 * }</pre>
 */
public final class Plan {
  private final Trigger trigger;
  private final Term premise;
  private final Term guard;
  private final List<Step> steps;

  private Plan(Trigger trigger, Term premise, Term guard, List<Step> steps) {
    this.trigger = trigger;
    this.premise = premise;
    this.guard = guard;
    this.steps = List.copyOf(steps);
  }

  public static Plan onBeliefAdded(Term belief) {
    return on(Trigger.Kind.BELIEF_ADDED, belief);
  }

  public static Plan onBeliefRemoved(Term belief) {
    return on(Trigger.Kind.BELIEF_REMOVED, belief);
  }

  public static Plan onGoal(Term goal) {
    return on(Trigger.Kind.GOAL_ADOPTED, goal);
  }

  /** A plan that takes over when a goal fails, as {@link Mind} describes. */
  public static Plan onFailure(Term goal) {
    return on(Trigger.Kind.GOAL_FAILED, goal);
  }

  /**
   * Adds goals to the guard. Its first solution gives the body its bindings.
   *
   * @throws IllegalStateException after a step, since the guard is asked before the first one
   */
  public Plan when(Term... goals) {
    if (!steps.isEmpty()) {
      throw new IllegalStateException(
          "In the plan "
              + this
              + ", when(...) follows a step, but a guard is asked before the first step."
              + " Move it up, or use test(...)");
    }
    return new Plan(trigger, premise, Logic.and(guard, Logic.and(goals)), steps);
  }

  /** Adds goals in Prolog text to the guard, such as {@code "charge(Left), Left > 2"}. */
  public Plan when(String goals) {
    return when(Logic.prolog(goals));
  }

  /** Has goals bind variables before the trigger is matched, for a family of plans to share. */
  public Plan given(Term... goals) {
    return new Plan(trigger, Logic.and(premise, Logic.and(goals)), guard, steps);
  }

  /** Adds a step of Java code. If it throws, the plan fails. */
  public Plan run(Consumer<Scope> action) {
    return run("run", action);
  }

  /** Adds a step of Java code, with the name that {@link Mind#intentions} shows for it. */
  public Plan run(String name, Consumer<Scope> action) {
    return then(new Step.Run(name, action));
  }

  /** Adds a step that speaks, as {@link Scope#say(Object...)} does. */
  public Plan say(Object... parts) {
    Object[] kept = parts.clone();
    return run("say", scope -> scope.say(kept));
  }

  /** Adds a step that asks the beliefs and keeps the bindings. With no solution, the plan fails. */
  public Plan test(Term... goals) {
    Term goal = Logic.and(goals);
    return run(
        "?" + goal,
        scope -> {
          if (!scope.test(goal)) {
            throw new IllegalStateException("The test " + scope.value(goal) + " does not hold");
          }
        });
  }

  /** Adds a sub-goal. The plan goes on once it is achieved, with the variables that it bound. */
  public Plan achieve(Term goal) {
    return then(new Step.Achieve(Terms.requireCallable(goal)));
  }

  /** Adds a pause, during which the agent's other intentions go on and no thread is blocked. */
  public Plan waitFor(long millis) {
    return waitFor(scope -> millis);
  }

  /** Adds a pause whose length in milliseconds is worked out when it begins. */
  public Plan waitFor(ToLongFunction<Scope> millis) {
    return then(new Step.Wait(millis));
  }

  public Trigger trigger() {
    return trigger;
  }

  public Term guard() {
    return guard;
  }

  /** As in {@code +!move : cell(R,C,e)}. */
  @Override
  public String toString() {
    return guard.equals(Logic.TRUE) ? trigger.toString() : trigger + " : " + guard;
  }

  Term premise() {
    return premise;
  }

  List<Step> steps() {
    return steps;
  }

  private static Plan on(Trigger.Kind kind, Term pattern) {
    return new Plan(new Trigger(kind, pattern), Logic.TRUE, Logic.TRUE, List.of());
  }

  private Plan then(Step step) {
    List<Step> longer = new ArrayList<>(steps);
    longer.add(step);
    return new Plan(trigger, premise, guard, longer);
  }
}
