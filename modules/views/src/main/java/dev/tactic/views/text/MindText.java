package dev.tactic.views.text;

import dev.tactic.game.Mark;
import dev.tactic.players.MindState;
import dev.tactic.players.MindState.Option;
import dev.tactic.players.MindState.Status;
import java.util.ArrayList;
import java.util.List;

/** An agent's mind, for a person. */
public final class MindText {
  private static final int MARGIN = 13;

  /**
   * A run of plans that have one name and one fate.
   *
   * @param name with the number of plans, where there are several
   */
  public record PlanGroup(String name, Status status) {}

  private MindText() {}

  /** The mind in lines of at most this width. */
  public static List<StyledLine> of(Mark mark, MindState mind, int width) {
    List<StyledLine> lines = new ArrayList<>();
    lines.add(StyledLine.of(Style.STRONG, "The mind of " + mark));
    section(lines, "beliefs", List.of(String.join(" ", mind.beliefs())), width);
    section(lines, "added", List.of(String.join(" ", mind.added())), width);
    section(lines, "removed", List.of(String.join(" ", mind.removed())), width);
    section(lines, "events", List.of(String.join(" ", mind.events())), width);
    for (MindState.Intention intention : mind.intentions()) {
      section(lines, "intention", intention.frames().stream().map(MindText::frame).toList(), width);
    }
    List<String> tried = new ArrayList<>();
    for (PlanGroup group : groups(mind.plans())) {
      if (group.status() != Status.NOT_TRIED) {
        tried.add(status(group.status()) + ": " + group.name());
      }
    }
    long untried = mind.plans().stream().filter(it -> it.status() == Status.NOT_TRIED).count();
    tried.add(untried == 0 ? "" : status(Status.NOT_TRIED) + ": the other " + untried);
    section(lines, "plans", tried, width);
    return lines;
  }

  /** As in {@code +!move, by the plan "Taking the centre", at play(5)}. */
  public static String frame(MindState.Frame frame) {
    return (frame.event() + ", by the plan \"" + frame.plan() + "\"")
        + (frame.step().isEmpty() ? "" : ", at " + frame.step());
  }

  public static String status(Status status) {
    return switch (status) {
      case GUARD_FAILED -> "guard failed";
      case CHOSEN -> "chosen";
      case TIED -> "lost the draw";
      case NOT_TRIED -> "not tried";
    };
  }

  /** The plans in order, with neighbours that read the same joined. */
  public static List<PlanGroup> groups(List<Option> plans) {
    List<PlanGroup> groups = new ArrayList<>();
    int end = 0;
    for (int start = 0; start < plans.size(); start = end) {
      Option first = plans.get(start);
      while (end < plans.size()
          && plans.get(end).name().equals(first.name())
          && plans.get(end).status() == first.status()) {
        end++;
      }
      String count = end - start > 1 ? " (" + (end - start) + " plans)" : "";
      groups.add(new PlanGroup(first.name() + count, first.status()));
    }
    return groups;
  }

  private static void section(List<StyledLine> lines, String title, List<String> items, int width) {
    String label = "  " + title;
    for (String item : items) {
      if (!item.isEmpty()) {
        for (String part : Wording.wrapped(PlainText.line(item), width - MARGIN)) {
          lines.add(StyledLine.of(Style.FAINT, label).padTo(MARGIN).add(part));
          label = "";
        }
      }
    }
  }
}
