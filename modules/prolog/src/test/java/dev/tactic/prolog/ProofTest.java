package dev.tactic.prolog;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class ProofTest {
  private static final Term GO = Term.of("go", Term.variable("X"));

  private static Proof prove(String program) {
    try (Query query = Bench.of(program).engine.prove(GO)) {
      return query.next().orElseThrow().proofs().get(0);
    }
  }

  private static String outline(Proof proof) {
    String children =
        proof.children().stream().map(ProofTest::outline).collect(Collectors.joining(" "));
    return proof.goal()
        + "@"
        + proof.location().line()
        + (children.isEmpty() ? "" : "{" + children + "}");
  }

  private static int size(Proof proof) {
    return 1 + proof.children().stream().mapToInt(ProofTest::size).sum();
  }

  private static boolean isShortened(Proof proof) {
    return proof.shortened() || proof.children().stream().anyMatch(ProofTest::isShortened);
  }

  @Test
  void aProofHoldsWhatSucceededWithTheLibraryFolded() {
    Proof proof =
        prove(
            """
            go(X) :- member(X, [1, 2, 3]), X > 1,
                \\+ taken(X), maplist(fine, [X]).
            taken(2).
            fine(_).
            """);
    assertThat(outline(proof))
        .isEqualTo(
            "go(3)@1{member(3,[1,2,3])@1 3>1@1 \\+taken(3)@2 maplist(fine,[3])@2{fine(3)@4}}");
  }

  @Test
  void aHugeProofIsCutButKeepsItsTop() {
    Proof proof =
        prove(
            "go(done) :- tree(16), last_step. tree(0) :- !. tree(N) :- M is N - 1, tree(M), tree(M). last_step.");
    assertThat(proof.children())
        .extracting(child -> child.goal().toString())
        .containsExactly("tree(16)", "last_step");
    assertThat(size(proof)).isLessThan(5000);
    assertThat(isShortened(proof)).isTrue();
  }

  @Test
  void aSolutionNamesTheWatchedClauseThatItRestsOn() {
    Bench bench = Bench.of("go(1) :- fail.\ngo(X) :- other(X).\ngo(3).\nother(2).");
    bench.engine.watch(new Indicator("go", 1));
    assertThat(bench.engine.once(GO).orElseThrow().watchedRule().location().line()).isEqualTo(2);
    try (Query rest = bench.engine.query(GO, 2, 3)) {
      assertThat(rest.next().orElseThrow().watchedRule().head()).hasToString("go(3)");
      assertThat(rest.next()).isEmpty();
    }
  }
}
