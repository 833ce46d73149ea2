package dev.tactic.prolog;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.TreeSet;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class DatabaseTest {
  /** Enough clauses come and go for the hash indexes to be built, used and emptied. */
  @Property(tries = 20, seed = "7")
  void aPredicateBehavesAsAList(@ForAll long seed) {
    Random random = new Random(seed);
    Bench bench = Bench.of(":- dynamic d/2.");
    List<int[]> model = new ArrayList<>();
    for (int step = 0; step < 500; step++) {
      int key = random.nextInt(12);
      int choice = random.nextInt(100);
      if (choice < 60) {
        boolean open = choice == 0;
        bench.answers(
            (choice % 2 == 0 ? "assertz" : "asserta")
                + "(d(["
                + (open ? "_" : key)
                + "], "
                + step
                + "))");
        model.add(choice % 2 == 0 ? model.size() : 0, new int[] {open ? -1 : key, step});
      } else {
        List<int[]> matches = model.stream().filter(fact -> fact[0] == key || fact[0] < 0).toList();
        assertThat(bench.answers("d([" + key + "], V)"))
            .isEqualTo(matches.stream().map(fact -> "V = " + fact[1]).toList());
        if (choice < 85 && !matches.isEmpty()) {
          bench.answers("once(retract(d([" + key + "], _)))");
          model.remove(matches.get(0));
        }
      }
    }
  }

  @Property(tries = 60, seed = "8")
  void tablingFindsExactlyWhatIsReachable(@ForAll long seed) {
    Random random = new Random(seed);
    int nodes = 7;
    boolean[][] reaches = new boolean[nodes][nodes];
    StringBuilder program = new StringBuilder(":- table p/2, q/2. :- dynamic e/2. ");
    program.append(
        List.of(
                "p(X, Y) :- p(X, Z), e(Z, Y). p(X, Y) :- e(X, Y). ",
                "p(X, Y) :- e(X, Z), p(Z, Y). p(X, Y) :- e(X, Y). ",
                "p(X, Y) :- q(X, Z), q(Z, Y). p(X, Y) :- e(X, Y). q(X, Y) :- p(X, Y). ")
            .get(random.nextInt(3)));
    for (int edge = 0; edge < 9; edge++) {
      int from = random.nextInt(nodes);
      int to = random.nextInt(nodes);
      reaches[from][to] = true;
      program.append("e(").append(from).append(", ").append(to).append("). ");
    }
    TreeSet<String> expected = new TreeSet<>();
    for (int via = 0; via < nodes; via++) {
      for (int from = 0; from < nodes; from++) {
        for (int to = 0; to < nodes; to++) {
          reaches[from][to] |= reaches[from][via] && reaches[via][to];
          if (reaches[from][to]) {
            expected.add("X = " + from + ", Y = " + to);
          }
        }
      }
    }
    assertThat(Bench.of(program.toString()).answers("between(0, 6, X), p(X, Y)"))
        .containsExactlyInAnyOrderElementsOf(expected);
  }
}
