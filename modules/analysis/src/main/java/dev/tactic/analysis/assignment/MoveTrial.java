package dev.tactic.analysis.assignment;

import dev.tactic.analysis.Monitor;
import dev.tactic.game.Mark;
import dev.tactic.players.Player;
import dev.tactic.prolog.Caveat;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Tries an assignment's demands on single moves, in the seats that its goals ask for. */
final class MoveTrial {
  private final Assignment assignment;
  private final List<Requirement.OfMoves> requirements = new ArrayList<>();
  private final Map<Mark, List<MoveTally>> tallies = new EnumMap<>(Mark.class);
  private final List<Caveat> caveats = new ArrayList<>();

  MoveTrial(Assignment assignment, Player player, Monitor monitor) {
    this.assignment = assignment;
    for (WeightedCheck check : assignment.checks()) {
      if (check.requirement() instanceof Requirement.OfMoves requirement) {
        requirements.add(requirement);
      }
    }
    for (Mark mark : Mark.values()) {
      if (requirements.stream().anyMatch(requirement -> seats(requirement).contains(mark))
          && player.offers(assignment.board(), mark)) {
        tallies.put(
            mark, MoveSurvey.of(assignment, player, mark, requirements, monitor, caveats::add));
      }
    }
  }

  List<Caveat> caveats() {
    return caveats;
  }

  Finding finding(Requirement.OfMoves requirement) {
    List<MoveTally> bySeat = new ArrayList<>();
    MoveTally all = new MoveTally(requirement, false);
    for (Mark mark : seats(requirement)) {
      List<MoveTally> seat = tallies.get(mark);
      if (seat != null) {
        bySeat.add(seat.get(requirements.indexOf(requirement)));
      } else if (assignment.namedSeats().contains(mark)) {
        all.leaveOpen(Doubts.notOffered(mark));
      }
    }
    if (bySeat.isEmpty()) {
      return Finding.undecided(Doubts.notOffered(seats(requirement).get(0)), null);
    } else if (assignment.oneSeatWillDo()) {
      return bySeat.stream().map(MoveTally::finding).reduce(Finding::orBetter).orElseThrow();
    }
    bySeat.forEach(all::add);
    return all.finding();
  }

  private List<Mark> seats(Requirement.OfMoves requirement) {
    return requirement instanceof Requirement.Plays plays
        ? List.of(plays.position().toMove())
        : assignment.seats();
  }
}
