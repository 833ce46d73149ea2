package dev.tactic.players.finding.predicates;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.players.Convention;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.PlayerEntry;
import dev.tactic.players.finding.proposals.PresetEntries;
import dev.tactic.players.finding.proposals.Proposal;
import dev.tactic.players.finding.proposals.Proposer;
import dev.tactic.players.seats.Entry;
import dev.tactic.players.seats.LoadedProgram;
import dev.tactic.prolog.Source;
import dev.tactic.prolog.Term;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * Proposes the predicate with which a program chooses its moves. It is played through the very
 * adapter that {@code tactic adapt} writes.
 */
public final class PredicateProposer extends Proposer {
  /** The file name of that adapter. */
  static final String ADAPTER = "(found adapter)";

  private static final Set<PlayerEntry.Guess> GUESSED =
      Set.of(PlayerEntry.Guess.PLAYER, PlayerEntry.Guess.BOARD, PlayerEntry.Guess.MOVES);

  /** What follows the reason why a seat is undecided. */
  public static final String ADVICE =
      ". To say which predicate plays, and how, edit the adapter that tactic adapt writes, and give it to --adapter";

  private static final int DEEPEST_TRIAL = 9;

  private final Proposer games;

  public PredicateProposer(LoadedProgram bare, Proposer games) {
    super(bare);
    this.games = games;
  }

  @Override
  protected Proposal search(Board board) {
    // The exam has no questions with gravity.
    PredicateSearch.Outcome found =
        board.gravity()
            ? new PredicateSearch.Outcome(List.of(), null, List.of())
            : new PredicateSearch(bare, board).find();
    List<Candidate> candidates = found.candidates();
    Candidate player = candidates.isEmpty() || found.doubt() != null ? null : candidates.get(0);
    if (player != null
        && bare.model().isInAFrontEnd(player.predicate())
        && games.propose(board).standing == Proposal.Standing.FOR_TWO) {
      // A game that calls a player is not meant for two people: it may have lost the player's move.
      found =
          new PredicateSearch.Outcome(
              candidates,
              player.predicate()
                  + " gives moves, but the game that calls it was not seen to make them",
              found.outermost());
      player = null;
    }
    Proposal proposal =
        new Proposal(
            player != null
                ? Proposal.Standing.PLAYS
                : candidates.isEmpty() ? Proposal.Standing.NONE : Proposal.Standing.IN_DOUBT,
            bare.diagnostics());
    proposal.adapter = new AdapterText(bare.program().source().name(), bare.engine()).of(found);
    candidates.stream()
        .skip(player == null ? 0 : 1)
        .forEach(other -> proposal.others.add(describe(other)));
    if (player != null) {
      seat(player, proposal.adapter, board, proposal);
    }
    for (Mark mark : Mark.values()) {
      String reason =
          player != null
              ? "no way was found to ask " + player.predicate() + " for " + mark + "'s moves"
              : Objects.requireNonNullElse(
                  found.doubt(),
                  "no predicate was found to play on "
                      + board
                      + (hasOutsideInput() ? ", and its front end cannot be run" : ""));
      if (!proposal.offers(mark)) {
        proposal.doubts.put(mark, MoveFailure.unclear(reason + ADVICE));
      }
    }
    return proposal;
  }

  private void seat(Candidate player, String adapter, Board board, Proposal proposal) {
    proposal.entries.putAll(entries(adapter, board));
    proposal.entries.keySet().retainAll(player.seats().keySet());
    proposal.hasFarFrontEnd = hasOutsideInput();
    proposal.madeUp = player.wiring().form().madeUpName();
    proposal.trials =
        seat -> {
          Map<String, Entry> entries = new LinkedHashMap<>();
          for (int depth = 1; depth <= Math.min(board.cells(), DEEPEST_TRIAL); depth++) {
            String text = adapter(player.given(Term.integer(depth)));
            entries.put(
                Integer.toString(depth), Objects.requireNonNull(entries(text, board).get(seat)));
          }
          return entries;
        };

    proposal.description =
        new PlayerEntry(
            PlayerEntry.Kind.PREDICATE,
            player.predicate().toString(),
            "Played through " + describe(player),
            GUESSED);
  }

  private static String describe(Candidate candidate) {
    return "`" + candidate.predicate() + "`: " + candidate.describe() + ".";
  }

  private Map<Mark, Entry> entries(String adapter, Board board) {
    LoadedProgram adapted =
        LoadedProgram.of(
            bare.program().withAdapters(List.of(Source.of(ADAPTER, adapter))), List.of());
    return new PresetEntries(adapted, GUESSED)
        .proposal(Proposal.Standing.PLAYS, Convention.LIST, board)
        .entries;
  }

  /**
   * Whether something that Tactic cannot run gives the program its positions, so that it may well
   * have a player.
   */
  public boolean hasOutsideInput() {
    return bare.model().hasFarFrontEnd() || bare.model().readsArguments();
  }

  /**
   * Whether a convention's entry plays on another kind of board, and is then taken for the player.
   */
  public boolean wantsAnotherBoard(Convention convention, Board board) {
    if (!new PredicateSearch(bare, board).wantsAnotherBoard(convention)) {
      return false;
    }
    PlayerEntry found = propose(board).description;
    return found != null && found.goal().equals(convention.entry().toString());
  }

  /** A reading of a convention's entry, by its own marks and numbers, in which it plays well. */
  public Optional<Proposal> reading(Convention convention, Board board) {
    return new PredicateSearch(bare, board)
        .sharpReading(convention.entry())
        .map(
            player -> {
              Proposal proposal = new Proposal(Proposal.Standing.PLAYS, bare.diagnostics());
              seat(player, adapter(player), board, proposal);
              return proposal;
            });
  }

  private String adapter(Candidate player) {
    return new AdapterText(bare.program().source().name(), bare.engine())
        .of(new PredicateSearch.Outcome(List.of(player), null, List.of()));
  }
}
