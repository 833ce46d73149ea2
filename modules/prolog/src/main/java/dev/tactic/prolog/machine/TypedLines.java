package dev.tactic.prolog.machine;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The standard input of a query that pauses: the lines that were typed and not yet read. */
public final class TypedLines implements Restorable {
  private final ArrayDeque<String> lines = new ArrayDeque<>();
  private boolean ended;

  public void add(String line) {
    lines.addLast(line);
  }

  /** Has the input end after the lines that were added. */
  public void end() {
    ended = true;
  }

  /** Whether {@link #take} would have to wait. */
  public boolean isEmpty() {
    return lines.isEmpty() && !ended;
  }

  /**
   * The next line, or nothing at the end of the input.
   *
   * @throws InputWanted if it has not been typed yet
   */
  public Optional<String> take() {
    if (isEmpty()) {
      throw new InputWanted();
    }
    return Optional.ofNullable(lines.pollFirst());
  }

  @Override
  public Runnable save() {
    List<String> savedLines = new ArrayList<>(lines);
    boolean savedEnded = ended;
    return () -> {
      lines.clear();
      lines.addAll(savedLines);
      ended = savedEnded;
    };
  }
}
