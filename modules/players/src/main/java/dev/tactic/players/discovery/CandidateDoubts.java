package dev.tactic.players.discovery;

import static dev.tactic.players.conventions.ClauseTerms.arguments;
import static dev.tactic.players.conventions.ClauseTerms.indicator;
import static dev.tactic.players.conventions.ClauseTerms.variables;

import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Reasons not to take a predicate for the player although it plays. A helper that is better than
 * the real player would be proved in its place, and one that is worse would get it blamed. So the
 * rest of the program must give no sign of a player that the search has missed.
 */
final class CandidateDoubts {
  /** A player that neither wins nor blocks needs no more clauses than this. */
  private static final int MOST_CLAUSES_OF_A_BLIND_PLAYER = 15;

  private final Evidence evidence;
  private final ProgramOutline outline;
  private final Candidate candidate;
  private final Indicator predicate;
  private final Set<Indicator> reach;

  private CandidateDoubts(Evidence evidence, Candidate candidate) {
    this.evidence = evidence;
    this.candidate = candidate;
    outline = evidence.outline();
    predicate = candidate.predicate();
    reach = outline.reach(predicate);
  }

  /** The first reason, as the end of a sentence that begins "best/3 gives moves, but". */
  static Optional<String> about(Candidate candidate, Evidence evidence) {
    CandidateDoubts doubts = new CandidateDoubts(evidence, candidate);
    return doubts
        .wrapper()
        .or(doubts::misspeltCaller)
        .or(doubts::chanceAbove)
        .or(doubts::unknownState)
        .or(doubts::strongerElsewhere)
        .or(doubts::misread);
  }

  /** A caller that hands the move on may change it, or choose another way. */
  private Optional<String> wrapper() {
    for (CallSites.Site site : evidence.sites().outside(predicate)) {
      if (!outline.isFrontEnd(site.caller()) && handsOn(site)) {
        return Optional.of(site.caller() + " builds on it, and could not be played");
      }
    }
    return Optional.empty();
  }

  /** Whether the caller is given the position, and gives back what it makes of the answer. */
  private boolean handsOn(CallSites.Site site) {
    CallForm form = candidate.wiring().form();
    Set<String> answers = new HashSet<>();
    Set<String> position = new HashSet<>();
    for (int index = 0; index < predicate.arity(); index++) {
      Set<String> roles = variables(form.args().get(index));
      if (roles.contains(CallForm.BOARD.name())) {
        position.addAll(variables(site.argument(index)));
      } else if (roles.stream().anyMatch(role -> role.startsWith(CallForm.OUTPUT))) {
        answers.addAll(variables(site.argument(index)));
      }
    }
    Set<String> head = variables(site.rule().head());
    Set<String> inputs = new HashSet<>(variables(site.goal().term()));
    inputs.removeAll(answers);
    boolean given = form.holder() != null || form.layout() instanceof BoardLayout.Facts;
    List<Goals.Goal> latestFirst = new ArrayList<>(site.goals().subList(0, site.index()));
    Collections.reverse(latestFirst);
    given |= !Collections.disjoint(spread(position, latestFirst, site), head);
    Set<String> made = spread(answers, site.goals(), site);
    made.removeAll(inputs);
    boolean chooses =
        outline.rules(site.caller()).size() > 1 || site.goals().size() > 1 || position.size() > 1;
    boolean remakes =
        chooses && !Collections.disjoint(made, head) && !outline.isRecursive(site.caller());
    return given && (remakes || site.goal().use() == Goals.Use.SEARCHED);
  }

  /** These variables, and those that share one of these goals with them. */
  private static Set<String> spread(Set<String> from, List<Goals.Goal> goals, CallSites.Site site) {
    Set<String> linked = new HashSet<>(from);
    for (Goals.Goal goal : goals) {
      if (!goal.equals(site.goal()) && !Collections.disjoint(linked, variables(goal.term()))) {
        linked.addAll(variables(goal.term()));
      }
    }
    return linked;
  }

  /** The real player may be one that fails to call it. */
  private Optional<String> misspeltCaller() {
    for (Indicator caller : outline.predicates()) {
      Optional<Indicator> slip = outline.slipFor(predicate, caller);
      if (slip.isPresent()) {
        return Optional.of(caller + " seems to mean it by " + slip.get() + ", which is unknown");
      }
    }
    return Optional.empty();
  }

  private Optional<String> chanceAbove() {
    for (Indicator caller : outline.above(predicate)) {
      for (Indicator other : outline.reach(caller)) {
        if (!reach.contains(other) && outline.draws(other)) {
          return Optional.of(
              "its caller " + caller + " also leaves something to chance, perhaps a move");
        }
      }
    }
    return Optional.empty();
  }

  /** State that the rest of the program keeps up to date, and an adapter would not. */
  private Optional<String> unknownState() {
    CallForm form = candidate.wiring().form();
    Set<Indicator> others = new LinkedHashSet<>(outline.predicates());
    others.removeAll(reach);
    if (form.setUp() != null) {
      others.removeAll(outline.reach(form.setUp()));
    }
    Set<Store> kept = outline.written(others);
    return outline.read(reach).stream()
        .filter(store -> !form.shape().stores().contains(store) && !store.equals(form.holder()))
        .filter(kept::contains)
        .findFirst()
        .map(store -> "it also reads " + store + ", which the rest of the program sets");
  }

  /** A search of the game tree that a weak candidate does not use. */
  private Optional<String> strongerElsewhere() {
    if (candidate.isFlawless()) {
      return Optional.empty();
    }
    return outline.predicates().stream()
        .filter(other -> !reach.contains(other) && !outline.isFrontEnd(other))
        .filter(this::searchesATree)
        .findFirst()
        .map(other -> other + " looks like a search for a better one, and could not be played");
  }

  private boolean searchesATree(Indicator other) {
    return other.arity() >= 2
        && outline.isRecursive(other)
        && outline.goals(other).stream()
            .anyMatch(
                goal ->
                    goal.use() == Goals.Use.SEARCHED
                        && outline.predicates().contains(indicator(goal.term()))
                        && arguments(goal.term()).size() >= 2);
  }

  /** Much code that shows no skill has more likely been given the wrong symbols or settings. */
  private Optional<String> misread() {
    CallForm form = candidate.wiring().form();
    int clauses = reach.stream().mapToInt(reached -> outline.rules(reached).size()).sum();
    boolean explained =
        form.layout().isGrid()
            && form.guessed().isEmpty()
            && form.shape().cells().stream()
                .flatMap(cell -> cell.constants().stream())
                .allMatch(constant -> form.symbols().has(constant) || isNumber(constant, form));
    boolean searches = reach.stream().anyMatch(this::searchesATree);
    return candidate.kind() == Candidate.Kind.STRATEGY
            || (explained && !searches)
            || clauses <= MOST_CLAUSES_OF_A_BLIND_PLAYER
        ? Optional.empty()
        : Optional.of("it then neither wins nor blocks, so its board may have been misread");
  }

  private static boolean isNumber(Term constant, CallForm form) {
    return form.symbols().isNumbered() && constant instanceof Term.Int;
  }
}
