package dev.tactic.agent;

import java.util.List;
import java.util.OptionalLong;

/**
 * One course of action, as {@link Mind#intentions} shows it at one moment.
 *
 * @param frames the plans under way, each serving a sub-goal of the one before
 * @param waitsUntil the time on the agent's clock at which its pause ends, if it is in one
 */
public record Intention(List<Frame> frames, OptionalLong waitsUntil) {
  /**
   * A plan under way.
   *
   * @param event what the plan answers
   * @param step the step that it is at, from 1; 0 before the first
   * @param action that step in AgentSpeak's notation, such as {@code !move}; empty before the first
   */
  public record Frame(Trigger event, Plan plan, int step, String action) {}

  public Intention {
    frames = List.copyOf(frames);
  }
}
