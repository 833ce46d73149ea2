package dev.tactic.players.explain;

/** A seat whose program can be looked into. */
public interface Inspectable {
  Vocabulary vocabulary();
}
