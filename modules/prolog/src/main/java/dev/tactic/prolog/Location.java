package dev.tactic.prolog;

/** A place in a source. Lines and columns count from 1. */
public record Location(String file, int line, int column) {
  /** As in {@code player.pl:12}. */
  public String fileAndLine() {
    return file + ":" + line;
  }

  @Override
  public String toString() {
    return fileAndLine() + ":" + column;
  }
}
