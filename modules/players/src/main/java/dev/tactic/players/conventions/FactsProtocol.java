package dev.tactic.players.conventions;

import dev.tactic.game.Cells;
import dev.tactic.players.Convention;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.List;

/** Asks {@code move(Cell)}, with {@code x/1} for the program's own marks in either seat. */
record FactsProtocol() implements Protocol {
  @Override
  public Convention convention() {
    return Convention.FACTS;
  }

  @Override
  public Term pose(Engine engine, long mine, long theirs) {
    supply(engine, "x", mine);
    supply(engine, "o", theirs);
    return Term.of("move", CELL);
  }

  private static void supply(Engine engine, String name, long marks) {
    List<Term> facts = new ArrayList<>();
    for (int cell : Cells.list(marks)) {
      facts.add(Term.of(name, Term.integer(cell)));
    }
    engine.supply(new Indicator(name, 1), facts);
  }
}
