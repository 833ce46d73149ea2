package dev.tactic.analysis.proof;

import dev.tactic.analysis.Verdict;
import dev.tactic.players.MoveFailure;
import java.util.EnumMap;
import java.util.Map;

/** Judges what a {@link BreadthFirstWalk} meets, and keeps the first fault of each kind. */
abstract class Examiner {
  /** In the order of their weight. */
  final Map<Verdict, Counterexample> findings = new EnumMap<>(Verdict.class);

  /** Sees the cells that the seat may play at the walk's entry, and returns those to go on from. */
  abstract long follow(BreadthFirstWalk walk, long cells);

  /** Sees that a move leaves the seat in another state. */
  void changesState(BreadthFirstWalk walk) {}

  /** Sees a game that the seat does not win. The reply is 0 where its own move fills the board. */
  void ends(BreadthFirstWalk walk, int cell, int reply, boolean lost) {}

  static Verdict verdict(MoveFailure fault) {
    return switch (fault.kind()) {
      case ILLEGAL_MOVE -> Verdict.ILLEGAL_MOVE;
      case NO_MOVE -> Verdict.NO_MOVE;
      default -> Verdict.ERROR;
    };
  }

  void fails(BreadthFirstWalk walk, MoveFailure failure) {
    Verdict verdict = verdict(failure);
    if (!findings.containsKey(verdict)) {
      findings.put(verdict, new Counterexample(verdict, walk.turnsTo(0), 0, failure));
    }
  }

  /** How many positions the walk may reach in all, given what has been found. */
  abstract long mostPositions();
}
