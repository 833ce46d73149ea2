package dev.tactic.players;

import dev.tactic.game.Position;
import dev.tactic.game.Value;
import dev.tactic.prolog.Location;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Why a cell was not played.
 *
 * @param decision what was played
 * @param summary the answer in a sentence
 * @param candidates what each plan or clause makes of the cell, in the program's order
 * @param nearest the few candidates that are worth showing, the nearest miss first
 * @param scores for a search that gathers a score for each cell, those scores
 */
public record WhyNot(
    int cell,
    Decision decision,
    String summary,
    List<Candidate> candidates,
    List<Candidate> nearest,
    List<Score> scores) {

  /**
   * What a program's search made of one cell.
   *
   * @param score as the program has it
   * @param value how perfect play ends after this cell, for the mover; null past the solver's
   *     budget
   */
  public record Score(int cell, String score, @Nullable Value value) {}

  /** What a plan or clause makes of a cell. */
  public enum Outcome {
    /** It could play the cell. */
    ALLOWS,
    HEAD_DIFFERS,
    /** One of its goals fails. */
    FAILS,
    /** One of its goals ends in an error or at a limit. */
    UNTRIED,
    /** Its goals hold for the cell, but left to itself it commits to another. */
    COMMITS_ELSEWHERE
  }

  /**
   * One plan or clause, asked about the cell.
   *
   * @param goal the goal at which it fails or could not be tried; else empty
   * @param clues the goals below it that really fail
   */
  public record Candidate(
      String name, @Nullable Location source, Outcome outcome, String goal, List<Clue> clues) {
    /** Whether it could play the cell. */
    public boolean allows() {
      return outcome == Outcome.ALLOWS;
    }

    /** Whether it is known not to hold for the cell. */
    public boolean fails() {
      return outcome == Outcome.FAILS || outcome == Outcome.HEAD_DIFFERS;
    }

    /** As in {@code fails at cell(2,2,e)}. */
    public String finding() {
      return switch (outcome) {
        case ALLOWS -> "would play it";
        case HEAD_DIFFERS -> "its head does not match";
        case FAILS -> "fails at " + goal;
        case UNTRIED -> "could not be tried: " + goal + " ends in an error or takes too long";
        case COMMITS_ELSEWHERE -> "commits to another cell first";
      };
    }
  }

  /** What can be said without looking into a program. */
  public static WhyNot of(Position position, int cell, Decision decision) {
    return new WhyNot(
        cell, decision, summarise(position, cell, decision), List.of(), List.of(), List.of());
  }

  private static String summarise(Position position, int cell, Decision decision) {
    if (cell == decision.cell()) {
      return "Cell " + cell + " is the move: " + decision.why() + ".";
    }
    if (!position.isLegal(cell)) {
      return "Cell "
          + cell
          + " "
          + position.board().rules().objection(cell, position.x() | position.o())
          + ".";
    }
    return "Cell " + decision.cell() + " was chosen instead: " + decision.why() + ".";
  }
}
