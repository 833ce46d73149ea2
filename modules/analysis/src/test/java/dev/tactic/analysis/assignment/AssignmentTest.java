package dev.tactic.analysis.assignment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.players.Program;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Source;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AssignmentTest {
  /** Reads a text as {@code hw.pl}, with these files beside it. */
  static Assignment read(String text, Source... beside) {
    return Assignment.read(Source.of("hw.pl", text), among(beside));
  }

  static Program.Finder among(Source... files) {
    return (name, from) ->
        Stream.of(files)
            .filter(file -> file.name().equals(name) || file.name().equals(name + ".pl"))
            .findAny();
  }

  @Test
  void statementsComeInAnyOrder() {
    Assignment assignment =
        read(
            """
            check('The opening', plays('..../..../..../....', 6), 2.5).
            check(wins(x), 10).
            title("Week 9"). line(3). size(4). partial. convention(plans).
            with('given.pl'). forbid([assert/1, library(random)]). seat_inferences(1_000).
            """,
            Source.of("given.pl", ":- consult(more)."),
            Source.of("more.pl", "fact."),
            Source.of("solution.pl", "secret."));

    assertThat(assignment.title()).isEqualTo("Week 9");
    assertThat(assignment.board()).isEqualTo(Board.of(4, 4, 3));
    assertThat(assignment.checks())
        .extracting(WeightedCheck::name)
        .containsExactly("The opening", "wins(x)");
    assertThat(assignment.points()).isEqualByComparingTo("12.5");
    assertThat(assignment.seats()).containsExactly(Mark.X);
    assertThat(assignment.budget().inferences()).isEqualTo(1000);
    assertThat(assignment.handouts())
        .extracting(Source::name)
        .containsExactly("given.pl", "more.pl");
    assertThat(assignment.loading().forbidden())
        .contains(new Indicator("assert", 1), new Indicator("random_member", 2));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          chek(blocks, 1).                       | did you mean check/2?
          check(never_looses(x), 1).             | did you mean never_loses/1?
          check(never_loses, 1).                 | did you mean never_loses/1?
          check(never_loses(X), 1).              | a word with a capital needs quotes
          check(never_loses(eiher), 1).          | did you mean either?
          check(blocks, ten).                    | expected points
          check(blocks, -1).                     | expected points
          check(takes_wins, 2).                  | already on line 1
          check(wins(o), 1).                     | no program can pass wins(o)
          check(plays('xx./.../...', [3]), 1).   | is no position
          check(plays('x../.../...', [1]), 1).   | cell 1 is not free
          check(tests(helper), 1).               | did you mean helpers?
          convention(row).                       | did you mean rows?
          forbid(library(tactics)).              | did you mean tactic?
          forbid(assertz/3).                     | did you mean assertz/1?
          forbid((is)/2).                        | cannot be forbidden
          with('lost.pl').                       | there is no file lost.pl
          size(9).                               | size/1 takes
          title(a). title(b).                    | already given on line 2
          helper(X) :- X.                        | belongs between begin_tests and end_tests
          title('a' 'b').                        | syntax error
          :- end_tests(other).                   | closes no begin_tests
          """)
  void aFaultGetsItsLineAndANearName(String statement, String message) {
    String text =
        "check(takes_wins, 1).\n"
            + statement
            + "\n:- begin_tests(helpers).\ntest(one) :- true.\n:- end_tests(helpers).\n";

    assertThatThrownBy(() -> read(text))
        .isInstanceOf(AssignmentError.class)
        .hasMessageStartingWith("hw.pl:2: ")
        .hasMessageContaining(message);
  }
}
