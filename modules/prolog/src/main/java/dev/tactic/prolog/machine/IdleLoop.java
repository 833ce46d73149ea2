package dev.tactic.prolog.machine;

import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.database.ClauseEntry;
import java.util.List;

/**
 * The code of a predicate such as {@code hang(X) :- hang(X)}. Its rounds are counted and not run,
 * which matters where a game ends in such a loop, as a proof meets that thousands of times.
 */
final class IdleLoop extends PredicateCode {
  IdleLoop(ClauseEntry only) {
    super(only.predicate, new ClauseEntry[] {only});
  }

  /** Whether all that the clause does is to call its own predicate with the same arguments. */
  static boolean fits(ClauseEntry entry) {
    if (!(entry.body instanceof Instruction goal)
        || goal.operation != Instruction.CALL
        || goal.predicate != entry.predicate
        || goal.next != Instruction.PROCEEDING
        || entry.surcharge != 0) {
      return false;
    }
    List<TermPattern> head = ((InlineStep) entry.head).patterns();
    for (int i = 0; i < entry.predicate.arity; i++) {
      boolean takesAnything = head.get(i) == TermPattern.Anonymous.INSTANCE;
      if (!takesAnything || goal.args.get(i).reads != i) {
        return false;
      }
    }
    return true;
  }

  @Override
  public boolean run(CodeContext context, int depth, long candidates, HeapTerm[] args) {
    context.meter.fuel = Math.min(context.meter.fuel - 1, 0);
    Instruction again = CallLink.of(predicate).entering;
    return context.leave(again, args, context.takeHole(), context.machine.choice);
  }
}
