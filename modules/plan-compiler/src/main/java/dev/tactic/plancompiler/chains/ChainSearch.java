package dev.tactic.plancompiler.chains;

import dev.tactic.game.Cells;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Looks for an unbroken chain of threats by the attacker, who is to move. Each move of a chain
 * threatens to complete a line, so the defender's answer is forced, and the last one threatens two.
 * Where an answer is a threat too, the chain goes on only if blocking it is the next threat. Cells
 * are masks of one bit. A search serves one question on one thread.
 */
public final class ChainSearch {
  private static final int ANY_LENGTH = Long.SIZE;

  /** Nearly all searches end sooner, and are faster without a table. */
  private static final int NODES_BEFORE_TABLE = 200;

  private static final int TABLE_SIZE = 200_000;

  private record Node(long attacker, long defender) {}

  private final LineTable lines;
  private final LongConsumer charge;
  private final int length;
  private long nodes;

  /** For a position, the most threats with which it is known not to be won. */
  private @Nullable Map<Node, Integer> refuted;

  public ChainSearch(LineTable lines, LongConsumer charge) {
    this.lines = lines;
    this.charge = charge;
    length = lines.board.line();
  }

  /** Whether the attacker wins at once, or by a chain. */
  boolean wins(long attacker, long defender) {
    return firstMove(attacker, defender, ANY_LENGTH) != 0;
  }

  /** The cell that wins at once or starts the shortest chain, the lowest among equals; or none. */
  long shortestStart(long attacker, long defender) {
    long start = 0;
    if (wins(attacker, defender)) {
      for (int threats = 1; start == 0; threats++) {
        start = firstMove(attacker, defender, threats);
      }
    }
    return start;
  }

  /** The attacker's moves in the shortest chain, up to the one that cannot be answered. */
  public List<Integer> shortestChain(long attacker, long defender) {
    List<Integer> chain = new ArrayList<>();
    long own = attacker;
    long other = defender;
    long move = shortestStart(own, other);
    while (move != 0) {
      chain.add(Cells.lowest(move));
      own |= move;
      long answers = completionsThrough(move, own, other);
      if (Long.bitCount(answers) != 1 || lines.board.rules().hasLine(own)) {
        break;
      }
      other |= answers;
      move = shortestStart(own, other);
    }
    return chain;
  }

  /** The lowest cell that wins with at most so many threats, or none. */
  private long firstMove(long attacker, long defender, int threats) {
    charge.accept(1);
    long completing = 0;
    long threatening = 0;
    long mustBlock = 0;
    for (long line : lines.all) {
      if ((line & defender) == 0) {
        long gaps = line & ~attacker;
        int missing = Long.bitCount(gaps);
        completing |= missing == 1 ? gaps : 0;
        threatening |= missing == 2 ? gaps : 0;
      } else if ((line & attacker) == 0 && Long.bitCount(line & defender) == length - 1) {
        mustBlock |= line & ~defender;
      }
    }
    if (completing != 0 || Long.bitCount(mustBlock) > 1) {
      return Long.lowestOneBit(completing);
    }
    long moves = mustBlock == 0 ? threatening : threatening & mustBlock;
    for (; moves != 0; moves &= moves - 1) {
      long move = Long.lowestOneBit(moves);
      long answers = completionsThrough(move, attacker | move, defender);
      if (Long.bitCount(answers) > 1
          || (threats > 1 && goesOn(attacker | move, defender | answers, threats - 1))) {
        return move;
      }
    }
    return 0;
  }

  private boolean goesOn(long attacker, long defender, int threats) {
    if (++nodes < NODES_BEFORE_TABLE) {
      return firstMove(attacker, defender, threats) != 0;
    }
    if (refuted == null || refuted.size() > TABLE_SIZE) {
      refuted = new HashMap<>();
    }
    Node node = new Node(attacker, defender);
    if (refuted.getOrDefault(node, 0) >= threats) {
      return false;
    }
    boolean wins = firstMove(attacker, defender, threats) != 0;
    if (!wins) {
      refuted.put(node, threats);
    }
    return wins;
  }

  private long completionsThrough(long cell, long own, long other) {
    long cells = 0;
    for (long line : lines.through(cell)) {
      if ((line & other) == 0 && Long.bitCount(line & own) == length - 1) {
        cells |= line & ~own;
      }
    }
    return cells;
  }
}
