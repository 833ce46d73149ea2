package dev.tactic.prolog.inspection;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.prolog.Diagnostic;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.FixedHost;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Source;
import dev.tactic.prolog.Stopped;
import dev.tactic.prolog.calls.CallGraph;
import dev.tactic.prolog.calls.GoalArgument;
import dev.tactic.prolog.database.Library;
import dev.tactic.prolog.database.Predicate;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UndefinedCallsTest {
  private static Engine load(String program) {
    Engine engine = Engine.create(new FixedHost());
    assertThat(engine.load(Source.of("p.pl", program)))
        .noneMatch(found -> found.severity() == Diagnostic.Severity.ERROR);
    return engine;
  }

  private static List<Diagnostic> undefined(String program) {
    return Inspector.undefinedCalls(load(program));
  }

  @Test
  void namesThePlaceAndTheNearName() {
    assertThat(undefined("announce(_).\np :- fail,\n  anounce(1).").toString())
        .isEqualTo("[p.pl:3:3: error: unknown predicate anounce/1; did you mean announce/1?]");
  }

  @Test
  void hintsAtALostBackslash() {
    assertThat(undefined("full(1). empty(A) :- + full(A).").get(0).message()).contains("\\+");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '`',
      textBlock =
          """
          p :- ( true -> true ; \\+ once(zzz) ).                         # zzz/0
          p :- findall(X, zzz(X), _).                                    # zzz/1
          p :- setof(X, Y^zzz(X, Y), _).                                 # zzz/2
          p :- aggregate_all(count, zzz, _).                             # zzz/0
          p :- maplist(zzz(1), [], []).                                  # zzz/3
          p :- foldl([X, A, B]>>zzz(X, A, B), [], 0, _).                 # zzz/3
          p :- maplist([X]>>zzz(X), [], []).                             # zzz/2
          p :- call(call, zzz, 1) ; call(zzz, 1).                        # zzz/1
          p :- catch(zzz, done, true).                                   # zzz/0
          p :- catch(true, _, zzz).                                      # zzz/0
          p --> [a], zzz.                                                # zzz/2
          p :- phrase(([a], "b", {true}, !, zzz), []).                   # zzz/2
          p :- twice(zzz). twice(G) :- try(G), try(G). try(G) :- G.      # zzz/0
          p :- map(zzz, []). map(_, []). map(G, [X|T]) :- call(G, X), map(G, T). # zzz/1
          :- table p/0. p :- zzz.                                        # zzz/0
          :- module(m, [p/0]). p :- zzz.                                 # zzz/0
          :- begin_tests(u). test(a) :- zzz. :- end_tests(u).            # zzz/0
          :- begin_tests(u). zzz. :- end_tests(u). p :- zzz.             # zzz/0
          p(F) :- assertz(F), zzz(1).                                    # zzz/1
          p :- assertz(zzz(1)), zzz(1, 2).                               # zzz/2
          """)
  void findsACallThatNeverRan(String program, String missing) {
    assertThat(undefined(program))
        .singleElement()
        .satisfies(found -> assertThat(found.message()).startsWith("unknown predicate " + missing))
        .satisfies(found -> assertThat(found.severity()).isEqualTo(Diagnostic.Severity.ERROR));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        ":- dynamic q/1. p :- q(_).",
        "p :- q(_). r :- assertz(q(1)).",
        "p :- q(_). r :- asserta(user:(q(X) :- X = 1)).",
        "p :- retractall(q(_)), q(_).",
        "p :- q(_). r :- keep(q(1)). keep(F) :- assertz(F).",
        "p :- x(_). mark(P, C) :- F =.. [P, C], assert(F). r :- mark(x, 1).",
        "p :- current_predicate(q/1), q(_).",
        "p :- catch(q(_), _, fail).",
        "p :- catch(q(_), error(existence_error(_, _), _), fail).",
        "p :- safe(q(_)). safe(G) :- catch(G, _, fail).",
        ":- set_prolog_flag(unknown, fail). p :- q.",
        "p :- freeze(_, true), shell(ls), list_to_heap([], _).",
        "p :- run(none). run(none) :- !. run(G) :- G.",
        "p :- run(none). run(G) :- ( G == none -> true ; G ).",
        "p(G) :- G, call(G, 1), maplist(G, []), _:foo.",
        "p :- lists:append([], [], _), maplist(q, []). q(_).",
        "p :- max_member(_, [1]), findall(a(X), member(X, []), _), write(a(1)).",
        "p :- maplist([X, Y]>>(Y is X + 1), [1], _), maplist({_}/[_]>>true, [1]).",
        ":- module(m, [p/0]). p :- q. q. :- begin_tests(u). test(a) :- q. :- end_tests(u)."
      })
  void staysQuietOnACorrectProgram(String program) {
    assertThat(undefined(program)).isEmpty();
  }

  @Test
  void cannotTellWhatALackingLibraryDefines() {
    assertThat(undefined(":- use_module(library(simplex)). p :- gen_state(_)."))
        .singleElement()
        .matches(found -> found.stop() == Stopped.Reason.UNSUPPORTED)
        .matches(found -> found.severity() == Diagnostic.Severity.WARNING);
  }

  @Test
  void onlyWarnsWhereAClauseLoadsAFile() {
    assertThat(undefined("p :- consult(more), q."))
        .singleElement()
        .matches(found -> found.severity() == Diagnostic.Severity.WARNING);
  }

  @Test
  void knowsTheGoalArgumentsOfEveryLibraryPredicate() {
    Library library = Inspector.machine(load("")).database.library;
    Set<String> takeNoGoal = Set.of("apply", "listing");
    for (Predicate name : library.everything()) {
      Predicate predicate = library.find(name.name, name.arity);
      String text = name.name.name;
      if (!predicate.isWrittenInJava() && !takeNoGoal.contains(text) && !text.startsWith("$")) {
        assertThat(GoalArgument.of(predicate).stream().map(GoalArgument::index))
            .as(predicate.indicator().toString())
            .containsExactlyElementsOf(predicate.traits().goalArguments());
      }
    }
  }

  @Test
  void theCallGraphFollowsCallsBothWays() {
    Engine engine =
        load(
            ":- module(m, [go/0]). go :- loop. loop :- forall(ask(X), assertz(seen(X))).\nask(X) :- read(X). idle.");
    CallGraph graph = Inspector.callGraph(engine);
    assertThat(graph.predicates()).hasToString("[go/0, loop/0, ask/1, idle/0]");
    assertThat(graph.reaching(List.of(new Indicator("read", 1))))
        .hasToString("[read/1, ask/1, loop/0, go/0]");
    assertThat(graph.reachableFrom(new Indicator("ask", 1))).hasToString("[ask/1, read/1]");
    assertThat(graph.changed()).hasToString("[seen/1]");
    assertThat(Inspector.module(engine, new Indicator("go", 0))).isEqualTo("user");
    assertThat(Inspector.module(engine, new Indicator("ask", 1))).isEqualTo("m");
    assertThat(Inspector.rules(engine, new Indicator("ask", 1)).get(0).body())
        .hasToString("read(X)");
  }
}
