package dev.tactic.game;

/**
 * Decides whether one side, the attacker, can force a win; a draw counts for the defender. Two such
 * searches give a position's value. Each answer is exact for the whole game, counter-threats
 * included: {@link BlockingDefence} only ever ends a search in the defender's favour.
 *
 * <p>A mark never harms its owner, so a pass is never needed. That is why dead cells can be left
 * out, both as moves and from the table's key.
 */
final class WinSearch {
  private final Rules rules;
  private final NodeBudget effort;
  private final TranspositionTable table;
  private final BlockingDefence blocking;
  private final OpenLines attackerLines;
  private final OpenLines defenderLines;
  private final MoveOrder order;

  WinSearch(Board board, NodeBudget effort) {
    rules = board.rules();
    this.effort = effort;
    table = new TranspositionTable(board);
    blocking = new BlockingDefence(board);
    attackerLines = new OpenLines(board);
    defenderLines = new OpenLines(board);
    order = new MoveOrder(board);
  }

  /** Assumes that neither side has a line yet. Each call is one node. */
  boolean attackerWins(long attacker, long defender, boolean attackerMoves) {
    effort.countNode();
    long mover = attackerMoves ? attacker : defender;
    long waiter = attackerMoves ? defender : attacker;
    long free = rules.moves(attacker, defender);
    if (rules.winningMoves(mover, waiter) != 0) {
      return attackerMoves;
    }
    long forced = rules.winningMoves(waiter, mover);
    if (Long.bitCount(forced) > 1) {
      return !attackerMoves;
    }
    if (forced != 0) {
      return after(attacker, defender, attackerMoves, forced);
    }

    attackerLines.survey(attacker, defender);
    defenderLines.survey(defender, attacker);
    OpenLines moverLines = attackerMoves ? attackerLines : defenderLines;
    OpenLines waiterLines = attackerMoves ? defenderLines : attackerLines;
    if (moverLines.forks() != 0) {
      return attackerMoves;
    }
    long live = free & (attackerLines.covered() | defenderLines.covered());
    TranspositionTable.Key key =
        table.key(attackerLines.covered() | live, defenderLines.covered() | live);
    TranspositionTable.Result known = table.find(key, attackerMoves);
    if (known != TranspositionTable.Result.UNKNOWN) {
      return known == TranspositionTable.Result.ATTACKER_WINS;
    }
    long nodesBefore = effort.nodes();
    boolean wins = false;
    if (!blocking.holds(attackerLines, attackerMoves)) {
      long candidates = live & (waiterLines.parries() | moverLines.threats());
      wins = !attackerMoves;
      for (long move : order.of(candidates, attackerLines, defenderLines, attackerMoves)) {
        if (after(attacker, defender, attackerMoves, move) == attackerMoves) {
          wins = attackerMoves;
          break;
        }
      }
    }
    table.store(key, attackerMoves, wins, effort.nodes() - nodesBefore);
    return wins;
  }

  private boolean after(long attacker, long defender, boolean attackerMoves, long move) {
    return attackerMoves
        ? attackerWins(attacker | move, defender, false)
        : attackerWins(attacker, defender | move, true);
  }
}
