package dev.tactic.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NotationTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "x.o/.x./...",
        "X-O|_X_|eEe",
        "1-0-1----",
        "x . o\r\n. x .\r\n. . .\r\n",
        "x,e,o,e,x,e,e,e,e",
        "[[1,-,0],[-,1,-],[-,-,-]]"
      })
  void readsEverySpelling(String text) {
    assertThat(Notation.position(text)).hasToString("x.o/.x./...");
    assertThat(Notation.position(text).toMove()).isEqualTo(Mark.O);
  }

  @Test
  void takesSizeFromTheTextAndLineFromTheCaller() {
    assertThat(Notation.position("xxx./oo../....", 4).board()).isEqualTo(Board.of(3, 4, 4));
    assertThat(Notation.position(".".repeat(63) + "x").x()).isEqualTo(Long.MIN_VALUE);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "' '; the position is empty",
        "x.o/.x/...; row 2 has 2 cells, but row 1 has 3",
        "x.o.x; has 5 cells",
        "../..; not 2x2",
        "x?o/.../...; character 2, '?'",
        "x\u001bo/.../...; U+001B",
        "xx./.../...; 2 x and 0 o",
        "o../.../...; x moves first",
        "xxx/ooo/...; both sides have a line",
        "xxx/oo./o..; o has moved after x won",
        "xxx/oo./...; x has won",
        "xox/xox/oxo; the board is full"
      })
  void refusesAPositionWithTheReason(String text, String reason) {
    assertThatThrownBy(() -> Notation.position(text))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining(reason);
  }

  @ParameterizedTest
  @ValueSource(strings = {"6", "2 3", "2,3", " 2 , 3 "})
  void readsAMove(String text) {
    assertThat(Notation.move(text, Notation.position("x../.../..."))).isEqualTo(6);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "1; cell 1 is taken",
        "10; cells are 1 to 9",
        "4 1; no row 4",
        "1 0; no column 0",
        "five; a move is",
        "-5; a move is",
        "2,; a move is",
        "1 2 3; a move is",
        "99999999999999999999; a move is"
      })
  void refusesAMoveWithTheReason(String text, String reason) {
    assertThatThrownBy(() -> Notation.move(text, Notation.position("x../.../...")))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining(reason);
  }

  @Test
  void readsSizes() {
    assertThat(Notation.size("5")).isEqualTo(Board.of(5, 5, 4));
    assertThat(Notation.size("4X6")).isEqualTo(Board.of(4, 6, 3));
    assertThatThrownBy(() -> Notation.size("9")).hasMessageContaining("3 to 8");
    assertThatThrownBy(() -> Notation.size("4x")).hasMessageContaining("such as 4x6");
    assertThatThrownBy(() -> Notation.size("4").withLine(5)).hasMessageContaining("3 to 4");
  }
}
