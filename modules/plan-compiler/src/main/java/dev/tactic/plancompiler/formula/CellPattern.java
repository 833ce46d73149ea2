package dev.tactic.plancompiler.formula;

import org.jspecify.annotations.Nullable;

/**
 * A demand on each of some cells, as the masks of the cells that may not be mine, theirs or empty.
 * A cell that must be mine is in the last two.
 */
public record CellPattern(long notMine, long notTheirs, long notEmpty) {
  public static final CellPattern ANYTHING = new CellPattern(0, 0, 0);

  public static CellPattern mine(long cells) {
    return new CellPattern(0, cells, cells);
  }

  public static CellPattern theirs(long cells) {
    return new CellPattern(cells, 0, cells);
  }

  public static CellPattern empty(long cells) {
    return new CellPattern(cells, cells, 0);
  }

  /** The cells that it asks about. */
  public long cells() {
    return notMine | notTheirs | notEmpty;
  }

  public boolean isImpossible() {
    return (notMine & notTheirs & notEmpty) != 0;
  }

  public CellPattern and(CellPattern other) {
    return new CellPattern(
        notMine | other.notMine, notTheirs | other.notTheirs, notEmpty | other.notEmpty);
  }

  /** What the two both demand. For patterns on one and the same cell, that is their disjunction. */
  public CellPattern common(CellPattern other) {
    return new CellPattern(
        notMine & other.notMine, notTheirs & other.notTheirs, notEmpty & other.notEmpty);
  }

  public boolean implies(CellPattern other) {
    return ((other.notMine & ~notMine)
            | (other.notTheirs & ~notTheirs)
            | (other.notEmpty & ~notEmpty))
        == 0;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof CellPattern that
        && notMine == that.notMine
        && notTheirs == that.notTheirs
        && notEmpty == that.notEmpty;
  }

  /** A record's own hash would let the masks' few, overlapping bits collide. */
  @Override
  public int hashCode() {
    long odd = 0x9E3779B97F4A7C15L;
    long mixed = Long.rotateLeft(notMine * odd, 29) + notTheirs;
    return Long.hashCode((Long.rotateLeft(mixed * odd, 29) + notEmpty) * odd);
  }

  /** The negation of a pattern on one cell. */
  CellPattern opposite() {
    long cell = cells();
    return new CellPattern(notMine ^ cell, notTheirs ^ cell, notEmpty ^ cell);
  }
}
