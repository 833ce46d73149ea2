package dev.tactic.players.explain;

import dev.tactic.game.Board;
import dev.tactic.game.Dice;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.game.Solver;
import dev.tactic.game.Value;
import dev.tactic.players.Clue;
import dev.tactic.players.model.ProgramModel;
import dev.tactic.players.model.TermType;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Shapiro's algorithmic debugging, with the solver to answer its questions. It records a few moves,
 * finds the calls that take a board and give a score, and looks for one that is wrong although all
 * those beneath it are right.
 */
public final class SearchDebugger {
  /**
   * What is wrong with a search.
   *
   * @param predicates those that had a part in the wrong call, the blamed one first
   * @param plies for a horizon, how far the search looks
   */
  public record Fault(Clue clue, Set<Indicator> predicates, int plies) {
    /** The predicate that the clue is about. */
    public Indicator blamed() {
      return predicates.iterator().next();
    }
  }

  private static final long INFERENCES_PER_MOVE = 300_000;
  private static final int FEWEST_NODES = 8;
  private static final int LATE_POSITIONS = 6;

  private final Mark seat;
  private final ProgramModel model;
  private final Solver solver;
  private final CallLog log;
  private final LoggedBoards boards;
  private final List<CallLog.Recording> recordings = new ArrayList<>();
  private final IdentityHashMap<CallLog.Invocation, ScoringCall.Sample> samples =
      new IdentityHashMap<>();
  private final Map<Indicator, List<ScoringCall.Sample>> byPredicate = new LinkedHashMap<>();
  private List<SearchNode> nodes = List.of();
  private List<Scale> scales = List.of();

  private SearchDebugger(ProgramProbe probe, Set<Indicator> searching) {
    solver = new Solver(probe.position().board(), () -> false);
    List<Position> late = latePositions(probe.position().board(), probe.call().seat());
    seat = probe.call().seat();
    model = probe.model();
    log = new CallLog(probe.at(probe.position()), own -> isWatched(own, searching));
    CallLog.Recording known = log.record(late.get(0), INFERENCES_PER_MOVE);
    boards = new LoggedBoards(log, known);
    add(known);
    late.stream().skip(1).forEach(this::record);
    record(probe.position());
  }

  /**
   * Looks for a search beneath a move. It needs the value of every board, and so runs on 3x3 only.
   */
  public static Optional<SearchDebugger> of(ProgramProbe probe) {
    ProgramModel model = probe.model();
    Set<Indicator> searching = new HashSet<>(probe.ownRules().keySet());
    searching.removeIf(own -> !model.isRecursive(own) || model.reach(own).size() == 1);
    if (searching.isEmpty() || !probe.position().board().equals(Board.square(3))) {
      return Optional.empty();
    }
    SearchDebugger debugger = new SearchDebugger(probe, searching);
    debugger.buildTrees();
    return debugger.nodes.isEmpty() ? Optional.empty() : Optional.of(debugger);
  }

  /**
   * The scale is learnt from these. No line is about to be completed in half of them, as rules may
   * come before the search.
   */
  private static List<Position> latePositions(Board board, Mark seat) {
    Dice dice = new Dice(0);
    List<Position> late = new ArrayList<>();
    while (late.size() < LATE_POSITIONS) {
      Position position = Position.empty(board);
      while (!position.isOver() && (position.plies() < 4 || position.toMove() != seat)) {
        position = position.play(dice.pick(position.legalCells()));
      }
      boolean quiet = (position.winningMoves(Mark.X) | position.winningMoves(Mark.O)) == 0;
      if (!position.isOver() && quiet == (late.size() % 2 == 0)) {
        late.add(position);
      }
    }
    return late;
  }

  /** The recursion, what leads to it, and the helpers with numbers that it calls. */
  private boolean isWatched(Indicator own, Set<Indicator> searching) {
    return !Collections.disjoint(model.reach(own), searching)
        || (!model.isRecursive(own)
            && model.types().of(own).stream().anyMatch(TermType::isNumeric)
            && model.graph().callers(own).stream()
                .anyMatch(caller -> !Collections.disjoint(model.reach(caller), searching)));
  }

  private void record(Position position) {
    if (recordings.stream().noneMatch(known -> known.position().equals(position))) {
      add(log.record(position, INFERENCES_PER_MOVE));
    }
  }

  private void add(CallLog.Recording recording) {
    recordings.add(recording);
    for (CallLog.Invocation call : recording.calls()) {
      if (model.isRecursive(call.goal.indicator())) {
        Map<String, Term> inputs = boards.inputs(call);
        ScoringCall.Sample sample =
            new ScoringCall.Sample(
                recording,
                inputs,
                call.answer == null ? Map.of() : boards.parts(call.answer),
                boards.in(call, inputs));
        samples.put(call, sample);
        byPredicate.computeIfAbsent(call.goal.indicator(), absent -> new ArrayList<>()).add(sample);
      }
    }
  }

  /**
   * Takes all the scoring predicates for the search's own, or just one, whichever makes more sense.
   */
  private void buildTrees() {
    Map<Indicator, ScoringCall> all = new LinkedHashMap<>();
    byPredicate.forEach(
        (predicate, calls) -> {
          ScoringCall form = ScoringCall.of(calls, boards);
          if (form != null) {
            all.put(predicate, form);
          }
        });
    List<Map<Indicator, ScoringCall>> choices = new ArrayList<>(List.of(all));
    if (all.size() > 1) {
      all.forEach((predicate, form) -> choices.add(Map.of(predicate, form)));
    }
    double least = Double.POSITIVE_INFINITY;
    nodes = List.of();
    for (Map<Indicator, ScoringCall> scoring : choices) {
      List<SearchNode> found =
          recordings.stream()
              .flatMap(recording -> SearchNode.root(recording, scoring, samples).all().stream())
              .toList();
      if (found.stream().allMatch(node -> node.depth() < 2)
          && found.stream().anyMatch(SearchDebugger::loops)) {
        continue;
      }
      List<Scale> fitted = Scale.of(seat, found);
      boolean twice = found.stream().anyMatch(SearchDebugger::movesTwice);
      double misfit =
          twice
              ? 2
              : fitted.isEmpty() || found.size() < recordings.size() + FEWEST_NODES
                  ? least
                  : fitted.get(0).misfit(found);
      // A tree that is much smaller than another has left out some of the search.
      if (misfit < least && 2 * found.size() >= nodes.size()) {
        nodes = found;
        scales = fitted;
        least = misfit;
      }
    }
  }

  /** Rules may count something in a loop over one board. That recursion is no search. */
  private static boolean loops(SearchNode node) {
    return node.helpers.stream()
        .anyMatch(call -> call.goal.indicator().equals(node.call.goal.indicator()));
  }

  private static boolean movesTwice(SearchNode node) {
    return node.children.isEmpty() && !node.sameSide.isEmpty();
  }

  /**
   * The fault; or several, of which at most one is true, where the scores can be read in several
   * ways.
   */
  public List<Fault> faults(List<Position> misplayed) {
    misplayed.forEach(this::record);
    buildTrees();

    Optional<SearchNode> twice =
        nodes.stream()
            .filter(SearchDebugger::movesTwice)
            .min(Comparator.comparingInt(SearchNode::depth));
    SearchClues clues = new SearchClues(model, boards, nodes);
    if (twice.isPresent()) {
      return List.of(clues.sideNotSwapped(twice.get()));
    }
    Map<@Nullable Location, Fault> faults = new LinkedHashMap<>();
    for (Scale scale : scales) {
      Optional<Fault> fault = fault(scale, clues);
      if (fault.isEmpty()) {
        return List.of();
      }
      faults.putIfAbsent(fault.get().clue().source(), fault.get());
    }
    return List.copyOf(faults.values());
  }

  /** The fault on the fullest board, and a horizon only if there is no other. */
  private Optional<Fault> fault(Scale known, SearchClues clues) {
    Comparator<SearchNode> fullestFirst = Comparator.comparingInt(node -> -node.position.plies());
    int horizon = nodes.stream().mapToInt(SearchNode::depth).max().orElse(0);
    boolean stopsShort =
        nodes.stream()
            .anyMatch(
                node -> node.depth() == horizon && node.isFinished() && !node.position.isOver());
    Predicate<SearchNode> atHorizon =
        node -> stopsShort && node.depth() == horizon && !node.position.isOver();
    return nodes.stream()
        .filter(
            node ->
                isWrong(node, known)
                    && node.children.stream().noneMatch(child -> isWrong(child, known)))
        .filter(node -> !node.isRoot() || !node.children.isEmpty())
        .min(Comparator.comparing(atHorizon::test).thenComparing(fullestFirst))
        .map(
            node ->
                atHorizon.test(node) ? clues.horizon(node, horizon) : describe(node, known, clues));
  }

  private Fault describe(SearchNode node, Scale known, SearchClues clues) {
    if (node.children.isEmpty()) {
      return clues.wrongLeaf(node, known, outcome(node.position));
    }
    List<Integer> best =
        node.position.legalCells().stream()
            .filter(cell -> outcome(node.position.play(cell)) == outcome(node.position))
            .toList();
    return node.children.stream()
        .filter(child -> best.contains(node.cell(child)))
        .findFirst()
        .map(child -> clues.wrongChoice(node, child))
        .orElseGet(
            () ->
                known.choosesWell(node)
                    ? clues.cutOff(node, best.get(0))
                    : clues.wrongChoice(node, known.bestChild(node)));
  }

  private boolean isWrong(SearchNode node, Scale known) {
    if (!node.isRoot()) {
      return node.isFinished() && !known.allows(node, outcome(node.position));
    }
    int cell = node.recording.cell();
    // A move that the search did not score was chosen by some rule before it.
    return node.children.stream().anyMatch(child -> node.cell(child) == cell)
        && outcome(node.position.play(cell)) != outcome(node.position);
  }

  /** How perfect play ends, for the seat. */
  private int outcome(Position position) {
    if (position.isOver()) {
      return position.winner().map(winner -> winner == seat ? 1 : -1).orElse(0);
    }
    Value value = solver.value(position);
    return (value == Value.DRAW ? 0 : value == Value.WIN ? 1 : -1)
        * (position.toMove() == seat ? 1 : -1);
  }
}
