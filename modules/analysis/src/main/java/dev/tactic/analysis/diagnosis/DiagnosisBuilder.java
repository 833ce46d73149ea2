package dev.tactic.analysis.diagnosis;

import dev.tactic.analysis.Blunder;
import dev.tactic.analysis.Diagnosis;
import dev.tactic.analysis.Firing;
import dev.tactic.analysis.Goal;
import dev.tactic.analysis.Mistake;
import dev.tactic.analysis.Verdict;
import dev.tactic.analysis.proof.BudgetedSolver;
import dev.tactic.analysis.proof.Counterexample;
import dev.tactic.analysis.proof.Retrace;
import dev.tactic.analysis.proof.SearchSettings;
import dev.tactic.analysis.proof.Turn;
import dev.tactic.game.Value;
import dev.tactic.players.Clue;
import dev.tactic.players.explain.ExplainedSeat;
import dev.tactic.players.explain.Inspection;
import dev.tactic.players.explain.StandaloneQuery;
import dev.tactic.players.explain.Vocabulary;
import dev.tactic.players.seats.Call;
import dev.tactic.players.seats.Entry;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Puts together what is said of a refutation. The verdict is settled before it starts. */
final class DiagnosisBuilder {
  private record Findings(CauseFinder.Causes causes, @Nullable String query) {
    static final Findings NONE = new Findings(CauseFinder.Causes.NONE, null);
  }

  private final SearchSettings settings;

  private final Retrace retrace;

  private final Counterexample finding;
  private final @Nullable Mistake first;

  private final List<Firing> firings;

  private final Vocabulary words;

  /** The move that lost. On a large board it may be known where the first mistake is not. */
  private final @Nullable Mistake losing;

  DiagnosisBuilder(
      SearchSettings settings,
      Retrace retrace,
      MistakeFinder mistakes,
      Counterexample finding,
      @Nullable Mistake first,
      List<Firing> firings) {
    this.settings = settings;
    this.retrace = retrace;
    this.finding = finding;
    this.first = first;
    this.firings = firings;
    words =
        retrace.seatBefore(finding.last(), finding.failure()).entry() instanceof Call call
            ? Vocabulary.of(call)
            : Vocabulary.plain(settings.board());
    losing = finding.verdict() == Verdict.LOSES ? mistakes.lastChance(finding.turns()) : null;
  }

  @Nullable Blunder blunder() {
    return first == null || losing == null
        ? null
        : new Blunder(losing, Oversight.of(losing, words).idea());
  }

  Diagnosis build(boolean looksInside) {
    boolean markTheLoss = losing != null && (settings.goal() == Goal.NEVER_LOSES || first == null);
    Mistake marked = markTheLoss ? losing : first;
    Oversight oversight = null;
    if (marked != null) {
      oversight = Oversight.of(marked, words);
      if (oversight.lines().isEmpty() && finding.verdict() == Verdict.LOSES) {
        oversight = oversight.followedBy(Oversight.ofEnding(finding.game(), words));
      }
    } else if (finding.verdict() == Verdict.LOSES) {
      oversight = Oversight.ofEnding(finding.game(), words);
    }
    Findings inside = looksInside ? lookInside(marked) : Findings.NONE;
    return new Diagnosis(
        marked,
        marked == null ? null : Oversight.describe(marked, words),
        oversight == null ? null : oversight.sentence(),
        oversight == null ? List.of() : oversight.lines(),
        inside.causes().clues(),
        inside.causes().scores(),
        inside.query(),
        inside.causes().mend());
  }

  /** Looks into the program at the marked move, or at the one that it failed to make. */
  private Findings lookInside(@Nullable Mistake marked) {
    Turn turn = marked == null ? finding.last() : turnOf(marked);
    if (turn == null || (marked == null && finding.failure() == null)) {
      return Findings.NONE;
    }
    settings.monitor().diagnosing(settings.mark(), finding.verdict());
    try {
      ExplainedSeat seat =
          ExplainedSeat.of(retrace.seatBefore(turn, marked == null ? finding.failure() : null));
      Inspection move = seat.inspect(settings.position(turn.mine(), turn.theirs())).orElse(null);
      Entry entry = seat.bare().entry();
      if (move == null) {
        List<Clue> plain =
            entry == null
                ? List.of()
                : CauseFinder.plainFaults(
                    entry.loaded(), entry.board(), entry.loaded().model().predicates());
        return new Findings(new CauseFinder.Causes(plain, List.of(), null), null);
      }
      // The call behind a game sets up its state. No other could bring back what earlier moves have
      // left.
      String query =
          (entry != null && entry.needsHistory()) || retrace.startsAfresh(turn)
              ? StandaloneQuery.of(move.probe())
              : null;
      return new Findings(causes(move, marked), query);
    } catch (RuntimeException | OutOfMemoryError stopped) {
      // A limit, an interruption or a program that defeats the experiments: the verdict stands.
      return Findings.NONE;
    }
  }

  private CauseFinder.Causes causes(Inspection move, @Nullable Mistake marked) {
    Value aim = settings.goal() == Goal.NEVER_LOSES ? Value.DRAW : Value.WIN;
    BudgetedSolver solver =
        new BudgetedSolver(
            settings.board(), BudgetedSolver.NODES_PER_QUESTION, settings.monitor()::cancelled);
    return marked != null
        ? CauseFinder.of(move, marked, aim, firings, solver)
        : CauseFinder.ofFailure(move, aim, solver);
  }

  private @Nullable Turn turnOf(Mistake mistake) {
    for (Turn turn : finding.turns()) {
      if (settings.position(turn.mine(), turn.theirs()).equals(mistake.position())) {
        return turn;
      }
    }
    return null;
  }
}
