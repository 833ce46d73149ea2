package dev.tactic.agent;

import dev.tactic.prolog.Term;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a plan's Java code can read and do. A reader throws {@link IllegalArgumentException}, and so
 * fails the plan, where the variable is unbound or holds another type.
 */
public final class Scope {
  private final Mind mind;
  private final Map<String, Term> bindings = new LinkedHashMap<>();
  private final @Nullable RuntimeException failure;

  /** The term of the plan's event, as far as it is bound. */
  private Term event;

  Scope(Mind mind, Term event, Map<String, Term> solution, @Nullable RuntimeException failure) {
    this.mind = mind;
    this.event = event;
    this.failure = failure;
    learn(solution);
  }

  /** The term with the plan's bindings filled in. */
  public Term value(Term term) {
    return Terms.substitute(term, bindings);
  }

  public int integer(Term.Variable variable) {
    if (value(variable) instanceof Term.Int number && number.value() == (int) number.value()) {
      return (int) number.value();
    }
    throw mismatch(variable, "an int");
  }

  /** An integer or a float. */
  public double real(Term.Variable variable) {
    Term value = value(variable);
    if (value instanceof Term.Real number) {
      return number.value();
    }
    if (value instanceof Term.Int number) {
      return (double) number.value();
    }
    throw mismatch(variable, "a number");
  }

  /** An atom's name, or a string. */
  public String text(Term.Variable variable) {
    Term value = value(variable);
    if (value instanceof Term.Atom atom) {
      return atom.name();
    }
    if (value instanceof Term.Text text) {
      return text.value();
    }
    throw mismatch(variable, "an atom or a string");
  }

  public List<Term> items(Term.Variable variable) {
    Term value = value(variable);
    if (value instanceof Term.Items list && list.tail().equals(Term.NIL)) {
      return list.items();
    }
    if (value.equals(Term.NIL)) {
      return List.of();
    }
    throw mismatch(variable, "a list");
  }

  /** In a plan that handles a failure, its cause. */
  public Optional<RuntimeException> failure() {
    return Optional.ofNullable(failure);
  }

  /**
   * Whether a goal follows from the beliefs, with the bindings filled in. Its first solution binds
   * its other variables for the rest of the plan.
   */
  public boolean test(Term goal) {
    Optional<Map<String, Term>> solution = mind.beliefBase().solve(value(goal));
    solution.ifPresent(this::learn);
    return solution.isPresent();
  }

  /** Every answer to a goal, with the bindings filled in. It binds nothing. */
  public List<Map<String, Term>> query(Term goal) {
    return mind.query(value(goal));
  }

  /** Adds a fact, with the bindings filled in. If it is new, that is an event. */
  public void believe(Term fact) {
    mind.beliefBase().add(value(fact)).forEach(mind::raise);
  }

  /** Removes the facts that match, with the bindings filled in. Each is an event. */
  public void forget(Term pattern) {
    mind.beliefBase().remove(value(pattern)).forEach(mind::raise);
  }

  /** Makes this the only fact of its predicate, as AgentSpeak's {@code -+} does. */
  public void replace(Term fact) {
    replace(Terms.mostGeneral(Terms.indicator(value(fact))), fact);
  }

  /** Puts a fact in the place of those that match the pattern. Only a change is an event. */
  public void replace(Term pattern, Term fact) {
    mind.beliefBase().replace(value(pattern), value(fact)).forEach(mind::raise);
  }

  /** Adopts a goal as a new intention, and does not wait for it. */
  public void adopt(Term goal) {
    mind.adopt(value(goal));
  }

  /**
   * Drops each intention that pursues a goal that matches, and returns whether there was any. If
   * this plan's is one of them, the present step is its last.
   */
  public boolean drop(Term goal) {
    return mind.drop(new Trigger(Trigger.Kind.GOAL_ADOPTED, value(goal)));
  }

  /** Puts a line in the trace. */
  public void say(String text) {
    mind.say(text);
  }

  /** Puts a line in the trace, joined from its parts. A term shows with the bindings filled in. */
  public void say(Object... parts) {
    StringBuilder line = new StringBuilder();
    for (Object part : parts) {
      Object shown = part instanceof Term term ? value(term) : part;
      if (shown instanceof Term.Atom atom) {
        line.append(atom.name());
      } else {
        line.append(shown instanceof Term.Text text ? text.value() : shown);
      }
    }
    mind.say(line.toString());
  }

  Term event() {
    return event;
  }

  Map<String, Term> bindings() {
    return new LinkedHashMap<>(bindings);
  }

  /** Takes in what a guard, a test or a sub-goal bound. */
  void learn(Map<String, Term> solution) {
    event = Terms.substitute(event, solution);
    bindings.replaceAll((name, value) -> Terms.substitute(value, solution));
    solution.forEach(
        (name, value) -> {
          if (!FreshVariables.isFresh(name)) {
            bindings.putIfAbsent(name, value);
          }
        });
  }

  private IllegalArgumentException mismatch(Term.Variable variable, String type) {
    Term value = value(variable);
    String found = value instanceof Term.Variable ? "unbound" : value.toString();
    return new IllegalArgumentException(variable.name() + " is " + found + ", not " + type);
  }
}
