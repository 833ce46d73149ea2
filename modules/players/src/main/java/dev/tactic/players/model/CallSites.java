package dev.tactic.players.model;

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
public final class CallSites {
  /** One call: the goal at this index among those of a clause. */
  public record Site(Indicator caller, Rule rule, List<Goals.Goal> goals, int index) {
    public Goals.Goal goal() {
      return goals.get(index);
    }

    public Term argument(int position) {
      return goal().term().args().get(position);
    }

    /** The first goal before this one that names the variable. */
    @Nullable Term earlierUse(Term.Variable variable) {
      for (Goals.Goal earlier : goals.subList(0, index)) {
        if (earlier.term().variables().contains(variable.name())) {
          return earlier.term();
        }
      }
      return null;
    }
  }

  private record Argument(Indicator predicate, int position) {}

  private final ProgramModel model;
  private final Map<Indicator, List<Site>> sites = new HashMap<>();

  CallSites(ProgramModel model) {
    this.model = model;
    for (Indicator caller : model.predicates()) {
      for (Rule rule : model.rules(caller)) {
        List<Goals.Goal> goals = Goals.of(rule);
        for (int index = 0; index < goals.size(); index++) {
          sites
              .computeIfAbsent(goals.get(index).term().indicator(), absent -> new ArrayList<>())
              .add(new Site(caller, rule, goals, index));
        }
      }
    }
  }

  /** The calls of a predicate that are no part of its own recursion. */
  public List<Site> outside(Indicator predicate) {
    return sites.getOrDefault(predicate, List.of()).stream()
        .filter(site -> !model.reach(predicate).contains(site.caller()))
        .toList();
  }

  /** The constants that the program passes here, or none if it may pass anything else. */
  public Set<Term> constants(Indicator predicate, int position) {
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
    int inHead = variable.name().equals("_") ? -1 : site.rule().head().args().indexOf(variable);
    if (inHead >= 0) {
      List<Site> callers = sites.getOrDefault(site.caller(), List.of());
      return !seen.add(new Argument(site.caller(), inHead))
          || outside(site.caller()).isEmpty()
          || callers.stream().allMatch(caller -> trace(caller, inHead, values, seen));
    }
    Term source = site.earlierUse(variable);
    List<Term> given = source == null ? List.of() : settings(source);
    values.addAll(given);
    return !given.isEmpty();
  }

  /** What a goal such as {@code Depth = 4} or {@code max_depth(Depth)} gives its variable. */
  private List<Term> settings(Term goal) {
    Indicator called = goal.indicator();
    List<Term> given = new ArrayList<>();
    if (Set.of("=/2", "is/2").contains(called.toString())) {
      given.add(goal.args().get(1));
    } else if (called.arity() == 1
        && model.written(model.predicates()).stream().noneMatch(s -> s.name().equals(called))) {
      for (Rule rule : model.rules(called)) {
        given.add(rule.isFact() ? rule.head().args().get(0) : Term.NIL);
      }
    }
    return given.stream().allMatch(CallSites::isSetting) ? given : List.of();
  }

  /** A number, a word or an expression such as {@code -inf}; no board. */
  private static boolean isSetting(Term term) {
    List<Term> parts = term.subterms();
    return parts.size() <= 3
        && parts.stream().noneMatch(part -> part instanceof Term.Variable || part.equals(Term.NIL));
  }

  /** Whether every call leaves this argument for the predicate to fill. */
  public boolean isOutput(Indicator predicate, int position) {
    List<Site> calls = outside(predicate);
    return !calls.isEmpty()
        && calls.stream()
            .allMatch(
                site ->
                    site.argument(position) instanceof Term.Variable variable
                        && site.earlierUse(variable) == null
                        && !site.rule().head().variables().contains(variable.name()));
  }

  /** Whether every call passes something that an earlier goal has named. */
  public boolean isGiven(Indicator predicate, int position) {
    List<Site> calls = outside(predicate);
    return !calls.isEmpty()
        && calls.stream()
            .allMatch(
                site ->
                    site.argument(position) instanceof Term.Variable variable
                        && site.earlierUse(variable) != null);
  }

  /** Whether some clause computes with this argument before anything could bind it. */
  public boolean isComputedWith(Indicator predicate, int position) {
    return isComputedWith(new Argument(predicate, position), new HashSet<>());
  }

  private boolean isComputedWith(Argument argument, Set<Argument> seen) {
    if (!seen.add(argument)) {
      return false;
    }
    for (Rule rule : model.rules(argument.predicate())) {
      List<Term> head = rule.head().args();
      Term parameter = head.get(argument.position());
      List<Goals.Goal> goals = Goals.of(rule);
      Term use =
          parameter instanceof Term.Variable variable
                  && head.indexOf(variable) == head.lastIndexOf(variable)
              ? new Site(argument.predicate(), rule, goals, goals.size()).earlierUse(variable)
              : null;
      if (use != null) {
        Indicator called = use.indicator();
        int at = use.args().indexOf(parameter);
        if (Words.ARITHMETIC.has(called.name())
            || (called.name().equals("is") && at != 0)
            || (at >= 0 && isComputedWith(new Argument(called, at), seen))) {
          return true;
        }
      }
    }
    return false;
  }

  /** The author's name for an argument, or an empty text. */
  public String name(Indicator predicate, int position) {
    for (Rule rule : model.rules(predicate)) {
      if (rule.head().args().get(position) instanceof Term.Variable variable
          && !variable.name().startsWith("_")) {
        return variable.name();
      }
    }
    return "";
  }
}
