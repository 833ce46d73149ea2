package dev.tactic.prolog;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class ArgumentIndexTest {
  private static final String FACTS = ":- forall(between(1, 3000, N), assertz(p(k(N), N))).";

  @Test
  void aClauseWithAVariableLeavesTheIndexOn() {
    Bench bench = Bench.of(FACTS + " :- assertz(p(_, other)).");
    assertThat(bench.answers("p(k(2999), V)")).containsExactly("V = 2999", "V = other");
    assertThat(bench.engine.inferences()).isLessThan(20);
  }

  @Test
  void aLookUpFindsWhatAScanDoesWhileClausesComeAndGo() {
    Bench bench = Bench.of(":- forall(between(1, 80, N), (K is N mod 20, assertz(p(k(K), N)))).");
    Random random = new Random(3);
    for (int step = 100; step < 500; step++) {
      String key = random.nextInt(3) == 0 ? "_" : "k(" + random.nextInt(25) + ")";
      String change =
          switch (random.nextInt(5)) {
            case 0 -> "asserta(p(" + key + ", " + step + "))";
            case 1, 2 -> "assertz(p(" + key + ", " + step + "))";
            case 3 -> "ignore((p(K, V), var(K), retract(p(_, V))))";
            default -> "ignore(retract(p(" + key + ", _)))";
          };
      bench.answers(change);
      String wanted = "k(" + random.nextInt(25) + ")";
      assertThat(bench.answers("p(" + wanted + ", V)"))
          .isEqualTo(bench.answers("p(_K, V), _K = " + wanted));
    }
  }
}
