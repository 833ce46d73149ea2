package dev.tactic.analysis;

import dev.tactic.analysis.repair.RepairRun;
import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.players.Clue;
import dev.tactic.players.Program;
import dev.tactic.prolog.Location;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Makes a program meet a goal: by one small edit, if that is enough. Otherwise it adds the fewest
 * general rules that do it, and exceptions for the positions that are left, until the {@link
 * Verifier} proves the text. The result is the same on every machine.
 *
 * <pre>{@code
 * Repair.Result result = new Repair(Board.of(4, 4, 4)).seats(Mark.O).repair(program);
 * }</pre>
 */
public final class Repair {
  /**
   * An exception: here, and in every rotation and reflection, play this cell.
   *
   * @param why the reason of the plan that it overrules, or that none gave a legal move
   * @param source the first line of that plan, in the original text
   */
  public record Correction(Position position, int cell, String why, @Nullable Location source) {}

  /** How many exceptions overrule the plans with one reason. */
  public record Cause(String why, @Nullable Location source, int exceptions) {}

  /**
   * What a repair came to.
   *
   * @param text the program with its rules and exceptions; unchanged if there are none
   * @param report the verdicts on that text, for the seats that can meet the goal
   * @param hopeless the seats in which perfect play fails the goal too; they were left alone
   * @param obstacles for each other seat that is still not proved, a sentence that says why
   * @param rules the ideas that were added as general rules, such as {@code block}, in their order
   * @param edit the one small edit that was made in place of any rule or exception
   * @param diff from the original text to the new one, in the unified format
   */
  public record Result(
      String text,
      List<Correction> exceptions,
      Report report,
      List<Mark> hopeless,
      List<String> obstacles,
      List<String> rules,
      @Nullable Clue edit,
      String diff) {

    /** Whether some seat can meet the goal, and each that can is proved to. */
    public boolean proved() {
      return report.exitStatus() == 0 && obstacles.isEmpty();
    }

    /** The plans that needed exceptions, the worst first. */
    public List<Cause> causes() {
      Map<String, Cause> byReason = new LinkedHashMap<>();
      for (Correction exception : exceptions) {
        byReason.merge(
            exception.why(),
            new Cause(exception.why(), exception.source(), 1),
            (sum, one) -> new Cause(sum.why(), sum.source(), sum.exceptions() + 1));
      }
      List<Cause> causes = new ArrayList<>(byReason.values());
      causes.sort(Comparator.comparingInt(cause -> -cause.exceptions()));
      return List.copyOf(causes);
    }
  }

  private final Board board;
  private Goal goal = Goal.NEVER_LOSES;
  private List<Mark> seats = List.of(Mark.X, Mark.O);

  private boolean withRules = true;
  private boolean allChoices;

  private Workers workers = Workers.ONE;
  private Monitor monitor = Monitor.NONE;

  /** Asks that neither seat ever loses, on the caller's thread. */
  public Repair(Board board) {
    this.board = board;
  }

  public Repair goal(Goal goal) {
    this.goal = goal;
    return this;
  }

  public Repair seats(Mark... seats) {
    this.seats = List.of(seats);
    return this;
  }

  /** Asks that the result holds for every tie-break, as {@link Verifier#allChoices} does. */
  public Repair allChoices(boolean allChoices) {
    this.allChoices = allChoices;
    return this;
  }

  /** Makes no edit and adds no general rules, for a strategy whose text cannot be changed. */
  public Repair exceptionsOnly() {
    this.withRules = false;
    return this;
  }

  public Repair workers(Workers workers) {
    this.workers = workers;
    return this;
  }

  public Repair monitor(Monitor monitor) {
    this.monitor = monitor;
    return this;
  }

  /**
   * Repairs a program. One with errors in loading is left as it is, and the report has them.
   *
   * @throws dev.tactic.players.NoPlayer if it defines no entry
   * @throws IllegalArgumentException on a board with gravity, or if no edit helps and its source
   *     has no predicate that could take rules, or its own rules hide a belief that exceptions need
   */
  public Result repair(Program program) {
    if (board.gravity()) {
      throw new IllegalArgumentException(
          "repair knows no gravity, so it cannot mend a program for " + board);
    }
    Verifier verifier =
        new Verifier(board).goal(goal).allChoices(allChoices).workers(workers).monitor(monitor);
    return new RepairRun(program, board, goal, verifier, monitor).repair(seats, withRules);
  }
}
