package dev.tactic.players.explain;

import dev.tactic.players.Clue;
import dev.tactic.players.Decision;
import dev.tactic.players.WhyNot;
import dev.tactic.players.seats.ScratchEngine;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Answers "why not this cell?". Each alternative is spelt out as one run of goals, from the entry
 * down; with the cell filled in, the longest beginning that succeeds shows the goal that fails, and
 * a {@link NearMissSearch} goes on from there.
 */
public final class WhyNotSearch {
  /**
   * What one alternative makes of a cell.
   *
   * @param index its number, from 0
   * @param misses the nearest first
   * @param progress how many of its goals hold for the cell
   */
  public record Examined(
      int index, WhyNot.Candidate candidate, List<NearMiss> misses, int progress) {
    /** How near it comes to the cell. */
    public int rank() {

      return candidate.allows() ? Integer.MAX_VALUE : misses.isEmpty() ? 0 : misses.get(0).rank();
    }
  }

  /**
   * What keeps an alternative from a cell, and whether its goal is shown with the value that
   * differs.
   */
  private record Obstacle(
      WhyNot.Outcome outcome,
      String goal,
      boolean showsValue,
      int progress,
      @Nullable NearMiss slip) {
    Obstacle(WhyNot.Outcome outcome, String goal, boolean showsValue, int progress) {
      this(outcome, goal, showsValue, progress, null);
    }
  }

  /** Stands for any cell, in the question why there is no move at all. */
  public static final int ANY_CELL = 0;

  /** A table of openings is no strategy to go through line by line. */
  private static final int MOST_CANDIDATES = 200;

  private static final int CANDIDATES_SHOWN = 5;
  private static final int CLUES_SHOWN = 2;
  private static final int MOST_FAILURES_SHOWN = 12;
  private static final long INFERENCES_PER_GOAL = 20_000_000;
  private static final long INFERENCES_IN_ALL = 60_000_000;

  /** Past this, the alternatives that are left get a finding and no clues. */
  private static final long INFERENCES_FOR_CLUES = 4_000_000;

  private final Inspection move;
  private final ProgramProbe probe;
  private final GoalText text;
  private final long budget;
  private final long usedBefore;
  private final Optional<Clue> repeated;

  public WhyNotSearch(Inspection move) {
    this(move, INFERENCES_IN_ALL);
  }

  /** Once so many inferences are spent, only short experiments are made. */
  public WhyNotSearch(Inspection move, long budget) {
    this.budget = budget;
    this.move = move;
    probe = move.probe();
    text = new GoalText(probe.position().board());
    usedBefore = probe.used();
    repeated = RepeatedClauses.first(probe);
  }

  public WhyNot against(int cell, Decision decision) {
    boolean open = probe.position().isLegal(cell) && cell != decision.cell();
    List<Examined> all = open ? withSearchFault(examineAll(cell)) : List.of();
    List<WhyNot.Candidate> candidates = all.stream().map(Examined::candidate).toList();
    if (all.isEmpty()) {
      return new WhyNot(
          cell,
          decision,
          WhyNot.of(probe.position(), cell, decision).summary(),
          candidates,
          List.of(),
          GatheredScores.of(move));
    }
    Examined rival = rival(all);
    String summary =
        summary(cell, decision, all, rival) + CellComparison.of(move, cell, decision.cell());
    return new WhyNot(
        cell, decision, summary, candidates, nearest(all, rival), GatheredScores.of(move));
  }

  /** Where a search made the move and has a fault, that is the clue of the clause that chose. */
  private List<Examined> withSearchFault(List<Examined> all) {
    int chosen = move.chosen();
    Optional<SearchDebugger.Fault> fault =
        chosen < 0 || chosen >= all.size()
            ? Optional.empty()
            : SearchDebugger.of(probe)
                .map(search -> search.faults(List.of()))
                .filter(faults -> faults.size() == 1)
                .map(faults -> faults.get(0));
    if (fault.isPresent()) {
      WhyNot.Candidate plain = all.get(chosen).candidate();
      all.set(
          chosen,
          new Examined(
              chosen,
              new WhyNot.Candidate(
                  plain.name(),
                  plain.source(),
                  plain.outcome(),
                  plain.goal(),
                  List.of(fault.get().clue())),
              List.of(),
              0));
    }
    return all;
  }

  /** The alternative that would play the cell: the first from the chosen one on, or else any. */
  private @Nullable Examined rival(List<Examined> all) {
    List<Examined> allowing = all.stream().filter(each -> each.candidate().allows()).toList();
    return allowing.stream()
        .filter(each -> each.index() >= move.chosen())
        .findFirst()
        .orElse(allowing.isEmpty() ? null : allowing.get(0));
  }

  /**
   * The rival, and one clause for each other name. Clauses that share a name are one plan, which is
   * said to fail only if they all do.
   */
  private List<WhyNot.Candidate> nearest(List<Examined> all, @Nullable Examined rival) {
    Map<String, Examined> byName = new LinkedHashMap<>();
    Comparator<Examined> telling =
        Comparator.comparing((Examined each) -> each.candidate().allows())
            .thenComparing(each -> !each.candidate().fails())
            .thenComparingInt(Examined::rank)
            .thenComparingInt(Examined::progress);
    for (Examined each : all) {
      byName.merge(
          each.candidate().name(),
          each,
          (one, other) -> telling.compare(other, one) > 0 ? other : one);
    }
    move.alternatives().stream().skip(all.size()).forEach(unasked -> byName.remove(unasked.name()));
    Stream<Examined> misses =
        byName.values().stream()
            .filter(each -> !each.candidate().allows())
            .sorted(Comparator.comparingInt(each -> -each.rank()));
    return Stream.concat(rival == null ? Stream.empty() : Stream.of(rival), misses)
        .limit(CANDIDATES_SHOWN)
        .map(Examined::candidate)
        .toList();
  }

  /** Where each alternative fails, in a position in which the program has no move. */
  public List<Clue> failures() {
    List<Clue> clues = new ArrayList<>();
    List<Examined> all = examineAll(ANY_CELL);
    for (Examined examined : all.subList(0, Math.min(all.size(), MOST_FAILURES_SHOWN))) {
      WhyNot.Candidate candidate = examined.candidate();
      String finding = candidate.allows() ? "is cut off by an earlier one" : candidate.finding();
      String sentence = "The " + move.kind() + " \"" + candidate.name() + "\" " + finding + ".";
      Clue below = candidate.clues().isEmpty() ? null : candidate.clues().get(0);
      boolean here = below != null && Objects.equals(below.source(), candidate.source());
      if (below != null && here) {
        sentence = "In the " + move.kind() + " \"" + candidate.name() + "\", " + below.text();
      }
      clues.add(new Clue(sentence, candidate.source()));
      if (below != null && !here && !clues.contains(below)) {
        clues.add(below);
      }
    }
    if (all.size() > MOST_FAILURES_SHOWN) {
      clues.add(new Clue((all.size() - MOST_FAILURES_SHOWN) + " more fail too.", null));
    }
    return clues;
  }

  /** Asks every alternative about a free cell, in the program's order. */
  public List<Examined> examineAll(int cell) {
    List<Examined> all = new ArrayList<>();
    int count = probe.chooser().definition().plain() ? move.alternatives().size() : 0;
    for (int index = 0; index < Math.min(count, MOST_CANDIDATES); index++) {
      all.add(examine(index, cell, true));
    }
    return all;
  }

  private String summary(
      int cell, Decision decision, List<Examined> all, @Nullable Examined rival) {
    String winner = label(decision.why(), decision.source());
    String choice = winner + " chose cell " + decision.cell() + ".";
    if (rival == null) {
      boolean whole =
          all.size() == move.alternatives().size()
              && all.stream()
                  .noneMatch(each -> each.candidate().outcome() == WhyNot.Outcome.UNTRIED);
      return "No "
          + move.kind()
          + (whole ? "" : " that could be tried")
          + (" would play cell " + cell + " here. " + choice);
    }
    String name = label(rival.candidate().name(), rival.candidate().source());
    if (rival.index() < move.chosen()) {
      return name
          + " holds when it is asked about cell "
          + cell
          + ", but does not find that cell by itself. "
          + choice;
    }
    if (rival.index() == move.chosen() || rival.candidate().name().equals(decision.why())) {
      return winner + " allows cell " + cell + " too, but found " + decision.cell() + " first.";
    }
    return name
        + " would play cell "
        + cell
        + ", but an earlier "
        + move.kind()
        + " took precedence: "
        + choice;
  }

  private static String label(String name, @Nullable Location source) {
    return "\"" + name + "\"" + (source == null ? "" : " (" + source.fileAndLine() + ")");
  }

  /** Asks one alternative about a cell, with or without going down to its near misses. */
  public Examined examine(int index, int cell, boolean descend) {
    List<SpeltGoal> run = SpeltGoal.through(probe, probe.chooser().rules().get(index));
    List<Term> checked = SpeltGoal.terms(run);
    checked.add(answerIs(cell));
    ExplainedSeat.Alternative alternative = move.alternatives().get(index);
    Obstacle obstacle =
        solve(checked).succeeded()
            ? new Obstacle(WhyNot.Outcome.ALLOWS, "", false, run.size())
            : obstacle(run, cell);
    boolean deeper =
        descend
            && obstacle.outcome() == WhyNot.Outcome.FAILS
            && probe.used() - usedBefore < INFERENCES_FOR_CLUES;
    List<NearMiss> misses =
        obstacle.slip() != null
            ? List.of(obstacle.slip())
            : deeper ? NearMissSearch.of(probe, answerIs(cell), run) : List.of();
    if (descend
        && repeated.isPresent()
        && Objects.equals(repeated.get().source(), alternative.source())) {
      misses =
          Stream.concat(
                  Stream.of(
                      new NearMiss(
                          repeated.get(),
                          probe.chooser().predicate(),
                          List.of(),
                          true,
                          true,
                          0,
                          null)),
                  misses.stream())
              .toList();
    }
    return new Examined(
        index,
        new WhyNot.Candidate(
            alternative.name(),
            alternative.source(),
            obstacle.outcome(),
            obstacle.goal(),
            clues(misses, obstacle)),
        misses,
        obstacle.progress());
  }

  /** The nearest miss, and another if that looks like a slip too. */
  private static List<Clue> clues(List<NearMiss> misses, Obstacle obstacle) {
    List<Clue> clues = new ArrayList<>();
    for (int index = 0; index < Math.min(misses.size(), CLUES_SHOWN); index++) {
      NearMiss miss = misses.get(index);
      boolean repeats =
          miss.plainGoal() != null
              && (obstacle.showsValue() || obstacle.goal().contains(miss.plainGoal()));
      if (((index == 0 && miss.blocks()) || miss.odd()) && !repeats) {
        clues.add(miss.clue());
      }
    }
    return List.copyOf(clues);
  }

  private Obstacle obstacle(List<SpeltGoal> run, int cell) {
    List<Term> beginning = new ArrayList<>(List.of(answerIs(cell)));
    Map<String, Term> bindings = Map.of();
    for (SpeltGoal step : run) {
      int progress = beginning.size() - 1;
      beginning.add(step.goal());
      ScratchEngine.Trial trial = solve(beginning);
      if (trial.failed()) {
        return step.isHead()
            ? new Obstacle(WhyNot.Outcome.HEAD_DIFFERS, "", false, progress)
            : failure(step.goal(), bindings, progress);
      }
      if (!trial.succeeded()) {
        return new Obstacle(
            WhyNot.Outcome.UNTRIED, text.of(step.goal(), bindings), false, progress);
      }
      bindings = trial.bindings();
    }
    return earlyNegation(run)
        .orElse(new Obstacle(WhyNot.Outcome.COMMITS_ELSEWHERE, "", false, run.size()));
  }

  /**
   * A negation that holds for the cell, and fails in the real run, where the cell is still unbound.
   */
  private Optional<Obstacle> earlyNegation(List<SpeltGoal> run) {
    List<Term> goals = SpeltGoal.terms(run);
    for (int index = 1; index < goals.size(); index++) {
      Term goal = goals.get(index);
      ScratchEngine.Trial before =
          goal.is("\\+/1", "not/1") ? solve(goals.subList(0, index)) : null;
      if (before != null && before.succeeded() && solve(goals.subList(0, index + 1)).failed()) {
        String shown = text.of(goal, before.bindings());
        Location clause = run.get(index).clause().location();
        return text.instance(goal, before.bindings()).variables().stream()
            .findFirst()
            .map(
                open ->
                    new Clue(
                        "`"
                            + shown
                            + "` runs while "
                            + open
                            + " is still unbound, so it asks about every "
                            + open
                            + " at once.",
                        clause))
            .map(
                clue ->
                    new Obstacle(
                        WhyNot.Outcome.FAILS,
                        shown,
                        false,
                        run.size(),
                        new NearMiss(clue, goal.indicator(), List.of(), true, true, 0, null)));
      }
    }
    return Optional.empty();
  }

  private Obstacle failure(Term goal, Map<String, Term> bindings, int progress) {
    String predicate = goal.indicator().toString();
    List<Term> sides = goal.args();
    // "1=2" would hide what was being asked.
    if ((predicate.equals("=/2") || predicate.equals("is/2"))
        && sides.get(0) instanceof Term.Variable variable) {
      Term name = text.instance(variable, Map.of());
      Term asked = Term.of(goal.indicator().name(), name, text.instance(sides.get(1), bindings));
      Term value = text.instance(variable, bindings);
      boolean bound = !value.equals(name);
      return new Obstacle(
          WhyNot.Outcome.FAILS,
          text.of(asked) + (bound ? ", as " + name + " is " + text.of(value) : ""),
          bound,
          progress);
    }
    return new Obstacle(WhyNot.Outcome.FAILS, text.of(goal, bindings), false, progress);
  }

  private Term answerIs(int cell) {
    return cell == ANY_CELL ? Term.atom("true") : probe.call().answerIs(cell);
  }

  private ScratchEngine.Trial solve(List<Term> goals) {
    long left = budget - (probe.used() - usedBefore);
    long limit = Math.max(NearMissSearch.INFERENCES_PER_EXPERIMENT, left);
    return probe.solve(goals, Math.min(INFERENCES_PER_GOAL, limit));
  }
}
