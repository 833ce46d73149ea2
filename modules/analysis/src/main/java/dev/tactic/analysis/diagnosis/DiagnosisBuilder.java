package dev.tactic.analysis.diagnosis;

import dev.tactic.analysis.Blunder;
import dev.tactic.analysis.Diagnosis;
import dev.tactic.analysis.Goal;
import dev.tactic.analysis.Mistake;
import dev.tactic.analysis.Verdict;
import dev.tactic.analysis.proof.Counterexample;
import dev.tactic.analysis.proof.Retrace;
import dev.tactic.analysis.proof.SearchSettings;
import dev.tactic.players.explain.Vocabulary;
import dev.tactic.players.seats.Call;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Puts together what is said of a refutation. The verdict is settled before it starts. */
final class DiagnosisBuilder {

  private final SearchSettings settings;

  private final Counterexample finding;
  private final @Nullable Mistake first;

  private final Vocabulary words;

  /** The move that lost. On a large board it may be known where the first mistake is not. */
  private final @Nullable Mistake losing;

  DiagnosisBuilder(
      SearchSettings settings,
      Retrace retrace,
      MistakeFinder mistakes,
      Counterexample finding,
      @Nullable Mistake first) {
    this.settings = settings;

    this.finding = finding;
    this.first = first;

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

  Diagnosis build() {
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

    return new Diagnosis(
        marked,
        marked == null ? null : Oversight.describe(marked, words),
        oversight == null ? null : oversight.sentence(),
        oversight == null ? List.of() : oversight.lines(),
        List.of(),
        List.of(),
        null,
        null);
  }
}
