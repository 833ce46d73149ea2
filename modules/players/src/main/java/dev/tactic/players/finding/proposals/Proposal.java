package dev.tactic.players.finding.proposals;

import dev.tactic.game.Mark;
import dev.tactic.players.Convention;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.PlayerEntry;
import dev.tactic.players.seats.Entry;
import dev.tactic.prolog.Diagnostic;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What one {@link Proposer} offers on one board. A seat with neither an entry nor a doubt is one
 * that the program never takes.
 */
public final class Proposal {
  /** How it did in the exam. */
  public enum Standing {
    /** It gives legal moves. */
    PLAYS,
    /** It looks like the way in, but failed the exam or has a rival. */
    IN_DOUBT,
    /** It is a game in which the program makes no move. */
    FOR_TWO,
    /** The program has nothing of this style. */
    NONE
  }

  public final Standing standing;

  /** What loading reported. */
  public final List<Diagnostic> diagnostics;

  public final Map<Mark, Entry> entries = new EnumMap<>(Mark.class);

  /** Why a seat cannot be judged, whether or not it has an entry. */
  public final Map<Mark, MoveFailure> doubts = new EnumMap<>(Mark.class);

  /** The candidates that were passed over, one line each. */
  public final List<String> others = new ArrayList<>();

  public @Nullable PlayerEntry description;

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

  public boolean offers(Mark seat) {
    return entries.containsKey(seat) || doubts.containsKey(seat);
  }

  /** The first of its doubts, as a clause that can follow a colon. */
  public String doubt() {
    return doubts.values().stream().findFirst().map(MoveFailure::getMessage).orElse("");
  }
}
