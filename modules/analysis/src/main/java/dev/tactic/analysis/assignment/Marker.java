package dev.tactic.analysis.assignment;

import dev.tactic.analysis.Monitor;
import dev.tactic.analysis.Report;
import dev.tactic.analysis.Verifier;
import dev.tactic.analysis.Workers;
import dev.tactic.players.Player;
import dev.tactic.players.Program;
import dev.tactic.prolog.Source;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Marks submissions by an assignment's checks. Once it is set up, several threads may use it.
 *
 * <p>Every check is decided here in Java, from moves and answers. Nothing that a submission prints
 * or defines takes part in the counting.
 */
public final class Marker {
  private record Findings(List<Finding> byCheck, List<Report> reports, List<String> doubts) {}

  private final Assignment assignment;
  private Monitor monitor = Monitor.NONE;
  private Workers workers = Workers.ONE;
  private boolean compile = true;
  private @Nullable List<Finding> starterFindings;

  public Marker(Assignment assignment) {
    this.assignment = assignment;
  }

  /** Once it cancels, the checks that remain are undecided. */
  public Marker monitor(Monitor monitor) {
    this.monitor = monitor;
    return this;
  }

  public Marker workers(Workers workers) {
    this.workers = workers;
    return this;
  }

  /** As {@link Verifier#compile}. */
  public Marker compile(boolean compile) {
    this.compile = compile;
    return this;
  }

  /** A submission as the checks load it: with the teacher's code and limits, and its own files. */
  public Program program(Source submission, Program.Finder ownFiles) {
    SubmissionFiles files = new SubmissionFiles(assignment, ownFiles);
    return assignment.loading().program(files.asOwn(submission), files, monitor);
  }

  /**
   * Marks one submission.
   *
   * @param ownFiles finds the student's other files
   */
  public MarkSheet mark(Source submission, Program.Finder ownFiles) {
    return mark(load(submission, ownFiles));
  }

  /** Finds a submission's player. */
  public LoadedSubmission load(Source submission, Program.Finder ownFiles) {
    return LoadedSubmission.of(program(submission, ownFiles), assignment.board());
  }

  public MarkSheet mark(LoadedSubmission loaded) {
    Findings findings = examine(loaded, verifier().diagnose(true));
    List<Finding> starter = starterFindings();
    List<CheckResult> results = new ArrayList<>();
    for (WeightedCheck check : assignment.checks()) {
      int index = results.size();
      Finding given = starter.isEmpty() ? null : starter.get(index);
      results.add(Credit.of(check, findings.byCheck.get(index), given, assignment.partial()));
    }
    return new MarkSheet(
        assignment, loaded, List.copyOf(results), findings.reports, doubts(loaded, findings));
  }

  private Findings examine(LoadedSubmission loaded, Verifier verifier) {
    Player player = loaded.player();
    GoalTrial goals = player == null ? null : new GoalTrial(assignment, player, verifier);
    List<Report> reports = goals == null ? List.of() : goals.reports();
    Ways ways = player == null ? null : new Ways(player, assignment.board());
    IdentityHashMap<Player, MoveTrial> moves = new IdentityHashMap<>();
    ConductTrial conduct = new ConductTrial(assignment, loaded, reports, this::verifier);
    List<Finding> findings = new ArrayList<>();
    for (WeightedCheck check : assignment.checks()) {
      Requirement asked = check.requirement();
      if (asked instanceof Requirement.PassesTests tests) {
        findings.add(UnitTrial.finding(assignment, tests.unit(), loaded.program(), monitor));
      } else if (asked instanceof Requirement.OfConduct demand) {
        findings.add(conduct.finding(demand));
      } else if (goals != null && asked instanceof Requirement.MeetsGoal goal) {
        findings.add(goals.finding(goal));
      } else if (ways != null && asked instanceof Requirement.OfMoves demand) {
        findings.add(
            ways.best(
                check,
                way ->
                    moves
                        .computeIfAbsent(way, same -> new MoveTrial(assignment, way, monitor))
                        .finding(demand)));
      } else if (ways != null && asked instanceof Requirement.Beats beats) {
        findings.add(
            ways.best(check, way -> SeriesTrial.finding(assignment.board(), way, beats, monitor)));
      } else if (ways != null && asked instanceof Requirement.MoveInferences cost) {
        findings.add(ways.agreed(way -> CostTrial.finding(assignment, way, cost.most(), monitor)));
      } else {
        findings.add(Finding.untried(check, loaded.lack()));
      }
    }
    List<String> doubts = new ArrayList<>(ways == null ? List.of() : ways.doubts());
    moves.values().stream()
        .flatMap(trial -> trial.caveats().stream())
        .map(Doubts::about)
        .sorted()
        .forEach(doubts::add);
    return new Findings(findings, reports, doubts);
  }

  private Verifier verifier() {
    return new Verifier(assignment.board())
        .allChoices(assignment.allChoices())
        .budget(assignment.budget().positions(), assignment.budget().inferences())
        .measureReliability(assignment.partial())
        .compile(compile)
        .workers(workers)
        .monitor(monitor);
  }

  /** What a student who hands the starter code back is found to do; nothing if there is none. */
  private synchronized List<Finding> starterFindings() {
    if (starterFindings != null) {
      return starterFindings;
    }
    Source starter = assignment.starter();
    if (starter == null && assignment.loading().starters().isEmpty()) {
      return List.of();
    }
    LoadedSubmission untouched =
        load(starter == null ? Source.of("", "") : starter, (name, from) -> Optional.empty());
    List<Finding> found = examine(untouched, verifier()).byCheck;
    starterFindings = monitor.cancelled() ? null : found;
    return found;
  }

  private List<String> doubts(LoadedSubmission loaded, Findings findings) {
    List<String> doubts = new ArrayList<>(loaded.doubts());
    for (Report report : findings.reports) {
      doubts.addAll(Doubts.about(report));
      if (assignment.oneSeatWillDo()) {
        report.notOffered().forEach(seat -> doubts.remove(Doubts.notOffered(seat)));
      }
    }
    doubts.addAll(findings.doubts);
    // Once a game's fault has cost its check's points, its other faults need no second look either.
    List<String> failed =
        findings.byCheck.stream()
            .filter(finding -> finding.status() == Finding.Status.FAILED)
            .map(Finding::message)
            .toList();
    doubts.removeAll(failed);
    for (Report report : findings.reports) {
      List<String> faults = Doubts.aboutConduct(report);
      if (!Collections.disjoint(faults, failed)) {
        doubts.removeAll(faults);
      }
    }
    if (findings.byCheck.stream().anyMatch(finding -> finding.misplay() != null)) {
      doubts.addAll(Doubts.aboutRefutationThrough(loaded.entry()));
    }
    return doubts.stream().distinct().toList();
  }
}
