package dev.tactic.players.explain;

import dev.tactic.game.Board;
import dev.tactic.players.seats.ScratchEngine;
import dev.tactic.prolog.Definition;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Says how a cell compares with the one that {@code library(tactic)} found heaviest. */
final class CellComparison {
  private static final long INFERENCES = 20_000_000;

  private CellComparison() {}

  /** A sentence after a space. Empty unless the clause that chose asks for the heaviest cell. */
  static String of(Inspection move, int cell, int played) {
    ProgramProbe probe = move.probe();
    if (move.chosen() < 0) {
      return "";
    }
    List<Term> goals = probe.chooser().rules().get(move.chosen()).conjuncts();
    boolean safeOnly = asks(probe, goals, "heaviest_safe_cell");
    if (!safeOnly && !asks(probe, goals, "heaviest_cell")) {
      return "";
    }
    if (safeOnly && ask(probe, "safe_cell", cell).failed()) {
      return " Cell " + cell + " is unsafe: after it, the opponent wins by a chain of threats.";
    }
    Long own = weight(probe, cell);
    Long best = weight(probe, played);
    if (own == null || best == null || own > best) {
      return "";
    }
    return " Cell "
        + cell
        + (safeOnly ? " is safe, but " : " is ")
        + (own < best
            ? "lighter: it weighs " + own + ", and cell " + played + " weighs " + best + "."
            : "tied with cell "
                + played
                + " at a weight of "
                + own
                + ", and the lowest cell is taken.");
  }

  private static boolean asks(ProgramProbe probe, List<Term> goals, String name) {
    return goals.stream()
        .anyMatch(
            goal ->
                goal.is(name + "/3")
                    && probe.definition(goal.indicator()).origin() == Definition.Origin.LIBRARY);
  }

  private static @Nullable Long weight(ProgramProbe probe, int cell) {
    ScratchEngine.Trial trial = ask(probe, "cell_weight", cell, Term.variable("Weight"));
    return trial.succeeded() && trial.bindings().get("Weight") instanceof Term.Int weight
        ? Long.valueOf(weight.value())
        : null;
  }

  private static ScratchEngine.Trial ask(ProgramProbe probe, String name, int cell, Term... more) {
    Board board = probe.position().board();
    List<Term> args =
        new ArrayList<>(
            List.of(
                Term.atom(probe.position().toMove().toString()),
                Term.integer(board.row(cell)),
                Term.integer(board.col(cell))));
    args.addAll(List.of(more));
    return probe.solve(List.of(new Term.Compound(name, args)), INFERENCES);
  }
}
