package dev.tactic.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class GameTest {
  private final Game game = new Game(Board.square(3));

  @Test
  void stopsAtAWin() {
    List.of(1, 4, 2, 5, 3).forEach(game::play);
    assertThat(game.winner()).contains(Mark.X);
    assertThat(game.position().winningLine().orElseThrow().cells()).containsExactly(1, 2, 3);
    assertThatThrownBy(() -> game.play(9)).hasMessage("the game is over");
  }

  @Test
  void publishesEveryChangeAndNoRefusedMove() {
    List<String> seen = new ArrayList<>();
    game.watch(position -> seen.add(position.toString()));
    game.play(5);
    assertThatThrownBy(() -> game.play(5)).hasMessage("cell 5 is taken");
    assertThatThrownBy(() -> game.play(65)).hasMessageContaining("no cell 65");
    game.undo();
    assertThatThrownBy(game::undo).isInstanceOf(Refusal.class);
    assertThat(seen).containsExactly(".../.../...", ".../.x./...", ".../.../...");
    assertThat(game.moves()).isEmpty();
  }
}
