package dev.tactic.players.finding;

import static dev.tactic.players.finding.proposals.Proposal.Standing.FOR_TWO;
import static dev.tactic.players.finding.proposals.Proposal.Standing.IN_DOUBT;
import static dev.tactic.players.finding.proposals.Proposal.Standing.NONE;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.players.Program;
import dev.tactic.players.finding.games.GameProposer;
import dev.tactic.players.finding.predicates.PredicateProposer;
import dev.tactic.players.finding.proposals.Proposal;
import dev.tactic.players.seats.Beliefs;
import dev.tactic.players.seats.Call;
import dev.tactic.players.seats.LoadedProgram;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * Chooses among the proposals for a program, or declines. No other class decides which way in is
 * judged.
 */
final class Policy {
  final ConventionProposer conventions;
  final GameProposer games;
  final PredicateProposer predicates;
  final LoadedProgram bare;

  Policy(Program program) {
    bare = LoadedProgram.of(program, List.of());
    games = new GameProposer(bare, this::call);
    predicates = new PredicateProposer(bare, games);
    conventions = new ConventionProposer(bare, predicates);
  }

  /**
   * The way in on a board. A proposer runs only if those before it settle nothing.
   *
   * @throws dev.tactic.players.NoPlayer if there is none
   */
  Proposal choose(Board board) {
    // What the user has named comes first, and then nothing is guessed.
    if (games.isNamed()) {
      return games.propose(board);
    }
    Proposal convention = conventions.propose(board);
    MissingEntry missing = new MissingEntry(bare);
    if (convention.standing == NONE) {
      missing.refuseIfLost();
    }
    if (convention.plays() && (conventions.isNamed() || !games.mayExist())) {
      return convention;
    } else if (conventions.isNamed()) {
      throw missing.noPlayer();
    }
    // A program with a game is that game.
    Proposal game = games.propose(board);
    if (game.plays()) {
      return game.completedBy(convention);
    } else if (game.ownBoard != null && !convention.plays()) {
      return game;
    }
    Proposal part = convention.plays() ? convention : predicates.propose(board);
    // An entry that failed the exam is the last resort, so that a real one with a bug is refuted.
    if (part.standing == NONE
        && convention.standing == IN_DOUBT
        && !conventions.isOnlyAHelper(game.standing != NONE)) {
      part = convention;
    }
    if (part.standing != NONE) {
      // A game for the usual board says nothing about a strategy on another.
      boolean unread =
          game.standing == IN_DOUBT
              && game.isALoop
              && (board.equals(usualBoard()) || !games.propose(usualBoard()).plays());
      part.unreadGame = unread ? game.doubt() : null;
      part.forTwo = game.forTwo;
      return part;
    } else if (game.standing == FOR_TWO && game.forTwo == null) {
      throw missing.onlyForTwo(game.doubt());
    } else if (game.standing == FOR_TWO
        || (game.standing == IN_DOUBT && (game.isALoop || missing.nearMiss().isEmpty()))) {
      return game;
    } else if (convention.standing != NONE || predicates.hasOutsideInput()) {
      return part;
    }
    throw missing.noPlayer();
  }

  /** The board on which a program shows whether it has a player at all. */
  Board usualBoard() {
    return Beliefs.madeFor(bare.engine()).orElse(Board.square(3));
  }

  /** The call that asks a game's choosing predicate about any position, if one is known. */
  private Optional<Call> call(Board board, Mark seat) {
    Proposal convention = conventions.propose(board);
    return convention.plays()
        ? Objects.requireNonNull(convention.entries.get(seat)).call()
        : Optional.empty();
  }
}
