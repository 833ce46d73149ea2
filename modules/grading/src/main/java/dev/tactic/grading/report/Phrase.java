package dev.tactic.grading.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A piece of a sentence, which is Prolog or is not. A message has its Prolog between backticks. */
record Phrase(String text, boolean code) {
  static List<Phrase> of(String sentence) {
    List<Phrase> pieces = new ArrayList<>();
    int from = 0;
    for (int open, close;
        (open = sentence.indexOf('`', from)) >= 0 && (close = sentence.indexOf('`', open + 1)) >= 0;
        from = close + 1) {
      pieces.add(new Phrase(sentence.substring(from, open), false));
      pieces.add(new Phrase(sentence.substring(open + 1, close), true));
    }
    pieces.add(new Phrase(sentence.substring(from), false));
    return pieces;
  }

  /** For a template: the sentence under {@code words}, or nothing for an empty one. */
  static List<Map<String, List<Phrase>>> sentence(String sentence) {
    return sentence.isEmpty() ? List.of() : List.of(Map.of("words", of(sentence)));
  }
}
