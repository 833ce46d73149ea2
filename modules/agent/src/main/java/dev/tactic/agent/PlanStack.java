package dev.tactic.agent;

import dev.tactic.prolog.Term;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.OptionalLong;

/** A running intention: a stack of plans, each serving a sub-goal of the one below. */
final class PlanStack {
  /** A plan under way: the event that it answers, its bindings, and how far it has come. */
  static final class Activation {
    final Trigger event;
    final Plan plan;
    final Scope scope;
    private int stepsBegun;

    Activation(Trigger event, Plan plan, Scope scope) {
      this.event = event;
      this.plan = plan;
      this.scope = scope;
    }

    boolean hasNextStep() {
      return stepsBegun < plan.steps().size();
    }

    Step nextStep() {
      return plan.steps().get(stepsBegun++);
    }

    private Intention.Frame view() {
      String action = stepsBegun == 0 ? "" : plan.steps().get(stepsBegun - 1).text(scope);
      return new Intention.Frame(event, plan, stepsBegun, action);
    }
  }

  /** Up to this depth every plan is kept, so that each goal is reported and may be handled. */
  private static final int KEPT_WHOLE = 1_000;

  final Deque<Activation> frames = new ArrayDeque<>();

  /** It takes no step before this time. */
  long wakeTime = Long.MIN_VALUE;

  boolean dropped;

  /**
   * Whether the top plan is a finished round of a long recursion, and so need not be kept. A plan
   * for the same goal stays further down, so a failure still reaches that goal's failure plans.
   */
  boolean endsInTailCall() {
    Activation top = frames.element();
    if (frames.size() <= KEPT_WHOLE || top.hasNextStep()) {
      return false;
    }
    Term goal = top.event.term();
    return frames.stream()
        .skip(1)
        .anyMatch(below -> below.event.isAbout(top.event.kind(), Terms.indicator(goal)));
  }

  Intention view(long now) {
    List<Intention.Frame> views = new ArrayList<>();
    frames.forEach(frame -> views.add(frame.view()));
    Collections.reverse(views);
    return new Intention(views, wakeTime > now ? OptionalLong.of(wakeTime) : OptionalLong.empty());
  }
}
