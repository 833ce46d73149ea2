package dev.tactic.prolog.unification;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.prolog.Engine;
import dev.tactic.prolog.FixedHost;
import dev.tactic.prolog.Query;
import dev.tactic.prolog.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The list built-ins that pass over clashing items find just what two plain clauses find. */
class ClashFilterTest {
  private static final List<String> LEAVES =
      List.of("a", "1", "1.0", "\"a\"", "[]", "a_rather_long_atom", "_", "_", "_", "V");

  private static String term(Random random, int depth) {
    int shape = depth == 0 ? 0 : random.nextInt(depth == 2 ? 6 : 12);
    List<String> args = new ArrayList<>();
    for (int count = shape == 1 ? 2 : shape == 2 ? 5 : shape == 3 ? 2 : 0; count > 0; count--) {
      args.add(random.nextBoolean() ? "_" : term(random, depth - 1).replace("V", "_"));
    }
    return switch (shape) {
      case 1, 2 -> "f(" + String.join(",", args) + ")";
      case 3 -> "[" + String.join("|", args) + "]";
      default -> LEAVES.get(random.nextInt(LEAVES.size()));
    };
  }

  @Test
  void memberAndMemberchkAgreeWithTheirDefinitions() {
    Engine engine = Engine.create(new FixedHost());
    engine.load(Source.of("p.pl", "in(X, [X|_]).\nin(X, [_|Rest]) :- in(X, Rest).\n"));
    Random random = new Random(1);
    for (int round = 0; round < 1000; round++) {
      List<String> items = new ArrayList<>();
      for (int count = 0; count < 6; count++) {
        items.add(term(random, 2));
      }
      String goals =
          ("X = " + term(random, 2) + ", L = " + items)
              + ", findall(X-L, in(X, L), All), findall(X-L, member(X, L), Found), All =@= Found"
              + ", findall(X-L, once(in(X, L)), One), findall(X-L, memberchk(X, L), Checked)"
              + ", One =@= Checked";
      try (Query query = engine.query(goals)) {
        assertThat(query.next()).as(goals).isPresent();
      }
    }
  }
}
