package dev.tactic.prolog.memo;

import dev.tactic.prolog.database.Code;
import dev.tactic.prolog.database.Predicate;
import dev.tactic.prolog.machine.Instruction;

/**
 * Decides whether looking up a predicate's calls repays its cost. Each level of its recursion has a
 * credit, which look-ups use and saved work refills; a level without credit is passed over, with
 * all below it. It is tried again after a pause that grows each time. No result depends on this.
 */
final class Payoff implements Code {
  /** What a look-up costs, in inferences. */
  static final int LOOKUP = 24;

  /** What recording a call costs beyond that, with its share of collecting the garbage. */
  static final int RECORDING = 72;

  private static final int LEVELS = 20;
  private static final int TRIAL = 150 * (LOOKUP + RECORDING);
  private static final int MOST_CREDIT = 20_000 * LOOKUP;

  /** So no one call can use up a level's credit. */
  private static final int LARGEST_STEP = MOST_CREDIT / 16;

  private static final int MOST_COLLAPSES = 256;
  private static final int COLLAPSES_PER_CATCH_UP = 4;

  /** A call may spend this fraction of its own cost on look-ups that find nothing. */
  private static final int AFFORDABLE = 64;

  final Predicate predicate;
  final int id;
  final Instruction computing = new Instruction(Instruction.COMPUTE);

  /** The dynamic predicates that its calls have been seen to call or change. */
  Reads reads = Reads.NONE;

  /** How many of its calls are being recorded, one inside the other. */
  int level;

  private final int[] credit = new int[LEVELS + 1];

  /** How many more of its calls were collapsed than its catching up allows for. */
  private int collapses;

  private int trials;
  private long nextTrial;

  Payoff(Predicate predicate, int id) {
    this.predicate = predicate;
    this.id = id;
    computing.predicate = predicate;
  }

  void moveTo(int newLevel) {
    level = newLevel;
    predicate.remembering = credit[level] > 0 || predicate.folded;
  }

  /** Adds inferences that were saved at a level, or subtracts those that were wasted. */
  void gain(int at, long inferences) {
    long step = Math.max(-LARGEST_STEP, Math.min(LARGEST_STEP, inferences));
    credit[at] = (int) Math.max(0, Math.min(MOST_CREDIT, credit[at] + step));
    moveTo(level);
  }

  /** Takes note of a call that has to be computed after all, for an answer that is not known. */
  void catchesUp(int at, long inferences) {
    gain(at, -inferences);
    collapses = Math.max(-MOST_COLLAPSES, collapses - COLLAPSES_PER_CATCH_UP);
  }

  /** Whether to drop the choice points of a call, which pays if few are ever tried. */
  boolean mayCollapse() {
    collapses += collapses >= 0 && collapses < MOST_COLLAPSES ? 1 : 0;
    return collapses >= 0;
  }

  /** Takes note of a pure call that had to be computed. */
  void computed(int at, long inferences) {
    gain(at, inferences / AFFORDABLE);
  }

  /** Gives the levels another trial if it is time. The clock counts slices of real work. */
  void review(long clock) {
    if (clock >= nextTrial) {
      trials++;
      collapses = Math.max(collapses, 0);
      nextTrial = clock + (1L << Math.min(2 * trials, 14));
      for (int at = 0; at < LEVELS; at++) {
        credit[at] = Math.max(credit[at], TRIAL * Math.min(trials, 4));
      }
    }
    moveTo(level);
  }
}
