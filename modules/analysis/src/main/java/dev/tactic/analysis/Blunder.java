package dev.tactic.analysis;

import java.util.List;

/** The move after which a lost game could not be saved, and what it overlooked. */
public record Blunder(Mistake move, Idea idea) {
  /** The move's number in its game, from 1. */
  public int ply() {
    return move.ply();
  }

  public int cell() {
    return move.cell();
  }

  /** The cells that would have kept the position's value. */
  public List<Integer> better() {
    return move.better();
  }
}
