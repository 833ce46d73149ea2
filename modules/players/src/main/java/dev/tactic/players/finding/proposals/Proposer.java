package dev.tactic.players.finding.proposals;

import dev.tactic.game.Board;
import dev.tactic.players.seats.LoadedProgram;
import java.util.HashMap;
import java.util.Map;

/**
 * Offers ways into programs of one style, each put to the exam. Nothing runs until it is asked
 * about a board.
 */
public abstract class Proposer {
  /** The program, loaded with nothing given. */
  protected final LoadedProgram bare;

  private final Map<Board, Proposal> proposals = new HashMap<>();

  protected Proposer(LoadedProgram bare) {
    this.bare = bare;
  }

  /** What it offers on a board. Each board is searched once. */
  public final Proposal propose(Board board) {
    Proposal known = proposals.get(board);
    if (known == null) {
      known = search(board);
      proposals.put(board, known);
    }
    return known;
  }

  protected abstract Proposal search(Board board);
}
