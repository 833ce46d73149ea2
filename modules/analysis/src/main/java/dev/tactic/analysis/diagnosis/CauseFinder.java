package dev.tactic.analysis.diagnosis;

import dev.tactic.analysis.Firing;
import dev.tactic.analysis.Mistake;
import dev.tactic.analysis.proof.BudgetedSolver;
import dev.tactic.game.Cells;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.game.Value;
import dev.tactic.game.text.Numbers;
import dev.tactic.players.Clue;
import dev.tactic.players.WhyNot;
import dev.tactic.players.explain.ExplainedSeat;
import dev.tactic.players.explain.GatheredScores;
import dev.tactic.players.explain.Inspection;
import dev.tactic.players.explain.NearMiss;
import dev.tactic.players.explain.ProgramProbe;
import dev.tactic.players.explain.Vocabulary;
import dev.tactic.players.explain.WhyNotSearch;
import dev.tactic.players.seats.ScratchEngine;
import dev.tactic.prolog.Location;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Points from a bad move to its cause in the program. Two searches inform each other: {@link
 * WhyNotSearch} tells where each earlier clause fails for a better cell, and {@link EditTrials}
 * tells which of those failures is the fault, and finds the faults that make a clause succeed.
 */
public final class CauseFinder {
  /** What is found: the parts of a {@link dev.tactic.analysis.Diagnosis} that look inside. */
  public record Causes(List<Clue> clues, List<WhyNot.Score> scores, @Nullable Clue mend) {
    public static final Causes NONE = new Causes(List.of(), List.of(), null);
  }

  /** What one alternative makes of one better cell. */
  private record Attempt(int cell, WhyNotSearch.Examined examined) {}

  private static final int MOST_BETTER_CELLS = 4;
  private static final int MOST_ALTERNATIVES = 30;
  private static final int MOST_IDLE_CLAUSES = 2;
  private static final int MOST_SLIPS = 2;

  /** Edits are judged by the solver in hundreds of positions. */
  private static final int MOST_CELLS_FOR_TRIALS = 9;

  /** Edits are tried only on a program that is this quick, which no full search is. */
  private static final long MOST_INFERENCES_FOR_TRIALS = 30_000;

  private final Inspection move;
  private final ProgramProbe probe;
  private final Vocabulary words;
  private final List<Attempt> attempts = new ArrayList<>();
  private final Set<Clue> clues = new LinkedHashSet<>();
  private @Nullable EditTrials trials;
  private List<EditTrials.Suspect> suspects = List.of();

  private CauseFinder(Inspection move) {
    this.move = move;
    probe = move.probe();
    words = Vocabulary.of(probe.call());
  }

  /** Where each alternative fails, in a position in which there is no move. */
  public static Causes ofNoMove(Inspection move) {
    List<Clue> clues = new ArrayList<>(new WhyNotSearch(move).failures());
    Vocabulary words = Vocabulary.of(move.probe().call());
    List<Integer> free = move.probe().position().legalCells();
    clues.add(
        new Clue(
            words.anyOf(free)
                + " would be a legal move, but no "
                + move.kind()
                + " is left to take it.",
            null));
    List<ExplainedSeat.Alternative> all = move.alternatives();
    Location last = all.isEmpty() ? null : all.get(all.size() - 1).source();
    return new Causes(
        List.copyOf(clues),
        List.of(),
        new Clue("end with a " + move.kind() + " that takes any free cell.", last));
  }

  /**
   * Looks into a move that gave up a value.
   *
   * @param aim the value that the goal asks a move to keep
   */
  public static Causes of(
      Inspection move, Mistake mistake, Value aim, List<Firing> firings, BudgetedSolver solver) {
    CauseFinder finder = new CauseFinder(move);
    finder.tryBetterCells(mistake.better());
    // The trials replace predicates, so the text is read before them.
    Optional<Clue> repeated = RepeatedClauses.first(finder.probe);
    finder.tryEdits(solver, aim);
    List<WhyNot.Score> scores = GatheredScores.of(move);
    finder.nameSuspects();
    finder.nameScores(mistake, scores);
    finder.nameSlips();
    Clue mend = finder.suspects.isEmpty() ? finder.nameAPlainerFault(solver, aim) : finder.mend();
    if (mend == null) {
      repeated.ifPresent(finder.clues::add);
    }
    // The clauses of a search are its cases, and no strategy in order of urgency.
    if (!finder.probe.model().isRecursive(finder.probe.chooser().predicate())) {
      finder.nameTheClauseThatShouldHaveChosen(mistake);
      finder.nameIdleClauses(firings);
    }
    return new Causes(List.copyOf(finder.clues), scores, mend);
  }

  private void tryBetterCells(List<Integer> better) {
    WhyNotSearch search = new WhyNotSearch(move);
    int count = probe.chooser().definition().plain() ? move.alternatives().size() : 0;
    for (int cell : better.subList(0, Math.min(better.size(), MOST_BETTER_CELLS))) {
      for (int index = 0; index < Math.min(count, MOST_ALTERNATIVES); index++) {
        attempts.add(new Attempt(cell, search.examine(index, cell, index <= move.chosen())));
      }
    }
  }

  private List<NearMiss> misses() {
    List<NearMiss> misses = new ArrayList<>();
    attempts.forEach(attempt -> misses.addAll(attempt.examined().misses()));
    misses.sort(NearMiss.nearestFirst());
    return misses;
  }

  private void tryEdits(BudgetedSolver solver, Value aim) {
    Position first = Position.empty(probe.position().board());
    first = probe.call().seat() == Mark.X ? first : first.play(1);
    if (first.board().cells() > MOST_CELLS_FOR_TRIALS
        || !probe.move(first, MOST_INFERENCES_FOR_TRIALS).finished()
        || !probe.move(first.play(2).play(5), MOST_INFERENCES_FOR_TRIALS).finished()) {
      return;
    }
    solver.beginTask();
    TestPositions tests = new TestPositions(probe, solver, aim);
    if (!tests.isRight(probe.position(), tests.ask(probe.position()).cell())) {
      trials = new EditTrials(probe, tests);
      suspects = trials.run(SmallEdits.of(probe, misses()));
    }
  }

  /** Each suspect by the goal that fails there, or else by what the edit achieved. */
  private void nameSuspects() {
    for (EditTrials.Suspect suspect : suspects) {
      SmallEdit edit = suspect.edit();
      Location place = edit.place().location();
      Optional<NearMiss> slip =
          misses().stream()
              .filter(miss -> miss.odd() && Objects.equals(miss.clue().source(), place))
              .findFirst();
      if (slip.isPresent()) {
        clues.add(slip.get().clue());
        continue;
      }
      String doubt =
          switch (edit.kind()) {
            case CHANGE, RESPELL ->
                "This clause of " + edit.predicate() + " may have a slip: one small change to it";
            case ADD -> edit.predicate() + " may lack a clause: one more";
            case MOVE ->
                "The clauses of " + edit.predicate() + " may be in the wrong order: another order";
          };
      if (clues.isEmpty() || misses().stream().noneMatch(NearMiss::odd)) {
        clues.add(new Clue(doubt + " puts right " + share(suspect) + ".", place));
      }
    }
  }

  /**
   * A deep mistake may come from a fault that shows more plainly in another position, as a line
   * that is overlooked. Returns the mend for that.
   */
  private @Nullable Clue nameAPlainerFault(BudgetedSolver solver, Value aim) {
    Position plainer = trials == null ? null : trials.overlookedLine();
    if (plainer == null || TestPositions.isUrgent(probe.position())) {
      return null;
    }
    ProgramProbe there = probe.at(plainer);
    ScratchEngine.Trial made = there.move(plainer, TestPositions.INFERENCES_PER_MOVE);
    CauseFinder finder =
        new CauseFinder(
            new Inspection(
                there, move.alternatives(), made.succeeded() ? made.solutions().get(0) : null));
    List<Integer> right = Cells.list(new TestPositions(there, solver, aim).right(plainer));
    finder.tryBetterCells(right);
    finder.tryEdits(solver, aim);
    finder.nameSuspects();
    boolean wins = plainer.play(right.get(0)).winner().isPresent();
    String oversight = wins ? "complete its own line" : "block the opponent's line";
    clues.add(
        new Clue(
            "In "
                + plainer
                + " it also fails to "
                + oversight
                + " at "
                + words.place(right.get(0))
                + ".",
            null));
    clues.addAll(finder.clues);
    return finder.mend();
  }

  private String share(EditTrials.Suspect suspect) {
    int wrong = Objects.requireNonNull(trials).wrongMoves();
    String part =
        suspect.mended() < wrong ? suspect.mended() + " of the " : wrong > 1 ? "all " : "the ";
    return part + Numbers.counted(wrong, "wrong move") + " tried";
  }

  private void nameSlips() {
    Set<Location> places = new HashSet<>();
    clues.forEach(clue -> places.add(clue.source()));
    for (NearMiss miss : misses()) {
      if (miss.odd() && clues.size() < MOST_SLIPS && places.add(miss.clue().source())) {
        clues.add(miss.clue());
      }
    }
  }

  private void nameTheClauseThatShouldHaveChosen(Mistake mistake) {
    Attempt meant = first(this::isWhatTheEditedProgramDoes);
    if (meant == null && suspects.isEmpty()) {
      meant = first(it -> it.examined().misses().stream().anyMatch(NearMiss::odd));
    }
    if (meant != null) {
      tell(meant, " should have chosen " + words.cell(meant.cell()) + ", but ");
      return;
    }
    if (!suspects.isEmpty() || move.chosen() < 0) {
      return;
    }
    Attempt nearest =
        attempts.stream()
            .filter(it -> it.examined().index() < move.chosen() && it.examined().rank() >= 3)
            .filter(it -> !it.examined().candidate().allows())
            .max(Comparator.comparingInt(it -> it.examined().misses().get(0).progress()))
            .orElse(null);
    if (move.chosen() > 0) {
      String earlier = "No earlier " + move.kind() + " gives a better cell";
      clues.add(
          new Clue(
              earlier + ": the idea may have no " + move.kind() + " yet, or a faulty one.",
              mistake.source()));
    }
    if (nearest != null && trials == null && TestPositions.isUrgent(probe.position())) {
      tell(nearest, " comes nearest to " + words.cell(nearest.cell()) + ", but ");
    }
    Attempt later =
        first(it -> it.examined().index() > move.chosen() && it.examined().candidate().allows());
    if (later != null) {
      String late = " would have chosen " + words.cell(later.cell()) + ", but comes too late.";
      clues.add(new Clue(name(later) + late, later.examined().candidate().source()));
    }
  }

  private boolean isWhatTheEditedProgramDoes(Attempt attempt) {
    return !suspects.isEmpty()
        && attempt.examined().candidate().outcome() == WhyNot.Outcome.FAILS
        && suspects
            .get(0)
            .answer()
            .equals(new TestPositions.Answer(attempt.cell(), attempt.examined().index()));
  }

  /** The alternative, and the goal where it fails, unless a clue has said that. */
  private void tell(Attempt attempt, String link) {
    WhyNot.Candidate candidate = attempt.examined().candidate();
    clues.add(
        new Clue(name(attempt) + link + "it " + candidate.finding() + ".", candidate.source()));
    List<NearMiss> misses = attempt.examined().misses();
    if (misses.stream().anyMatch(miss -> clues.contains(miss.clue()))) {
      return;
    }
    // Beside a suspect, a failure in some other clause would only distract.
    Location edited = suspects.isEmpty() ? null : suspects.get(0).edit().place().location();
    candidate.clues().stream()
        .filter(clue -> edited == null || edited.equals(clue.source()))
        .findFirst()
        .ifPresent(clues::add);
  }

  /** A search that ends at an early loss leaves many clauses idle, so this needs the trials. */
  private void nameIdleClauses(List<Firing> firings) {
    int named = 0;
    for (Attempt attempt : attempts) {
      int index = attempt.examined().index();
      boolean idle =
          attempt.cell() == attempts.get(0).cell()
              && index < Math.min(move.chosen(), firings.size())
              && firings.get(index).count() == 0
              && !needsDistraction(index)
              && (trials == null ? TestPositions.isUrgent(probe.position()) : !trials.fired(index));
      if (idle && named++ < MOST_IDLE_CLAUSES) {
        String never = " never fired as " + probe.call().seat() + ", in any position tried.";
        clues.add(new Clue(name(attempt) + never, attempt.examined().candidate().source()));
        if (suspects.isEmpty() && TestPositions.isUrgent(probe.position())) {
          clues.addAll(attempt.examined().candidate().clues());
        }
      }
    }
  }

  /** An agent is never distracted in a proof, so its plan for that is idle by design. */
  private boolean needsDistraction(int alternative) {
    return probe.chooser().rules().get(alternative).conjuncts().stream()
        .anyMatch(goal -> goal.is("distracted/1"));
  }

  /** Sets a search's score for the move beside its score for a better cell. */
  private void nameScores(Mistake mistake, List<WhyNot.Score> scores) {
    Map<Integer, String> byCell = new HashMap<>();
    scores.forEach(score -> byCell.put(score.cell(), score.score()));
    int better = mistake.better().get(0);
    if (byCell.containsKey(better)) {
      String played =
          words.cell(mistake.cell())
              + ", a "
              + mistake.left()
              + ", the score "
              + byCell.get(mistake.cell());
      String missed =
          words.cell(better) + ", a " + mistake.had() + ", the score " + byCell.get(better);
      clues.add(new Clue("Its search gives " + played + "; and " + missed + ".", mistake.source()));
    }
  }

  private @Nullable Clue mend() {
    return suspects.isEmpty()
        ? null
        : suspects.get(0).edit().mend("That puts right " + share(suspects.get(0)) + ".");
  }

  private static String name(Attempt attempt) {
    return "\"" + attempt.examined().candidate().name() + "\"";
  }

  private @Nullable Attempt first(Predicate<Attempt> test) {
    return attempts.stream().filter(test).findFirst().orElse(null);
  }
}
