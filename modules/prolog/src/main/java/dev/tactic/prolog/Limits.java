package dev.tactic.prolog;

/**
 * What one query or directive may use. Both are counted, not measured, so that a program meets them
 * at the same point on every machine. A program cannot catch them.
 *
 * @param inferences calls, plus a charge for the work that built-ins do
 * @param memoryBytes stacks, terms, atoms, numbers, tables and the database together
 */
public record Limits(long inferences, long memoryBytes) {
  /** The memory is what SWI-Prolog allows its stacks. */
  public static final Limits DEFAULT = new Limits(500_000_000L, 1024L << 20);

  public Limits withInferences(long count) {
    return new Limits(count, memoryBytes);
  }
}
