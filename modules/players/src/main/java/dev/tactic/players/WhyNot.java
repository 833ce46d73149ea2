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
  /** An answer that ranks no candidate above another, and has no scores. */
  public WhyNot(int cell, Decision decision, String summary, List<Candidate> candidates) {
    this(cell, decision, summary, candidates, candidates, List.of());
  }

  /**
   * What a program's search made of one cell.
   *
   * @param score as the program has it
   * @param value how perfect play ends after this cell, for the mover; null past the solver's
   *     budget
   */
  public record Score(int cell, String score, @Nullable Value value) {}

  /**
   * One plan or clause, asked about the cell.
   *
   * @param allows whether it could play the cell
   * @param finding as in {@code fails at cell(2,2,e)}
   * @param clues the goals below it that really fail
   */
  public record Candidate(
      String name, @Nullable Location source, boolean allows, String finding, List<Clue> clues) {
    /** A candidate with nothing below its finding. */
    public Candidate(String name, @Nullable Location source, boolean allows, String finding) {
      this(name, source, allows, finding, List.of());
    }
  }

  /** What can be said without looking into a program. */
  public static WhyNot of(Position position, int cell, Decision decision) {
    return new WhyNot(cell, decision, summarise(position, cell, decision), List.of());
  }

  private static String summarise(Position position, int cell, Decision decision) {
    if (cell == decision.cell()) {
      return "Cell " + cell + " is the move: " + decision.why() + ".";
    }
    if (!position.isFree(cell)) {
      return "Cell " + cell + " is taken.";
    }
    return "Cell " + decision.cell() + " was chosen instead: " + decision.why() + ".";
  }
}
