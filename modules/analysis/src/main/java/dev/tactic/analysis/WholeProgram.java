package dev.tactic.analysis;

import dev.tactic.analysis.diagnosis.CauseFinder;
import dev.tactic.analysis.proof.Hunt;
import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.game.text.Numbers;
import dev.tactic.players.Conduct;
import dev.tactic.players.Player;
import dev.tactic.players.PlayerEntry;
import dev.tactic.players.conduct.ConductSurvey;
import dev.tactic.players.explain.ExplainedSeat;
import dev.tactic.players.finding.ProgramPlayer;
import dev.tactic.players.finding.proposals.Proposal;
import dev.tactic.players.keyboard.play.Route;
import dev.tactic.players.seats.BareSeat;
import dev.tactic.players.seats.Entry;
import dev.tactic.prolog.Host;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Makes a verdict about the whole program, and not only about the part that was understood. It
 * searches every way that was proposed for a seat, and may withdraw a verdict, but never makes one.
 */
final class WholeProgram {
  /** Searches one seat. */
  interface Search {
    SeatResult run(Function<Host, BareSeat> player, Mark seat);
  }

  private final Player player;
  private final Board board;
  private final Goal goal;
  private final boolean diagnose;
  private final Search search;
  private final @Nullable Proposal proposal;
  private final List<RouteResult> routes = new ArrayList<>();

  /** The entry that each seat's verdict is about. */
  private final Map<Mark, Entry> judged = new EnumMap<>(Mark.class);

  WholeProgram(Player player, Board board, Goal goal, boolean diagnose, Search search) {
    this.player = player;
    this.board = board;
    this.goal = goal;
    this.diagnose = diagnose;
    this.search = search;
    proposal =
        player instanceof ProgramPlayer program
            ? program.proposal(board).judged(goal == Goal.OPTIMAL)
            : null;
  }

  boolean isForTwoPeople() {
    return proposal != null && proposal.standing == Proposal.Standing.FOR_TWO;
  }

  @Nullable PlayerEntry entry() {
    if (proposal == null) {
      return player.entry(board).orElse(null);
    }
    PlayerEntry found = proposal.description;
    boolean hasLevels =
        proposal.ways.values().stream()
            .anyMatch(ways -> ways.stream().map(Proposal.Way::level).distinct().count() > 1);
    return found != null && hasLevels && Hunt.replacesTheWalk(board)
        ? new PlayerEntry(
            found.kind(),
            found.goal(),
            found.description() + " Of its levels, only the one that works hardest is judged.",
            found.guessed())
        : found;
  }

  List<RouteResult> routes() {
    return List.copyOf(routes);
  }

  SeatResult judge(Mark seat) {
    Entry entry =
        proposal == null || proposal.doubts.containsKey(seat) ? null : proposal.entries.get(seat);
    if (proposal == null || entry == null) {
      return search.run(host -> ExplainedSeat.bare(player, board, seat, host), seat);
    }
    String name = proposal.description == null ? "its entry" : proposal.description.goal();
    if (proposal.unreadGame != null) {
      String alone = search.run(entry::sit, seat).headline();
      return SeatResult.undecided(
          seat,
          goal,
          "its own game could not be played: "
              + proposal.unreadGame
              + ". Without the game, "
              + name
              + " as "
              + seat
              + ": "
              + alone,
          null);
    }
    List<Proposal.Way> ways = proposal.ways.getOrDefault(seat, List.of());
    SeatResult result =
        ways.size() > 1 && !Hunt.replacesTheWalk(board) ? ofRoutes(seat, entry, ways) : of(entry);
    if (result.refuted() && proposal.madeUp != null) {
      return ofMadeUpSetting(seat, name, proposal);
    }
    Proposal other = result.refuted() ? proposal.otherReading.get().orElse(null) : null;
    if (other != null && other.description != null && other.entries.containsKey(seat)) {
      SeatResult otherwise = search.run(other.entries.get(seat)::sit, seat);
      if (otherwise.proved()
          || (otherwise.verdict() == Verdict.LOSES && result.verdict() != Verdict.LOSES)) {
        return SeatResult.undecided(
            seat,
            goal,
            ("by its convention "
                    + name
                    + " "
                    + result.headline()
                    + ", but it may be meant otherwise. "
                    + other.description.description())
                + (" Then: "
                    + otherwise.headline()
                    + ". Say which is meant, with --convention or --adapter"),
            null);
      }
    }
    return proposal.hasFarFrontEnd && result.verdict() != Verdict.UNDECIDED
        ? result.through(name)
        : result;
  }

  private SeatResult of(Entry entry) {
    judged.put(entry.seat(), entry);
    return search.run(entry::sit, entry.seat());
  }

  /** A level is as good as its worst choice of symbols, and a seat as good as its best level. */
  private SeatResult ofRoutes(Mark seat, Entry usual, List<Proposal.Way> ways) {
    Map<Entry, SeatResult> results = new HashMap<>();
    Map<String, Entry> worst = new LinkedHashMap<>();
    for (Proposal.Way way : ways) {
      SeatResult result = search.run(way.entry()::sit, seat);
      results.put(way.entry(), result);
      routes.add(new RouteResult(seat, way.start(), way.answers(), result.verdict()));
    }
    Comparator<Entry> byMerit =
        Comparator.comparingInt(entry -> merit(Objects.requireNonNull(results.get(entry))));
    ways.forEach(way -> worst.merge(way.level(), way.entry(), BinaryOperator.minBy(byMerit)));
    Entry best = Collections.max(worst.values(), byMerit);
    Entry shown = byMerit.compare(best, usual) == 0 ? usual : best;
    judged.put(seat, shown);
    return Objects.requireNonNull(results.get(shown));
  }

  private static int merit(SeatResult result) {
    return result.proved() ? 2 : result.refuted() ? 0 : 1;
  }

  /** A loss at a depth that Tactic made up says nothing against the program. */
  private SeatResult ofMadeUpSetting(Mark seat, String name, Proposal found) {
    Map<String, List<String>> byResult = new LinkedHashMap<>();
    found
        .trials
        .apply(seat)
        .forEach(
            (value, entry) -> {
              Verdict verdict = search.run(entry::sit, seat).verdict();
              byResult.computeIfAbsent(verdict.toString(), absent -> new ArrayList<>()).add(value);
            });
    List<String> each = new ArrayList<>();
    byResult.forEach(
        (verdict, values) -> each.add(verdict + " with " + Numbers.listed(values, "or")));
    return SeatResult.undecided(
        seat,
        goal,
        ("neither the program nor its comments show what "
                + name
                + " is given for "
                + found.madeUp
                + ", and the result rests on that: ")
            + (String.join("; ", each)
                + ". Show a call in a comment, or edit the adapter that tactic adapt writes"),
        null);
  }

  /** Null where no game was played. */
  @Nullable Conduct conduct(
      List<Mark> seats, Map<Entry, List<ConductSurvey.Visit>> steered, Monitor monitor) {
    List<Route> played = new ArrayList<>();
    for (Mark seat : seats) {
      if (judged.get(seat) instanceof Route route) {
        played.add(route);
      }
    }
    Route forTwo = proposal == null ? null : proposal.forTwo;
    Route any = played.isEmpty() ? forTwo : played.get(0);
    if (any == null) {
      return null;
    }
    Conduct conduct = ConductSurvey.of(played, steered, forTwo, monitor::cancelled);
    return diagnose && conduct != null
        ? CauseFinder.ofConduct(conduct, any.loaded(), board)
        : conduct;
  }
}
