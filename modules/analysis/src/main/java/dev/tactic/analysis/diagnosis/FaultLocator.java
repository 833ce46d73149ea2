package dev.tactic.analysis.diagnosis;

import dev.tactic.analysis.proof.BudgetedSolver;
import dev.tactic.game.Position;
import dev.tactic.game.Value;
import dev.tactic.players.Clue;
import dev.tactic.players.explain.Inspection;
import dev.tactic.players.explain.NearMiss;
import dev.tactic.players.explain.ProgramProbe;
import dev.tactic.players.explain.SearchDebugger;
import dev.tactic.players.model.ProgramModel;
import dev.tactic.players.model.Words;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.Rule;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * The experiments that need a program's moves in many positions: debugging its search, ranking its
 * clauses, and trying small edits in that order. They run on 3x3 only, where the solver knows every
 * board.
 */
public final class FaultLocator {

  /** The counted budget for the edits of one diagnosis: under a second. */
  private static final long INFERENCES = 5_000_000;

  /** A repair has been asked for, and may take longer. */
  private static final long INFERENCES_FOR_A_REPAIR = 40_000_000;

  private static final int MOST_CELLS = 9;
  private static final int SUSPECTS_NAMED = 2;
  private static final int MOVES_RECORDED = 3;
  private static final int MOST_PROOFS = 12;

  final TestPositions tests;

  /** The readings of what is wrong with its search, the likeliest first. */
  private final List<SearchDebugger.Fault> searchFaults;

  private final ProgramProbe probe;
  private EditTrials trials;
  private final Map<Indicator, Double> suspected = new HashMap<>();
  private @Nullable Spectrum spectrum;

  /** Whether a deeper search was tried, and put the moves right. */
  boolean isOnlyShallow;

  private FaultLocator(ProgramProbe probe, BudgetedSolver solver, Value aim) {
    this.probe = probe;
    Optional<SearchDebugger> search = SearchDebugger.of(probe);
    tests = new TestPositions(probe, solver, aim, search.isPresent() || recursesLikeASearch());
    List<Position> misplayed =
        tests.wrong.stream()
            .sorted(Comparator.comparingInt(position -> -position.plies()))
            .limit(MOVES_RECORDED)
            .toList();
    searchFaults = search.map(debugger -> debugger.faults(misplayed)).orElse(List.of());
    trials = new EditTrials(probe, tests, probe.position());
    for (SearchDebugger.Fault fault : searchFaults) {
      for (Indicator own : fault.predicates()) {
        suspected.put(own, 0.5);
        probe.model().graph().callees(own).forEach(callee -> suspected.putIfAbsent(callee, 0.3));
      }
    }
  }

  /** A fault may end a search before it shows any scores. A loop over a list only calls itself. */
  private boolean recursesLikeASearch() {
    ProgramModel model = probe.model();
    for (Indicator own : probe.ownRules().keySet()) {
      boolean mutual =
          model.graph().callees(own).stream()
              .anyMatch(other -> !other.equals(own) && model.reach(other).contains(own));
      boolean gathers =
          model.rules(own).stream()
              .flatMap(rule -> rule.calls().stream())
              .filter(goal -> Words.GATHERERS.has(goal.indicator().name()))
              .flatMap(goal -> goal.subterms().stream())
              .anyMatch(part -> part.indicator().equals(own));
      if (mutual || gathers) {
        return true;
      }
    }
    return false;
  }

  boolean hasSearchFault() {
    return !searchFaults.isEmpty();
  }

  /**
   * Of several readings, only one that the best edit bears out is told. Nor is a call blamed that
   * goes wrong only because of what it is given.
   */
  Optional<SearchDebugger.Fault> searchFault(List<EditTrials.Suspect> suspects) {
    if (isOnlyShallow || suspects.isEmpty()) {
      return searchFaults.stream()
          .filter(fault -> isOnlyShallow || searchFaults.size() == 1)
          .findFirst();
    }
    Indicator edited = suspects.get(0).edit().predicate();
    boolean complete = suspects.get(0).gain() >= trials.completeGain();
    SmallEdit edit = suspects.get(0).edit();
    // A leaf is not at fault if a change to another clause of its predicate mends everything.
    Predicate<SearchDebugger.Fault> isCleared =
        fault ->
            complete
                && fault.clue().kind() == Clue.Kind.WRONG_LEAF
                && edit.kind() == SmallEdit.Kind.CHANGE
                && fault.blamed().equals(edited)
                && !Objects.equals(fault.clue().source(), edit.place().location());
    return searchFaults.stream()
        .filter(isCleared.negate())
        .filter(
            fault ->
                searchFaults.size() > 1
                    ? fault.blamed().equals(edited)
                    : !complete
                        || fault.predicates().contains(edited)
                        || probe.model().reach(fault.blamed()).contains(edited))
        .findFirst();
  }

  /** Null on a board that is too large. */
  static @Nullable FaultLocator of(ProgramProbe probe, BudgetedSolver solver, Value aim) {
    return probe.position().board().cells() > MOST_CELLS
        ? null
        : new FaultLocator(probe.at(probe.position()), solver, aim);
  }

  /**
   * Offers the edits that put a move right, the best first, until one is accepted.
   *
   * @param accepted tries the edited program in earnest
   */
  public static Optional<SmallEdit> mend(
      Inspection move, Value aim, BudgetedSolver solver, Predicate<SmallEdit> accepted) {
    FaultLocator locator = of(move.probe(), solver, aim);
    if (locator == null) {
      return Optional.empty();
    }
    IdentityHashMap<SmallEdit, Boolean> offered = new IdentityHashMap<>();
    Predicate<SmallEdit> once =
        edit ->
            offered.computeIfAbsent(edit, it -> offered.size() < MOST_PROOFS && accepted.test(it));
    return locator
        .run(
            List.of(),
            List.of(),
            INFERENCES_FOR_A_REPAIR,
            edit -> once.test(edit) || offered.size() > MOST_PROOFS)
        .stream()
        .map(EditTrials.Suspect::edit)
        .filter(once)
        .findFirst();
  }

  /**
   * The best edit of each predicate, the best of all first.
   *
   * @param bad the position whose move they must put right
   * @param clues what is already known, whose clauses are tried first
   */
  List<EditTrials.Suspect> suspects(Position bad, List<NearMiss> misses, List<Clue> clues) {
    trials = new EditTrials(probe, tests, bad);
    Map<Indicator, EditTrials.Suspect> best = new LinkedHashMap<>();
    // A plainer fault may get its turn, and then the two share the budget.
    boolean moves = tests.ask(probe.position()).cell() != 0;
    long budget = moves && plainerFault().isPresent() ? INFERENCES / 2 : INFERENCES;
    List<EditTrials.Suspect> all = run(misses, clues, budget, edit -> true);
    all.stream()
        .filter(suspect -> 4 * suspect.gain() >= 3 * all.get(0).gain())
        .forEach(suspect -> best.putIfAbsent(suspect.edit().predicate(), suspect));
    // Beside an edit that leaves no wrong move, one that leaves some is a false trail.
    return best.values().stream()
        .limit(!all.isEmpty() && all.get(0).gain() >= trials.completeGain() ? 1 : SUSPECTS_NAMED)
        .toList();
  }

  /** Where rules that made a deep mistake also overlook a line. */
  Optional<Position> plainerFault() {
    return tests.isSearch() || TestPositions.isUrgent(probe.position())
        ? Optional.empty()
        : tests.wrong.stream().filter(FaultLocator::hasOneDuty).findFirst();
  }

  /** Against two threats no block would help. */
  private static boolean hasOneDuty(Position position) {
    return position.winningMoves(position.toMove()) != 0
        || Long.bitCount(position.winningMoves(position.toMove().opponent())) == 1;
  }

  /** Whether an edit puts right the move that the diagnosis is about. */
  boolean mendsTheMove(SmallEdit edit) {
    return trials.mends(edit, probe.position());
  }

  private List<EditTrials.Suspect> run(
      List<NearMiss> misses, List<Clue> clues, long budget, Predicate<SmallEdit> enough) {
    // A program that draws lots, or keeps a state, may not make the bad move again.
    if (!tests.isSearch() && tests.passes(probe.position())) {
      return List.of();
    }
    int plies = hasSearchFault() ? searchFaults.get(0).plies() : 0;
    if (plies > 0 && plies < pliesToHold()) {
      List<EditTrials.Suspect> deeper = deeper(plies, enough);
      if (!deeper.isEmpty()) {
        isOnlyShallow = true;
        return deeper;
      }
    }
    Spectrum ranks = !hasSearchFault() && spectrum == null ? new Spectrum(probe, tests) : spectrum;
    spectrum = ranks;
    Set<@Nullable Location> named = new HashSet<>();
    clues.forEach(clue -> named.add(clue.source()));
    searchFaults.forEach(fault -> named.add(fault.clue().source()));
    ToDoubleFunction<Rule> suspicion =
        rule ->
            named.contains(rule.location())
                ? 1
                : ranks != null
                    ? ranks.suspicion(rule)
                    : suspected.getOrDefault(rule.head().indicator(), 0.0);
    return trials.run(SmallEdits.of(probe, misses, suspicion), budget, enough);
  }

  /** The edit that sets the depth, known by the moves that it puts right. */
  private List<EditTrials.Suspect> deeper(int plies, Predicate<SmallEdit> enough) {
    return trials
        .run(SmallEdits.deeper(probe, plies, pliesToHold()), INFERENCES / 2, enough)
        .stream()
        .filter(suspect -> 4 * suspect.gain() >= 3 * wrongMoves())
        .toList();
  }

  int pliesToHold() {
    return new Horizon().pliesToHold(probe.position().board(), probe.call().seat());
  }

  int wrongMoves() {
    return trials.wrongMoves();
  }

  /** The clause that stands out in the misplayed positions. */
  Optional<Clue> outlier() {
    return spectrum == null ? Optional.empty() : spectrum.clue();
  }
}
