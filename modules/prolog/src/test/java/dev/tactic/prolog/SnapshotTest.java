package dev.tactic.prolog;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SnapshotTest {
  private static final String PROGRAM = ":- dynamic d/1. d(1). d(2). :- nb_setval(count, c(0)).";

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      value = {
        "assertz(d(3))                              # findall(X, d(X), V)",
        "retract(d(1)), assertz(d(1))               # findall(X, d(X), V)",
        "assertz(new(1))                            # catch(new(V), _, V = none)",
        "dynamic(new/1)                             # catch(findall(X, new(X), V), _, V = none)",
        "abolish(d/1)                               # catch(once(d(V)), _, V = none)",
        "assertz(last(_, mine))                     # last([1], V)",
        "assertz(other:d(7))                        # other:d(V)",
        "nb_setval(count, c(1))                     # nb_getval(count, V)",
        "nb_getval(count, C), nb_setarg(1, C, 5)    # nb_getval(count, V)",
        "flag(calls, _, 1)                          # flag(calls, V, V)",
        "op(700, xfx, beats)                        # findall(P, current_op(P, _, beats), V)",
        "set_prolog_flag(double_quotes, codes)      # V = \"a\"",
        "set_prolog_flag(unknown, fail)             # catch(findall(x, none, V), _, V = error)",
        "gensym(a, _)                               # gensym(a, V)",
        "recorda(key, 1)                            # findall(X, recorded(key, X), V)"
      })
  void whateverALaterQueryCanSeeIsState(String change, String look) {
    Bench bench = Bench.of(PROGRAM);
    Snapshot before = bench.engine.snapshot();
    Engine copy = bench.engine.copy(bench);
    List<String> seenBefore = bench.answers(look);
    bench.engine.restore(before);
    bench.answers(change);
    Snapshot after = bench.engine.snapshot();
    List<String> seenAfter = bench.answers(look);

    assertThat(seenAfter).isNotEqualTo(seenBefore);
    assertThat(after).isNotEqualTo(before);
    bench.engine.restore(before);
    assertThat(bench.answers(look)).isEqualTo(seenBefore);
    copy.restore(after);
    assertThat(Bench.answers(copy, look)).isEqualTo(seenAfter);
    copy.restore(before);
    Bench.answers(copy, change);
    assertThat(copy.snapshot()).isEqualTo(after).hasSameHashCodeAs(after);
  }

  @Test
  void changesThatCancelLeaveTheSameState() {
    Bench bench = Bench.of(PROGRAM);
    Snapshot before = bench.engine.snapshot();
    bench.answers("assertz(d(3)), retract(d(3)), b_setval(v, 1), nb_setval(count, c(0))");
    assertThat(bench.engine.snapshot()).isSameAs(before);
  }

  @Test
  void suppliedFactsAreNoState() {
    Bench bench = Bench.of("mark(old).");
    Indicator mark = new Indicator("mark", 1);
    bench.engine.supply(mark, List.of());
    Snapshot before = bench.engine.snapshot();
    bench.engine.supply(mark, List.of(Term.of("mark", Term.integer(5))));
    assertThat(bench.engine.snapshot()).isSameAs(before);
    assertThat(Bench.answers(bench.engine.copy(bench), "mark(X)")).containsExactly("X = 5");
  }

  @Test
  void aModuleThatDeclaresItsInputIsSuppliedToo() {
    Bench bench = Bench.of(":- module(player, [go/1]). :- dynamic mark/1. go(X) :- mark(X).");
    bench.engine.supply(new Indicator("mark", 1), List.of(Term.of("mark", Term.integer(5))));
    assertThat(Bench.answers(bench.engine.copy(bench), "go(X)")).containsExactly("X = 5");
  }

  @Test
  void aTableOverFactsLastsForJustOneQuery() {
    Bench bench = Bench.of(":- dynamic d/1. d(1). :- table t/1. t(X) :- d(X).");
    assertThat(bench.answers("findall(X, t(X), A), assertz(d(2)), findall(X, t(X), B)"))
        .containsExactly("A = [1], B = [1]");
    assertThat(bench.answers("findall(X, t(X), C)")).containsExactly("C = [1, 2]");
  }
}
