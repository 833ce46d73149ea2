package dev.tactic.prolog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class LoadingTest {
  private final Bench bench = new Bench();

  @Test
  void aBadClauseIsSkippedAndTheRestLoads() {
    assertThat(bench.load("a(1).\na(2 .\natom(x).\nb :- 1.\na(3).\n"))
        .satisfiesExactly(
            first -> assertThat(first).startsWith("main.pl:2:").contains("error: syntax error"),
            second -> assertThat(second).startsWith("main.pl:3:1: error: no permission to modify"),
            third ->
                assertThat(third)
                    .isEqualTo("main.pl:4:1: error: type error: expected callable, found 1"));
    assertThat(bench.answers("a(X)")).containsExactly("X = 1", "X = 3");
  }

  @Test
  void likelyMistakesAreWarnedOf() {
    assertThat(bench.load("a(X).\nb.\na(2).\n:- fail.\n"))
        .satisfiesExactly(
            first -> assertThat(first).startsWith("main.pl:1:1: warning: singleton variable X"),
            second ->
                assertThat(second)
                    .startsWith("main.pl:3:1: warning: the clauses of a/1 are not together"),
            third ->
                assertThat(third).isEqualTo("main.pl:4:1: warning: the directive failed: fail"));
  }

  @Test
  void aDirectiveThatHaltsReadsOrLoopsEndsJustItself() {
    bench.limits = Limits.DEFAULT.withInferences(10_000);
    assertThat(
            bench.engine.load(
                Source.of("main.pl", ":- halt.\n:- read(_).\n:- repeat, fail.\n:- assertz(a).")))
        .extracting(Diagnostic::stop)
        .containsExactly(Stopped.Reason.HALT, Stopped.Reason.INPUT, Stopped.Reason.INFERENCES);
    assertThat(bench.answers("a")).containsExactly("true");
  }

  @Test
  void anErrorNamesTheGoalsPlaceAndANearName() {
    bench.load("free(_, _).\ngo :-\n    true,\n    ( fre(1, 2) -> true ; true ).");
    assertThatThrownBy(() -> bench.answers("go"))
        .hasMessage("unknown predicate fre/2; did you mean free/2?")
        .hasFieldOrPropertyWithValue("location", new Location("main.pl", 4, 7));
  }

  @Test
  void aDrawNamesTheProgramsOwnCall() {
    bench.load("go(X, Y) :-\n    random_member(X, [a, b, c]),\n    Y is random(5).");
    bench.answers("go(_, _)");
    assertThat(bench.draws).containsExactly("3 at main.pl:2:5", "5 at main.pl:3:5");
  }

  @Test
  void modulesKeepTheirHelpersAndFallBackOnUser() {
    bench.files.put(
        "search",
        """
        :- module(search, [best/1, twice/1]).
        :- meta_predicate twice(0).
        best(L) :- maplist(helper, [1], A), wanted(B), append(A, [B], L).
        helper(_, private).
        twice(G) :- G, G.
        """);
    assertThat(bench.load(":- use_module(search). wanted(8). helper(_, mine).")).isEmpty();
    assertThat(bench.answers("best(L), twice(helper(1, H)), search:helper(1, P)"))
        .containsExactly("L = [private, 8], H = mine, P = private");
  }

  @Test
  void aLaterDefinitionReplacesTheLibrarysInCodeThatHasRun() {
    bench.load("go(X) :- last([1, 2], X). :- go(2). last(_, mine).");
    assertThat(bench.answers("go(X), lists:last([1, 2], Y)")).containsExactly("X = mine, Y = 2");
  }

  @Test
  void aSecondFileReplacesAPredicateUnlessItIsMultifile() {
    bench.files.put("more", ":- multifile m/1. m(2). s(2).");
    assertThat(bench.load(":- multifile m/1. m(1). s(1). :- [more]. :- ensure_loaded(more)."))
        .containsExactly("more.pl:1:25: warning: s/1 replaces the definition at main.pl:1");
    assertThat(bench.answers("findall(X, m(X), M), s(S)")).containsExactly("M = [1, 2], S = 2");
  }

  @Test
  void filesThatLoadEachOtherEnd() {
    bench.files.put("a", ":- consult(b). a.");
    bench.files.put("b", ":- consult(a). b.");
    assertThat(bench.load(":- consult(a).")).isEmpty();
    assertThat(bench.answers("a, b")).containsExactly("true");
  }

  @Test
  void includesAndConditionsShapeTheText() {
    bench.files.put("part", "a(2).");
    bench.load(
        "a(1). :- include(part). :- if(fail). a(no). :- elif(true). a(3). :- else. a(no). :- endif.");
    assertThat(bench.answers("findall(X, a(X), L)")).containsExactly("L = [1, 2, 3]");
  }

  @Test
  void termsAreExpandedAndGoalExpansionIsRefused() {
    assertThat(bench.load("term_expansion(two(A), [a(A), a(A)]). two(1).\ngoal_expansion(a, b)."))
        .containsExactly("main.pl:2:1: warning: Tactic does not have goal_expansion/2");
    assertThat(bench.answers("a(X)")).containsExactly("X = 1", "X = 1");
  }

  @Test
  void anUnknownPredicateFailsWhereTheFlagAsksOnlyForAWarning() {
    assertThat(bench.answers("set_prolog_flag(unknown, warning), \\+ nowhere"))
        .containsExactly("true");
  }

  @Test
  void aCopyKeepsItsConstraints() {
    assertThat(bench.answers("findall(X, dif(X, a), [Y]), member(Y, [a, b])"))
        .containsExactly("Y = b");
  }

  @Test
  void aMissingLibraryCannotBeCaught() {
    assertThat(bench.load(":- use_module(library(clpfd)). go(X) :- X in 1..3, X #\\= 2."))
        .singleElement()
        .asString()
        .contains("warning");
    assertThatThrownBy(() -> bench.answers("catch(labeling([], []), _, true)"))
        .hasFieldOrPropertyWithValue("reason", Stopped.Reason.UNSUPPORTED)
        .hasMessageContaining("clpfd");
  }

  @Test
  void providedCodeGivesWayAndCallsTheProgramsVersion() {
    bench.engine.provide(Source.of("kit.pl", "show(X) :- part(X). part(default)."));
    assertThat(bench.load("part(own).")).isEmpty();
    assertThat(bench.answers("show(X)")).containsExactly("X = own");
    assertThat(bench.engine.definition(new Indicator("show", 1)).origin())
        .isEqualTo(Definition.Origin.PROVIDED);
  }
}
