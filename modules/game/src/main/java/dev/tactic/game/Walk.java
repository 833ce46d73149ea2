package dev.tactic.game;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.ToLongFunction;

/**
 * Visits the turns of one side in all the games that it can play, ply by ply and lowest cells
 * first. Games that meet in a position are visited together, with each state in which they arrive.
 *
 * <p>It is for surveys of some thousand positions. A proof has a walk of its own, which is tuned
 * for millions.
 */
public final class Walk {
  /** A move to go on from, and the state that it leaves. */
  public record Step<S>(int cell, S state) {}

  /** What happens at a turn. */
  public interface Visitor<S> {
    /** The moves to go on from. Every reply to each is followed. */
    List<Step<S>> visit(Position position, List<S> states);
  }

  private Walk() {}

  /** Walks until no game is left, or the condition fails. */
  public static <S> void run(
      Board board, Mark side, List<S> starts, BooleanSupplier goesOn, Visitor<S> visitor) {
    Position empty = Position.empty(board);
    Map<Position, Set<S>> layer = new LinkedHashMap<>();
    for (Position opening : side == Mark.X ? List.of(empty) : empty.continuations()) {
      layer.put(opening, new LinkedHashSet<>(starts));
    }
    while (!layer.isEmpty()) {
      Map<Position, Set<S>> next = new LinkedHashMap<>();
      for (Map.Entry<Position, Set<S>> turn : layer.entrySet()) {
        if (!goesOn.getAsBoolean()) {
          return;
        }
        for (Step<S> step : visitor.visit(turn.getKey(), List.copyOf(turn.getValue()))) {
          for (Position reply : turn.getKey().play(step.cell()).continuations()) {
            next.computeIfAbsent(reply, absent -> new LinkedHashSet<>()).add(step.state());
          }
        }
      }
      layer = next;
    }
  }

  /** Walks the games of a side without a state, which gives the mask of its moves in a position. */
  public static void run(
      Board board, Mark side, BooleanSupplier goesOn, ToLongFunction<Position> moves) {
    run(
        board,
        side,
        List.of(side),
        goesOn,
        (position, same) ->
            Cells.list(moves.applyAsLong(position)).stream()
                .map(cell -> new Step<>(cell, side))
                .toList());
  }
}
