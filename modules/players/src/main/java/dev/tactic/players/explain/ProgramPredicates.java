package dev.tactic.players.explain;

import dev.tactic.players.conventions.ClauseTerms;
import dev.tactic.prolog.Definition;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Solution;
import dev.tactic.prolog.Term;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Which predicates a program's text mentions. A name that only looks like a goal counts too. */
public final class ProgramPredicates {
  /** As many as {@code maplist/4} and {@code foldl/4} add to a goal. */
  private static final int MOST_EXTRA_ARGUMENTS = 3;

  private static final int MOST_PREDICATES = 300;

  private ProgramPredicates() {}

  /** The predicates that the entry can reach, and that are written in the program's files. */
  public static Map<Indicator, List<Rule>> ownRules(ProgramProbe probe) {
    Map<Indicator, List<Rule>> own = new LinkedHashMap<>();
    for (Indicator predicate : reachable(probe)) {
      Definition definition = probe.definition(predicate);
      if (isWritten(definition)) {
        own.put(predicate, definition.rules());
      }
    }
    return own;
  }

  /** Every predicate that is written in the program's files, whether it is called or not. */
  public static List<Indicator> written(ProgramProbe probe) {
    Term each = Term.of("/", Term.variable("Name"), Term.variable("Arity"));
    List<Indicator> predicates = new ArrayList<>();
    for (Solution found :
        probe
            .solve(List.of(Term.of("current_predicate", each)), MOST_PREDICATES, 100_000)
            .solutions()) {
      if (found.get("Name") instanceof Term.Atom name
          && found.get("Arity") instanceof Term.Int arity) {
        predicates.add(new Indicator(name.name(), (int) arity.value()));
      }
    }
    predicates.removeIf(predicate -> !isWritten(probe.definition(predicate)));
    predicates.sort(Comparator.comparing(Indicator::toString));
    return predicates;
  }

  private static boolean isWritten(Definition definition) {
    return definition.origin() == Definition.Origin.PROGRAM
        && definition.plain()
        && !definition.dynamic()
        && !definition.rules().isEmpty();
  }

  /** Whether a predicate can call itself. */
  public static boolean isRecursive(ProgramProbe probe, Indicator predicate) {
    return reachable(probe, predicate).stream()
        .flatMap(callee -> probe.definition(callee).rules().stream())
        .anyMatch(rule -> mentions(rule.body(), predicate));
  }

  private static boolean mentions(Term goal, Indicator predicate) {
    return ClauseTerms.indicator(goal).equals(predicate)
        || ClauseTerms.arguments(goal).stream().anyMatch(part -> mentions(part, predicate));
  }

  /** The nearest to the entry first. */
  static List<Indicator> reachable(ProgramProbe probe) {
    return reachable(probe, ClauseTerms.indicator(probe.entry()));
  }

  private static List<Indicator> reachable(ProgramProbe probe, Indicator start) {
    List<Indicator> found = new ArrayList<>(List.of(start));
    Set<Indicator> seen = new HashSet<>(found);
    for (int index = 0; index < found.size() && index < MOST_PREDICATES; index++) {
      for (Rule rule : probe.definition(found.get(index)).rules()) {
        for (Indicator named : mentioned(rule.body())) {
          if (seen.add(named) && !probe.definition(named).rules().isEmpty()) {
            found.add(named);
          }
        }
      }
    }
    return found;
  }

  private static List<Indicator> mentioned(Term body) {
    List<Indicator> named = new ArrayList<>();
    Deque<Term> rest = new ArrayDeque<>(List.of(body));
    while (!rest.isEmpty()) {
      Term term = rest.removeFirst();
      if (term instanceof Term.Compound || term instanceof Term.Atom) {
        Indicator goal = ClauseTerms.indicator(term);
        for (int extra = 0; extra <= MOST_EXTRA_ARGUMENTS; extra++) {
          named.add(new Indicator(goal.name(), goal.arity() + extra));
        }
        rest.addAll(ClauseTerms.arguments(term));
      }
    }
    return named;
  }
}
