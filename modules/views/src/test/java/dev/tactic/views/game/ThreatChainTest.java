package dev.tactic.views.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.game.Line;
import dev.tactic.game.Notation;
import dev.tactic.game.Position;
import java.util.List;
import org.junit.jupiter.api.Test;

class ThreatChainTest {
  private final Position position = Notation.position("xo./.../...");

  @Test
  void eachThreatIsFollowedByItsForcedAnswer() {
    ThreatChain chain = ThreatChain.listedIn("Threats: 4, 5", position).orElseThrow();

    assertThat(chain.moves()).containsExactly(4, 7, 5);
    assertThat(chain.lines().stream().map(Line::cells))
        .containsExactlyInAnyOrder(List.of(1, 4, 7), List.of(4, 5, 6), List.of(1, 5, 9));
  }

  @Test
  void cellsThatForceNothingAreNoChain() {
    for (String reason : List.of("Corner", "Score: 4", "Scores: 6, 5", "Cells: 99, 2", "4, 5")) {
      assertThat(ThreatChain.listedIn(reason, position)).as(reason).isEmpty();
    }
  }
}
