package dev.tactic.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.app.terminal.Console;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MainTest {
  @ParameterizedTest
  @ValueSource(strings = {"play", "repl", "move", "rules", "verify", "solve", "repair", "grade"})
  void helpHasExamples(String command) {
    Run help = Run.of(command, "--help");

    assertThat(help.status()).isZero();
    assertThat(help.out()).contains("Examples:", "  tactic " + command);
    assertThat(help.out().lines()).allMatch(line -> line.length() <= 80);
    assertThat(Run.of("--help").out()).contains("\n  " + command + " ");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          verfy lecture                      | Did you mean verify
          paly                               | Did you mean play
          play --dificulty clumsy            | Did you mean --difficulty
          verify                             | WHO
          verify nobody                      | no such file
          verify human                       | only take a seat
          verify ../examples/github          | no Prolog file
          verify lecture --as z              | --as takes one of x, o
          verify lecture --goal draws        | never-loses, wins, optimal
          verify lecture --threads 0         | at least 1
          verify lecture --max-inferences no | whole number
          verify lecture --adapter none.pl   | none.pl: no such file
          verify classic --size 9            | 3 to 8
          verify classic --convention list   | need a file
          move classic xxx/.../...           | xxx/.../...
          move classic .../.../... --jsno    | Unknown option: '--jsno'
          move classic .../.../... --size 4  | --size says 4
          move classic .../.../... --why-not 10 | 10
          play --difficulty hard             | clumsy, distracted, focused
          play --games 0                     | at least 1
          rules perfect                      | with rules
          repair classic                     | --out
          repl none.pl                       | none.pl: no such file
          grade ../examples/class            | --out DIR
          grade none.zip --out target/none   | none.zip: no such file
          grade ../pom.xml --out target/none | not a zip
          grade ../examples/class --out target/none --points 0 | above 0
          """)
  void badUsageNamesItsCause(String line, String cause) {
    Run run = Run.of((Object[]) line.split(" "));

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains(cause).doesNotContain("Exception", "\tat ");
  }

  @Test
  void colourNeedsATerminalAndNoObjection() {
    Console.Terminals terminal = new Console.Terminals(false, true, false);

    assertThat(Run.on(terminal, Map.of("TERM", "xterm"), "", "solve").out()).contains("\033[");
    assertThat(Run.on(terminal, Map.of("NO_COLOR", "1"), "", "solve").out()).doesNotContain("\033");
    assertThat(Run.on(terminal, Map.of(), "", "solve", "--json").out()).doesNotContain("\033");
    assertThat(Run.of("solve").out()).doesNotContain("\033");
  }
}
