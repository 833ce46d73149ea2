package dev.tactic.players.explain;

import dev.tactic.players.Clue;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Term;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Finds a clause that was copied and then not changed as it should have been. */
public final class RepeatedClauses {
  private RepeatedClauses() {}

  /** The first clause that is an earlier one over again, but for the names of its variables. */
  public static Optional<Clue> first(ProgramProbe probe) {
    Map<Term, Location> seen = new HashMap<>();
    for (Map.Entry<Indicator, List<Rule>> predicate : probe.ownRules().entrySet()) {
      for (Rule rule : predicate.getValue()) {
        Location earlier =
            rule.location() == null ? null : seen.putIfAbsent(numbered(rule), rule.location());
        if (earlier != null) {
          String repeats =
              "This clause of " + predicate.getKey() + " repeats the one on line " + earlier.line();
          return Optional.of(
              new Clue(repeats + ": one of them may be meant to differ.", rule.location()));
        }
      }
    }
    return Optional.empty();
  }

  /** The clause with its variables named in the order in which they appear. */
  public static Term numbered(Rule rule) {
    Map<String, Term> names = new HashMap<>();
    return Term.of(":-", rule.head(), rule.body())
        .substitute(
            variable -> {
              names.putIfAbsent(variable.name(), Term.variable("V" + names.size()));
              return Objects.requireNonNull(names.get(variable.name()));
            });
  }
}
