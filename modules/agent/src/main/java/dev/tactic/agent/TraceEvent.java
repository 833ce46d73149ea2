package dev.tactic.agent;

import dev.tactic.prolog.Term;
import java.util.Map;

/** Something that an agent did, or that happened to it. */
public sealed interface TraceEvent {
  /** A belief came or went, or a goal was adopted. */
  record Raised(Trigger event) implements TraceEvent {}

  /** The first applicable plan for an event, with the values of its variables. */
  record PlanChosen(Trigger event, Plan plan, Map<String, Term> bindings) implements TraceEvent {}

  /** An intention paused until this time on the agent's clock. */
  record Waiting(long untilMillis) implements TraceEvent {}

  /** A plan's body spoke. */
  record Said(String text) implements TraceEvent {}

  /** A plan for this goal ran to its end. */
  record Achieved(Term goal) implements TraceEvent {}

  /** A goal failed, which is an event; or the plan that reacted to a belief did, which is not. */
  record Failed(Term goal, RuntimeException cause) implements TraceEvent {}

  /** No plan handled a failure, so the intention that began with this goal or belief is gone. */
  record Dropped(Term goal, RuntimeException cause) implements TraceEvent {}

  /** An intention that was working on this event was dropped on purpose, by {@link Mind#drop}. */
  record Abandoned(Trigger event) implements TraceEvent {}
}
