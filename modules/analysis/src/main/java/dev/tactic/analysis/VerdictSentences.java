package dev.tactic.analysis;

import dev.tactic.game.Mark;
import dev.tactic.game.text.Numbers;
import dev.tactic.prolog.Caveat;
import java.util.ArrayList;
import java.util.List;

/** Results in plain words, so that every view says the same. */
final class VerdictSentences {
  private VerdictSentences() {}

  static String headline(SeatResult result) {
    return verdict(result)
        + (result.alone() == null
            ? ""
            : ", for " + result.alone() + " alone, as its front end cannot be run");
  }

  private static String verdict(SeatResult result) {
    Refutation refutation = result.refutation();
    int plies = refutation == null ? 0 : refutation.game().size();
    String length = Numbers.counted(plies, "ply", "plies");
    String positions = Numbers.counted(result.positions(), "position");
    String unavoidably = result.unavoidable() && result.goal() != Goal.WINS ? ", unavoidably" : "";
    return switch (result.verdict()) {
      case PROVED ->
          "proved: "
              + promise(result.goal())
              + (result.caveats().isEmpty() ? "" : ", with a caveat")
              + " ("
              + positions
              + ")";
      case LOSES -> "loses in " + length + unavoidably;
      case MISSES_WIN -> "misses the win: a draw in " + length;
      case SUBOPTIMAL -> "suboptimal in " + Numbers.grouped(result.faults()) + " of " + positions;
      case ILLEGAL_MOVE -> "makes an illegal move at ply " + (plies + 1);
      case NO_MOVE -> "has no move at ply " + (plies + 1);
      case ERROR -> "ends in an error at ply " + (plies + 1);
      case UNDECIDED -> "undecided";
    };
  }

  private static String promise(Goal goal) {
    return switch (goal) {
      case NEVER_LOSES -> "never loses";
      case WINS -> "always wins";
      case OPTIMAL -> "always keeps the value";
    };
  }

  static List<String> details(SeatResult result) {
    List<String> details = new ArrayList<>();
    for (Caveat caveat : result.caveats()) {
      details.add("Caveat: " + caveat + ".");
    }
    details.addAll(findings(result));
    return details;
  }

  private static List<String> findings(SeatResult result) {
    List<String> details = new ArrayList<>();
    String message = result.message();
    if (message != null) {
      // A message may open with a file's name or a predicate's, which must keep its case.
      details.add(message.endsWith(".") || message.endsWith("?") ? message : message + ".");
    }
    Refutation refutation = result.refutation();
    if (refutation == null) {
      return details;
    }
    if (result.unavoidable()) {
      String fate = result.goal() == Goal.WINS ? "cannot force a win" : "loses";
      details.add(
          "Even perfect play "
              + fate
              + " as "
              + result.seat()
              + " here, so this is no refutation.");
    }
    boolean aboutResult =
        result.verdict() == Verdict.LOSES || result.verdict() == Verdict.MISSES_WIN;
    Diagnosis diagnosis = refutation.diagnosis();
    if (diagnosis.idea() != null) {
      details.add(diagnosis.idea());
    }
    if (diagnosis.move() != null) {
      details.add(diagnosis.move());
    } else if (aboutResult && !result.unavoidable()) {
      details.add("The move that gave it away is beyond the solver's budget on this board.");
    }
    if (refutation.luck() != null) {
      details.add(refutation.luck());
    }
    if (refutation.typed() != null && !refutation.typed().isEmpty()) {
      details.add(
          "To see it, load it in Prolog, run `"
              + refutation.start()
              + ".` and type these lines: "
              + String.join("  ", refutation.typed()));
    }
    String piece = refutation.piece();
    if (piece != null) {
      boolean swapped = piece.equals("1") != (result.seat() == Mark.X);
      details.add("It played the piece " + piece + (swapped ? ", with the pieces swapped." : "."));
    }
    return details;
  }
}
