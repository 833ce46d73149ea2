package dev.tactic.players.explain;

import dev.tactic.agent.Logic;
import dev.tactic.game.Position;
import dev.tactic.players.model.Store;
import dev.tactic.players.seats.ScratchEngine;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Records the calls that a program makes in a move, as a tree. Each predicate of interest is
 * wrapped in a clause that reports to Java, so the probe serves nothing else afterwards.
 */
final class CallLog {
  /** One call, and its first answer. */
  static final class Invocation {
    final Term goal;

    /** The program's stored facts as the call began. */
    final List<Term> facts;

    final @Nullable Invocation caller;
    final List<Invocation> callees = new ArrayList<>();

    /** Null if it failed, or was still running at the limit. */
    @Nullable Term answer;

    @Nullable Rule clause;

    Invocation(Term goal, List<Term> facts, @Nullable Invocation caller) {
      this.goal = goal;
      this.facts = facts;
      this.caller = caller;
    }
  }

  /**
   * One move.
   *
   * @param calls in the order in which they began. The first stands for the move itself
   * @param cell the move; 0 for none
   */
  record Recording(
      Position position, List<Invocation> calls, ScratchEngine.Trial trial, int cell) {}

  /** Reporting a call takes about as long as this many inferences. */
  private static final long COST_OF_A_REPORT = 40;

  private static final Term KEY = Term.atom("$caller");

  private final ProgramProbe probe;
  private final List<Indicator> stored;
  private final Map<Indicator, List<Rule>> program;
  private List<Invocation> calls = new ArrayList<>();

  /** Watches those of the program's own predicates that pass a test. */
  CallLog(ProgramProbe probe, Predicate<Indicator> watched) {
    this.probe = probe;
    program = probe.ownRules();
    stored =
        probe.model().read(program.keySet()).stream()
            .filter(store -> !store.isGlobal())
            .map(Store::name)
            .toList();
    probe.define(new Indicator("$called", 3), this::called);
    probe.define(new Indicator("$answered", 3), this::answered);
    program.forEach(
        (predicate, rules) -> {
          if (watched.test(predicate)) {
            wrap(predicate, rules);
          }
        });
  }

  Recording record(Position position, long inferences) {
    calls = new ArrayList<>(List.of(new Invocation(Term.atom("move"), List.of(), null)));
    ScratchEngine.Trial trial =
        probe.moveAfter(Term.of("b_setval", KEY, Term.integer(0)), position, inferences);
    return new Recording(position, calls, trial, trial.first().map(probe.call()::cell).orElse(0));
  }

  /** {@code '$called'(+Caller, +Goal, -Number)}. */
  private List<List<Term>> called(List<Term> args, LongConsumer charge) {
    charge.accept(COST_OF_A_REPORT);
    List<Term> facts = new ArrayList<>();
    stored.forEach(
        store -> probe.definition(store).rules().forEach(fact -> facts.add(fact.head())));
    charge.accept(facts.size());
    Invocation caller = calls.get(number(args.get(0)));
    Invocation call = new Invocation(args.get(1), facts, caller);
    caller.callees.add(call);
    calls.add(call);
    return List.of(List.of(args.get(0), args.get(1), Term.integer(calls.size() - 1L)));
  }

  /** {@code '$answered'(+Number, +Clause, +Goal)}. */
  private List<List<Term>> answered(List<Term> args, LongConsumer charge) {
    charge.accept(COST_OF_A_REPORT);
    Invocation call = calls.get(number(args.get(0)));
    if (call.answer == null) {
      call.answer = args.get(2);
      call.clause =
          Objects.requireNonNull(program.get(call.goal.indicator())).get(number(args.get(1)));
    }
    return List.of(args);
  }

  private static int number(Term term) {
    return (int) ((Term.Int) term).value();
  }

  /**
   * The clauses move to a predicate with one more argument, which tells the clause that answered.
   */
  private void wrap(Indicator predicate, List<Rule> rules) {
    String inner = "$wrapped " + predicate.name();
    List<Rule> renamed = new ArrayList<>();
    for (Rule rule : rules) {
      renamed.add(
          new Rule(
              extended(inner, rule.head(), Term.integer(renamed.size())),
              rule.body(),
              rule.location()));
    }
    Term[] arguments = new Term[predicate.arity()];
    Arrays.setAll(arguments, index -> Term.variable("A" + index));
    Term call = Term.of(predicate.name(), arguments);
    Term caller = Term.variable("Caller");
    Term number = Term.variable("Number");
    Term clause = Term.variable("Clause");
    Term body =
        Logic.and(
            Term.of("b_getval", KEY, caller),
            Term.of("$called", caller, call, number),
            Term.of("b_setval", KEY, number),
            extended(inner, call, clause),
            Term.of("b_setval", KEY, caller),
            Term.of("$answered", number, clause, call));
    probe.replace(new Indicator(inner, predicate.arity() + 1), renamed);
    probe.replace(predicate, List.of(new Rule(call, body, null)));
  }

  private static Term extended(String name, Term goal, Term last) {
    List<Term> arguments = new ArrayList<>(goal.args());
    arguments.add(last);
    return new Term.Compound(name, arguments);
  }
}
