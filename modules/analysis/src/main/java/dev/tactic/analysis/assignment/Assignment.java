package dev.tactic.analysis.assignment;

import dev.tactic.analysis.Goal;
import dev.tactic.analysis.proof.BudgetedSolver;
import dev.tactic.analysis.proof.SeatBudget;
import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.players.Program;
import dev.tactic.prolog.Diagnostic;
import dev.tactic.prolog.Source;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a teacher asks of every submission, and what it is worth.
 *
 * @param file the assignment's own text, which no submission's engine ever holds; null for {@link
 *     #ofGoal}
 * @param starter the file that students begin from
 * @param ownFiles the files of {@code with/1} and {@code adapter/1}, and what these consult
 * @param partial whether a failed check can earn a part of its points
 * @param warnings what its author should hear, though it can be used
 */
public record Assignment(
    @Nullable Source file,
    String title,
    Board board,
    LoadRules loading,
    @Nullable Source starter,
    List<Source> ownFiles,
    SeatBudget budget,
    boolean allChoices,
    boolean partial,
    List<WeightedCheck> checks,
    List<Diagnostic> warnings) {

  /** What one seat may use where nothing else is said. */
  public static final SeatBudget DEFAULT_BUDGET =
      new SeatBudget(20_000_000, 10_000_000_000L, SeatBudget.STATE_BYTES);

  /**
   * Reads an assignment file.
   *
   * @param finder finds the files that it names; it is asked only now, and for every one of them
   * @throws AssignmentError at the first fault
   */
  public static Assignment read(Source file, Program.Finder finder) {
    return new AssignmentReader(file, finder).read();
  }

  /**
   * What is asked where there is no assignment file: one goal, with a check for each seat. The
   * seats share the points equally, but one that perfect play fails too has no share while there is
   * another.
   */
  public static Assignment ofGoal(Board board, Goal goal, List<Mark> seats, BigDecimal points) {
    BudgetedSolver solver =
        new BudgetedSolver(board, BudgetedSolver.NODES_PER_QUESTION, () -> false);
    List<Mark> possible =
        seats.stream()
            .filter(
                seat ->
                    goal == Goal.OPTIMAL || !Boolean.TRUE.equals(solver.unavoidable(seat, goal)))
            .toList();
    List<Mark> sharing = possible.isEmpty() ? seats : possible;
    BigDecimal share = points.divide(BigDecimal.valueOf(sharing.size()));
    List<WeightedCheck> checks =
        seats.stream()
            .map(
                seat ->
                    new WeightedCheck(
                        "as " + seat,
                        new Requirement.MeetsGoal(goal, seat),
                        sharing.contains(seat) ? share : BigDecimal.ZERO,
                        false))
            .toList();
    return new Assignment(
        null,
        "",
        board,
        LoadRules.DEFAULT,
        null,
        List.of(),
        DEFAULT_BUDGET,
        false,
        false,
        checks,
        List.of());
  }

  /** Full marks. */
  public BigDecimal points() {
    BigDecimal sum = BigDecimal.ZERO;
    for (WeightedCheck check : checks) {
      sum = sum.add(check.points());
    }
    return sum;
  }

  /** The seats that its goals name; both where they name none. */
  public List<Mark> seats() {
    List<Mark> named = namedSeats();
    return named.isEmpty() ? List.of(Mark.values()) : named;
  }

  List<Mark> namedSeats() {
    return Stream.of(Mark.values())
        .filter(mark -> goals().stream().anyMatch(goal -> goal.seat() == mark))
        .toList();
  }

  /** Whether its goals leave the choice of a seat to the submission. */
  boolean oneSeatWillDo() {
    return !goals().isEmpty() && goals().stream().allMatch(goal -> goal.seat() == null);
  }

  public List<Requirement.MeetsGoal> goals() {
    List<Requirement.MeetsGoal> goals = new ArrayList<>();
    for (WeightedCheck check : checks) {
      if (check.requirement() instanceof Requirement.MeetsGoal goal) {
        goals.add(goal);
      }
    }
    return goals;
  }

  /** The same checks, with what a command line adds or overrules. */
  public Assignment with(
      LoadRules loading, SeatBudget budget, boolean allChoices, boolean partial) {
    return new Assignment(
        file,
        title,
        board,
        loading,
        starter,
        ownFiles,
        budget,
        allChoices,
        partial,
        checks,
        warnings);
  }

  /**
   * The teacher's files that a submission may load: the assignment's own, and those that a command
   * line adds.
   */
  public List<Source> handouts() {
    return Stream.of(ownFiles, loading.starters(), loading.adapters())
        .flatMap(List::stream)
        .distinct()
        .toList();
  }
}
