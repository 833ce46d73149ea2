package dev.tactic.analysis;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.players.Conduct;
import dev.tactic.players.PlayerEntry;
import dev.tactic.prolog.Diagnostic;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The results of one verification.
 *
 * @param diagnostics what loading the player reported
 * @param entry how the program was asked for its moves; null for a player that is no program
 * @param notOffered the seats that the program's own game never takes. They have no result, unless
 *     no other seat was asked for
 * @param routes for each seat that the menus offer in several ways, the verdict on each way
 * @param conduct null if no game of the program's own was played
 */
public record Report(
    String player,
    Board board,
    Goal goal,
    List<SeatResult> seats,
    List<Diagnostic> diagnostics,
    @Nullable PlayerEntry entry,
    List<Mark> notOffered,
    List<RouteResult> routes,
    @Nullable Conduct conduct) {

  public Optional<SeatResult> seat(Mark mark) {
    for (SeatResult result : seats) {
      if (result.seat() == mark) {
        return Optional.of(result);
      }
    }
    return Optional.empty();
  }

  /** Whether a seat is proved through some of its routes, and not through others. */
  public boolean levelsDiffer(Mark mark) {
    return routes.stream()
            .filter(route -> route.seat() == mark)
            .map(route -> route.verdict() == Verdict.PROVED)
            .distinct()
            .count()
        > 1;
  }

  /** Whether the program is a game for two people, with no player of its own. */
  public boolean isForTwoPeople() {
    return seats.isEmpty() && conduct != null;
  }

  /** Whether every clause was loaded, some seat is proved, and no seat is refuted or undecided. */
  public boolean proved() {
    return exitStatus() == 0;
  }

  /** Whether a clause or directive was lost in loading. */
  public boolean hasLoadErrors() {
    return diagnostics.stream().anyMatch(Diagnostic::isError);
  }

  /**
   * 2 for an error in loading, 1 if refuted or its game breaks the rules, 3 if undecided or nothing
   * is proved, and else 0.
   */
  public int exitStatus() {
    if (hasLoadErrors()) {
      return 2;
    }
    if (seats.stream().anyMatch(SeatResult::refuted)
        || (conduct != null && conduct.breaksTheRules())) {
      return 1;
    }
    boolean open = seats.stream().anyMatch(result -> result.verdict() == Verdict.UNDECIDED);
    return open || seats.stream().noneMatch(SeatResult::proved) ? 3 : 0;
  }
}
