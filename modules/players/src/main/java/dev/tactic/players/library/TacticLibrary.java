package dev.tactic.players.library;

import dev.tactic.game.Cells;
import dev.tactic.plancompiler.chains.CellPredicate;
import dev.tactic.plancompiler.chains.CellWeights;
import dev.tactic.plancompiler.chains.ChainSearch;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.JavaPredicate;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;

/** {@code library(tactic)}: board conversions in Prolog, and chains and weights in Java. */
public final class TacticLibrary {
  private TacticLibrary() {}

  /** An engine whose programs can call the library, with or without importing it. */
  public static Engine newEngine(Host host) {
    Engine engine = Engine.create(host);
    engine.addLibrary("tactic", BundledFiles.source("tactic.pl"));
    engine.define(new Indicator("$tactic_cell", 5), new CellQuestion());
    return engine;
  }

  /** {@code '$tactic_cell'(+Question, +View, ?Row, ?Col, ?Detail)}. */
  private static final class CellQuestion implements JavaPredicate {
    @Override
    public List<List<Term>> solve(List<Term> args, LongConsumer charge) {
      SideView view = SideView.read(args.get(1));
      charge.accept(view.lines().all.length);
      String question = args.get(0).toString();
      CellPredicate chooser = null;
      for (CellPredicate candidate : CellPredicate.values()) {
        chooser = candidate.predicate().equals(question) ? candidate : chooser;
      }
      long cells =
          chooser == null
              ? view.free()
              : chooser.cells(view.lines(), view.own(), view.other(), charge);
      CellWeights weights = new CellWeights(view.lines(), view.own(), view.other());
      List<List<Term>> solutions = new ArrayList<>();
      for (int cell : Cells.list(cells)) {
        Term detail =
            chooser == CellPredicate.WINNING_CHAIN
                ? chain(view, charge)
                : Term.integer(weights.of(Cells.bit(cell)));
        solutions.add(List.of(args.get(0), args.get(1), view.row(cell), view.col(cell), detail));
      }
      return solutions;
    }

    private static Term chain(SideView view, LongConsumer charge) {
      ChainSearch search = new ChainSearch(view.lines(), charge);
      List<Term> cells = new ArrayList<>();
      for (int cell : search.shortestChain(view.own(), view.other())) {
        cells.add(Term.integer(cell));
      }
      return Term.list(cells);
    }
  }
}
