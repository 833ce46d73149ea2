package dev.tactic.players.keyboard.screen;

/** The marks of a board on the screen, as masks of cells. It need not be a legal position. */
public record DrawnBoard(long program, long person) {
  public static final DrawnBoard EMPTY = new DrawnBoard(0, 0);

  public long taken() {
    return program | person;
  }

  /** The same drawing, where the two symbols mean the other way round. */
  public DrawnBoard swapped() {
    return new DrawnBoard(person, program);
  }

  /** Whether every mark of the other board is here too. */
  public boolean includes(DrawnBoard other) {
    return (other.program & ~program) == 0 && (other.person & ~person) == 0;
  }
}
