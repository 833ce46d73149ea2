package dev.tactic.prolog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each known difference from SWI-Prolog is reported where a run meets it, and only there. */
class CaveatTest {
  private static final class Listener extends FixedHost {
    final Set<String> caveats = new LinkedHashSet<>();

    @Override
    public void caveat(Caveat caveat) {
      caveats.add(caveat + (caveat.harmless() ? " (harmless)" : ""));
    }
  }

  /** Runs {@code go}, which must succeed. Its body is on line 2, below the other clauses. */
  private static Set<String> caveats(String clauses, String body) {
    Listener host = new Listener();
    Engine engine = Engine.create(host);
    List<Diagnostic> found = engine.load(Source.of("p.pl", clauses + "\ngo :- " + body + "."));
    assertThat(found).noneMatch(one -> one.severity() == Diagnostic.Severity.ERROR);
    assertThat(engine.once(Term.atom("go"))).as(body).isPresent();
    return host.caveats;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '`',
      value = {
        "`` # msort([_, _], _) # unbound variables",
        "`` # ( _ @< _ ; true ) # unbound variables",
        "`` # compare(_, f(_), f(_)) # unbound variables",
        "`` # dif(X, a), X =@= _ # dif/2",
        ":- dynamic p/1. p(a). # dif(X, a), \\+ retract(p(X)) # retract/1",
        "`` # T = f(_), setarg(1, T, a) # setarg/3",
        "`` # setup_call_cleanup(true, member(_, [1, 2]), true) # cleanup",
        "`` # findall(L, findnsols(1, X, member(X, [1]), L), _) # empty batch",
        "`` # last([a], _), assertz(last(1, 2)) # last/2",
        "`` # \\+ current_predicate(write/1) # current_predicate/1",
        "`` # aggregate_all(max(X), Y^member(X-Y, [1-2]), _) # aggregate_all/3",
        "`` # set_random(seed(7)) # never would (harmless)",
        "`` # 2 is maxr(1, 2) # later SWI-Prolog than 9.0.4 (harmless)",
        "`` # format(atom(xx), '~*c', [1 + 1, 120]) # 9.0.4 (harmless)",
        "`` # call_with_inference_limit((repeat, fail), 1000, inference_limit_exceeded) # near its limit",
        "`` # once(current_op(_, _, _)) # another order",
        "`` # open_string(a, S), set_input(S) # redirected",
        "`` # _ is sin(1) # sin/1",
        "`` # _ is 2 ** 0.5 # power",
        "`` # _ is max_integer # max_integer/0",
        "`` # _ is log(2, 8) # log/2",
        "`` # subseq([a], _, _) # subseq/3",
        ":- use_module(library(yall)). # M = a, maplist([X]>>(X == M), [a]) # lambda",
      })
  void aDifferenceIsReportedWithItsLine(String clauses, String body, String mentions) {
    assertThat(caveats(clauses, body))
        .singleElement()
        .asString()
        .startsWith("p.pl:2: ")
        .contains(mentions);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '`',
      value = {
        "`` # X = f(_, _), X \\== f(_, _), X \\=@= f(A, A)",
        "`` # list_to_set([_, _], [_, _])",
        "`` # msort([[x, _], [_, x]], _)",
        "`` # B = [_, _], bagof(N, V^(nth1(N, B, V), var(V)), [1, 2])",
        "`` # B = [_, _], setof(N, V^(nth1(N, B, V), var(V)), [1, 2])",
        "`` # set_random(seed(random))",
        "`` # _ is sqrt(2) + 2 ** 3 + 10.0 ** 2 + exp(0)",
        "`` # aggregate_all(set(X), Y^member(X-Y, [1-2]), _)",
        "`` # \\+ current_predicate(nothing/1), \\+ retract(none(_)), \\+ current_predicate(none/1)",
        "`` # M = a, maplist([X]>>(X == M), [a])",
        ":- use_module(library(yall)). # maplist([X]>>(X == a), [a])",
        ":- use_module(library(yall)). # M = a, maplist({M}/[X]>>(X == M), [a])",
      })
  void ordinaryCodeGetsNone(String clauses, String body) {
    assertThat(caveats(clauses, body)).isEmpty();
  }

  /** The last column is SWI-Prolog 9.0.4's answer. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '`',
      value = {
        ":- use_module(library(yall)). # call([X]>>(X == M), a) # false",
        ":- use_module(library(yall)). # call({}/(a == M)) # false",
        ":- use_module(library(yall)). :- meta_predicate mine(1). mine(G) :- call(G, a). # mine([X]>>(X == M)) # false",
        ":- use_module(library(yall)). plain(G) :- call(G, a). # plain([X]>>(X == M)) # true",
        ":- use_module(library(yall)). # G = ([X]>>(X == M)), call(G, a) # true",
        ":- use_module(library(yall)). :- use_module(library(apply)). # maplist([X]>>(X == M), [a]) # false",
        ":- use_module(library(yall)). :- use_module(library(apply)). # include([X]>>(X == M), [a], [a]) # false",
        ":- use_module(library(yall)). :- use_module(library(apply)). # foldl([X, A, A]>>(X == M), [a], 0, _) # false",
        ":- use_module(library(yall)). :- use_module(library(apply)). # findall(1, \\+ \\+ maplist([X]>>(X == M), [a]), [1]) # false",
        ":- use_module(library(yall)). :- use_module(library(apply)). # maplist({M}/[X]>>(X == M), [a]) # true",
        ":- use_module(library(yall)). :- use_module(library(apply)). # maplist([X]>>(==(X-M)), [a], [a-a]) # true",
        ":- use_module(library(apply)). # maplist([X]>>(X == M), [a]) # true",
        ":- use_module(library(clpfd)). # maplist([X]>>(X == M), [a]) # false",
        ":- maplist([_]>>true, [a]). # call([X]>>(X == M), a) # false",
      })
  void aLambdaSeesItsClauseJustWhereItDoesInSwiProlog(String clauses, String goal, boolean sees) {
    String body = "M = a, ( " + goal + " -> Sees = true ; Sees = false ), Sees == " + sees;
    assertThat(caveats(clauses, body)).isEmpty();
  }

  @Test
  void aTableIsReportedAtItsFirstClause() {
    String overFacts = ":- table p/1. :- dynamic q/1. q(1). p(X) :- q(X).";
    assertThat(caveats(":- table p/1. p(1). p(2).", "p(_)"))
        .singleElement()
        .asString()
        .contains("p.pl:1", "order");
    assertThat(caveats(overFacts, "p(_)")).isEmpty();
    assertThat(caveats(overFacts + " :- p(_).", "p(_)")).isEmpty();
    assertThat(caveats(overFacts + " :- p(_), retract(q(1)), assertz(q(2)).", "p(_)"))
        .singleElement()
        .asString()
        .contains("p.pl:1", "stale");
    assertThat(
            caveats(
                overFacts + " :- p(_), retract(q(1)), assertz(q(2)).", "abolish_all_tables, p(2)"))
        .isEmpty();
    assertThat(
            caveats(
                ":- table p/1. p(X) :- nb_getval(k, X). :- nb_setval(k, 0), p(_).",
                "nb_setval(k, 1), p(_)"))
        .singleElement()
        .asString()
        .contains("stale");
    for (String effect : List.of("assertz(seen)", "nb_setval(k, 1)", "random_between(1, 9, _)")) {
      assertThat(caveats(":- table p/0. p :- " + effect + ".", "p"))
          .singleElement()
          .asString()
          .contains("stale");
    }
    assertThat(caveats(":- table p/0. p :- write(thinking).", "p")).isEmpty();
    assertThat(caveats(overFacts, "abolish_all_tables, p(_)")).isEmpty();
    assertThat(caveats(overFacts, "p(_), abolish_all_tables")).isEmpty();
    assertThat(caveats(":- table p/1. p(X) :- X is 1 + 1.", "p(_)")).isEmpty();
  }

  @Test
  void loadingReportsItsOwn() {
    assertThat(caveats(":- use_module(library(lists), [last/2]). last(_, _).", "true"))
        .singleElement()
        .asString()
        .contains("p.pl:1", "keep the import");
    assertThat(caveats(":- use_module(library(pce)). :- pce_global(a, b).", "true"))
        .singleElement()
        .asString()
        .contains("p.pl:1", "skipped");
  }

  @Test
  void aProgramWithAWindowHasNoErrorForThat() {
    Engine engine = Engine.create(new FixedHost());
    String window =
        """
        :- use_module(library(pce)).
        press(W) :-> "Starts a game"::send(W, append, button(go, message(@prolog, go, W?name))).
        """;
    assertThat(engine.load(Source.of("p.pl", window)))
        .extracting(Diagnostic::severity)
        .containsExactly(Diagnostic.Severity.WARNING);
    assertThatThrownBy(() -> Engine.create(new FixedHost()).query("new(_, picture)").next())
        .isInstanceOf(Stopped.class);
  }

  @Test
  void aFileReplacesAssertedClausesUnlessTheyAreDeclared() {
    assertThat(caveats(":- assert(p(1)). p(2).", "findall(X, p(X), [2])")).isEmpty();
    assertThat(caveats(":- dynamic p/1. :- assert(p(1)). p(2).", "findall(X, p(X), [1, 2])"))
        .isEmpty();
  }

  @Test
  void transposeComesWithClpfdOnly() {
    String goal = "transpose([[1, 2], [3, 4]], [[1, 3], [2, 4]]), \\+ transpose([[1, 2], [3]], _)";
    assertThat(caveats(":- use_module(library(clpfd)).", goal)).isEmpty();
    assertThat(
            caveats("", "catch((transpose([], _), fail), error(existence_error(_, _), _), true)"))
        .isEmpty();
  }

  @Test
  void printLetsPortrayDrawAnyPart() {
    String goal =
        "with_output_to(atom(A), (print(f(secret(1), 'B', [secret(2)])), format('~p', secret(3)))), A == 'f(hidden,\\'B\\',[hidden])hidden'";
    assertThat(caveats("portray(secret(_)) :- write(hidden).", goal)).isEmpty();
  }
}
