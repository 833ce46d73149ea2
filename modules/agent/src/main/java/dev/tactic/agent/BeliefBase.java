package dev.tactic.agent;

import static dev.tactic.agent.Logic.TRUE;
import static dev.tactic.agent.Logic.atom;
import static dev.tactic.agent.Logic.number;
import static dev.tactic.agent.Logic.term;

import dev.tactic.prolog.Definition;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Query;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Snapshot;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * What an agent holds true, in a Prolog database. A predicate is either perceived or the agent's
 * own. Each change answers with the events that it causes.
 */
final class BeliefBase {
  /** All of it, at one moment. */
  record State(Snapshot database, Set<Indicator> own, Map<Indicator, List<Term>> percepts) {}

  /** A goal with endless answers must not fill the heap. */
  private static final int MOST_ANSWERS = 100_000;

  final FreshVariables fresh = new FreshVariables();

  private final Engine engine;
  private final Map<Indicator, String> fixed;
  private Set<Indicator> own = new LinkedHashSet<>();

  /** The latest facts of each predicate that has ever been perceived. It is never changed. */
  private Map<Indicator, List<Term>> percepts = Map.of();

  /**
   * Sets up the first beliefs.
   *
   * @param fixed the predicates that no plan may change, each with the reason
   */
  BeliefBase(
      Engine engine, List<Indicator> expected, List<Rule> rules, Map<Indicator, String> fixed) {
    this.engine = engine;
    this.fixed = fixed;
    for (Indicator predicate : expected) {
      declare(predicate);
    }
    for (Rule rule : rules) {
      Indicator predicate = Terms.indicator(rule.head());
      if (own.add(predicate)
          && engine.definition(predicate).origin() == Definition.Origin.PROVIDED) {
        // As in a loaded file, its own definition replaces a default and does not extend it.
        engine.supply(predicate, List.of());
      }
      engine.add(rule);
    }
  }

  Optional<Map<String, Term>> solve(Term goal) {
    return engine.once(goal).map(solution -> fresh.answer(solution.bindings()));
  }

  List<Map<String, Term>> solveAll(Term goal) {
    List<Map<String, Term>> answers = new ArrayList<>();
    try (Query query = engine.query(goal)) {
      for (var next = query.next(); next.isPresent(); next = query.next()) {
        if (answers.size() == MOST_ANSWERS) {
          throw new IllegalArgumentException(goal + " has more than 100,000 answers");
        }
        answers.add(fresh.answer(next.get().bindings()));
      }
    }
    return answers;
  }

  boolean unify(Term pattern, Term term) {
    return solve(Logic.equal(pattern, fresh.copy(term))).isPresent();
  }

  /** The facts that it perceives, and then its own. */
  List<Term> facts() {
    List<Term> facts = new ArrayList<>();
    percepts.values().forEach(facts::addAll);
    for (Indicator predicate : own) {
      for (Rule rule : engine.definition(predicate).rules()) {
        if (rule.body().equals(TRUE)) {
          facts.add(rule.head());
        }
      }
    }
    return facts;
  }

  /** Removals come first. Facts stand in the order given, whatever was perceived before. */
  List<Trigger> perceive(List<? extends Term> facts) {
    Set<Term> now = new LinkedHashSet<>(facts);
    Map<Indicator, List<Term>> grouped = group(now);
    Set<Term> before = new LinkedHashSet<>();
    percepts.values().forEach(before::addAll);
    grouped.forEach(
        (predicate, itsFacts) -> {
          if (!itsFacts.equals(percepts.get(predicate))) {
            engine.supply(predicate, itsFacts);
          }
        });
    percepts = grouped;
    List<Trigger> changes = missing(before, now, Trigger.Kind.BELIEF_REMOVED);
    changes.addAll(missing(now, before, Trigger.Kind.BELIEF_ADDED));
    return changes;
  }

  List<Trigger> add(Term fact) {
    own.add(requireOwn(Terms.requireFact(fact)));
    if (hasClauses(fact) && engine.once(term("clause", fact, TRUE)).isPresent()) {
      return List.of();
    }
    engine.add(Rule.fact(fact));
    return List.of(new Trigger(Trigger.Kind.BELIEF_ADDED, fact));
  }

  /** Removes every fact that unifies with the pattern. */
  List<Trigger> remove(Term pattern) {
    requireOwn(pattern);
    List<Trigger> changes = new ArrayList<>();
    if (hasClauses(pattern)) {
      Term.Variable fact = Term.variable("Fact");
      Term retract = Logic.and(Logic.equal(fact, fresh.copy(pattern)), term("retract", fact));
      for (var gone = engine.once(retract); gone.isPresent(); gone = engine.once(retract)) {
        changes.add(new Trigger(Trigger.Kind.BELIEF_REMOVED, gone.get().get(fact.name())));
      }
    }
    return changes;
  }

  /** Removes the facts that unify with the pattern, and adds one. Only a change is an event. */
  List<Trigger> replace(Term pattern, Term fact) {
    requireOwn(Terms.requireFact(fact));
    List<Trigger> changes = new ArrayList<>(remove(pattern));
    boolean stays = changes.remove(new Trigger(Trigger.Kind.BELIEF_REMOVED, fact));
    List<Trigger> added = add(fact);
    changes.addAll(stays ? List.of() : added);
    return changes;
  }

  State state() {
    return new State(engine.snapshot(), new LinkedHashSet<>(own), percepts);
  }

  void restore(State state) {
    engine.restore(state.database());
    own = new LinkedHashSet<>(state.own());
    // A snapshot leaves perceived facts out.
    Map<Indicator, List<Term>> earlier = new LinkedHashMap<>(state.percepts());
    percepts.keySet().forEach(predicate -> earlier.putIfAbsent(predicate, List.of()));
    earlier.forEach(engine::supply);
    percepts = earlier;
  }

  private void declare(Indicator predicate) {
    if (engine.definition(predicate).origin() == Definition.Origin.LIBRARY) {
      // Prolog refuses to declare a built-in dynamic, but a belief hides it once it has had a fact.
      Term any = Terms.mostGeneral(predicate);
      engine.add(Rule.fact(any));
      engine.once(term("retract", any));
    } else {
      engine.once(term("dynamic", term("/", atom(predicate.name()), number(predicate.arity()))));
    }
  }

  /** False also for a library's predicate, such as {@code name/2}, until a belief hides it. */
  private boolean hasClauses(Term belief) {
    Term dynamic = term("predicate_property", fresh.copy(belief), atom("dynamic"));
    return engine.once(dynamic).isPresent()
        || !engine.definition(Terms.indicator(belief)).rules().isEmpty();
  }

  private Map<Indicator, List<Term>> group(Set<Term> facts) {
    Map<Indicator, List<Term>> grouped = new LinkedHashMap<>();
    percepts.keySet().forEach(predicate -> grouped.put(predicate, new ArrayList<>()));
    for (Term fact : facts) {
      Indicator predicate = Terms.indicator(Terms.requireFact(fact));
      if (own.contains(predicate)) {
        throw new IllegalArgumentException(
            predicate + " is the agent's own belief, so it cannot be perceived");
      }
      grouped.computeIfAbsent(predicate, first -> new ArrayList<>()).add(fact);
    }
    return grouped;
  }

  private Indicator requireOwn(Term belief) {
    Indicator predicate = Terms.indicator(belief);
    String reason = percepts.containsKey(predicate) ? "is perceived" : fixed.get(predicate);
    if (reason != null) {
      throw new IllegalArgumentException(predicate + " " + reason + ", so no plan can change it");
    }
    return predicate;
  }

  private static List<Trigger> missing(Set<Term> facts, Set<Term> from, Trigger.Kind kind) {
    List<Trigger> events = new ArrayList<>();
    for (Term fact : facts) {
      if (!from.contains(fact)) {
        events.add(new Trigger(kind, fact));
      }
    }
    return events;
  }
}
