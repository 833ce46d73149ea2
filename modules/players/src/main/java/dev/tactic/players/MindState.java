package dev.tactic.players;

import dev.tactic.prolog.Location;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A {@link GameAgent}'s mind at one moment, as text to show.
 *
 * @param beliefs its facts; the cells are in the order in which it perceived them
 * @param added the beliefs that the last perception added
 * @param removed the beliefs that the last perception removed
 * @param events those raised since that perception began, such as {@code +turn(x)}
 * @param plans its plans for the goal {@code move}, in order
 */
public record MindState(
    List<String> beliefs,
    List<String> added,
    List<String> removed,
    List<String> events,
    List<Intention> intentions,
    List<Option> plans) {
  /** One course of action. Each of its plans serves a sub-goal of the one before. */
  public record Intention(List<Frame> frames) {}

  /**
   * A plan under way.
   *
   * @param event what it answers, such as {@code +!move}
   * @param step the step that it is at, such as {@code play(5)}; empty before the first
   */
  public record Frame(String event, String plan, String step) {}

  /** A plan for the goal {@code move}, and what became of it in this turn. */
  public record Option(String name, String guard, @Nullable Location source, Status status) {}

  /** What became of a plan. */
  public enum Status {
    GUARD_FAILED,
    CHOSEN,
    /** Its guard held, but the draw among the choices went to a later plan with its reason. */
    TIED,
    NOT_TRIED
  }
}
