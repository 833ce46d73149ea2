package dev.tactic.prolog.unification;

import org.jspecify.annotations.Nullable;

/** A reference that backtracking resets. It is trailed at most once for each choice point. */
public final class TrailedReference<T> {
  private @Nullable T value;
  private long stamp = Long.MIN_VALUE;

  public @Nullable T get() {
    return value;
  }

  public void set(@Nullable T next, Bindings bindings) {
    if (stamp < bindings.boundary) {
      T previous = value;
      bindings.trail(
          new UndoEntry(stamp) {
            @Override
            protected void undo() {
              value = previous;
              stamp = serial;
            }

            @Override
            protected Runnable save() {
              T savedValue = value;
              long savedStamp = stamp;
              return () -> {
                value = savedValue;
                stamp = savedStamp;
              };
            }
          });
      stamp = bindings.nextSerial++;
    }
    value = next;
  }
}
