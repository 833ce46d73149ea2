package dev.tactic.players;

import dev.tactic.prolog.Caveat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** The host of one seat in a match. It hands on what the player prints, a line at a time. */
final class SpeechHost extends SeededHost {
  /** A chatty search must not bury the trace. */
  private static final int MOST_LINES_PER_TURN = 200;

  private static final int LONGEST_LINE = 1_000;
  private static final int MOST_CAVEATS = 20;

  private final Consumer<String> listener;
  private final Consumer<String> progress;
  private final StringBuilder line = new StringBuilder();
  private final Set<Caveat> caveats = new LinkedHashSet<>();
  private int lines;

  SpeechHost(
      long seed, Consumer<String> listener, Consumer<String> progress, BooleanSupplier cancelled) {
    super(seed, cancelled);
    this.listener = listener;
    this.progress = progress;
  }

  @Override
  public void print(String text) {
    for (int at = 0; at < text.length() && lines <= MOST_LINES_PER_TURN; at++) {
      char next = text.charAt(at);
      if (next != '\n') {
        line.append(next);
      }
      if (next == '\n' || (line.length() >= LONGEST_LINE && !Character.isHighSurrogate(next))) {
        endLine();
      }
    }
  }

  @Override
  public void caveat(Caveat caveat) {
    if (caveats.size() < MOST_CAVEATS) {
      caveats.add(caveat);
    }
  }

  List<Caveat> caveats() {
    return List.copyOf(caveats);
  }

  void forgetCaveats() {
    caveats.clear();
  }

  /** Ends the turn's output. */
  void flush() {
    endLine();
    lines = 0;
  }

  private void endLine() {
    String text = line.toString();
    line.setLength(0);
    if (!text.isBlank()) {
      listener.accept(lines++ < MOST_LINES_PER_TURN ? text : "(the rest of the output is cut)");
    }
  }

  @Override
  public void progress(String status) {
    progress.accept(status);
  }
}
