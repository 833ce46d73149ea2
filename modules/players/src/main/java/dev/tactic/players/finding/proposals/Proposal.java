package dev.tactic.players.finding.proposals;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.players.Convention;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.PlayerEntry;
import dev.tactic.players.keyboard.play.Route;
import dev.tactic.players.seats.Entry;
import dev.tactic.prolog.Diagnostic;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What one {@link Proposer} offers on one board. A seat with neither an entry nor a doubt is one
 * that the program never takes.
 */
public final class Proposal {
  /** How it did in the exam. */
  public enum Standing {
    /** It gives legal moves, or is certainly the game and crashes. */
    PLAYS,
    /** It looks like the way in, but failed the exam or has a rival. */
    IN_DOUBT,
    /** It is a game in which the program makes no move. */
    FOR_TWO,
    /** The program has nothing of this style. */
    NONE
  }

  /**
   * One way through a game's menus.
   *
   * @param level the same for ways that differ only in who has which symbol
   */
  public record Way(String start, List<String> answers, String level, Entry entry) {}

  public final Standing standing;

  /** What loading reported. */
  public final List<Diagnostic> diagnostics;

  public final Map<Mark, Entry> entries = new EnumMap<>(Mark.class);

  /** Why a seat cannot be judged, whether or not it has an entry. */
  public final Map<Mark, MoveFailure> doubts = new EnumMap<>(Mark.class);

  /** The candidates that were passed over, one line each. */
  public final List<String> others = new ArrayList<>();

  /** Where a game's menus offer a seat in several ways, each of them. */
  public final Map<Mark, List<Way>> ways = new EnumMap<>(Mark.class);

  public @Nullable PlayerEntry description;

  /** The program's game for two people, if one was learnt. */
  public @Nullable Route forTwo;

  /** The board with gravity that its game was seen to be on, in place of this one. */
  public @Nullable Board ownBoard;

  /** Beside a game, the convention by which any position can be asked. */
  public @Nullable Proposal byPosition;

  /** Why the program's own game could not be played, so that the entries are only a part of it. */
  public @Nullable String unreadGame;

  /**
   * Whether the entries stand for a program that is used through a socket, a window or a web page.
   */
  public boolean hasFarFrontEnd;

  /** Whether a game that could not be played has a loop, and so is more than a question or two. */
  public boolean isALoop;

  /** Another reading of the same predicate, in which it plays well where this one does not. */
  public Supplier<Optional<Proposal>> otherReading = Optional::empty;

  /** The argument for which Tactic has made up a number, such as a depth. */
  public @Nullable String madeUp;

  /** For a seat, the entry with each other number that could be meant. */
  public Function<Mark, Map<String, Entry>> trials = seat -> Map.of();

  /** The convention that the program itself follows, if it is asked by one. */
  public @Nullable Convention convention;

  /** The same as text to edit; null where none is needed. */
  public @Nullable String adapter;

  public Proposal(Standing standing, List<Diagnostic> diagnostics) {
    this.standing = standing;
    this.diagnostics = List.copyOf(diagnostics);
  }

  public boolean plays() {
    return standing == Standing.PLAYS;
  }

  /** What a goal is judged by. A game can be asked only about the positions that it reaches. */
  public Proposal judged(boolean inEveryPosition) {
    return inEveryPosition && byPosition != null ? byPosition : this;
  }

  public boolean offers(Mark seat) {
    return entries.containsKey(seat) || doubts.containsKey(seat);
  }

  /** The first of its doubts, as a clause that can follow a colon. */
  public String doubt() {
    return doubts.values().stream().findFirst().map(MoveFailure::getMessage).orElse("");
  }

  /** This game, with a convention for the seats that the game does not offer. */
  public Proposal completedBy(Proposal standard) {
    PlayerEntry own = description;
    if (standard.plays() && byPosition == null && own != null && standard.description != null) {
      byPosition = standard;
      convention = standard.convention;
      for (Mark seat : Mark.values()) {
        if (!offers(seat)) {
          entries.put(seat, Objects.requireNonNull(standard.entries.get(seat)));
          String rest =
              " The game never lets it play "
                  + seat.order()
                  + ", so as "
                  + seat
                  + " "
                  + standard.description.goal()
                  + " is asked.";
          description =
              new PlayerEntry(own.kind(), own.goal(), own.description() + rest, own.guessed());
        }
      }
    }
    return this;
  }
}
