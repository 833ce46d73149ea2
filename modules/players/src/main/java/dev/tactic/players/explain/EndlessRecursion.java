package dev.tactic.players.explain;

import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Looks for the recursion behind a move that ended at a limit. The move is made again under a
 * {@link CallLog}, whose last call then has the whole stack above it.
 */
public final class EndlessRecursion {
  private static final int DEEPEST = 1_000;

  private static final long INFERENCES = 2_000_000;

  /** The innermost calls may be those of helpers, outside the cycle. */
  private static final int SKIPPED = 50;

  private EndlessRecursion() {}

  /** A sentence with the call that repeats, or null if the calls do not go deep. */
  public static @Nullable String find(ProgramProbe probe) {
    CallLog log =
        new CallLog(probe, own -> !probe.model().rules(own).stream().allMatch(Rule::isFact));

    List<Term> stack = new ArrayList<>();
    // A call's arguments may grow with the depth, so the move runs no further than it must.
    for (long limit = INFERENCES / 16; limit <= INFERENCES && stack.size() <= DEEPEST; limit *= 4) {
      List<CallLog.Invocation> calls = log.record(probe.position(), limit).calls();
      stack.clear();
      for (CallLog.Invocation call = calls.get(calls.size() - 1);
          call != null;
          call = call.caller) {
        stack.add(call.goal);
      }
    }
    return stack.size() <= DEEPEST
        ? null
        : describe(stack.subList(stack.size() - 1 - DEEPEST + SKIPPED, stack.size() - 1), probe);
  }

  /** Takes the calls from the innermost outwards. */
  private static @Nullable String describe(List<Term> calls, ProgramProbe probe) {
    List<Term> plain = new ArrayList<>();
    calls.forEach(call -> plain.add(call.substitute(variable -> Term.variable("_"))));
    GoalText text = new GoalText(probe.position().board());
    int period = plain.subList(1, plain.size()).indexOf(plain.get(0)) + 1;
    // A program that changes its facts may be counting in them.
    if (period > 0 && probe.leftNoTrace()) {
      String through = period == 1 ? "" : ", by way of `" + text.of(plain.get(period - 1)) + "`,";
      return "endless recursion: `"
          + text.of(plain.get(0))
          + "` calls itself"
          + through
          + " with the same arguments";
    }
    Indicator predicate = plain.get(0).indicator();
    List<Term> own = plain.stream().filter(call -> call.indicator().equals(predicate)).toList();
    if (own.size() < 2) {
      return null;
    }
    return (predicate + " calls itself ever deeper, as in `" + text.of(own.get(own.size() - 1)))
        + ("` and then `" + text.of(own.get(own.size() - 2)) + "`: the recursion may be endless");
  }
}
