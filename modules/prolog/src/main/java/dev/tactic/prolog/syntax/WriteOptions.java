package dev.tactic.prolog.syntax;

import dev.tactic.prolog.data.Var;
import java.util.Map;

/**
 * How to write a term.
 *
 * @param numberVars whether {@code '$VAR'(0)} is written {@code A}
 * @param spaced whether a space follows each comma
 * @param maxDepth as in {@code write_term/2}; 0 for no limit
 * @param maxLength longer text is cut to this many characters, and {@code ...} is added
 */
public record WriteOptions(
    boolean quoted,
    boolean ignoreOperators,
    boolean numberVars,
    boolean spaced,
    int maxDepth,
    int priority,
    int maxLength,
    Map<Var, String> variableNames) {
  /** A small term can share its parts so often that its text has no practical end. */
  public static final int LONGEST = 16_000_000;

  public static final WriteOptions WRITE =
      new WriteOptions(false, false, true, false, 0, 1200, LONGEST, Map.of());
  public static final WriteOptions WRITEQ =
      new WriteOptions(true, false, true, false, 0, 1200, LONGEST, Map.of());
  public static final WriteOptions CANONICAL =
      new WriteOptions(true, true, false, false, 0, 1200, LONGEST, Map.of());

  /** As a top level shows a binding, but deep enough for the largest board. */
  public static final WriteOptions ANSWER =
      new WriteOptions(true, false, true, true, 80, 1200, 20_000, Map.of());

  public WriteOptions withVariableNames(Map<Var, String> names) {
    return new WriteOptions(
        quoted, ignoreOperators, numberVars, spaced, maxDepth, priority, maxLength, names);
  }

  public WriteOptions withMaxDepth(int depth) {
    return new WriteOptions(
        quoted, ignoreOperators, numberVars, spaced, depth, priority, maxLength, variableNames);
  }

  public WriteOptions withPriority(int highest) {
    return new WriteOptions(
        quoted, ignoreOperators, numberVars, spaced, maxDepth, highest, maxLength, variableNames);
  }

  public WriteOptions withMaxLength(int chars) {
    return new WriteOptions(
        quoted, ignoreOperators, numberVars, spaced, maxDepth, priority, chars, variableNames);
  }
}
