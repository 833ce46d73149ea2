package dev.tactic.prolog;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Follows a query from port to port, and says how it goes on. Without one, {@code trace/0} and its
 * kin do nothing.
 */
public interface Debugger {
  /** What happens to a goal. */
  enum Port {
    CALL,
    EXIT,
    /** Backtracking has come back to one of its clauses or branches. */
    REDO,
    FAIL,
    EXCEPTION
  }

  /** How to go on from a port. */
  enum Action {
    /** To the next port. */
    CREEP,
    /** To where this goal ends. If it is redone later, it has its ports. */
    SKIP,
    /** To where this goal's caller ends. */
    UP,
    /** To the next spy point. */
    LEAP,
    /** To the end, past any spy point. */
    NODEBUG,
    /** Back to this goal's call. Changes to the database stay. */
    RETRY,
    /** As if this goal had failed. */
    FAIL,
    /** The query is {@link Stopped} as interrupted. */
    ABORT
  }

  /** A running goal. What it tells holds only until {@link #at} returns. */
  interface Activation {
    /** 1 for a goal of the query. */
    int depth();

    Indicator predicate();

    /** The goal with its present bindings. */
    String goal();

    /** Where the goal is written, unless that is the query. */
    @Nullable Location callSite();

    /** The clause that is running or has just succeeded, if it has one. */
    @Nullable Location clause();

    /** The present value of each named variable of that clause. */
    Map<String, String> bindings();

    @Nullable Activation caller();

    /** Whether it is a library predicate that calls other goals, as {@code findall/3} is. */
    boolean isMeta();

    boolean isSpied();

    /** Sets or removes a spy point on its predicate. */
    void spy(boolean on);

    /** Whether it might come to read the keyboard. */
    boolean mayRead();
  }

  /**
   * Told of each port while tracing is on.
   *
   * @param leashed whether {@code leash/1} asks for a person's choice here
   */
  Action at(Port port, Activation goal, boolean leashed);

  /** Whether every query is traced from its start, whatever the program calls. */
  default boolean tracesAll() {
    return false;
  }
}
