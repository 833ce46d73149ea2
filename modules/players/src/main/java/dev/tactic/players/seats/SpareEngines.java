package dev.tactic.players.seats;

import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Indicator;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * The engines that retired seats of one loaded program have left. A later seat that takes one over
 * also gets its remembered calls and its generated code.
 *
 * <p>A proof rests on this: an engine that is restored to a snapshot answers as a fresh copy would.
 * A seat already relies on that from one position to the next.
 */
final class SpareEngines {
  private static final int MOST_KEPT = 16;

  /** An engine with its host, and the one predicate whose clauses it reports. */
  record Spare(Engine engine, ProgramHost host, Indicator watched) {}

  private final Deque<Spare> kept = new ArrayDeque<>();

  synchronized void add(Spare spare) {
    if (kept.size() < MOST_KEPT) {
      kept.add(spare);
    }
  }

  /** Removes and returns the oldest spare, if it watches this predicate. */
  synchronized @Nullable Spare take(Indicator watched) {
    Spare oldest = kept.poll();
    return oldest != null && oldest.watched().equals(watched) ? oldest : null;
  }
}
