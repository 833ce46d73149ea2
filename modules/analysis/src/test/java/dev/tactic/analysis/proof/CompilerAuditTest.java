package dev.tactic.analysis.proof;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class CompilerAuditTest {
  private static int covered(CompilerAudit audit, int from, int to) {
    Layer layer = new Layer(false);
    for (long mine = 1; mine <= to; mine++) {
      layer.add(mine, 0, layer.number(new SeatState(0, null)));
    }
    audit.beginLayer();
    int covered = 0;
    for (int index = from; index < to; index++) {
      covered += audit.covers(layer, index) ? 1 : 0;
    }
    return covered;
  }

  @Test
  void coversTheFirstDecisionsAndThenAShareThatFitsTheirCost() {
    CompilerAudit audit = new CompilerAudit();
    assertThat(covered(audit, 0, 64)).isEqualTo(64);
    audit.count(1_800);
    assertThat(covered(audit, 0, 499)).isEqualTo(499);
    assertThat(covered(audit, 499, 100_499)).isBetween(70, 130);
  }
}
