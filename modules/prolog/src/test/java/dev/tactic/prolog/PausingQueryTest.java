package dev.tactic.prolog;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tactic.prolog.memo.CallMemo;
import dev.tactic.prolog.runtime.PausingQuery;
import dev.tactic.prolog.runtime.PausingQuery.Checkpoint;
import dev.tactic.prolog.runtime.RunningEngine;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PausingQueryTest {
  private final StringBuilder printed = new StringBuilder();

  private Engine load(String program) {
    return load(program, false);
  }

  private Engine load(String program, boolean remembers) {
    RunningEngine engine =
        new RunningEngine(
            new FixedHost() {
              @Override
              public boolean remembersCalls() {
                return remembers;
              }

              @Override
              public void print(String text) {
                printed.append(text);
              }
            });
    engine.load(new Source("game.pl", "game.pl", program));
    memo(engine).rememberEverything();
    return engine;
  }

  @Test
  void waitsUntilAWholeTermIsTyped() {
    PausingQuery query = PausingQuery.open(load("ask(B, X) :- read(X), B \\== X."), "ask([e], X)");
    assertTrue(query.next().isEmpty());
    assertEquals(new Indicator("read", 1), query.reader());
    query.type("f(1,");
    assertTrue(query.next().isEmpty() && query.isWaiting());
    query.type("2).");
    assertTrue(query.next().isPresent());
    assertEquals("X = f(1, 2)", query.answerText());
  }

  @Test
  void readsTheEndOfInput() {
    PausingQuery query = PausingQuery.open(load(""), "read(X)");
    query.next();
    query.endInput();
    query.next();
    assertEquals("X = end_of_file", query.answerText());
  }

  @Test
  void showsTheOpenGoalsOfItsProof() {
    PausingQuery query = PausingQuery.prove(load("go :- p(X), q(X). p(1). q(_) :- read(_)."), "go");
    query.next();
    List<Proof> goals = query.proofSoFar().get(0).children();
    assertEquals("[p(1), q(1)]", goals.stream().map(Proof::goal).toList().toString());
    assertEquals("read(_)", goals.get(1).children().get(0).goal().toString());
  }

  private static CallMemo memo(Engine engine) {
    return CallMemo.of(((RunningEngine) engine).machine());
  }

  @Test
  void provesOneTurnAndTellsWhetherItWasLeft() {
    PausingQuery query =
        PausingQuery.open(
            load("go :- p(_), read(X), q(X), read(_). p(1). p(2). q(a) :- r. r."), "go");
    query.next();
    Checkpoint asked = query.checkpoint();
    BooleanSupplier left = query.proveFromHere();
    query.type("a.");
    query.next();
    assertFalse(left.getAsBoolean());
    Proof first = query.proofSoFar().get(0);
    assertEquals("q(a) :- r", first.goal() + " :- " + first.children().get(0).goal());

    query.restore(asked);
    left = query.proveFromHere();
    query.type("b.");
    query.next();
    assertTrue(left.getAsBoolean());
  }

  @Test
  void borrowsOnlyTheCallsThatAreAlike() {
    String game =
        "go :- read(N), same(N, A), other(N, B), write(A-B), go."
            + " same(N, A) :- member(K, [1, 2]), A is N + K. other(N, B) :- B is N * ";
    Engine lending = load(game + "2.", true);
    Engine borrowing = load(game + "3.", true);
    Engine plain = load(game + "3.");
    CallMemo memo = memo(borrowing);
    PausingQuery lender = PausingQuery.open(lending, "go");
    PausingQuery borrower = PausingQuery.open(borrowing, "go");
    PausingQuery alone = PausingQuery.open(plain, "go");
    List.of(lender, borrower, alone).forEach(PausingQuery::next);
    answer(lending, lender, "5.");
    answer(lending, lender, "6.");

    Runnable end =
        borrower.borrowFrom(lender, Set.of(new Indicator("go", 0), new Indicator("other", 2)));
    assertEquals(answer(plain, alone, "5."), answer(borrowing, borrower, "5."));
    assertEquals(1, memo.hits());
    end.run();
    assertEquals(answer(plain, alone, "6."), answer(borrowing, borrower, "6."));
    assertEquals(1, memo.hits());
  }

  private record Visit(Checkpoint checkpoint, List<String> lines) {}

  /** Going on from any checkpoint, in any order, is like a new run with the same lines. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "go :- length(B, 3), p(B). p(B) :- read(N), nth1(N, B, x), !, \\+ \\+ (numbervars(B, 0, _),"
            + " print(B)), p(B).",
        "go :- p(A), read(X), q(B), read(Y), write(A-X-B-Y), X + Y > 4, !, read(Z), write(Z), go."
            + " p(a). p(b). p(c). q(X) :- X = d ; X = e.",
        "go :- findall(A-X, (p(A), read(X), X < 3), L), write(L), go. p(a). p(b). p(c).",
        "go :- nb_setval(n, 0), b_setval(m, 0), l. l :- read(X), nb_getval(n, N), b_getval(m, M),"
            + " S is N + X, nb_setval(n, S), write(N/M), (b_setval(m, S), X > 1, l ; l).",
        "go :- dif(A, 2), read(X), catch((read(A), X > 1, throw(t(A))), t(B), write(B)), go."
            + " go :- write(no), go.",
        "go :- with_output_to(atom(A), (read(X), write(X), read(Y), write(Y))), write(A), go.",
        "go :- get_char(C), write(C), (C == '3' -> halt ; go).",
        "go :- (p(A) *-> read(X), write(A), X > 2 ; write(none)), go. p(a). p(b).",
        ":- dynamic c/1. c(1). c(2). c(3). go :- repeat, retract(c(A)), read(X), (X =:= 1 ->"
            + " assertz(c(A)) ; X =:= 2 -> ignore(retract(c(3))), asserta(c(A)) ; assertz(c(3))),"
            + " findall(C, c(C), L), write(A-L), fail.",
        "go :- between(1, 3, I), member(A, [a, b]), sub_atom(abc, _, 1, _, S), length(L, N),"
            + " read(X), write(I-A-S-N), (X =:= 1, !, L = [], go ; X =:= 2, fail).",
        "go :- T = t(0, 0), repeat, read(X), arg(1, T, A), B is A + X, nb_setarg(1, T, B),"
            + " setarg(2, T, B), read(_), write(T), fail.",
        "go :- s(3, A), read(X), write(A), X > 2, !, go. s(0, []). s(N, [B|Bs]) :- N > 0,"
            + " M is N - 1, s(M, Bs), (B = a ; B = b).",
      })
  void resumesLikeANewRun(String program) {
    resume(program, load(program));
    resume(program, load(program, true));
  }

  private void resume(String program, Engine engine) {
    Engine plain = load(program);
    Snapshot loaded = plain.snapshot();
    PausingQuery query = PausingQuery.open(engine, "go");
    query.next();
    List<Visit> visits = new ArrayList<>(List.of(new Visit(query.checkpoint(), List.of())));
    Random random = new Random(1);
    for (int i = 0; i < 80; i++) {
      Visit from = visits.get(random.nextInt(visits.size()));
      String line = (1 + random.nextInt(3)) + ".";
      if (random.nextInt(4) == 0) {
        engine.once(Term.of("nb_setval", Term.atom("n"), Term.atom("other")));
      }
      query.restore(from.checkpoint);
      String resumed = answer(engine, query, line);

      plain.restore(loaded);
      PausingQuery fresh = PausingQuery.open(plain, "go");
      fresh.next();
      from.lines.forEach(earlier -> answer(plain, fresh, earlier));
      assertEquals(answer(plain, fresh, line), resumed, from.lines + " then " + line);
      if (query.isWaiting()) {
        List<String> lines = new ArrayList<>(from.lines);
        lines.add(line);
        visits.add(new Visit(query.checkpoint(), lines));
      }
    }
    assertTrue(visits.size() > 10);
  }

  private String answer(Engine engine, PausingQuery query, String line) {
    printed.setLength(0);
    query.type(line);
    try {
      boolean solved = query.next().isPresent();
      return printed + " " + solved + " " + query.isWaiting() + " " + engine.inferences();
    } catch (Stopped stopped) {
      return printed + " " + stopped.reason();
    }
  }
}
