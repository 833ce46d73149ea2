package dev.tactic.analysis.check;

import dev.tactic.players.Clue;
import dev.tactic.players.model.CallSites;
import dev.tactic.players.model.LowerCaseName;
import dev.tactic.players.model.ProgramModel;
import dev.tactic.players.model.Quote;
import dev.tactic.players.model.Words;
import dev.tactic.players.seats.Call;
import dev.tactic.players.seats.LoadedProgram;
import dev.tactic.players.seats.Preset;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Two slips that the text of a clause shows: a negation that comes too early, and a name that
 * should be a variable.
 */
public final class ClauseChecks {
  private final LoadedProgram loaded;
  private final ProgramModel model;

  private ClauseChecks(LoadedProgram loaded) {
    this.loaded = loaded;
    model = loaded.model();
  }

  /** The slips in these predicates, in the order of the text. */
  public static List<Clue> of(LoadedProgram loaded, Collection<Indicator> predicates) {
    ClauseChecks checks = new ClauseChecks(loaded);
    List<Clue> clues = new ArrayList<>();
    for (Indicator predicate : predicates) {
      for (Rule rule : loaded.model().rules(predicate)) {
        if (rule.location() != null && !loaded.isInAnAdapter(rule.location())) {
          checks
              .earlyNegation(rule)
              .or(() -> LowerCaseName.in(loaded.model(), rule).map(name -> name.text() + "."))
              .ifPresent(text -> clues.add(new Clue(text, rule.location())));
        }
      }
    }
    return clues;
  }

  /** A negation, one of whose variables gets its value only from a later goal. */
  private Optional<String> earlyNegation(Rule rule) {
    List<Term> goals = rule.conjuncts();
    Set<String> named = new HashSet<>();
    for (int index = 0; index < goals.size(); index++) {
      Term goal = goals.get(index);
      for (String variable :
          goal.is("\\+/1", "not/1", "\\=/2") && !asksForNone(goal, rule)
              ? goal.variables()
              : Set.<String>of()) {
        Optional<Term> binder =
            goals.subList(index + 1, goals.size()).stream()
                .filter(
                    later ->
                        later.variables().contains(variable)
                            && !later.is("\\+/1", "not/1", "\\=/2", "forall/2", ";/2")
                            && !Words.GATHERERS.has(later.indicator().name()))
                .findFirst();
        boolean isSide = !goal.is("\\=/2") || goal.args().contains(Term.variable(variable));
        if (binder.isPresent()
            && isSide
            && !named.contains(variable)
            && startsUnbound(rule, variable, new HashSet<>())) {
          return Optional.of(
              "`"
                  + Quote.argument(goal)
                  + "` runs while "
                  + variable
                  + " is still unbound, so it asks about every "
                  + variable
                  + " at once. "
                  + variable
                  + " gets its value later, from `"
                  + Quote.argument(binder.get())
                  + "`.");
        }
      }
      named.addAll(goal.variables());
    }
    return Optional.empty();
  }

  /** As in {@code move(C) :- \+ win(C), block(C)}, after a clause that plays {@code win(C)}. */
  private boolean asksForNone(Term negation, Rule rule) {
    Indicator denied = negation.args().get(0).indicator();
    return model.predicates().contains(denied)
        && model.rules(rule.head().indicator()).stream()
            .anyMatch(
                other -> other.calls().stream().anyMatch(goal -> goal.indicator().equals(denied)));
  }

  /** Whether no call gives a variable a value through the clause's head. */
  private boolean startsUnbound(Rule rule, String variable, Set<Indicator> above) {
    Indicator predicate = rule.head().indicator();
    List<Term> head = rule.head().args();
    List<Integer> places =
        IntStream.range(0, head.size())
            .filter(index -> head.get(index).variables().contains(variable))
            .boxed()
            .toList();
    if (places.size() != 1 || !above.add(predicate)) {
      return places.isEmpty();
    }
    int place = places.get(0);
    List<CallSites.Site> sites = model.sites().outside(predicate);
    if (sites.isEmpty()) {
      return Preset.definedBy(loaded).stream()
          .anyMatch(
              convention ->
                  convention.entry().equals(predicate)
                      && List.of(Call.CELL, Call.ROW, Call.COL).stream()
                          .anyMatch(Preset.of(convention).roles().get(place)::equals));
    }
    return !model.isRecursive(predicate)
        && sites.stream()
            .allMatch(
                site ->
                    site.argument(place) instanceof Term.Variable passed
                        && site.goals().subList(0, site.index()).stream()
                            .noneMatch(
                                earlier ->
                                    earlier.term().variables().contains(passed.name())
                                        && !Words.GATHERERS.has(earlier.term().indicator().name()))
                        && startsUnbound(site.rule(), passed.name(), new HashSet<>(above)));
  }
}
