package dev.tactic.agent;

import static dev.tactic.agent.Logic.atom;
import static dev.tactic.agent.Logic.different;
import static dev.tactic.agent.Logic.list;
import static dev.tactic.agent.Logic.not;
import static dev.tactic.agent.Logic.pair;
import static dev.tactic.agent.Logic.rule;
import static dev.tactic.agent.Logic.term;
import static dev.tactic.agent.Logic.variable;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Source;
import dev.tactic.prolog.Term;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class RuleWriterTest {
  private static final Term A = variable("A");
  private static final Term B = variable("B");

  @Test
  void spacesGoalsAndHidesLoneVariables() {
    Term other = not(term("q", B, variable("Lone")), different(pair(A, B), pair(B, A)));
    assertThat(Logic.text(rule(term("p", atom("It's"), A), other)))
        .isEqualTo("p('It\\'s', A) :- \\+ ( q(B, _), A-B \\== B-A ).\n");
  }

  @Test
  void drawsAGrid() {
    Term row = list(atom("x"), atom("-"));
    assertThat(Logic.text(rule(term("grid", atom("x"), list(row, row)))))
        .isEqualTo("grid(x,\n    [[x,-],\n     [x,-]]).\n");
  }

  @Test
  void refusesAVariableThatWouldReadAsSomethingElse() {
    assertThatThrownBy(() -> variable("row")).hasMessageContaining("'row'");
    assertThatThrownBy(() -> variable("A, halt")).isInstanceOf(IllegalArgumentException.class);
  }

  @Property(seed = "7", tries = 300)
  void whatIsWrittenReadsBackTheSame(@ForAll("terms") Term term) {
    Engine engine = Engine.create(new ClosedHost(() -> 0));
    String text =
        Logic.text(rule(term("holds", term)))
            + Logic.text(
                rule(term("equals", A), Logic.exists(Logic.equal(term, A)), Logic.equal(A, term)));
    assertThat(engine.load(Source.of("written.pl", text))).as(text).isEmpty();
    assertThat(engine.once(Logic.and(term("holds", term), term("equals", term))))
        .as(text)
        .isPresent();
  }

  @Provide
  Arbitrary<Term> terms() {
    Arbitrary<String> names =
        Arbitraries.of(
            "a",
            "-",
            "+",
            "*",
            ":",
            "=",
            "\\+",
            ",",
            ";",
            "->",
            "|",
            "is",
            "mod",
            "dynamic",
            "{}",
            "!",
            "[]",
            "two words",
            "",
            ":-",
            ".",
            "é");
    return Arbitraries.recursive(
        () ->
            Arbitraries.oneOf(
                names.map(Logic::atom),
                Arbitraries.of(
                    Logic.number(-1), Logic.number(2), new Term.Real(-0.5), new Term.Text("s"))),
        inner ->
            Arbitraries.oneOf(
                inner,
                inner.list().ofMaxSize(3).map(Logic::list),
                Combinators.combine(
                        names.filter(name -> !name.equals(".")),
                        inner.list().ofMinSize(1).ofMaxSize(2))
                    .as(Term.Compound::new)),
        3);
  }
}
