package dev.tactic.analysis.assignment;

import dev.tactic.analysis.proof.SeatBudget;
import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.players.Program;
import dev.tactic.prolog.Source;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a teacher asks of every submission, and what it is worth.
 *
 * @param file the assignment's own text, which no submission's engine ever holds
 * @param starter the file that students begin from
 * @param handouts the teacher's files that a submission may load: those of {@code with/1} and
 *     {@code adapter/1}, and what these consult
 * @param partial whether a failed check can earn a part of its points
 */
public record Assignment(
    Source file,
    String title,
    Board board,
    LoadRules loading,
    @Nullable Source starter,
    List<Source> handouts,
    SeatBudget budget,
    boolean allChoices,
    boolean partial,
    List<WeightedCheck> checks) {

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
    List<Mark> named = new ArrayList<>();
    for (Mark mark : Mark.values()) {
      if (goals().stream().anyMatch(goal -> goal.seat() == mark)) {
        named.add(mark);
      }
    }
    return named.isEmpty() ? List.of(Mark.values()) : named;
  }

  /** Whether its goals leave the choice of a seat to the submission. */
  boolean oneSeatWillDo() {
    return !goals().isEmpty() && goals().stream().allMatch(goal -> goal.seat() == null);
  }

  private List<Requirement.MeetsGoal> goals() {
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
    List<Source> more = new ArrayList<>(handouts);
    more.addAll(loading.starters());
    more.addAll(loading.adapters());
    return new Assignment(
        file,
        title,
        board,
        loading,
        starter,
        more.stream().distinct().toList(),
        budget,
        allChoices,
        partial,
        checks);
  }
}
