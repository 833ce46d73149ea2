package dev.tactic.analysis;

import dev.tactic.game.Board;
import dev.tactic.game.Cells;
import dev.tactic.game.Dice;
import dev.tactic.game.Lookahead;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.game.Value;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.Player;
import dev.tactic.players.SeededHost;
import dev.tactic.players.explain.ExplainedSeat;
import dev.tactic.players.seats.BareSeat;
import dev.tactic.players.seats.Entry;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Plays players against a ladder of searchers, and against each other. The seats alternate, as far
 * as the players offer both, and all luck follows from the seed.
 *
 * <pre>{@code
 * Rating rating = new Tournament(Board.connectFour()).rate(List.of(player)).get(0);
 * }</pre>
 */
public final class Tournament {
  /** The plies that each searcher looks ahead; 0 moves at random. */
  public static final List<Integer> LADDER = List.of(0, 2, 4, 6, 8);

  public static final int USUAL_GAMES = 10;

  /** Up to this many cells a random opening is one move, since more would decide the game. */
  private static final int SMALL_BOARD = 16;

  /** One side of one game. It gives the cell for a position. */
  private interface Side {
    int move(Position position);
  }

  /** A player, with what is known of it so far. */
  private static final class Entrant {
    final Player player;
    final List<Rating.Score> scores = new ArrayList<>();
    final Map<String, String> notes = new LinkedHashMap<>();
    long moves;
    long inferences;

    /** Whether a move has ended at a limit, which is too dear to try again. */
    boolean isOut;

    Entrant(Player player) {
      this.player = player;
    }
  }

  private final Board board;
  private final Lookahead lookahead;
  private int games = USUAL_GAMES;
  private long seed;
  private List<Integer> ladder = LADDER;
  private BooleanSupplier cancelled = () -> false;
  private Consumer<String> progress = status -> {};

  public Tournament(Board board) {
    this.board = board;
    lookahead = new Lookahead(board);
  }

  /** How many games each pair plays. */
  public Tournament games(int games) {
    this.games = games;
    return this;
  }

  public Tournament seed(long seed) {
    this.seed = seed;
    return this;
  }

  public Tournament ladder(List<Integer> plies) {
    ladder = List.copyOf(plies);
    return this;
  }

  /**
   * Tells of each game as it begins. Once it is cancelled, the games that remain are not played.
   */
  public Tournament watch(Consumer<String> progress, BooleanSupplier cancelled) {
    this.progress = progress;
    this.cancelled = cancelled;
    return this;
  }

  /** A searcher's name: {@code random}, or as in {@code depth(4)}. */
  public static String name(int plies) {
    return plies == 0 ? "random" : "depth(" + plies + ")";
  }

  /** A rating for each player, in their order. */
  public List<Rating> rate(List<Player> players) {
    List<Entrant> all = players.stream().map(Entrant::new).toList();
    all.forEach(entrant -> ladder.forEach(plies -> series(entrant, null, plies)));
    for (int first = 0; first < all.size(); first++) {
      for (Entrant other : all.subList(first + 1, all.size())) {
        series(all.get(first), other, 0);
      }
    }
    return all.stream()
        .map(
            each ->
                new Rating(
                    each.player.name(),
                    List.copyOf(each.scores),
                    each.moves,
                    each.inferences,
                    List.copyOf(each.notes.values())))
        .toList();
  }

  /** The games against another player, or with null against the searcher of so many plies. */
  private void series(Entrant one, @Nullable Entrant other, int plies) {
    String name = other == null ? name(plies) : other.player.name();
    List<Mark> seats =
        Stream.of(Mark.values())
            .filter(
                seat ->
                    one.player.offers(board, seat)
                        && (other == null || other.player.offers(board, seat.opponent())))
            .toList();
    Rating.Score score = new Rating.Score(name, 0, 0, 0, 0);
    for (int game = 0; game < games; game++) {
      progress.accept(
          one.player.name() + " against " + name + ": game " + (game + 1) + " of " + games);
      boolean plays =
          !seats.isEmpty()
              && !one.isOut
              && (other == null || !other.isOut)
              && !cancelled.getAsBoolean();
      // Each opening is played from both seats.
      score =
          score.and(
              plays
                  ? game(
                      one,
                      other,
                      plies,
                      seats.get(game % seats.size()),
                      new Dice(seed * 1_000_003 + game / seats.size()))
                  : null);
    }
    one.scores.add(score);
    if (other != null) {
      other.scores.add(
          new Rating.Score(
              one.player.name(),
              /* wins= */ score.losses(),
              score.draws(),
              /* losses= */ score.wins(),
              score.unplayed()));
    }
    if (seats.isEmpty()) {
      Stream.of(one, other)
          .filter(Objects::nonNull)
          .forEach(
              each ->
                  each.notes.putIfAbsent(
                      "seat",
                      other == null
                          ? "Its own game has no computer player."
                          : "Programs whose own games take the same seat cannot play each other."));
    }
  }

  /** The result for the first, or null if there is none. */
  private @Nullable Value game(
      Entrant one, @Nullable Entrant other, int plies, Mark seat, Dice dice) {
    Map<Mark, Side> sides = new EnumMap<>(Mark.class);
    Position position = Position.empty(board);
    Mark asked = seat;
    try {
      sides.put(seat, sit(one, seat, other != null, dice));
      asked = seat.opponent();
      sides.put(asked, other == null ? searcher(plies, dice) : sit(other, asked, true, dice));
      while (!position.isOver()) {
        asked = position.toMove();
        position = position.play(Objects.requireNonNull(sides.get(asked)).move(position));
      }
      return position
          .winner()
          .map(winner -> winner == seat ? Value.WIN : Value.LOSS)
          .orElse(Value.DRAW);
    } catch (MoveFailure failure) {
      Entrant failed = asked == seat ? one : Objects.requireNonNull(other);
      boolean isFault = failure.kind().isFault();
      failed.isOut |= failure.kind().isLimit();
      failed.notes.putIfAbsent(
          "" + isFault,
          (isFault
                  ? "A game in which it fails to move is lost, as at "
                  : "Not every game could be played, as at ")
              + position
              + ": "
              + failure.getMessage());
      return !isFault ? null : asked == seat ? Value.LOSS : Value.WIN;
    }
  }

  /** Two players may never vary, so the opening is made for each that can be given any position. */
  private Side sit(Entrant entrant, Mark seat, boolean takesAnOpening, Dice dice) {
    BareSeat bare =
        ExplainedSeat.bare(entrant.player, board, seat, new SeededHost(dice.nextLong(), cancelled));
    Entry entry = bare.entry();
    boolean opens = takesAnOpening && (entry == null || !entry.needsHistory());
    return position -> {
      if (opens && position.plies() < (board.cells() <= SMALL_BOARD ? 1 : 2)) {
        return dice.pick(position.legalCells());
      }
      int cell = Cells.lowest(bare.choose(position.mine(), position.theirs(), false));
      entrant.moves++;
      entrant.inferences += bare.work();
      return cell;
    };
  }

  /**
   * It picks at random among moves that tie, and for its first two among all that it does not see
   * losing.
   */
  private Side searcher(int plies, Dice dice) {
    return position -> {
      List<Integer> cells = position.legalCells();
      if (plies == 0) {
        return dice.pick(cells);
      }
      List<Integer> openings =
          position.plies() >= (board.cells() <= SMALL_BOARD ? 2 : 4)
              ? List.of()
              : cells.stream()
                  .filter(cell -> lookahead.outcome(position, cell, plies) != Value.LOSS)
                  .toList();
      return dice.pick(
          openings.isEmpty() ? lookahead.best(position, position.moves(), plies) : openings);
    };
  }
}
