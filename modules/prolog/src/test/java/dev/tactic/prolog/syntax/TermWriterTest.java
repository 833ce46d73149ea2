package dev.tactic.prolog.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Int;
import dev.tactic.prolog.data.Real;
import dev.tactic.prolog.data.Str;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.data.Var;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Collections;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class TermWriterTest {
  @Property(seed = "1", tries = 3000)
  void whatIsWrittenReadsBack(@ForAll("terms") HeapTerm term) {
    ReaderFuzzer.checkReadsBack(term);
  }

  @Provide
  Arbitrary<HeapTerm> terms() {
    Arbitrary<String> names =
        Arbitraries.of(
            "a", "B", "", "[]", "{}", "[|]", "-", "+", "*", "^", "=", ":-", "\\+", ",", "|", ";",
            "!", ".", "mod", "dynamic", "pre", "post", "in fix", "/*", "'", "\n", "é", "e", "$");
    Arbitrary<HeapTerm> leaves =
        Arbitraries.oneOf(
            names.map(Atom::of),
            Arbitraries.of(Atom.NIL, new Var(1), new Var(2), Int.of(0), Int.of(-1)),
            Arbitraries.bigIntegers().map(Int::of),
            Arbitraries.doubles().map(Real::new),
            Arbitraries.strings().ofMaxLength(3).map(Str::new),
            Arbitraries.strings().ofMaxLength(3).map(Atom::of));
    return Arbitraries.recursive(
        () -> leaves,
        smaller ->
            Combinators.combine(
                    names, Arbitraries.oneOf(leaves, smaller).list().ofMinSize(1).ofMaxSize(3))
                .as((name, args) -> Struct.of(name, args.toArray(new HeapTerm[0]))),
        0,
        4);
  }

  @Property(seed = "1", tries = 2000)
  void aFloatIsWrittenInTheFewestDigitsThatReadBack(@ForAll("floats") double value) {
    Assume.that(Double.isFinite(value) && value != 0);
    String text = Floats.format(value);
    assertThat(Double.parseDouble(text)).isEqualTo(value);
    assertThat(NumberReader.parse(text)).isEqualTo(new Real(value));
    int digits = new BigDecimal(text).stripTrailingZeros().precision();
    if (digits > 1) {
      assertThat(new BigDecimal(value).round(new MathContext(digits - 1)).doubleValue())
          .isNotEqualTo(value);
    }
  }

  @Provide
  Arbitrary<Double> floats() {
    return Arbitraries.randomValue(random -> Double.longBitsToDouble(random.nextLong()));
  }

  @Example
  void depthNeedsNoJavaStack() {
    HeapTerm term = Atom.of("z");
    for (int i = 0; i < 200_000; i++) {
      term = Struct.of("+", term, Int.of(1));
    }
    assertThat(write(term, WriteOptions.WRITEQ)).isEqualTo("z" + "+1".repeat(200_000));
  }

  @Example
  void aTermThatSharesItsPartsIsCut() {
    HeapTerm term = Atom.of("z");
    for (int i = 0; i < 100; i++) {
      term = Struct.of("f", term, term);
    }
    assertThat(write(term, WriteOptions.WRITEQ.withMaxLength(6))).isEqualTo("f(f(f(...");
  }

  @Example
  void anAnswerShowsTheLargestBoardWhole() {
    HeapTerm board = Struct.list(Collections.nCopies(64, Atom.of("e")));
    assertThat(write(board, WriteOptions.ANSWER)).isEqualTo("[" + "e, ".repeat(63) + "e]");
  }

  private static String write(HeapTerm term, WriteOptions options) {
    return TermWriter.write(term, Operators.STANDARD, options);
  }
}
