package dev.tactic.prolog.memo;

import dev.tactic.prolog.errors.CallSite;
import dev.tactic.prolog.unification.Bindings;
import org.jspecify.annotations.Nullable;

/**
 * One answer of a remembered call, or its final failure, with all that the search for it left
 * behind. A call's outcomes form a chain, as far as some run has asked for them.
 */
final class Outcome {
  /** Null for the failure. */
  final @Nullable Answer answer;

  /** In the unit of {@link Bindings#work}. */
  final long work;

  /** How many variables the search made. */
  final long variables;

  /** The program's last call into the library during the search, if it made one. */
  final @Nullable CallSite site;

  final boolean leavesChoices;

  /** Null if the search called no {@code assert} or its kin. */
  NetChange @Nullable [] changes;

  /** Which of the call's {@link Reads} it read in order. */
  long readInOrder;

  /** Null until it is known. */
  @Nullable Outcome next;

  Outcome(
      @Nullable Answer answer,
      long work,
      long variables,
      @Nullable CallSite site,
      boolean leavesChoices) {
    this.answer = answer;
    this.work = work;
    this.variables = variables;
    this.site = site;
    this.leavesChoices = leavesChoices;
  }

  long bytes() {
    long bytes = 64 + (answer == null ? 0 : answer.bytes);
    for (int i = 0; changes != null && i < changes.length; i++) {
      bytes += changes[i].bytes();
    }
    return bytes;
  }
}
