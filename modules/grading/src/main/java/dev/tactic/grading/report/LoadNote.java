package dev.tactic.grading.report;

import dev.tactic.grading.judge.Judgement;
import dev.tactic.prolog.Diagnostic;
import dev.tactic.views.text.Wording;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** Something to tell a student about their files, apart from how they play. */
record LoadNote(String severity, String place, String text) {
  private static final int MOST_NOTES = 50;
  private static final int LONGEST_NOTE = 600;

  /** The concerns, then what loading reported with errors first, and then the remarks. */
  static List<LoadNote> of(Judgement judgement) {
    List<LoadNote> all = new ArrayList<>();
    judgement.concerns().forEach(concern -> all.add(new LoadNote("warning", "", concern)));
    judgement.outcome().diagnostics().stream()
        .sorted(Comparator.comparing(Diagnostic::severity).reversed())
        .forEach(
            found ->
                all.add(
                    new LoadNote(
                        found.severity().name().toLowerCase(Locale.ROOT),
                        found.location().toString(),
                        Wording.shortened(found.message(), LONGEST_NOTE))));
    judgement.remarks().forEach(remark -> all.add(new LoadNote("note", "", remark)));
    if (all.size() <= MOST_NOTES) {
      return all;
    }
    List<LoadNote> first = new ArrayList<>(all.subList(0, MOST_NOTES));
    first.add(new LoadNote("note", "", (all.size() - MOST_NOTES) + " more are not shown."));
    return first;
  }

  List<Phrase> words() {
    return Phrase.of(text);
  }

  @Override
  public String toString() {
    return (place.isEmpty() ? "" : place + ": ") + severity + ": " + text;
  }
}
