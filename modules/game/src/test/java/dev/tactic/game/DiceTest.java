package dev.tactic.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class DiceTest {
  @Test
  void followsTheJdksSplitMix() {
    Dice dice = new Dice(7);
    SplittableRandom reference = new SplittableRandom(7);
    for (int draw = 0; draw < 100; draw++) {
      assertThat(dice.nextLong()).isEqualTo(reference.nextLong());
    }
  }

  @Test
  void drawsEvenly() {
    Dice dice = new Dice(1);
    int[] counts = new int[6];
    for (int draw = 0; draw < 6000; draw++) {
      counts[dice.below(6)]++;
      assertThat(dice.fraction()).isStrictlyBetween(0.0, 1.0);
    }
    assertThat(Arrays.stream(counts)).allSatisfy(count -> assertThat(count).isBetween(900, 1100));
  }
}
