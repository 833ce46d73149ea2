package dev.tactic.analysis.search;

import dev.tactic.analysis.Blunder;
import dev.tactic.analysis.Diagnosis;
import dev.tactic.analysis.Firing;
import dev.tactic.analysis.Goal;
import dev.tactic.analysis.Mistake;
import dev.tactic.analysis.Verdict;
import dev.tactic.analysis.diagnosis.Oversight;
import dev.tactic.players.explain.Vocabulary;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Puts together what is said of a refutation. The verdict is settled before it starts. */
final class DiagnosisBuilder {
  private final SearchSettings settings;

  @SuppressWarnings("UnusedVariable")
  private final MistakeFinder mistakes;

  private final Counterexample finding;
  private final @Nullable Mistake first;

  @SuppressWarnings("UnusedVariable")
  private final List<Firing> firings;

  private final Vocabulary words;

  /** The move that lost. On a large board it may be known where the first mistake is not. */
  private final @Nullable Mistake losing;

  DiagnosisBuilder(
      SearchSettings settings,
      MistakeFinder mistakes,
      Counterexample finding,
      @Nullable Mistake first,
      List<Firing> firings) {
    this.settings = settings;
    this.mistakes = mistakes;
    this.finding = finding;
    this.first = first;
    this.firings = firings;
    words = mistakes.vocabulary(finding.last());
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
