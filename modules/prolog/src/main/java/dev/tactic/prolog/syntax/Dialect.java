package dev.tactic.prolog.syntax;

/**
 * What a program can change about the way that text is read.
 *
 * @param doubleQuotes {@code string}, {@code codes}, {@code chars} or {@code atom}
 */
public record Dialect(Operators operators, String doubleQuotes) {
  public static final Dialect STANDARD = new Dialect(Operators.STANDARD, "string");
}
