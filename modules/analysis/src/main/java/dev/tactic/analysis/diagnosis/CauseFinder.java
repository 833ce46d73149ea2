package dev.tactic.analysis.diagnosis;

import dev.tactic.analysis.Diagnosis;
import dev.tactic.analysis.Firing;
import dev.tactic.analysis.Mistake;
import dev.tactic.analysis.check.ClauseChecks;
import dev.tactic.analysis.check.HelperTests;
import dev.tactic.analysis.proof.BudgetedSolver;
import dev.tactic.game.Board;
import dev.tactic.game.Cells;
import dev.tactic.game.Position;
import dev.tactic.game.Value;
import dev.tactic.game.text.Numbers;
import dev.tactic.players.Clue;
import dev.tactic.players.Conduct;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.WhyNot;
import dev.tactic.players.explain.ExplainedSeat;
import dev.tactic.players.explain.GatheredScores;
import dev.tactic.players.explain.Inspection;
import dev.tactic.players.explain.NearMiss;
import dev.tactic.players.explain.ProgramProbe;
import dev.tactic.players.explain.RepeatedClauses;
import dev.tactic.players.explain.SearchDebugger;
import dev.tactic.players.explain.Vocabulary;
import dev.tactic.players.explain.WhyNotSearch;
import dev.tactic.players.seats.LoadedProgram;
import dev.tactic.prolog.Diagnostic;
import dev.tactic.prolog.Indicator;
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
 * WhyNotSearch} tells where each earlier clause fails for a better cell, and the {@link
 * FaultLocator} tells which of those failures is the fault, and finds the faults that make a clause
 * succeed.
 */
public final class CauseFinder {

  /** What is found: the parts of a {@link Diagnosis} that look inside. */
  record Causes(List<Clue> clues, List<WhyNot.Score> scores, @Nullable Clue mend) {
    Diagnosis addTo(Diagnosis known, @Nullable String query) {
      return new Diagnosis(
          known.marked(), known.move(), known.idea(), known.lines(), clues, scores, query, mend);
    }
  }

  /** What one alternative makes of one better cell. */
  private record Attempt(int cell, WhyNotSearch.Examined examined) {}

  static final String RAISED_HERE = "The error is raised here.";

  private static final int MOST_BETTER_CELLS = 4;
  private static final int MOST_ALTERNATIVES = 30;
  private static final int MOST_IDLE_CLAUSES = 2;
  private static final int MOST_SLIPS = 2;
  private static final long INFERENCES_FOR_WHY_NOT = 4_000_000;

  private final Inspection move;
  private final ProgramProbe probe;
  private final Vocabulary words;
  private final List<Attempt> attempts = new ArrayList<>();
  private final Set<Clue> clues = new LinkedHashSet<>();

  /** The clauses of which {@link #plainFaults} has said enough. */
  private final Set<@Nullable Location> plainPlaces = new HashSet<>();

  private @Nullable FaultLocator locator;
  private List<EditTrials.Suspect> suspects = List.of();

  private CauseFinder(Inspection move) {
    this.move = move;
    probe = move.probe();
    words = Vocabulary.of(probe.call());
  }

  /** Looks into a move that was illegal, ended in an error, or was not made. */
  static Causes ofFailure(Inspection move, Value aim, BudgetedSolver solver) {
    CauseFinder finder = new CauseFinder(move);
    finder.namePlainFaults();
    finder.locate(FaultLocator.of(finder.probe, solver, aim), List.of());
    Clue mend = finder.mend();
    MoveFailure failure = move.failure();
    if (failure != null && failure.kind() != MoveFailure.Kind.NO_MOVE) {
      finder.nameTheFailure(failure);
    }
    boolean searches = finder.locator != null && finder.locator.tests.isSearch();
    if (failure != null
        && failure.kind() == MoveFailure.Kind.NO_MOVE
        && (!searches || finder.clues.isEmpty())) {
      finder.clues.addAll(new WhyNotSearch(move, INFERENCES_FOR_WHY_NOT).failures());
      finder.clues.add(
          new Clue(
              finder.words.anyOf(move.probe().position().legalCells())
                  + " would be a legal move, but no "
                  + move.kind()
                  + " is left to take it.",
              null));
      List<ExplainedSeat.Alternative> all = move.alternatives();
      Location last = all.isEmpty() ? null : all.get(all.size() - 1).source();
      mend =
          mend != null
              ? mend
              : new Clue("end with a " + move.kind() + " that takes any free cell.", last);
    }
    return new Causes(List.copyOf(finder.clues), List.of(), mend);
  }

  /**
   * Looks into a move that gave up a value.
   *
   * @param aim the value that the goal asks a move to keep
   */
  static Causes of(
      Inspection move, Mistake mistake, Value aim, List<Firing> firings, BudgetedSolver solver) {
    CauseFinder finder = new CauseFinder(move);
    finder.namePlainFaults();
    finder.locate(FaultLocator.of(finder.probe, solver, aim), mistake.better());
    List<WhyNot.Score> scores = GatheredScores.of(move);
    finder.nameScores(mistake, scores);
    finder.nameSlips();
    Clue mend = finder.suspects.isEmpty() ? finder.nameAPlainerFault() : finder.mend();
    if (mend == null) {
      RepeatedClauses.first(finder.probe).ifPresent(finder.clues::add);
      if (finder.locator != null && finder.locator.tests.isSearch()) {
        finder.locator.outlier().ifPresent(finder.clues::add);
      }
    }
    // The clauses of a search are its cases, and no strategy in order of urgency.
    if (!finder.attempts.isEmpty()
        && !finder.probe.model().isRecursive(finder.probe.chooser().predicate())) {
      finder.nameTheClauseThatShouldHaveChosen(mistake);
      if (finder.plainPlaces.isEmpty()) {
        finder.nameIdleClauses(firings);
      }
    }
    return new Causes(List.copyOf(finder.clues), scores, mend);
  }

  /** Names what the helpers' tests, the search's debugger and the edits find, the surest first. */
  private void locate(@Nullable FaultLocator found, List<Integer> better) {
    locator = found;
    if (found == null || !found.hasSearchFault()) {
      tryBetterCells(better);
    }
    if (found == null) {
      return;
    }
    List<Clue> warnings = warnings();
    List<Clue> hints = new ArrayList<>(clues);
    hints.addAll(warnings);
    RepeatedClauses.first(probe).ifPresent(hints::add);
    suspects = found.suspects(probe.position(), misses(), hints);
    Optional<SearchDebugger.Fault> fault = found.searchFault(suspects);
    // Where the edit is in another predicate, the wrong call only shows the fault.
    boolean leads =
        found.isOnlyShallow
            || suspects.isEmpty()
            || fault
                .map(SearchDebugger.Fault::blamed)
                .equals(Optional.of(suspects.get(0).edit().predicate()));
    if (!leads) {
      nameSuspects();
    }
    fault.ifPresent(it -> nameTheSearchFault(found, it));
    if (leads && !found.isOnlyShallow) {
      nameSuspects();
    }
    if (suspects.isEmpty()) {
      clues.addAll(warnings);
    }
  }

  private void nameTheSearchFault(FaultLocator found, SearchDebugger.Fault fault) {
    Clue clue = fault.clue();
    if (clue.kind() != Clue.Kind.HORIZON) {
      clues.add(clue);
    } else if (found.isOnlyShallow
        || (suspects.isEmpty() && clues.isEmpty() && fault.plies() < found.pliesToHold())) {
      String verdict =
          found.isOnlyShallow
              ? "The search has no bug, but is too shallow. "
              : "The search is too shallow. ";
      clues.add(
          new Clue(
              verdict
                  + clue.text()
                  + " A search of "
                  + found.pliesToHold()
                  + " plies sees every loss in time.",
              found.isOnlyShallow ? suspects.get(0).edit().place().location() : clue.source(),
              clue.kind(),
              clue.board()));
    }
  }

  private void namePlainFaults() {
    clues.addAll(
        plainFaults(probe.call().loaded(), probe.position().board(), probe.ownRules().keySet()));
    clues.forEach(clue -> plainPlaces.add(clue.source()));
  }

  /**
   * What loading said of the clauses beneath the move, such as a variable that is used only once.
   */
  private List<Clue> warnings() {
    Set<@Nullable Location> clauses = new HashSet<>();
    probe.ownRules().values().forEach(rules -> rules.forEach(rule -> clauses.add(rule.location())));
    return probe.call().loaded().diagnostics().stream()
        .filter(
            note ->
                note.severity() == Diagnostic.Severity.WARNING && clauses.contains(note.location()))
        .limit(MOST_SLIPS)
        .map(
            note ->
                new Clue("Loading warned of this clause: " + note.message() + ".", note.location()))
        .toList();
  }

  /**
   * The clause that raised an error or gave a bad cell, which a game may only stumble over later.
   */
  private void nameTheFailure(MoveFailure failure) {
    Location place = failure.location();
    if (place != null
        && !probe.call().loaded().isInAnAdapter(place)
        && !probe.call().loaded().program().adapters().isEmpty()) {
      clues.add(
          new Clue(
              failure.kind() == MoveFailure.Kind.ERROR
                  ? RAISED_HERE
                  : "This clause gives a move that is no free cell.",
              place));
    }
  }

  private void tryBetterCells(List<Integer> better) {
    WhyNotSearch search = new WhyNotSearch(move, INFERENCES_FOR_WHY_NOT);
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

  /** Each suspect by the goal that fails there, or else by what the edit achieved. */
  private void nameSuspects() {
    for (EditTrials.Suspect suspect : suspects) {
      SmallEdit edit = suspect.edit();
      Location place = edit.place().location();
      Optional<NearMiss> slip =
          misses().stream()
              .filter(miss -> miss.odd() && Objects.equals(miss.clue().source(), place))
              .findFirst();
      if (slip.isPresent() && !plainPlaces.contains(place)) {
        clues.add(slip.get().clue());
        continue;
      }
      String doubt =
          switch (edit.kind()) {
            case CHANGE, RESPELL ->
                "This clause of " + edit.predicate() + " may have a slip: one small change to it";
            case ADD_ABOVE, ADD_BELOW -> edit.predicate() + " may lack a clause: one more";
            case MOVE ->
                "The clauses of " + edit.predicate() + " may be in the wrong order: another order";
          };
      if (clues.stream().noneMatch(clue -> Objects.equals(clue.source(), place))
          && (suspect.equals(suspects.get(0)) || misses().stream().noneMatch(NearMiss::odd))) {
        clues.add(new Clue(doubt + " puts right " + share(suspect) + ".", place));
      }
    }
  }

  /**
   * A deep mistake may come from a fault that shows more plainly in another position, as a line
   * that is overlooked. Returns the mend for that.
   */
  private @Nullable Clue nameAPlainerFault() {
    FaultLocator found = locator;
    Position plainer = found == null ? null : found.plainerFault().orElse(null);
    if (found == null || plainer == null) {
      return null;
    }
    ProgramProbe there = probe.at(plainer);
    CauseFinder finder =
        new CauseFinder(
            move.at(
                there,
                there.move(plainer, TestPositions.INFERENCES_PER_MOVE).first().orElse(null)));
    List<Integer> right = Cells.list(found.tests.right(plainer));
    finder.locate(found, right);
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
    Clue mend = finder.mend();
    return mend == null || found.mendsTheMove(finder.suspects.get(0).edit())
        ? mend
        : new Clue(mend.text() + " This game's mistake needs another mend.", mend.source());
  }

  private String share(EditTrials.Suspect suspect) {
    int wrong = Objects.requireNonNull(locator).wrongMoves();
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
    if (nearest != null && locator == null && TestPositions.isUrgent(probe.position())) {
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
        .filter(clue -> !plainPlaces.contains(clue.source()))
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
              && ((locator == null || locator.tests.slow)
                  ? TestPositions.isUrgent(probe.position())
                  : !locator.tests.fired.contains(index));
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
    if (suspects.isEmpty()) {
      return null;
    }
    SmallEdit edit = suspects.get(0).edit();
    return new Clue(
        edit.action() + ". That puts right " + share(suspects.get(0)) + ".",
        edit.place().location());
  }

  private static String name(Attempt attempt) {
    return "\"" + attempt.examined().candidate().name() + "\"";
  }

  private @Nullable Attempt first(Predicate<Attempt> test) {
    return attempts.stream().filter(test).findFirst().orElse(null);
  }

  /** What {@code check} would say of these predicates. It needs no move. */
  static List<Clue> plainFaults(LoadedProgram loaded, Board board, Set<Indicator> predicates) {
    List<Clue> clues = new ArrayList<>();
    HelperTests.faults(loaded, board, false).stream()
        .filter(fault -> predicates.contains(fault.predicate()))
        .forEach(fault -> clues.add(fault.clue()));
    clues.addAll(ClauseChecks.of(loaded, predicates));
    return clues.subList(0, Math.min(clues.size(), MOST_SLIPS));
  }

  /** The same faults of a game, each with the helper that would cause it. */
  public static Conduct ofConduct(Conduct conduct, LoadedProgram loaded, Board board) {
    List<HelperTests.Fault> helpers =
        conduct.faults().isEmpty() ? List.of() : HelperTests.faults(loaded, board, false);
    return new Conduct(
        conduct.faults().stream()
            .map(
                fault ->
                    fault.causedBy(
                        helpers.stream()
                            .filter(helper -> helper.explains(fault.kind(), fault.game()))
                            .map(HelperTests.Fault::clue)
                            .findFirst()
                            .orElse(null)))
            .toList(),
        conduct.endings());
  }
}
