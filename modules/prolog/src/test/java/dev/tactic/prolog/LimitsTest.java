package dev.tactic.prolog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.tactic.prolog.Stopped.Reason;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LimitsTest {
  private static final Limits SMALL = new Limits(20_000_000, 16L << 20);

  private static Stopped stop(String program, Limits limits) {
    Bench bench = Bench.of(program);
    bench.limits = limits;
    Stopped stopped =
        catchThrowableOfType(Stopped.class, () -> bench.answers("catch(go, _, true)"));
    assertThat(bench.answers("X = 1")).containsExactly("X = 1");
    return stopped;
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "go :- go.",
        "go :- repeat, fail.",
        "go :- catch((repeat, fail), _, go).",
        "go :- X = f(X), Y = f(Y), X = Y.",
        "go :- X = [a|X], Y = [a|Y], X == Y.",
        "go :- X = user:X, call(X).",
        "go :- between(1, inf, _), fail."
      })
  void noLoopOutlastsTheInferences(String program) {
    Stopped stopped = stop(program, SMALL.withInferences(200_000));
    assertThat(stopped.reason()).isEqualTo(Reason.INFERENCES);
    assertThat(stopped).hasMessage("the limit of 200,000 inferences was reached in go/0");
    assertThat(stopped.location().fileAndLine()).isEqualTo("main.pl:1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      value = {
        "go :- repeat, member(X, [1,2,3]), a(X), findall(Y, a(Y), L), L = []. # true",
        "go :- repeat, a(X), flag(n, N, N + X), fail. # false",
        "go :- call_nth(repeat, 50000), throw(found). # false",
        "go :- findall(x, repeat, _). # false",
        "go :- findall(L, ( repeat, findall(Y, a(Y), L) ), _). # false",
        "go :- findall(x, ( repeat, a(3) ), _). # true",
        "go :- repeat, catch(findall(Y, ( a(Y) ; throw(e) ), _), e, fail). # false"
      })
  void aRepeatThatChangesNothingMeetsItsLimitAtOnceAndAtTheSameGoal(String loop, boolean idles) {
    List<String> ends = new ArrayList<>();
    List<Integer> polls = new ArrayList<>();
    for (boolean remembers : List.of(false, true)) {
      Bench bench = Bench.of("a(X) :- b(X).\nb(1).\nb(2).\n" + loop);
      bench.remembers = remembers;
      bench.limits = new Limits(3_000_000, 8L << 20);
      Throwable end = catchThrowableOfType(RuntimeException.class, () -> bench.answers("go"));
      ends.add(end.getMessage() + (end instanceof Stopped stopped ? stopped.location() : ""));
      polls.add(bench.polls);
    }
    assertThat(ends.get(1)).isEqualTo(ends.get(0));
    assertThat(polls.get(1) < polls.get(0) / 4).isEqualTo(idles);
  }

  @ParameterizedTest
  @ValueSource(strings = {"N is M + 1", "( M < 0 -> N = 0 ; N is M + 1 )"})
  void theReturnsOfALeftRecursionAreCounted(String step) {
    String program = "nat(0). nat(N) :- nat(M), " + step + ". go :- nat(N), N > 2000.";
    assertThat(stop(program, SMALL.withInferences(200_000)).reason()).isEqualTo(Reason.INFERENCES);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "go :- go, true(1).",
        "go :- go. go.",
        "go :- grow([]). grow(L) :- grow([a|L]).",
        "go :- repeat, assertz(seen(1)), fail.",
        "go :- findall(x, repeat, _).",
        "go :- X = f(X), copy_term(X, _).",
        "go :- X = f(X, X), Y = f(Y, Y), X = Y.",
        "go :- X = f(X, X), Y = f(Y, Y), X == Y.",
        "go :- X = f(X), throw(X).",
        "go :- X = X + 1, _ is X.",
        "go :- X = (true, X), call(X).",
        "go :- between(1, inf, N), flag(N, _, 1), fail.",
        ":- table n/1. n(0). n(M) :- n(N), M is N + 1. go :- n(_)."
      })
  void nothingOutgrowsTheMemory(String program) {
    Stopped stopped = stop(program, SMALL.withInferences(Long.MAX_VALUE / 4));
    assertThat(stopped.reason()).isEqualTo(Reason.MEMORY);
    assertThat(stopped.getMessage()).startsWith("the memory limit of 16 MB (--max-memory)");
  }

  @Test
  void aLongLoopThatKeepsNothingNeedsNoMemory() {
    Bench bench =
        Bench.of(
            """
            loop(0) :- !.
            loop(N) :- ( pick(N, X) -> M is N - X ; M = 0 ), loop(M).
            pick(_, 1).
            pick(_, 2).
            """);
    bench.limits = new Limits(100_000_000, 4L << 20);
    assertThat(bench.answers("loop(3000000)")).containsExactly("true");
  }

  @Test
  void aRecursionTwoMillionDeepFitsTheDefaults() {
    Bench bench = Bench.of("depth(0, 0) :- !. depth(N, D) :- M is N - 1, depth(M, E), D is E + 1.");
    assertThat(bench.answers("depth(2000000, D)")).containsExactly("D = 2000000");
  }

  @Test
  void aDeepRecursionCanBeBacktrackedIntoCutAndCaught() {
    Bench bench =
        Bench.of(
            """
            bottom(X) :- between(1, 3, X).
            down(0, X, [], X) :- !, bottom(X).
            down(N, X, [N|Ns], Sum) :- M is N - 1, K is N * 2,
                ( N mod 2 =:= 0 -> down(M, X, Ns, S), T = K ; down(M, X, Ns, S), T = N ),
                ( N =:= 70000, X =:= 3 -> throw(at(S)) ; true ),
                findall(T, true, [U]), Sum is S + U.
            once_down(0, X) :- !, bottom(X).
            once_down(N, X) :- M is N - 1, once_down(M, X), ( N =:= 50000 -> ! ; true ).
            """);
    assertThat(bench.answers("catch(down(100000, _, _, Sum), at(At), true)"))
        .containsExactly("Sum = 7500100001", "Sum = 7500100002", "At = 3674930003");
    assertThat(bench.answers("once_down(100000, X)")).containsExactly("X = 1");
  }

  @Test
  void deepTermsNeedNoJavaStack() {
    Bench bench =
        Bench.of(
            """
            left(0, X, X) :- !.
            left(N, X, T + 1) :- M is N - 1, left(M, X, T).
            go(Sum) :- left(200000, X, A), copy_term(A, B), A = B, A == B,
                assertz(kept(A, X)), kept(C, 0), Sum is C.
            """);
    assertThat(bench.answers("go(Sum)")).containsExactly("Sum = 200000");
  }

  @Test
  void callingEverNewNamesEnds() {
    Stopped stopped =
        stop(
            "go :- between(1, inf, N), atom_concat(p, N, P), catch(P, _, true), fail.",
            Limits.DEFAULT);
    assertThat(stopped.getMessage()).startsWith("the limit of 100,000 predicate names");
  }

  @Test
  void aSmallIntegerThatOverflowsBecomesABigOne() {
    Bench bench =
        Bench.of("go(X, [A, B, C, D]) :- A is X + 1, B is -X - 2, C is X * 2, D is X << 1.");
    assertThat(bench.answers("go(9223372036854775807, L)"))
        .containsExactly(
            "L = [9223372036854775808, -9223372036854775809, 18446744073709551614, 18446744073709551614]");
  }

  @Test
  void aCallOfItselfIsCountedToAnyLimit() {
    String program = "go :- hang(_, a).\nhang(X, Y) :-\n hang(X, Y).";
    Stopped stopped = stop(program, SMALL.withInferences(20_000_000_001L));
    assertThat(stopped).hasMessage("the limit of 20,000,000,001 inferences was reached in hang/2");
    assertThat(stopped.location().fileAndLine()).isEqualTo("main.pl:3");

    Bench ends =
        Bench.of("down(s(X), Y) :- down(X, Y). n(0, z) :- !. n(N, s(T)) :- M is N - 1, n(M, T).");
    assertThat(ends.answers("n(20000, T), down(T, a)")).isEmpty();
  }

  @Test
  void theHostCanInterrupt() {
    Bench bench = Bench.of("go :- go.");
    bench.interrupted = true;
    Stopped stopped = catchThrowableOfType(Stopped.class, () -> bench.answers("go"));
    assertThat(stopped.reason()).isEqualTo(Reason.INTERRUPTED);
  }

  @Test
  void aQueryCostsTheSameWhateverRanBefore() {
    Bench bench = Bench.of(":- table t/1. t(X) :- member(X, [1, 2]). go :- forall(t(X), X > 0).");
    bench.answers("go");
    long first = bench.engine.inferences();
    bench.answers("go");
    assertThat(bench.engine.inferences()).isEqualTo(first).isPositive();
  }

  @Test
  void aDirectiveLeavesNoTrailForTheNextQuery() {
    Bench bench = Bench.of(":- length(L, 50000), maplist(between(1, 2), L).");
    assertThat(bench.answers("length(_L, 50000), once(maplist(between(1, 2), _L))")).hasSize(1);
  }
}
