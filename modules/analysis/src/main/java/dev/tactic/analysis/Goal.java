package dev.tactic.analysis;

/** What a seat is asked to achieve. */
public enum Goal {
  /** No game from the empty board is lost. */
  NEVER_LOSES("never-loses"),
  /** Every game from the empty board is won. */
  WINS("wins"),
  /** The move keeps the value, in every legal position of the seat. */
  OPTIMAL("optimal");

  private final String word;

  Goal(String word) {
    this.word = word;
  }

  /** As the command line and JSON spell it. */
  @Override
  public String toString() {
    return word;
  }
}
