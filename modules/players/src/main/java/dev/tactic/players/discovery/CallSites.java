package dev.tactic.players.discovery;

import static dev.tactic.players.conventions.ClauseTerms.arguments;
import static dev.tactic.players.conventions.ClauseTerms.indicator;
import static dev.tactic.players.conventions.ClauseTerms.variables;

import dev.tactic.players.conventions.ClauseTerms;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How a program calls its own predicates, which is the best guide to how they should be called. */
final class CallSites {
  /** One call: the goal at this index among those of a clause. */
  record Site(Indicator caller, Rule rule, List<Goals.Goal> goals, int index) {
    Goals.Goal goal() {
      return goals.get(index);
    }

    Term argument(int position) {
      return arguments(goal().term()).get(position);
    }

    /** The first goal before this one that names the variable. */
    @Nullable Term earlierUse(Term.Variable variable) {
      for (Goals.Goal earlier : goals.subList(0, index)) {
        if (variables(earlier.term()).contains(variable.name())) {
          return earlier.term();
        }
      }
      return null;
    }
  }

  private record Argument(Indicator predicate, int position) {}

  private static final Set<String> COMPARISONS = ProgramOutline.words("< > =< >= =:= =\\=");

  private final ProgramOutline outline;
  private final Map<Indicator, List<Site>> sites = new HashMap<>();

  CallSites(ProgramOutline outline) {
    this.outline = outline;
    for (Indicator caller : outline.predicates()) {
      for (Rule rule : outline.rules(caller)) {
        List<Goals.Goal> goals = Goals.of(rule);
        for (int index = 0; index < goals.size(); index++) {
          sites
              .computeIfAbsent(indicator(goals.get(index).term()), absent -> new ArrayList<>())
              .add(new Site(caller, rule, goals, index));
        }
      }
    }
  }

  /** The calls of a predicate that are no part of its own recursion. */
  List<Site> outside(Indicator predicate) {
    return sites.getOrDefault(predicate, List.of()).stream()
        .filter(site -> !outline.reach(predicate).contains(site.caller()))
        .toList();
  }

  /** The constants that the program passes here, or none if it may pass anything else. */
  Set<Term> constants(Indicator predicate, int position) {
    Set<Term> values = new LinkedHashSet<>();
    Set<Argument> seen = new HashSet<>();
    return outside(predicate).stream().allMatch(site -> trace(site, position, values, seen))
        ? values
        : Set.of();
  }

  private boolean trace(Site site, int position, Set<Term> values, Set<Argument> seen) {
    Term passed = site.argument(position);
    if (!(passed instanceof Term.Variable variable)) {
      return isSetting(passed) && (values.add(passed) || values.contains(passed));
    }
    int inHead = variable.name().equals("_") ? -1 : arguments(site.rule().head()).indexOf(variable);
    if (inHead >= 0) {
      List<Site> callers = sites.getOrDefault(site.caller(), List.of());
      return !seen.add(new Argument(site.caller(), inHead))
          || (!outside(site.caller()).isEmpty()
              && callers.stream().allMatch(caller -> trace(caller, inHead, values, seen)));
    }
    Term source = site.earlierUse(variable);
    List<Term> given = source == null ? List.of() : settings(source);
    values.addAll(given);
    return !given.isEmpty();
  }

  /** What a goal such as {@code Depth = 4} or {@code max_depth(Depth)} gives its variable. */
  private List<Term> settings(Term goal) {
    Indicator called = indicator(goal);
    List<Term> given = new ArrayList<>();
    if (Set.of("=/2", "is/2").contains(called.toString())) {
      given.add(arguments(goal).get(1));
    } else if (called.arity() == 1
        && outline.written(outline.predicates()).stream().noneMatch(s -> s.name().equals(called))) {
      for (Rule rule : outline.rules(called)) {
        given.add(ClauseTerms.isFact(rule) ? arguments(rule.head()).get(0) : Term.NIL);
      }
    }
    return given.stream().allMatch(CallSites::isSetting) ? given : List.of();
  }

  /** A number, a word or an expression such as {@code -inf}; no board. */
  private static boolean isSetting(Term term) {
    List<Term> parts = Goals.subterms(term);
    return parts.size() <= 3
        && parts.stream().noneMatch(part -> part instanceof Term.Variable || part.equals(Term.NIL));
  }

  /** Whether every call leaves this argument for the predicate to fill. */
  boolean isOutput(Indicator predicate, int position) {
    List<Site> calls = outside(predicate);
    return !calls.isEmpty()
        && calls.stream()
            .allMatch(
                site ->
                    site.argument(position) instanceof Term.Variable variable
                        && site.earlierUse(variable) == null
                        && !variables(site.rule().head()).contains(variable.name()));
  }

  /** Whether every call passes something that an earlier goal has named. */
  boolean isGiven(Indicator predicate, int position) {
    List<Site> calls = outside(predicate);
    return !calls.isEmpty()
        && calls.stream()
            .allMatch(
                site ->
                    site.argument(position) instanceof Term.Variable variable
                        && site.earlierUse(variable) != null);
  }

  /** Whether some clause computes with this argument before anything could bind it. */
  boolean isComputedWith(Indicator predicate, int position) {
    return isComputedWith(new Argument(predicate, position), new HashSet<>());
  }

  private boolean isComputedWith(Argument argument, Set<Argument> seen) {
    if (!seen.add(argument)) {
      return false;
    }
    for (Rule rule : outline.rules(argument.predicate())) {
      List<Term> head = arguments(rule.head());
      Term parameter = head.get(argument.position());
      List<Goals.Goal> goals = Goals.of(rule);
      Term use =
          parameter instanceof Term.Variable variable
                  && head.indexOf(variable) == head.lastIndexOf(variable)
              ? new Site(argument.predicate(), rule, goals, goals.size()).earlierUse(variable)
              : null;
      if (use != null) {
        Indicator called = indicator(use);
        int at = arguments(use).indexOf(parameter);
        if (COMPARISONS.contains(called.name())
            || (called.name().equals("is") && at != 0)
            || (at >= 0 && isComputedWith(new Argument(called, at), seen))) {
          return true;
        }
      }
    }
    return false;
  }

  /** The author's name for an argument, or an empty text. */
  String name(Indicator predicate, int position) {
    for (Rule rule : outline.rules(predicate)) {
      if (arguments(rule.head()).get(position) instanceof Term.Variable variable
          && !variable.name().startsWith("_")) {
        return variable.name();
      }
    }
    return "";
  }
}
