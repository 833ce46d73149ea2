package dev.tactic.players.keyboard.screen;

import dev.tactic.game.Cells;
import dev.tactic.game.Rules;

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

  public DrawnBoard withPerson(int cell) {
    return new DrawnBoard(program, person | Cells.bit(cell));
  }

  public DrawnBoard withProgram(int cell) {
    return new DrawnBoard(program | Cells.bit(cell), person);
  }

  /** Whether it is the other board with exactly one more mark, which is the program's. */
  public boolean answers(DrawnBoard asked) {
    return includes(asked)
        && person == asked.person
        && Long.bitCount(program & ~asked.program) == 1;
  }

  /** Whether it answers the other board, and the game is then over. */
  public boolean ends(DrawnBoard asked, Rules rules) {
    return answers(asked) && rules.isOver(program, person);
  }
}
