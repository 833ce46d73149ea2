package dev.tactic.players.model;

import dev.tactic.prolog.Definition;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A place where a program keeps state: a dynamic predicate, or a global variable.
 *
 * @param qualifier nothing, or the predicate's module and a colon
 */
public record Store(Indicator name, boolean isGlobal, String qualifier) {
  /** More facts than this are a cache, which a program can fill again. */
  private static final int MOST_FACTS = 64;

  /** A fact of this predicate. */
  public String fact(List<Term> args) {
    return qualifier + Quote.argument(new Term.Compound(name.name(), args));
  }

  /** Goals that make this the only value, of a global variable or a predicate of one argument. */
  public List<String> set(Term value) {
    return isGlobal
        ? List.of(Quote.argument(Term.of("nb_setval", Term.atom(name.name()), value)))
        : List.of(
            "retractall(" + fact(List.of(Term.variable("_"))) + ")",
            "assertz(" + fact(List.of(value)) + ")");
  }

  public String get(Term value) {
    return isGlobal
        ? Quote.argument(Term.of("nb_getval", Term.atom(name.name()), value))
        : "once(" + fact(List.of(value)) + ")";
  }

  @Override
  public String toString() {
    return isGlobal ? "the global variable " + name.name() : name.toString();
  }

  /**
   * Goals that give it what it holds in an engine. A global variable that has no value gets none.
   */
  public List<String> restoring(Engine engine) {
    if (isGlobal) {
      Term value = Term.variable("Value");
      Term read =
          Term.of(
              "catch",
              Term.of("nb_getval", Term.atom(name.name()), value),
              Term.variable("_"),
              Term.atom("fail"));
      return engine.once(read).map(solution -> set(solution.get("Value"))).orElse(List.of());
    }
    Definition definition = engine.definition(name);
    if (!definition.dynamic()
        || !definition.rules().stream().allMatch(Rule::isFact)
        || definition.rules().size() > MOST_FACTS) {
      return List.of();
    }
    List<String> goals =
        new ArrayList<>(
            List.of(
                "retractall("
                    + qualifier
                    + Quote.argument(
                        Term.of(
                            name.name(),
                            Collections.nCopies(name.arity(), Term.variable("_"))
                                .toArray(new Term[0])))
                    + ")"));
    definition
        .rules()
        .forEach(rule -> goals.add("assertz(" + qualifier + Quote.argument(rule.head()) + ")"));
    return goals;
  }
}
