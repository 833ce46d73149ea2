package dev.tactic.players.finding.games;

import dev.tactic.players.MoveFailure;
import dev.tactic.players.keyboard.play.Route;
import dev.tactic.players.keyboard.terminal.StartGoal;
import java.util.EnumMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What kept parts of a search from leading to a game: the first case of each kind. */
final class Setbacks {
  /** The most telling come first. */
  enum Kind {
    /** A limit or a gap in Tactic ended the answer to a first move. */
    BLOCKED_MOVE,
    /** One of those ended the run before it asked for a move. */
    BLOCKED_OPENING,
    /**
     * One of a question's two answers led to an error, or failed, before any move was asked for.
     */
    BROKEN_OPTION,
    OTHER_SIZE,
    FOR_TWO,
    ERROR,
    UNREADABLE,
    /** An answer that was only a guess led to an error. */
    BAD_GUESS,
    NO_QUESTION
  }

  private final Map<Kind, MoveFailure> first = new EnumMap<>(Kind.class);

  void note(Kind kind, String reason) {
    first.putIfAbsent(kind, MoveFailure.unclear(reason));
  }

  /** Notes an error or a limit, which was met on the way that is described. */
  void note(Kind kind, String way, MoveFailure failure) {
    note(kind, way + ": " + failure.getMessage());
  }

  @Nullable MoveFailure of(Kind kind) {
    return first.get(kind);
  }

  @Nullable Kind mostTelling() {
    return first.keySet().stream().findFirst().orElse(null);
  }

  void noteNoArguments(StartGoal start) {
    note(
        Kind.NO_QUESTION,
        "no arguments were found with which "
            + Route.name(start)
            + " begins a game; name the goal with --start");
  }

  /** An action that forgets all that is noted from now on. */
  Runnable save() {
    Set<Kind> known = Set.copyOf(first.keySet());
    return () -> first.keySet().retainAll(known);
  }
}
