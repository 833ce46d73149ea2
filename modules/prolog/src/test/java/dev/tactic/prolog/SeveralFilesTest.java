package dev.tactic.prolog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Programs of several files, and with syntax that Tactic lacks. What they print is SWI-Prolog's.
 */
class SeveralFilesTest {
  private static final Map<String, String> FILES =
      Map.of(
          "u.pl", ":- module(u, [play/1]). play(u).",
          "v.pl", ":- module(v, [play/1]). play(v).",
          "counter.pl",
              ":- module(counter, [bump/0, blind/0]). bump :- p(X), Y is X + 1, retract(p(_)), assert(p(Y)). blind :- assert(p(9)).");

  private final StringBuilder printed = new StringBuilder();
  private final Engine engine =
      Engine.create(
          new FixedHost() {
            @Override
            public void print(String text) {
              printed.append(text);
            }

            @Override
            public Optional<Source> find(String name, Source from) {
              String file = name.endsWith(".pl") ? name : name + ".pl";
              return Optional.ofNullable(FILES.get(file)).map(text -> Source.of(file, text));
            }
          });

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '`',
      textBlock =
          """
   :- use_module(u, [play/1 as a]). :- use_module(v, [play/1 as b]). :- a(A), b(B), write(A-B). # u-v # 0
   :- use_module(counter). :- dynamic p/1. p(0). :- bump, bump, forall(p(X), write(X)).  # 2 # 0
   :- use_module(counter). :- dynamic p/1. p(0). :- blind, forall(p(X), write(X)).  # 0 # 0
   :- [nothing, u]. :- play(X), write(X). # u # 1
   :- exists_file('u.pl'), \\+ exists_file(u), \\+ exists_file('w.pl'), write(yes). # yes # 0
   :- initialization(main, main). :- initialization(write(a)). main(Args) :- write(Args). # a[] # 0
   """)
  void loadsAsInSwiProlog(String program, String output, int errors) {
    assertThat(engine.load(Source.of("main.pl", program))).hasSize(errors);
    assertThat(printed).hasToString(output);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "p(2) :- D = _{a:1, b:[x]}, get_dict(a, D, _).",
        "p(X) :- q(D), X = D.put(a, 1).a. q(_).",
        "p(point{x:1}).",
        "p(X) :- X is 1r3.",
        "p(X), X > 1 => true.",
        "p(X) :- foldall(plus(1), true, 0, X).",
        "p(X) :- X is roundtoward(1, to_zero)."
      })
  void whatTacticLacksStopsOnlyACallThatGetsThere(String clause) {
    assertThat(engine.load(Source.of("main.pl", "p(1). " + clause)))
        .noneMatch(found -> found.isError() || found.isUndecided());
    assertThat(engine.query("p(_)").next()).isPresent();
    assertThatExceptionOfType(Stopped.class)
        .isThrownBy(() -> engine.query("catch(p(2), _, true)").next())
        .extracting(Stopped::reason)
        .isEqualTo(Stopped.Reason.UNSUPPORTED);
  }

  @Test
  void turboPrologIsNamed() {
    String program =
        "% sums\ndomains\n  cells = string*\npredicates\n  p(integer)\nclauses\n  p(1).";
    assertThat(engine.load(Source.of("t.pro", program)))
        .singleElement()
        .asString()
        .startsWith("t.pro:2:1")
        .contains("Turbo Prolog");
  }
}
