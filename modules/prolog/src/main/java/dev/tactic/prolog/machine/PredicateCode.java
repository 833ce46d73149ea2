package dev.tactic.prolog.machine;

import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.database.ClauseEntry;
import dev.tactic.prolog.database.Predicate;

/**
 * What generated code calls a predicate through. This class hands each call to the interpreter; a
 * generated subclass overrides the methods for its arity. {@link CodeContext} says how they run.
 */
public class PredicateCode {
  /** Up to this many arguments are passed one by one, and more in an array. */
  public static final int MOST_SPREAD = 8;

  public final Predicate predicate;

  /** The clauses that the bits of a set of candidates stand for. */
  public final ClauseEntry[] entries;

  public PredicateCode(Predicate predicate, ClauseEntry[] entries) {
    this.predicate = predicate;
    this.entries = entries;
  }

  /**
   * Tries the candidate clauses, or with none given starts the call. Unlike {@link #call}, it never
   * pauses first and never answers from memory.
   */
  public boolean run(CodeContext context, int depth, long candidates, HeapTerm[] args) {
    throw new IllegalStateException(predicate.indicator() + " has no generated code");
  }

  public boolean call(CodeContext context, int depth, HeapTerm[] args) {
    return context.interpret(predicate, depth, args);
  }

  public boolean call(CodeContext context, int depth) {
    return context.interpret(predicate, depth, new HeapTerm[] {});
  }

  public boolean call(CodeContext context, int depth, HeapTerm a) {
    return context.interpret(predicate, depth, new HeapTerm[] {a});
  }

  public boolean call(CodeContext context, int depth, HeapTerm a, HeapTerm b) {
    return context.interpret(predicate, depth, new HeapTerm[] {a, b});
  }

  public boolean call(CodeContext context, int depth, HeapTerm a, HeapTerm b, HeapTerm c) {
    return context.interpret(predicate, depth, new HeapTerm[] {a, b, c});
  }

  public boolean call(
      CodeContext context, int depth, HeapTerm a, HeapTerm b, HeapTerm c, HeapTerm d) {
    return context.interpret(predicate, depth, new HeapTerm[] {a, b, c, d});
  }

  public boolean call(
      CodeContext context, int depth, HeapTerm a, HeapTerm b, HeapTerm c, HeapTerm d, HeapTerm e) {
    return context.interpret(predicate, depth, new HeapTerm[] {a, b, c, d, e});
  }

  public boolean call(
      CodeContext context,
      int depth,
      HeapTerm a,
      HeapTerm b,
      HeapTerm c,
      HeapTerm d,
      HeapTerm e,
      HeapTerm f) {
    return context.interpret(predicate, depth, new HeapTerm[] {a, b, c, d, e, f});
  }

  public boolean call(
      CodeContext context,
      int depth,
      HeapTerm a,
      HeapTerm b,
      HeapTerm c,
      HeapTerm d,
      HeapTerm e,
      HeapTerm f,
      HeapTerm g) {
    return context.interpret(predicate, depth, new HeapTerm[] {a, b, c, d, e, f, g});
  }

  public boolean call(
      CodeContext context,
      int depth,
      HeapTerm a,
      HeapTerm b,
      HeapTerm c,
      HeapTerm d,
      HeapTerm e,
      HeapTerm f,
      HeapTerm g,
      HeapTerm h) {
    return context.interpret(predicate, depth, new HeapTerm[] {a, b, c, d, e, f, g, h});
  }
}
