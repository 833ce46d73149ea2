package dev.tactic.analysis.proof;

import dev.tactic.prolog.Snapshot;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * All that a move depends on, besides the position and chance.
 *
 * @param start which of the {@link InitialStates} the game began from
 */
public record SeatState(int start, Snapshot memory) {
  // Written out, because linking a record's own versions would slow every proof's start.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SeatState that
        && start == that.start
        && Objects.equals(memory, that.memory);
  }

  @Override
  public int hashCode() {
    return 31 * start + Objects.hashCode(memory);
  }
}
