package dev.tactic.prolog.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.prolog.Source;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.data.Var;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TermReaderTest {
  @Test
  void aBadClauseCostsOneClause() {
    assertThat(readAll("a.\nb(X :- 'x. y', 0'. .\r\nc. % d.\n/* e. */ f."))
        .containsExactly("a", "2:20 `)` is missing before the full stop", "c", "f");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '#',
      textBlock =
          """
          a(‘x’). => 1:3 curly quotes
          a :- write(“hi”). => 1:12 curly quotes
          a(X) :- X is 1 – 2. => 1:16 a typographic dash
          a(X) :- X ≠ 2. => 1:11 the symbol ≠
          a :- \\ + b c. => 1:6 `\\ +` has a space in it
          a(X) :- X <= 2. => 1:11 Prolog has no `<=`; type =<
          a :- write('‘') b. => 1:17 operator expected before `b`
          a :- write (b). => 1:12 operator expected before `(`; arguments must follow
          a(1).a(2). => 1:5 operator expected before `.`; a full stop needs a space
          a :- b, c :- d. => 1:3 operator priority clash at `:-`; is a full stop missing
          a :- b, . => 1:7 a term is missing between `,` and `.`
          a('b). => 1:3 this ' quote is never closed
          a('\\d'). => 1:4 \\d is not an escape
          a :- b => 1:1 this clause has no full stop
          """)
  void anErrorNamesItsPlaceAndCause(String text, String expected) {
    assertThat(readAll(text)).singleElement().asString().startsWith(expected);
  }

  @Test
  void aNonBreakingSpaceIsABlankButAnInvisibleCharacterIsNamed() {
    assertThat(readAll("a\u00A0:-\u00A0b.\u00A0c\u200B."))
        .satisfiesExactly(
            first -> assertThat(first).isEqualTo("a:-b"),
            second -> assertThat(second).contains("an invisible character"));
  }

  @Test
  void aSplitNeckParsesButIsNoticed() {
    TermReader reader = reader("a : - b.");
    assertThat(reader.next(Dialect.STANDARD)).isNotNull();
    assertThat(reader.pastingDamage()).contains("`: -` has a space in it");
  }

  @Test
  void aBareCarriageReturnEndsAComment() {

    assertThat(readAll(Source.saved("a", "a", "% a.\rb.\r").text())).containsExactly("b");
  }

  @Test
  void onlyAnInterpretersPathIsSkippedAtTheStart() {
    assertThat(readAll("#!/usr/bin/env swipl\na.")).containsExactly("a");
    assertThat(readAll("#!a.")).singleElement().asString().contains("operator expected");
  }

  @Test
  void goalsKnowWhereTheyStart() {
    ReadTerm read = reader("\na(X, Y, _Z, _w) :-\n    X > 1.").next(Dialect.STANDARD);
    assertThat(read.positions().get(((Struct) read.term()).arg(1))).hasToString("test.pl:3:5");
    assertThat(read.singletons()).containsExactly("Y", "_w");
  }

  @Test
  void sizesHaveStatedLimits() {
    assertThat(readAll("(".repeat(999) + "a" + ")".repeat(999) + ".")).containsExactly("a");
    assertThat(readAll("f(".repeat(100_000) + ". b."))
        .containsExactly("1:2001 brackets may nest at most 1,000 deep", "b");
    assertThat(readAll("a,".repeat(300_000) + "a.").get(0)).endsWith("at most 500,000 tokens");
    assertThat(readAll("9".repeat(100_001) + ".").get(0)).endsWith("at most 100,000 digits");
    assertThat(readAll(" ".repeat(8_000_001)))
        .containsExactly("1:1 a source may have at most 8,000,000 characters");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "0'",
        "0'\\",
        "'\\x",
        "- (1) post.",
        "a = {- } .",
        "1.0e",
        "/*/",
        "a.\n#!is lsb(8) ."
      })
  void awkwardInputsPassTheFuzzersChecks(String text) {
    ReaderFuzzer.fuzzerTestOneInput(text.getBytes(StandardCharsets.UTF_8));
  }

  private static TermReader reader(String text) {
    return new TermReader("test.pl", text, () -> new Var(0));
  }

  private static List<String> readAll(String text) {
    TermReader reader = reader(text);
    List<String> results = new ArrayList<>();
    while (true) {
      try {
        ReadTerm read = reader.next(Dialect.STANDARD);
        if (read == null) {
          return results;
        }
        results.add(TermWriter.write(read.term(), Operators.STANDARD, WriteOptions.WRITEQ));
      } catch (SyntaxError error) {
        results.add(
            error.location().line() + ":" + error.location().column() + " " + error.getMessage());
      }
    }
  }
}
