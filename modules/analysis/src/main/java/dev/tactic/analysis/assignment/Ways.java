package dev.tactic.analysis.assignment;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.players.Player;
import dev.tactic.players.PlayerEntry;
import dev.tactic.players.Seat;
import dev.tactic.players.explain.ExplainedSeat;
import dev.tactic.players.finding.ProgramPlayer;
import dev.tactic.players.finding.proposals.Proposal;
import dev.tactic.players.seats.Entry;
import dev.tactic.prolog.Host;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a demand on moves from resting on the way in that Tactic happened to take. As with a goal,
 * a program with several games or levels is as good as the best of them.
 */
final class Ways {
  private static final int MOST_TRIED = 6;

  private final Player usual;
  private final @Nullable Proposal proposal;
  private final List<Other> others;
  private final Set<String> doubts = new LinkedHashSet<>();

  Ways(Player usual, Board board) {
    this.usual = usual;
    proposal = usual instanceof ProgramPlayer program ? program.proposal(board) : null;
    others = proposal == null ? List.of() : others(proposal, usual);
  }

  /** What the teacher should know about the findings so far. */
  List<String> doubts() {
    return List.copyOf(doubts);
  }

  /** The finding for the way that Tactic took, as far as that is no guess. */
  private Finding usual(Function<Player, Finding> trial) {
    Finding best = trial.apply(usual);
    if (proposal == null) {
      return best;
    }
    PlayerEntry entry = proposal.description;
    if (proposal.hasFarFrontEnd && entry != null) {
      doubts.add(Doubts.standsFor(entry.goal()));
    }
    if (proposal.unreadGame != null) {
      doubts.add(
          Finding.sentence(
              "Its moves were checked without its own game, which could not be played: "
                  + proposal.unreadGame));
    }
    if (proposal.madeUp != null && best.status() == Finding.Status.FAILED) {
      return Finding.undecided(
          "Tactic had to make up " + proposal.madeUp + ", and with that: " + best.message(),
          best.source());
    }
    return best;
  }

  Finding best(WeightedCheck check, Function<Player, Finding> trial) {
    Finding best = usual(trial);
    for (Other other : others) {
      if (best.status() == Finding.Status.PASSED) {
        break;
      }
      best = best.orBetter(trial.apply(other));
      if (best.status() == Finding.Status.PASSED) {
        doubts.add(
            "It passes "
                + check.name()
                + " through "
                + other.name()
                + ", but not in every way that it can be played.");
      }
    }
    return best;
  }

  /**
   * For a demand that a weak level meets most easily: the finding of all the ways, if they agree.
   */
  Finding agreed(Function<Player, Finding> trial) {
    Finding found = usual(trial);
    for (Other other : others) {
      Finding otherwise = trial.apply(other);
      if (otherwise.status() != found.status()) {
        return Finding.undecided(
            "Its games or levels differ. "
                + found.message()
                + " Through "
                + other.name()
                + ": "
                + otherwise.message(),
            null);
      }
    }
    return found;
  }

  private static List<Other> others(Proposal found, Player usual) {
    Map<List<String>, Other> byLevel = new LinkedHashMap<>();
    found.ways.forEach(
        (seat, ways) ->
            ways.forEach(
                way ->
                    byLevel
                        .computeIfAbsent(
                            List.of(way.start(), way.level()),
                            level ->
                                new Other(
                                    Doubts.route(way.start(), way.answers()),
                                    usual,
                                    new EnumMap<>(Mark.class)))
                        .entries()
                        .putIfAbsent(seat, way.entry())));
    return byLevel.values().stream()
        .filter(other -> !found.entries.entrySet().containsAll(other.entries().entrySet()))
        .limit(MOST_TRIED)
        .toList();
  }

  /** The program through another game or level. A seat which that lacks is played as usual. */
  private record Other(String name, Player usual, Map<Mark, Entry> entries) implements Player {
    @Override
    public Seat seat(Board board, Mark mark, Host host) {
      Entry entry = entries.get(mark);
      return entry == null ? usual.seat(board, mark, host) : ExplainedSeat.of(entry.sit(host));
    }

    @Override
    public boolean offers(Board board, Mark mark) {
      return usual.offers(board, mark);
    }
  }
}
