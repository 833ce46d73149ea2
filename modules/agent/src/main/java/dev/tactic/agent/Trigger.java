package dev.tactic.agent;

import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Term;

/** A kind of event and a term: in an event, what happened; in a plan, the pattern it reacts to. */
public record Trigger(Kind kind, Term term) {
  /** What can happen to an agent. */
  public enum Kind {
    BELIEF_ADDED,
    BELIEF_REMOVED,
    GOAL_ADOPTED,
    GOAL_FAILED
  }

  public Trigger {
    Terms.requireCallable(term);
  }

  boolean isAbout(Kind other, Indicator predicate) {
    return kind == other && Terms.indicator(term).equals(predicate);
  }

  /** In AgentSpeak's notation: {@code +belief}, {@code -belief}, {@code +!goal}, {@code -!goal}. */
  @Override
  public String toString() {
    String sign =
        switch (kind) {
          case BELIEF_ADDED -> "+";
          case BELIEF_REMOVED -> "-";
          case GOAL_ADOPTED -> "+!";
          case GOAL_FAILED -> "-!";
        };
    return sign + term;
  }
}
