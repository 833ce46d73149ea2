package dev.tactic.analysis.repair;

import dev.tactic.analysis.Goal;
import dev.tactic.analysis.Mistake;
import dev.tactic.analysis.Monitor;
import dev.tactic.analysis.Refutation;
import dev.tactic.analysis.Repair;
import dev.tactic.analysis.Report;
import dev.tactic.analysis.SeatResult;
import dev.tactic.analysis.diagnosis.FaultLocator;
import dev.tactic.analysis.diagnosis.SmallEdit;
import dev.tactic.analysis.proof.BudgetedSolver;
import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.game.Solver;
import dev.tactic.game.Value;
import dev.tactic.players.Clue;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.Player;
import dev.tactic.players.Program;
import dev.tactic.players.SeededHost;
import dev.tactic.players.explain.ExplainedSeat;
import dev.tactic.players.explain.Inspection;
import dev.tactic.players.model.ProgramModel;
import dev.tactic.players.seats.BareSeat;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Source;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Looks for one small edit after which a program is proved. The trials only suggest; the verifier
 * judges each text.
 */
final class EditRepair {
  /** A program that draws lots may need several tries to go wrong again. */
  private static final int MOST_SEEDS = 8;

  private final Program program;
  private final Board board;
  private final Goal goal;
  private final Monitor monitor;

  /** The verdicts on a changed text; empty unless they are all that the repair asks for. */
  private final Function<TextChange, Optional<Report>> judge;

  private Repair.@Nullable Result result;

  EditRepair(
      Program program,
      Board board,
      Goal goal,
      Monitor monitor,
      Function<TextChange, Optional<Report>> judge) {
    this.program = program;
    this.board = board;
    this.goal = goal;
    this.monitor = monitor;
    this.judge = judge;
  }

  /** Starts from the first bad move in a report. */
  Optional<Repair.Result> find(Player player, Report report, List<Mark> hopeless) {
    try {
      report.seats().stream()
          .filter(SeatResult::refuted)
          .findFirst()
          .flatMap(seat -> inspect(player, seat))
          .ifPresent(
              move ->
                  FaultLocator.mend(
                      move,
                      goal == Goal.NEVER_LOSES ? Value.DRAW : Value.WIN,
                      new BudgetedSolver(
                          board, BudgetedSolver.NODES_PER_QUESTION, monitor::cancelled),
                      edit -> proves(edit, move.probe().model(), hopeless)));
    } catch (MoveFailure | Solver.Cancelled stopped) {
      // The search for rules meets the same limit or interruption, and tells of it.
    }
    return Optional.ofNullable(result);
  }

  private Optional<Inspection> inspect(Player player, SeatResult seat) {
    Refutation refutation = Objects.requireNonNull(seat.refutation());
    Mistake marked = refutation.diagnosis().marked();
    Position position =
        marked != null ? marked.position() : Position.after(board, refutation.game());
    for (int seed = 0;
        seed < (refutation.luck() == null ? 1 : MOST_SEEDS)
            && !position.isOver()
            && position.toMove() == seat.seat();
        seed++) {
      BareSeat bare = ExplainedSeat.bare(player, board, seat.seat(), new SeededHost(seed));
      Optional<Inspection> move = ExplainedSeat.of(bare).inspect(position);
      if (move.isEmpty() || marked == null || !marked.better().contains(move.get().cell())) {
        return move;
      }
    }
    return Optional.empty();
  }

  private boolean proves(SmallEdit edit, ProgramModel model, List<Mark> hopeless) {
    Source source = program.source();
    List<Rule> before = model.rules(edit.predicate());
    if (!before.stream()
        .allMatch(
            rule -> rule.location() != null && rule.location().file().equals(source.name()))) {
      return false;
    }
    TextChange change = EditedText.of(source.text(), edit, before);
    judge
        .apply(change)
        .ifPresent(
            report ->
                result =
                    new Repair.Result(
                        change.text(),
                        List.of(),
                        report,
                        hopeless,
                        List.of(),
                        List.of(),
                        new Clue(edit.action() + ".", edit.place().location()),
                        change.diff(source.name())));
    return result != null;
  }
}
