package dev.tactic.agent;

import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/**
 * An agent as it was designed: its first beliefs and goals, and its plan library. It is immutable,
 * and each {@link #start} gives it a {@link Mind} of its own.
 */
public final class Agent {
  private final String name;
  private final List<Rule> beliefs;
  private final List<Indicator> expected;
  private final List<Term> goals;
  private final Map<Indicator, String> fixed;
  private final PlanLibrary plans;

  private Agent(Builder builder) {
    name = builder.name;
    beliefs = List.copyOf(builder.beliefs);
    expected = List.copyOf(builder.expected);
    goals = List.copyOf(builder.goals);
    fixed = Map.copyOf(builder.fixed);
    plans = new PlanLibrary(List.copyOf(builder.plans), Map.copyOf(builder.selectors));
  }

  public static Builder named(String name) {
    return new Builder(name);
  }

  public String name() {
    return name;
  }

  /** The facts and rules that it starts with, in order. */
  public List<Rule> beliefs() {
    return beliefs;
  }

  /** The plan library, in order of priority. */
  public List<Plan> plans() {
    return plans.plans();
  }

  /**
   * Starts the agent on an engine of its own, whose random draws are the same in every run.
   *
   * @param clock the time in milliseconds, from any origin
   * @param trace told of all that the agent does
   */
  public Mind start(LongSupplier clock, Consumer<TraceEvent> trace) {
    return start(Engine.create(new ClosedHost(clock)), clock, trace);
  }

  /** Starts the agent on this engine, whose program and libraries its guards can call. */
  public Mind start(Engine engine, LongSupplier clock, Consumer<TraceEvent> trace) {
    Mind mind = new Mind(new BeliefBase(engine, expected, beliefs, fixed), plans, clock, trace);
    goals.forEach(mind::adopt);
    return mind;
  }

  /** Collects an agent's parts, in order. */
  public static final class Builder {
    private final String name;
    private final List<Rule> beliefs = new ArrayList<>();
    private final Set<Indicator> expected = new LinkedHashSet<>();
    private final List<Term> goals = new ArrayList<>();
    private final List<Plan> plans = new ArrayList<>();
    private final Map<Indicator, String> fixed = new HashMap<>();
    private final Map<Indicator, PlanSelector> selectors = new HashMap<>();

    private Builder(String name) {
      this.name = name;
    }

    public Builder believes(Rule rule) {
      beliefs.add(rule);
      return this;
    }

    public Builder believes(Term fact) {
      return believes(Logic.rule(fact));
    }

    /** Adds facts and rules in Prolog text. */
    public Builder believes(String clauses) {
      beliefs.addAll(Logic.clauses(clauses));
      return this;
    }

    /**
     * Forbids plans to change a predicate.
     *
     * @param reason what the error says of the predicate, such as {@code "is the map"}
     */
    public Builder fixes(Indicator predicate, String reason) {
      fixed.put(predicate, reason);
      return this;
    }

    /**
     * Declares a predicate whose facts come later, perceived or believed. Until then a guard that
     * asks for it fails, where an undeclared one is an error that shows a misspelling.
     */
    public Builder expects(String predicate, int arity) {
      expected.add(new Indicator(predicate, arity));
      return this;
    }

    /** A goal to adopt at the start. */
    public Builder wants(Term goal) {
      goals.add(Terms.requireCallable(goal));
      return this;
    }

    /** Adds a plan, which yields to those added before it. */
    public Builder plan(Plan plan) {
      plans.add(plan);
      return this;
    }

    /** Has the plan for this goal, with any arguments, selected by other means than the guards. */
    public Builder selects(Term goal, PlanSelector selector) {
      selectors.put(Terms.indicator(goal), selector);
      return this;
    }

    public Agent build() {
      return new Agent(this);
    }
  }
}
