package dev.tactic.agent;

import dev.tactic.agent.PlanSelector.Selection;
import dev.tactic.agent.PlanStack.Activation;
import dev.tactic.prolog.Term;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A running agent: its beliefs, its queue of events and its intentions. It has no thread and never
 * sleeps. Whoever owns it calls {@link #step} or {@link #run}, from one thread.
 *
 * <p>A goal fails when no plan applies, or a guard or body throws. That raises a failure event. A
 * plan that {@linkplain Plan#onFailure handles} it runs in place of the failed one, and the plan
 * that wanted the goal then goes on. If there is none, or it fails too, the goal above fails in
 * turn. With no goal above, the intention is dropped; the agent's others go on.
 */
public final class Mind {
  /** A mind's beliefs at one moment, to {@link #recall}. */
  public static final class Memory {
    private final BeliefBase.State beliefs;

    private Memory(BeliefBase.State beliefs) {
      this.beliefs = beliefs;
    }
  }

  /** An event, the intention that its plan will join, and for a failure its cause. */
  private record Event(Trigger trigger, PlanStack intention, @Nullable RuntimeException cause) {}

  private final BeliefBase beliefs;
  private final PlanLibrary plans;
  private final LongSupplier clock;
  private final Consumer<TraceEvent> trace;
  private final Deque<Event> events = new ArrayDeque<>();

  /** Intentions in the order of their turns. One that awaits an event is with that event. */
  private final Deque<PlanStack> intentions = new ArrayDeque<>();

  /** The intention that is taking a step, or whose event is being given a plan. */
  private @Nullable PlanStack running;

  Mind(BeliefBase beliefs, PlanLibrary plans, LongSupplier clock, Consumer<TraceEvent> trace) {
    this.beliefs = beliefs;
    this.plans = plans;
    this.clock = clock;
    this.trace = trace;
  }

  /**
   * Takes all that the agent now sees. Each fact that came or went since the last time is an event.
   * Guards find the facts in the order given.
   */
  public void perceive(List<? extends Term> facts) {
    beliefs.perceive(facts).forEach(this::raise);
  }

  /** Gives the agent a goal, as a new intention. */
  public void adopt(Term goal) {
    raise(new Trigger(Trigger.Kind.GOAL_ADOPTED, goal));
  }

  /**
   * Drops each intention that is working on an event that unifies with this one, with the plans
   * above and below. No failure plan runs. Returns whether there was any.
   */
  public boolean drop(Trigger event) {
    List<PlanStack> doomed = new ArrayList<>();
    for (PlanStack intention : stacks()) {
      if (intention.frames.stream().anyMatch(frame -> matches(event, frame.event))
          || events.stream()
              .anyMatch(it -> it.intention() == intention && matches(event, it.trigger()))) {
        doomed.add(intention);
      }
    }
    for (PlanStack intention : doomed) {
      intention.dropped = true;
      intentions.remove(intention);
      events.removeIf(waiting -> waiting.intention() == intention);
      trace.accept(new TraceEvent.Abandoned(event));
    }
    return !doomed.isEmpty();
  }

  /** Whether a Prolog goal follows from the beliefs. */
  public boolean believes(Term goal) {
    return beliefs.solve(goal).isPresent();
  }

  /** Every answer to a Prolog goal, in order: the value of each of its variables, by name. */
  public List<Map<String, Term>> query(Term goal) {
    return beliefs.solveAll(goal);
  }

  /** Every answer to a goal in Prolog text, such as {@code "cell(Row, Col, e)"}. */
  public List<Map<String, Term>> query(String goal) {
    return query(Logic.prolog(goal));
  }

  /** The facts that it holds: those that it perceives, and then its own. */
  public List<Term> beliefs() {
    return beliefs.facts();
  }

  /** The events that wait for a plan, the oldest first. */
  public List<Trigger> events() {
    return events.stream().map(Event::trigger).toList();
  }

  /** The intentions that have a plan under way. */
  public List<Intention> intentions() {
    long now = clock.getAsLong();
    return stacks().stream().filter(it -> !it.frames.isEmpty()).map(it -> it.view(now)).toList();
  }

  public Memory memory() {
    return new Memory(beliefs.state());
  }

  /** Returns to earlier beliefs of this mind, with no event and no intention. */
  public void recall(Memory memory) {
    stacks().forEach(intention -> intention.dropped = true);
    events.clear();
    intentions.clear();
    beliefs.restore(memory.beliefs);
  }

  /**
   * Runs one cycle: chooses a plan for the oldest event, then takes one step of the next intention
   * that is awake. Returns false if there was neither.
   */
  public boolean step() {
    try {
      Event event = events.poll();
      if (event != null) {
        running = event.intention();
        choosePlan(event);
      }
      long now = clock.getAsLong();
      for (PlanStack intention : intentions) {
        if (intention.wakeTime <= now) {
          running = intention;
          takeTurn(intention, now);
          return true;
        }
      }
      return event != null;
    } finally {
      running = null;
    }
  }

  /** Runs cycles until all that is left must wait. Returns the time to run again, if any. */
  public OptionalLong run() {
    boolean busy = true;
    while (busy) {
      busy = step();
    }
    return intentions.stream().mapToLong(intention -> intention.wakeTime).min();
  }

  BeliefBase beliefBase() {
    return beliefs;
  }

  void say(String text) {
    trace.accept(new TraceEvent.Said(text));
  }

  void raise(Trigger trigger) {
    raise(trigger, new PlanStack());
  }

  private void raise(Trigger trigger, PlanStack intention) {
    events.add(new Event(trigger, intention, null));
    trace.accept(new TraceEvent.Raised(trigger));
  }

  private List<PlanStack> stacks() {
    List<PlanStack> all = new ArrayList<>(intentions);
    events.forEach(event -> all.add(event.intention()));
    if (running != null && !running.dropped && !all.contains(running)) {
      all.add(0, running);
    }
    return all;
  }

  private boolean matches(Trigger pattern, Trigger event) {
    return event.isAbout(pattern.kind(), Terms.indicator(pattern.term()))
        && beliefs.unify(pattern.term(), event.term());
  }

  private void choosePlan(Event event) {
    Trigger trigger = event.trigger();
    RuntimeException handled = event.cause();
    Term term = beliefs.fresh.copy(trigger.term());
    Optional<Selection> selection;
    try {
      selection = plans.select(trigger.kind(), term, beliefs);
    } catch (RuntimeException cause) {
      fail(event.intention(), trigger, after(handled, cause));
      return;
    }
    if (selection.isPresent()) {
      Plan plan = selection.get().plan();
      Scope scope = new Scope(this, term, selection.get().bindings(), handled);
      event.intention().frames.push(new Activation(trigger, plan, scope));
      intentions.add(event.intention());
      trace.accept(new TraceEvent.PlanChosen(trigger, plan, scope.bindings()));
    } else if (handled != null) {
      fail(event.intention(), trigger, handled);
    } else if (trigger.kind() == Trigger.Kind.GOAL_ADOPTED) {
      fail(event.intention(), trigger, new NoApplicablePlan(trigger.term()));
    }
  }

  private void takeTurn(PlanStack intention, long now) {
    intentions.remove(intention);
    Activation frame = intention.frames.element();
    if (!frame.hasNextStep()) {
      finish(intention);
      return;
    }
    Step step = frame.nextStep();
    if (step instanceof Step.Achieve achieve) {
      pursue(intention, frame.scope.value(achieve.goal()));
      return;
    }
    try {
      if (step instanceof Step.Run run) {
        run.action().accept(frame.scope);
      } else if (step instanceof Step.Wait wait) {
        long until = now + Math.max(0, wait.millis().applyAsLong(frame.scope));
        intention.wakeTime = until < now ? Long.MAX_VALUE : until;
        trace.accept(new TraceEvent.Waiting(intention.wakeTime));
      }
      if (!intention.dropped) {
        intentions.add(intention);
      }
    } catch (RuntimeException cause) {
      if (!intention.dropped) {
        failTop(intention, cause);
      }
    }
  }

  private void pursue(PlanStack intention, Term subGoal) {
    Term goal = subGoal;
    if (intention.endsInTailCall()) {
      // The plan hands back its result now, and what the sub-goal binds goes straight to its
      // parent.
      Activation done = intention.frames.pop();
      List<Term> parts = Terms.parts(beliefs.fresh.copy(Logic.pair(done.scope.event(), goal)));
      goal = Terms.substitute(parts.get(1), handBack(intention, done, parts.get(0)));
    }
    raise(new Trigger(Trigger.Kind.GOAL_ADOPTED, goal), intention);
  }

  private void finish(PlanStack intention) {
    Activation done = intention.frames.pop();
    if (done.event.kind() == Trigger.Kind.GOAL_ADOPTED) {
      trace.accept(new TraceEvent.Achieved(done.scope.event()));
    }
    if (!intention.frames.isEmpty() && !intention.dropped) {
      handBack(intention, done, beliefs.fresh.copy(done.scope.event()));
      intentions.add(intention);
    }
  }

  /** Unifies the sub-goal that the top plan asked for with its result, and returns the bindings. */
  private Map<String, Term> handBack(PlanStack intention, Activation done, Term result) {
    Term asked = done.event.term();
    if (Terms.variables(asked).isEmpty()) {
      return Map.of();
    }
    Map<String, Term> solution = beliefs.solve(Logic.equal(asked, result)).orElse(Map.of());
    intention.frames.element().scope.learn(solution);
    return solution;
  }

  private void failTop(PlanStack intention, RuntimeException cause) {
    Activation failed = intention.frames.pop();
    fail(intention, failed.event, after(failed.scope.failure().orElse(null), cause));
  }

  private static RuntimeException after(
      @Nullable RuntimeException handled, RuntimeException cause) {
    return handled == null || handled.equals(cause) ? cause : FailurePlanFailed.of(handled, cause);
  }

  /** Assumes that the intention no longer holds a plan for the event that went wrong. */
  private void fail(PlanStack intention, Trigger event, RuntimeException cause) {
    Trigger failed = event;
    RuntimeException reason = cause;
    // A failure is offered to the handlers once, so a handler that fails cannot loop.
    while (failed.kind() == Trigger.Kind.GOAL_FAILED && !intention.frames.isEmpty()) {
      Activation above = intention.frames.pop();
      failed = above.event;
      reason = after(above.scope.failure().orElse(null), reason);
    }
    if (failed.kind() == Trigger.Kind.GOAL_ADOPTED) {
      events.add(
          new Event(new Trigger(Trigger.Kind.GOAL_FAILED, failed.term()), intention, reason));
    }
    if (failed.kind() != Trigger.Kind.GOAL_FAILED) {
      trace.accept(new TraceEvent.Failed(failed.term(), reason));
    }
    // A belief is no goal, so the plan that reacted to one has no failure plan.
    if (failed.kind() != Trigger.Kind.GOAL_ADOPTED) {
      trace.accept(new TraceEvent.Dropped(failed.term(), reason));
    }
  }
}
