package dev.tactic.plancompiler.unfold;

/** What the caller can tell about a goal's solutions, and so which equal ones may be merged. */
enum Mode {
  /** Their number and order, as {@code findall/3} can. */
  BAG,
  /** The order in which distinct ones first appear. */
  SEQUENCE,
  /** Only which there are. */
  SET
}
