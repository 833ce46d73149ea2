package dev.tactic.players.keyboard.screen;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A field of a line, both counted from 0. Spots are ordered as a person reads them. */
public record Spot(int line, int field) implements Comparable<Spot> {
  /** What the screen has here, if it reaches this far. */
  public @Nullable String in(List<List<String>> screen) {
    if (line < 0 || line >= screen.size() || field < 0 || field >= screen.get(line).size()) {
      return null;
    }
    return screen.get(line).get(field);
  }

  public Spot moved(int lines, int fields) {
    return new Spot(line + lines, field + fields);
  }

  @Override
  public int compareTo(Spot other) {
    return line != other.line ? line - other.line : field - other.field;
  }
}
