package dev.tactic.analysis.repair;

import dev.tactic.game.Cells;
import dev.tactic.game.Position;
import dev.tactic.game.Symmetry;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Positions with the cell to play in them. Each stands for all its rotations and reflections. */
public final class ExceptionList {
  /** A position, and a cell in it. */
  public record Entry(Position position, int cell) {
    long mask() {
      return Cells.bit(cell);
    }

    /** The entry in each orientation, itself first. Of two that look alike, the first counts. */
    List<Entry> images() {
      Map<Position, Entry> images = new LinkedHashMap<>();
      for (Symmetry symmetry : position.board().rules().symmetries()) {
        Position image = symmetry.apply(position);
        images.putIfAbsent(image, new Entry(image, symmetry.cell(cell)));
      }
      return List.copyOf(images.values());
    }
  }

  /** A longer list would be a table of the game, and no longer a strategy that can be read. */
  public static final int LONGEST = 2_000;

  private final List<Entry> entries = new ArrayList<>();
  private final Map<Position, Integer> cells = new HashMap<>();

  public List<Entry> entries() {
    return List.copyOf(entries);
  }

  /** The cell to play, or 0 where the strategy decides. */
  int cell(Position position) {
    return cells.getOrDefault(position, 0);
  }

  /** Assumes that no entry covers the position yet. */
  void add(Entry entry) {
    if (entries.size() == LONGEST) {
      throw new RepairLimit(
          "it needs more than " + LONGEST + " exceptions; add a plan or two first");
    }
    entries.add(entry);
    entry.images().forEach(image -> cells.put(image.position(), image.cell()));
  }

  void remove(Entry entry) {
    entries.remove(entry);
    entry.images().forEach(image -> cells.remove(image.position()));
  }
}
