package dev.tactic.prolog.builtins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.tactic.prolog.Engine;
import dev.tactic.prolog.FixedHost;
import dev.tactic.prolog.Limits;
import dev.tactic.prolog.Stopped;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** No built-in lets a program outrun its limits, leave the engine, or catch a gap in it. */
class StopsTest {
  private static final class SmallHost extends FixedHost {
    final StringBuilder printed = new StringBuilder();

    @Override
    public Limits limits() {
      return new Limits(500_000, 16L << 20);
    }

    @Override
    public void print(String text) {
      printed.append(text);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '#',
      textBlock =
          """
          shell(ls) => FORBIDDEN => shell/1
          open(f, write, _) => FORBIDDEN => open/3
          open(pipe(ls), read, _) => FORBIDDEN => open/3
          tell(f) => FORBIDDEN => tell/1
          process_create(a, [], []) => FORBIDDEN => process_create/3
          freeze(_, true) => UNSUPPORTED => freeze/2
          _ is 1 rdiv 3 => UNSUPPORTED => rdiv/2
          call_cleanup(member(X, [1,2]), true), X = 2 => UNSUPPORTED => setup_call_cleanup/3
          read(_) => INPUT => keyboard
          get_char(_) => INPUT => keyboard
          _ is 9 ** (9 ** 12) => MEMORY => bits
          _ is 1 << (1 << 70) => MEMORY => bits
          _ is 7 ** 5000000 => INFERENCES => limit
          _ is powm(3, 1 << 100000, (1 << 100000) - 1) => INFERENCES => limit
          length(_, 100000000000) => MEMORY => limit
          functor(_, f, 1000000000) => MEMORY => limit
          nth1(1000000000, _, a) => MEMORY => limit
          tab(1000000000) => MEMORY => limit
          format("~1000000000c", [97]) => MEMORY => limit
          format("~1000000000f", [1.0]) => MEMORY => limit
          format("~t~1000000000|") => MEMORY => limit
          L = [a|L], memberchk(b, L) => INFERENCES => limit
          L = [a|L], nth1(100000000000, L, _) => INFERENCES => limit
          length(L, 10000), repeat, msort(L, _), fail => INFERENCES => limit
          length(L, 10000), repeat, term_variables(L, _), fail => INFERENCES => limit
          format(atom(A), "~`at~10000|", []), sub_atom(A, _, _, _, _), fail => INFERENCES => limit
          length(L, 60), foldl([_,T,f(T,T)]>>true, L, _, W), print(W) => INFERENCES => limit
          """)
  void aCatchAllDoesNotHelp(String goal, Stopped.Reason reason, String mention) {
    Engine engine = Engine.create(new SmallHost());
    assertThatExceptionOfType(Stopped.class)
        .isThrownBy(() -> engine.query("catch((" + goal + "), _, true)").next())
        .withMessageContaining(mention)
        .extracting(Stopped::reason)
        .isEqualTo(reason);
  }

  @Test
  void endlessOutputIsCutAndTheQueryGoesOn() {
    SmallHost host = new SmallHost();
    assertThat(Engine.create(host).query("forall(between(1, 20000, _), write(abcdefgh))").next())
        .isPresent();
    assertThat(host.printed.toString()).hasSizeLessThan(70_000).endsWith("[output cut]\n");
  }
}
