package dev.tactic.prolog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ForbiddenCallsTest {
  private static Engine load(String program) {
    Engine engine = Engine.create(new FixedHost());
    engine.forbid(
        List.of(new Indicator("append", 3), new Indicator("msort", 2)), Set.of("starter.pl"));
    engine.load(Source.of("starter.pl", "join(A, B, C) :- append(A, B, C)."));
    engine.load(Source.of("main.pl", program));
    return engine.copy(new FixedHost());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "go :- append(_, _, [a]).",
        "go :- lists:append(_, _, [a]).",
        "go :- atom_concat(ms, ort, P), G =.. [P, [], _], catch(G, _, true).",
        "go :- G = (true, system:append(_, _, [a])), call(G).",
        "go :- maplist(msort, [[a]], _).",
        "go :- assertz((p :- append(_, _, [a]))), call(p)."
      })
  void stopsTheProgramsOwnCall(String program) {
    assertThatThrownBy(() -> load(program).once(Term.atom("go")))
        .isInstanceOfSatisfying(
            Stopped.class, stop -> assertThat(stop.reason()).isEqualTo(Stopped.Reason.FORBIDDEN))
        .hasMessageEndingWith("which the assignment forbids");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "go :- join(_, _, [a]).",
        "go :- findall(X, member(X, [a]), _, []).",
        "go :- true ; append(_, _, _).",
        "go :- append(a, b, c). append(_, _, _)."
      })
  void allowsEveryOtherCall(String program) {
    assertThat(load(program).once(Term.atom("go"))).isPresent();
  }
}
