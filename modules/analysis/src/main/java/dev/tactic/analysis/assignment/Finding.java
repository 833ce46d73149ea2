package dev.tactic.analysis.assignment;

import dev.tactic.analysis.Mistake;
import dev.tactic.analysis.SeatResult;
import dev.tactic.game.Position;
import dev.tactic.prolog.Location;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What trying one requirement showed, before any points are counted.
 *
 * @param message why it passed, failed or is undecided, in whole sentences
 * @param share for a failure, the part of its positions or tests that were right; else unused
 * @param source the submission's line at fault
 * @param seat for a goal, the verdict that decided it
 * @param misplay for a demand on single moves, the first position that went wrong
 */
public record Finding(
    Status status,
    String message,
    double share,
    @Nullable Location source,
    @Nullable SeatResult seat,
    @Nullable Misplay misplay) {

  /** How a check ended. */
  public enum Status {
    PASSED,
    FAILED,
    /** Tactic cannot tell, so a person has to. */
    UNDECIDED,
    /** The assignment leaves it to the teacher. */
    BY_HAND;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  /**
   * A position in which the submission did not play a right cell.
   *
   * @param cell what it played; 0 where it gave no legal move
   */
  public record Misplay(Position position, int cell, List<Integer> right) {}

  /** What a seat's verdict says about its goal. */
  public static Finding of(SeatResult seat) {
    List<String> sentences = new ArrayList<>();
    sentences.add("As " + seat.seat() + ": " + seat.headline() + ".");
    sentences.addAll(seat.details());
    Mistake mistake = seat.refutation() == null ? null : seat.refutation().diagnosis().marked();
    return new Finding(
        seat.proved() ? Status.PASSED : seat.refuted() ? Status.FAILED : Status.UNDECIDED,
        String.join(" ", sentences),
        seat.reliability() == null ? 0 : seat.reliability(),
        seat.source() != null || mistake == null ? seat.source() : mistake.source(),
        seat,
        null);
  }

  static Finding passed(String message) {
    return new Finding(Status.PASSED, message, 1, null, null, null);
  }

  static Finding failed(String message, @Nullable Location source) {
    return new Finding(Status.FAILED, sentence(message), 0, source, null, null);
  }

  /** The finding for a check that could not be tried. */
  static Finding untried(WeightedCheck check, String why) {
    return check.byHand()
        ? new Finding(Status.BY_HAND, "Your teacher gives these points.", 0, null, null, null)
        : undecided(why, null);
  }

  static Finding undecided(String message, @Nullable Location source) {
    return new Finding(Status.UNDECIDED, sentence(message), 0, source, null, null);
  }

  /** The text with a full stop. Its opening may be a file's name, so its case stays. */
  public static String sentence(String text) {
    return text.endsWith(".") || text.endsWith("?") ? text : text + ".";
  }

  /** The finding for a choice between two seats: a pass, or else a chance of one. */
  Finding orBetter(Finding other) {
    if (status == Status.FAILED) {
      return other.status != Status.FAILED || other.share > share ? other : this;
    }
    return status == Status.UNDECIDED && other.status == Status.PASSED ? other : this;
  }
}
