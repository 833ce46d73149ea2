package dev.tactic.players.finding;

import static dev.tactic.players.finding.proposals.Proposal.Standing.FOR_TWO;
import static dev.tactic.players.finding.proposals.Proposal.Standing.IN_DOUBT;
import static dev.tactic.players.finding.proposals.Proposal.Standing.NONE;

import dev.tactic.game.Board;
import dev.tactic.players.Program;
import dev.tactic.players.finding.games.GameProposer;
import dev.tactic.players.finding.predicates.PredicateProposer;
import dev.tactic.players.finding.proposals.Proposal;
import dev.tactic.players.seats.Beliefs;
import dev.tactic.players.seats.LoadedProgram;
import java.util.List;

/**
 * Chooses among the proposals for a program, or declines. No other class decides which way in is
 * judged.
 */
final class Policy {
  final ConventionProposer conventions;
  final GameProposer games;
  final PredicateProposer predicates;
  private final LoadedProgram bare;

  Policy(Program program) {
    bare = LoadedProgram.of(program, List.of());
    games = new GameProposer(bare);
    predicates = new PredicateProposer(bare, games);
    conventions = new ConventionProposer(bare, games, predicates);
  }

  /**
   * The way in on a board. A proposer runs only if those before it settle nothing.
   *
   * @throws NoPlayer if there is none
   */
  Proposal choose(Board board) {
    // What the user has named comes first, and then nothing is guessed.
    if (games.isNamed()) {
      return games.propose(board);
    }
    Proposal convention = conventions.propose(board);
    if (convention.plays()) {
      return convention;
    }
    MissingEntry missing = new MissingEntry(bare);
    if (convention.standing == NONE) {
      missing.refuseIfLost();
    }
    if (conventions.isNamed()) {
      throw missing.noPlayer();
    }
    Proposal game = games.propose(board);
    if (game.plays()) {
      return game;
    }
    Proposal predicate = predicates.propose(board);
    if (predicate.standing != NONE) {
      return predicate;
    }
    // An entry that failed the exam is the last resort, so that a real one with a bug is refuted.
    if (convention.standing == IN_DOUBT && !conventions.isOnlyAHelper(game.standing == IN_DOUBT)) {
      return convention;
    } else if (game.standing == FOR_TWO) {
      throw missing.onlyForTwo(game.doubt());
    } else if (game.standing == IN_DOUBT
        && (convention.standing != NONE || missing.nearMiss().isEmpty())) {
      return game;
    } else if (convention.standing != NONE) {
      return predicate;
    }
    throw missing.noPlayer();
  }

  /** The board on which a program shows whether it has a player at all. */
  Board usualBoard() {
    return Beliefs.madeFor(bare.engine()).orElse(Board.square(3));
  }
}
