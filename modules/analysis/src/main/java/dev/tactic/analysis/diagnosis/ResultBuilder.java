package dev.tactic.analysis.diagnosis;

import dev.tactic.analysis.Firing;
import dev.tactic.analysis.Mistake;
import dev.tactic.analysis.Refutation;
import dev.tactic.analysis.SeatResult;
import dev.tactic.analysis.proof.BudgetedSolver;
import dev.tactic.analysis.proof.Counterexample;
import dev.tactic.analysis.proof.Retrace;
import dev.tactic.analysis.proof.Ruling;
import dev.tactic.analysis.proof.SearchSettings;
import dev.tactic.analysis.proof.Turn;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.explain.ExplainedSeat;
import dev.tactic.players.keyboard.play.GameEntry;
import dev.tactic.players.seats.BareSeat;
import dev.tactic.players.seats.Entry;
import dev.tactic.prolog.Location;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Adds to a {@link Ruling} what a person wants to know of it: the mistake and the reasons. It
 * cannot change the verdict.
 */
public record ResultBuilder(SearchSettings settings, BudgetedSolver solver, Ruling ruling) {
  public SeatResult result() {
    Retrace retrace = ruling.retrace();
    Counterexample finding = ruling.finding();
    String message = ruling.message();
    Location at = ruling.at();
    List<Firing> firings = retrace == null ? List.of() : firings(retrace.model());
    List<Mistake> examples = new ArrayList<>();
    Refutation refutation = null;
    if (retrace != null && finding != null) {
      MistakeFinder mistakes = new MistakeFinder(settings, solver, retrace);
      ruling.examples().stream()
          .map(turn -> mistakes.firstMistake(List.of(turn)))
          .filter(Objects::nonNull)
          .forEach(examples::add);
      refutation = refutation(retrace, mistakes, finding, examples);
      if (finding.failure() != null) {
        MoveFailure blamed = blame(retrace, finding.failure(), finding.last());
        message = blamed.getMessage();
        at = blamed.location();
      }
    } else if (retrace != null && ruling.limit() != null && ruling.stoppedAt() != null) {
      Turn turn = ruling.stoppedAt();
      message =
          blame(retrace, ruling.limit(), turn).getMessage()
              + " (in position "
              + settings.position(turn.mine(), turn.theirs())
              + ")";
    }
    return new SeatResult(
        settings.mark(),
        settings.goal(),
        ruling.verdict(),
        ruling.positions(),
        refutation,
        message,
        at,
        ruling.faults(),
        List.copyOf(examples),
        firings,
        ruling.sampledGames(),
        ruling.reliability(),
        ruling.caveats(),
        null,
        List.of());
  }

  private Refutation refutation(
      Retrace retrace, MistakeFinder mistakes, Counterexample finding, List<Mistake> examples) {
    Boolean unavoidable =
        finding.isAboutTheResult() ? solver.unavoidable(settings.mark(), settings.goal()) : null;
    Mistake mistake =
        !examples.isEmpty()
            ? examples.get(0)
            : unavoidable == null ? null : mistakes.firstMistake(finding.turns());
    Entry entry = retrace.model().entry();
    String luck = retrace.luck(finding);
    DiagnosisBuilder diagnosis =
        new DiagnosisBuilder(settings, retrace, mistakes, finding, mistake);
    return new Refutation(
        finding.game(),
        unavoidable,
        mistake,
        luck,
        retrace.piece(finding.last()),
        entry instanceof GameEntry game ? game.start().goal() : null,
        entry == null ? null : entry.typed(finding.game(), finding.failure()),
        diagnosis.blunder(),
        diagnosis.build());
  }

  private MoveFailure blame(Retrace retrace, MoveFailure failure, Turn turn) {
    try {
      return ExplainedSeat.of(retrace.seatBefore(turn, failure.kind().isFault() ? failure : null))
          .blame(failure, settings.position(turn.mine(), turn.theirs()));
    } catch (MoveFailure interrupted) {
      return failure;
    }
  }

  private List<Firing> firings(BareSeat model) {
    List<Firing> firings = new ArrayList<>();
    for (ExplainedSeat.Alternative alternative : ExplainedSeat.of(model).alternatives()) {
      firings.add(
          new Firing(
              alternative.name(),
              alternative.source(),
              ruling.firings().get(firings.size()),
              model.obstacle(firings.size())));
    }
    return List.copyOf(firings);
  }
}
