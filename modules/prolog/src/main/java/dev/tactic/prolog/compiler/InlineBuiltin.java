package dev.tactic.prolog.compiler;

import dev.tactic.prolog.machine.Builtin;

/** The built-ins that the compiler turns into instructions. */
public enum InlineBuiltin implements Builtin {
  TRUE("true", 0, Kind.CONTROL),
  OTHERWISE("otherwise", 0, Kind.CONTROL),
  FAIL("fail", 0, Kind.CONTROL),
  FALSE("false", 0, Kind.CONTROL),
  CUT("!", 0, Kind.CONTROL),
  AND(",", 2, Kind.CONTROL),
  OR(";", 2, Kind.CONTROL),
  BAR("|", 2, Kind.CONTROL),
  IF("->", 2, Kind.CONTROL),
  SOFT_IF("*->", 2, Kind.CONTROL),
  NOT_PROVABLE("\\+", 1, Kind.CONTROL),
  NOT("not", 1, Kind.CONTROL),
  ONCE("once", 1, Kind.CONTROL),
  IGNORE("ignore", 1, Kind.CONTROL),
  FORALL("forall", 2, Kind.CONTROL),
  FINDALL("findall", 3, Kind.CONTROL),
  QUALIFIED(":", 2, Kind.CONTROL),
  UNIFY("=", 2, Kind.BINDING),
  IS("is", 2, Kind.BINDING),
  LESS("<", 2, Kind.ARITHMETIC_TEST),
  GREATER(">", 2, Kind.ARITHMETIC_TEST),
  AT_MOST("=<", 2, Kind.ARITHMETIC_TEST),
  AT_LEAST(">=", 2, Kind.ARITHMETIC_TEST),
  EQUAL("=:=", 2, Kind.ARITHMETIC_TEST),
  UNEQUAL("=\\=", 2, Kind.ARITHMETIC_TEST),
  NOT_UNIFIABLE("\\=", 2, Kind.TERM_TEST),
  IDENTICAL("==", 2, Kind.TERM_TEST),
  NOT_IDENTICAL("\\==", 2, Kind.TERM_TEST),
  BEFORE("@<", 2, Kind.TERM_TEST),
  AFTER("@>", 2, Kind.TERM_TEST),
  NOT_AFTER("@=<", 2, Kind.TERM_TEST),
  NOT_BEFORE("@>=", 2, Kind.TERM_TEST),
  VAR("var", 1, Kind.TERM_TEST),
  NONVAR("nonvar", 1, Kind.TERM_TEST),
  ATOM("atom", 1, Kind.TERM_TEST),
  NUMBER("number", 1, Kind.TERM_TEST),
  INTEGER("integer", 1, Kind.TERM_TEST),
  FLOAT("float", 1, Kind.TERM_TEST),
  STRING("string", 1, Kind.TERM_TEST),
  ATOMIC("atomic", 1, Kind.TERM_TEST),
  COMPOUND("compound", 1, Kind.TERM_TEST),
  CALLABLE("callable", 1, Kind.TERM_TEST);

  private enum Kind {
    /** Takes goals, or steers the search. */
    CONTROL,
    /** Is one step, and may bind variables. */
    BINDING,
    /** Compares two numbers, and binds nothing. */
    ARITHMETIC_TEST,
    /** Compares terms or tests a type, and binds nothing. */
    TERM_TEST
  }

  public final String symbol;
  public final int arity;
  private final Kind kind;

  InlineBuiltin(String symbol, int arity, Kind kind) {
    this.kind = kind;
    this.symbol = symbol;
    this.arity = arity;
  }

  public boolean isControl() {
    return kind == Kind.CONTROL;
  }

  /** Whether SWI-Prolog too runs it as part of the clause, and not as a call. */
  boolean isInClause() {
    return switch (this) {
      case TRUE, FAIL, CUT, AND, OR, BAR, IF, SOFT_IF, NOT_PROVABLE, QUALIFIED, UNIFY -> true;
      default -> false;
    };
  }

  boolean isTest() {
    return kind == Kind.ARITHMETIC_TEST || kind == Kind.TERM_TEST;
  }

  boolean isArithmeticTest() {
    return kind == Kind.ARITHMETIC_TEST;
  }
}
