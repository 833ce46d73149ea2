package dev.tactic.players.keyboard.terminal;

import dev.tactic.prolog.runtime.PausingQuery.Checkpoint;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The checkpoints that were used last. Many cheap ones cannot push out a minimax's opening. */
final class Checkpoints {
  private static final long BYTES_OF_EACH_KIND = 64L << 20;
  private static final long DEAR_INFERENCES = 1_000_000;

  private final Cache cheap = new Cache();
  private final Cache dear = new Cache();

  @Nullable Checkpoint get(Moment moment) {
    Checkpoint checkpoint = cheap.get(moment);
    return checkpoint != null ? checkpoint : dear.get(moment);
  }

  /** Keeps a checkpoint that took this many inferences to reach from the moment before. */
  void keep(Moment moment, Checkpoint checkpoint, long work) {
    (work < DEAR_INFERENCES ? cheap : dear).put(moment, checkpoint);
  }

  private static final class Cache {
    /** The least recently used come first. */
    private final Map<Moment, Checkpoint> entries = new LinkedHashMap<>();

    private long bytes;

    @Nullable Checkpoint get(Moment moment) {
      Checkpoint checkpoint = entries.remove(moment);
      if (checkpoint != null) {
        entries.put(moment, checkpoint);
      }
      return checkpoint;
    }

    void put(Moment moment, Checkpoint checkpoint) {
      if (entries.putIfAbsent(moment, checkpoint) == null) {
        bytes += bytes(moment, checkpoint);
      }
      Iterator<Map.Entry<Moment, Checkpoint>> oldest = entries.entrySet().iterator();
      while (bytes > BYTES_OF_EACH_KIND && entries.size() > 1) {
        Map.Entry<Moment, Checkpoint> entry = oldest.next();
        bytes -= bytes(entry.getKey(), entry.getValue());
        oldest.remove();
      }
    }

    private static long bytes(Moment moment, Checkpoint checkpoint) {
      return 1_000 + moment.bytes() + checkpoint.bytes() + checkpoint.snapshot().bytes();
    }
  }
}
