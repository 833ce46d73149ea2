package dev.tactic.views.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.game.Board;
import dev.tactic.players.Player;
import dev.tactic.players.Players;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardFitTest {
  @ParameterizedTest
  @CsvSource({
    "lecture, 3, 3, false",
    "lecture, 4, 4, true",
    "lecture, 3, 4, true",
    "homework, 5, 5, true",
    "homework, 8, 3, true",
    "classic, 5, 5, false",
    "random, 4, 4, false"
  })
  void onlyAPlayerMadeForThreeIsWarnedOf(String name, int rows, int cols, boolean warned) {
    Player player = Players.builtIn(name).orElseThrow();

    assertThat(BoardFit.warning(player, Board.of(rows, cols)).isPresent()).isEqualTo(warned);
  }
}
