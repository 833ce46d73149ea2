package dev.tactic.analysis.proof;

import dev.tactic.game.text.Numbers;
import dev.tactic.players.MoveFailure;
import dev.tactic.prolog.Location;
import org.jspecify.annotations.Nullable;

/**
 * Why a walk ended before it had seen everything.
 *
 * @param limit the failure that ended it, if one did
 * @param turn the turn at which that happened
 */
record EarlyStop(
    Kind kind,
    String message,
    @Nullable Location at,
    @Nullable MoveFailure limit,
    @Nullable Turn turn) {
  EarlyStop(Kind kind, String message, @Nullable Location at) {
    this(kind, message, at, null, null);
  }

  enum Kind {
    /** A move or the whole seat ran out of something, or the goal cannot be judged. */
    LIMIT,
    /** A fault is known, and the search for a weightier one has had its share. */
    ENOUGH,
    /** The budget for sampling is spent. */
    SAMPLED,
    /** Two parts of Tactic disagree, so no result of this walk can be trusted. */
    INTERNAL,
    INTERRUPTED
  }

  static final EarlyStop INTERRUPTED = new EarlyStop(Kind.INTERRUPTED, "interrupted", null);

  /** For a move or a directive that ended in a way that decides nothing, as at a limit. */
  static EarlyStop at(MoveFailure limit, String occasion, @Nullable Turn turn) {
    if (limit.kind() == MoveFailure.Kind.INTERRUPTED) {
      return INTERRUPTED;
    }
    Kind kind = limit.kind() == MoveFailure.Kind.INTERNAL ? Kind.INTERNAL : Kind.LIMIT;
    return new EarlyStop(
        kind, limit.getMessage() + " (" + occasion + ")", limit.location(), limit, turn);
  }

  static EarlyStop outOfMemory(long positions) {
    return seatLimit(
        "memory ran out after "
            + Numbers.counted(positions, "position")
            + "; allow more with Java's -Xmx, as in TACTIC_JAVA_OPTS=-Xmx8g");
  }

  static EarlyStop seatLimit(String message) {
    return new EarlyStop(Kind.LIMIT, message, null);
  }
}
