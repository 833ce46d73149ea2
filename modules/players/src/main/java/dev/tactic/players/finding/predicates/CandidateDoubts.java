package dev.tactic.players.finding.predicates;

import dev.tactic.game.Board;
import dev.tactic.players.model.CallSites;
import dev.tactic.players.model.Goals;
import dev.tactic.players.model.ProgramModel;
import dev.tactic.players.model.Store;
import dev.tactic.players.spelling.BoardLayout;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Reasons not to take a predicate for the player although it plays. A helper that is better than
 * the real player would be proved in its place, and one that is worse would get it blamed. So the
 * rest of the program must give no sign of a player that the search has missed.
 */
final class CandidateDoubts {
  /** A player that neither wins nor blocks needs no more clauses than this. */
  private static final int MOST_CLAUSES_OF_A_BLIND_PLAYER = 15;

  private final LayoutGuesses layouts;
  private final ProgramModel model;
  private final Candidate candidate;
  private final Indicator predicate;
  private final Set<Indicator> reach;

  private CandidateDoubts(LayoutGuesses layouts, Candidate candidate) {
    this.layouts = layouts;
    this.candidate = candidate;
    model = layouts.model;
    predicate = candidate.predicate();
    reach = model.reach(predicate);
  }

  /** The first reason, as the end of a sentence that begins "best/3 gives moves, but". */
  static Optional<String> about(Candidate candidate, LayoutGuesses layouts) {
    CandidateDoubts doubts = new CandidateDoubts(layouts, candidate);
    return doubts
        .wrapper()
        .or(doubts::misspeltCaller)
        .or(doubts::chanceAbove)
        .or(doubts::unknownState)
        .or(doubts::strongerElsewhere)
        .or(doubts::otherShape)
        .or(doubts::anotherMover)
        .or(doubts::misread);
  }

  /** A caller that hands the move on may change it, or choose another way. */
  private Optional<String> wrapper() {
    for (CallSites.Site site : layouts.model.sites().outside(predicate)) {
      if (!model.isFrontEnd(site.caller()) && handsOn(site)) {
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
      Set<String> roles = form.args().get(index).variables();
      if (roles.contains(CallForm.BOARD.name())) {
        position.addAll(site.argument(index).variables());
      } else if (roles.stream().anyMatch(role -> role.startsWith(CallForm.OUTPUT))) {
        answers.addAll(site.argument(index).variables());
      }
    }
    Set<String> head = site.rule().head().variables();
    Set<String> inputs = new HashSet<>(site.goal().term().variables());
    inputs.removeAll(answers);
    boolean given = form.holder() != null || form.layout() instanceof BoardLayout.Facts;
    List<Goals.Goal> latestFirst = new ArrayList<>(site.goals().subList(0, site.index()));
    Collections.reverse(latestFirst);
    given |= !Collections.disjoint(spread(position, latestFirst, site), head);
    Set<String> made = spread(answers, site.goals(), site);
    made.removeAll(inputs);
    boolean chooses =
        model.rules(site.caller()).size() > 1 || site.goals().size() > 1 || position.size() > 1;
    boolean remakes =
        chooses && !Collections.disjoint(made, head) && !model.isRecursive(site.caller());
    return given && (remakes || site.goal().use() == Goals.Use.SEARCHED);
  }

  /** These variables, and those that share one of these goals with them. */
  private static Set<String> spread(Set<String> from, List<Goals.Goal> goals, CallSites.Site site) {
    Set<String> linked = new HashSet<>(from);
    for (Goals.Goal goal : goals) {
      if (!goal.equals(site.goal()) && !Collections.disjoint(linked, goal.term().variables())) {
        linked.addAll(goal.term().variables());
      }
    }
    return linked;
  }

  /** The real player may be one that fails to call it. */
  private Optional<String> misspeltCaller() {
    for (Indicator caller : model.predicates()) {
      Optional<Indicator> slip = model.slipFor(predicate, caller);
      if (slip.isPresent()) {
        return Optional.of(caller + " seems to mean it by " + slip.get() + ", which is unknown");
      }
    }
    return Optional.empty();
  }

  private Optional<String> chanceAbove() {
    for (Indicator caller : model.above(predicate)) {
      for (Indicator other : model.reach(caller)) {
        if (!reach.contains(other) && model.draws(other)) {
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
    Set<Indicator> others = new LinkedHashSet<>(model.predicates());
    others.removeAll(reach);
    if (form.setUp() != null) {
      others.removeAll(model.reach(form.setUp()));
    }
    Set<Store> kept = model.written(others);
    return model.read(reach).stream()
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
    return model.predicates().stream()
        .filter(other -> !reach.contains(other) && !model.isFrontEnd(other))
        .filter(this::searchesATree)
        .findFirst()
        .map(other -> other + " looks like a search for a better one, and could not be played");
  }

  private boolean searchesATree(Indicator other) {
    return other.arity() >= 2
        && model.isRecursive(other)
        && model.goals(other).stream()
            .anyMatch(
                goal ->
                    goal.use() == Goals.Use.SEARCHED
                        && model.predicates().contains(goal.term().indicator())
                        && goal.term().args().size() >= 2);
  }

  /** Much code that shows no skill has more likely been given the wrong symbols or settings. */
  private Optional<String> misread() {
    CallForm form = candidate.wiring().form();
    int clauses = reach.stream().mapToInt(reached -> model.rules(reached).size()).sum();
    boolean explained =
        form.layout().isGrid()
            && form.guessed().isEmpty()
            && form.shape().cells().stream()
                .flatMap(cell -> cell.constants().stream())
                .allMatch(constant -> form.symbols().has(constant) || isNumber(constant, form));
    boolean searches = reach.stream().anyMatch(this::searchesATree);
    return candidate.kind() == Candidate.Kind.STRATEGY
            || (explained && (!searches || model.isInAFrontEnd(predicate)))
            || clauses <= MOST_CLAUSES_OF_A_BLIND_PLAYER
        ? Optional.empty()
        : Optional.of("it then neither wins nor blocks, so its board may have been misread");
  }

  private static boolean isNumber(Term constant, CallForm form) {
    return form.symbols().isNumbered() && constant instanceof Term.Int;
  }

  /** A program for another board may give legal moves on this one by chance. */
  private Optional<String> otherShape() {
    Board board = layouts.board;
    boolean larger = false;
    boolean fitting = false;
    for (Indicator any : model.predicates()) {
      for (Term term : model.data(any)) {
        List<Term> parts = term.parts();
        List<Term> cells =
            parts.stream()
                .flatMap(part -> part.parts().isEmpty() ? Stream.of(part) : part.parts().stream())
                .toList();
        boolean isBoard =
            cells.size() >= Board.SHORTEST_SIDE * Board.SHORTEST_SIDE
                && cells.get(0).isConstant()
                && cells.stream().allMatch(cells.get(0)::equals);
        boolean isEmptyColumns =
            parts.size() > board.cols() && parts.stream().allMatch(Term.NIL::equals);
        boolean isLongerLine =
            parts.stream()
                .anyMatch(
                    part ->
                        part instanceof Term.Variable named
                            && !named.name().equals("_")
                            && Collections.frequency(parts, part) > board.line());
        fitting |= isBoard && cells.size() == board.cells();
        larger |=
            (isBoard && cells.size() != board.cells())
                || isEmptyColumns
                || (isLongerLine && parts.size() < board.cells());
      }
    }
    return larger && !fitting && !candidate.isFlawless()
        ? Optional.of("the program seems to be written for another board than " + board)
        : Optional.empty();
  }

  /**
   * A predicate that plays a whole round names the person's move too, and that is not the program's
   * choice.
   */
  private Optional<String> anotherMover() {
    CallForm form = candidate.wiring().form();
    for (Rule rule : candidate.isFlawless() ? List.<Rule>of() : model.rules(predicate)) {
      List<Term> goals =
          rule.calls().stream()
              .filter(goal -> model.predicates().contains(goal.indicator()))
              .toList();
      for (int index = 0; index < predicate.arity(); index++) {
        Term answer = rule.head().args().get(index);
        boolean isTheMove =
            candidate.wiring().reading().patterns().containsKey(form.args().get(index));
        Term placing =
            goals.stream().filter(goal -> goal.args().contains(answer)).findFirst().orElse(null);
        if (isTheMove
            && placing != null
            && goals.stream()
                .skip(goals.indexOf(placing) + 1L)
                .anyMatch(
                    later ->
                        !later.args().contains(answer)
                            && model.reach(later.indicator()).stream().anyMatch(this::searchesATree)
                            && goals.stream()
                                .skip(goals.indexOf(later) + 1L)
                                .anyMatch(
                                    again -> again.indicator().equals(placing.indicator())))) {
          return Optional.of("its search runs only after that move, which may be the person's");
        }
      }
    }
    return Optional.empty();
  }
}
