package dev.tactic.prolog.builtins.loading;

import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.errors.Errors;
import java.util.ArrayDeque;
import java.util.function.Predicate;

/** Conditional compilation: {@code :- if}, {@code elif}, {@code else} and {@code endif}. */
final class ConditionalCompilation {
  private enum Branch {
    ACTIVE,
    WAITING,
    DONE
  }

  private final ArrayDeque<Branch> open = new ArrayDeque<>();

  boolean isActive() {
    return open.isEmpty() || open.peek() == Branch.ACTIVE;
  }

  /** False if the directive is none of the four. */
  boolean follow(HeapTerm directive, Predicate<HeapTerm> holds) {
    if (directive instanceof Struct test && test.is("if", 1)) {
      open.push(isActive() ? Branch.WAITING : Branch.DONE);
      next(test.arg(0), holds);
    } else if (directive instanceof Struct test && test.is("elif", 1)) {
      next(test.arg(0), holds);
    } else if (Atom.of("else").equals(directive)) {
      next(Atom.TRUE, holds);
    } else if (Atom.of("endif").equals(directive)) {
      close();
    } else {
      return false;
    }
    return true;
  }

  private void next(HeapTerm condition, Predicate<HeapTerm> holds) {
    open.push(close() == Branch.WAITING ? Branch.WAITING : Branch.DONE);
    if (open.peek() == Branch.WAITING && holds.test(condition)) {
      open.pop();
      open.push(Branch.ACTIVE);
    }
  }

  private Branch close() {
    if (open.isEmpty()) {
      throw Errors.existence("directive", Errors.indicator("if", 1));
    }
    return open.pop();
  }
}
