package dev.tactic.analysis;

import dev.tactic.analysis.diagnosis.Oversight;
import dev.tactic.game.Position;
import dev.tactic.game.Value;
import dev.tactic.players.explain.Vocabulary;
import dev.tactic.prolog.Location;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A move that gave up a position's value.
 *
 * @param position the position before the move
 * @param source the plan or clause that chose it
 * @param better the cells that would have kept the value
 * @param had the value before the move, for the side that made it
 * @param left the value after it, for the same side
 */
public record Mistake(
    Position position,
    int cell,
    String why,
    @Nullable Location source,
    List<Integer> better,
    Value had,
    Value left) {
  /** The move's number in its game, from 1. */
  public int ply() {
    return position.plies() + 1;
  }

  /** The mistake in plain words. */
  public String sentence() {
    return Oversight.describe(this, Vocabulary.plain(position.board()));
  }
}
