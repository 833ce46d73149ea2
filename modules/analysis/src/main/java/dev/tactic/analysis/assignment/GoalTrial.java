package dev.tactic.analysis.assignment;

import dev.tactic.analysis.Goal;
import dev.tactic.analysis.Report;
import dev.tactic.analysis.SeatResult;
import dev.tactic.analysis.Verifier;
import dev.tactic.game.Mark;
import dev.tactic.players.Player;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Tries an assignment's goals. Each goal is verified once, for all the seats that need it. */
final class GoalTrial {
  private final Map<Goal, Report> reports = new EnumMap<>(Goal.class);

  GoalTrial(Assignment assignment, Player player, Verifier verifier) {
    for (Goal goal : Goal.values()) {
      List<Mark> seats = new ArrayList<>();
      for (Mark mark : Mark.values()) {
        if (assignment.checks().stream().anyMatch(check -> needs(check, goal, mark))) {
          seats.add(mark);
        }
      }
      if (!seats.isEmpty()) {
        reports.put(goal, verifier.goal(goal).seats(seats.toArray(new Mark[0])).verify(player));
      }
    }
  }

  private static boolean needs(WeightedCheck check, Goal goal, Mark mark) {
    return check.requirement() instanceof Requirement.MeetsGoal asked
        && asked.goal() == goal
        && (asked.seat() == null || asked.seat() == mark);
  }

  List<Report> reports() {
    return List.copyOf(reports.values());
  }

  Finding finding(Requirement.MeetsGoal asked) {
    Report report = Objects.requireNonNull(reports.get(asked.goal()));
    Mark seat = asked.seat();
    if (report.isForTwoPeople()) {
      return Finding.undecided(Doubts.FOR_TWO, null);
    } else if (seat != null) {
      return report
          .seat(seat)
          .map(Finding::of)
          .orElse(Finding.undecided(Doubts.notOffered(seat), null));
    }
    // A seat that perfect play loses too is no chance of a pass, while there is another.
    List<SeatResult> open =
        report.seats().stream().filter(result -> !result.unavoidable()).toList();
    return (open.isEmpty() ? report.seats() : open)
        .stream().map(Finding::of).reduce(Finding::orBetter).orElseThrow();
  }
}
