package dev.tactic.prolog.data;

/** A number. */
public abstract sealed class Numeric extends HeapTerm permits Int, BigInt, Real {
  public abstract double toDouble();
}
