package dev.tactic.players.explain;

import dev.tactic.agent.Logic;
import dev.tactic.players.seats.ScratchEngine;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Looks for the recursion behind a move that ended at a limit. The move is made again with every
 * predicate wrapped in a clause that keeps the stack of calls, until that is very deep.
 */
public final class EndlessRecursion {
  private static final int DEEPEST = 1_000;
  private static final long INFERENCES = 1_000_000;

  /** The innermost calls may be those of helpers, outside the cycle. */
  private static final int SKIPPED = 50;

  private static final Term KEY = Term.atom("$calls");
  private static final Term OUTER = Term.variable("Outer");
  private static final Term CALLS = Term.variable("Calls");

  private EndlessRecursion() {}

  /** A sentence with the call that repeats, or null if the calls do not go deep. */
  public static @Nullable String find(ProgramProbe probe) {
    probe.ownRules().forEach((predicate, rules) -> wrap(probe, predicate, rules));
    probe.replace(new Indicator("$enter", 2), List.of(enter()));
    Term start = Term.of("b_setval", KEY, Term.of("-", Term.integer(0), Term.NIL));
    Term move = Logic.and(List.of(start, Term.of("once", probe.entry()), Term.atom("fail")));
    ScratchEngine.Trial trial =
        probe.solve(
            List.of(Term.of("catch", move, Term.of("$deep", CALLS), Term.atom("true"))),
            INFERENCES);
    if (!trial.succeeded()
        || !(trial.bindings().get("Calls") instanceof Term.Items stack)
        || stack.items().size() < DEEPEST) {
      return null;
    }
    return describe(stack.items().subList(SKIPPED, DEEPEST), probe);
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

  private static void wrap(ProgramProbe probe, Indicator predicate, List<Rule> rules) {
    if (rules.stream().allMatch(Rule::isFact)) {
      return;
    }
    String inner = "$wrapped " + predicate.name();
    List<Rule> renamed = new ArrayList<>();
    for (Rule rule : rules) {
      Term head = Term.of(inner, rule.head().args().toArray(new Term[0]));
      renamed.add(new Rule(head, rule.body(), rule.location()));
    }
    Term[] arguments = new Term[predicate.arity()];
    Arrays.setAll(arguments, index -> Term.variable("A" + index));
    Term call = Term.of(predicate.name(), arguments);
    List<Term> body =
        List.of(
            Term.of("$enter", call, OUTER),
            Term.of(inner, arguments),
            Term.of("b_setval", KEY, OUTER));
    probe.replace(new Indicator(inner, predicate.arity()), renamed);
    probe.replace(predicate, List.of(new Rule(call, Logic.and(body), null)));
  }

  /** {@code '$enter'(+Goal, -Outer)} pushes a copy of the goal, and throws a stack that is full. */
  private static Rule enter() {
    Term goal = Term.variable("Goal");
    Term depth = Term.variable("Depth");
    Term deeper = Term.variable("Deeper");
    Term stack = new Term.Items(List.of(Term.variable("Copy")), CALLS);
    Term full =
        Term.of(
            "->",
            Term.of(">", deeper, Term.integer(DEEPEST)),
            Term.of("throw", Term.of("$deep", stack)));
    List<Term> body =
        List.of(
            Term.of("b_getval", KEY, OUTER),
            Term.of("=", OUTER, Term.of("-", depth, CALLS)),
            Term.of("copy_term", goal, Term.variable("Copy")),
            Term.of("is", deeper, Term.of("+", depth, Term.integer(1))),
            Term.of(";", full, Term.of("b_setval", KEY, Term.of("-", deeper, stack))));
    return new Rule(Term.of("$enter", goal, OUTER), Logic.and(body), null);
  }
}
