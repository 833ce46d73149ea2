package dev.tactic.prolog.memo;

import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.database.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What one engine remembers, for another that is a copy of the same program with a few predicates
 * changed. Only calls that read no dynamic predicate are lent. Neither engine may run on another
 * thread meanwhile.
 *
 * @param isAlike whether a predicate, and all that it calls, is the same in both
 */
public record Loan(CallMemo lender, java.util.function.Predicate<Indicator> isAlike) {
  @Nullable Outcome find(MemoCall call) {
    Predicate own = call.payoff.predicate;
    Predicate theirs = lender.machine.database.user.find(own.name, own.arity);
    if (theirs == null
        || own.module != call.machine.database.user
        || !isAlike.test(own.indicator())) {
      return null;
    }
    return copy(lender.pureOutcome(theirs, call.args, call.mode));
  }

  /** Each engine adds to its own chain. */
  private static @Nullable Outcome copy(@Nullable Outcome lent) {
    if (lent == null) {
      return null;
    }
    Outcome own =
        new Outcome(lent.answer, lent.work, lent.variables, lent.site, lent.leavesChoices);
    own.next = copy(lent.next);
    return own;
  }
}
