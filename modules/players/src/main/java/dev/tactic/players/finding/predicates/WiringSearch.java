package dev.tactic.players.finding.predicates;

import dev.tactic.game.Cells;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.players.finding.exam.Exam;
import dev.tactic.players.finding.exam.Exam.Question;
import dev.tactic.players.seats.ScratchEngine;
import dev.tactic.players.spelling.BoardLayout;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Solution;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds how one predicate is to be called, if it plays at all. Of all the spellings in which it
 * gives legal moves, the right one is that in which its moves make the most sense.
 */
final class WiringSearch {
  /** The first questions leave at most four cells free, and each must get a legal answer. */
  private static final int SCREENING_QUESTIONS = 3;

  private static final long SCREENING_INFERENCES = 100_000;
  private static final long LEAST_SCREENING_INFERENCES = 8_000;
  private static final long EXAM_INFERENCES = 5_000_000;
  private static final long OPENING_INFERENCES = 100_000_000;

  private static final int CONTROL_QUESTIONS = 7;
  private static final int CLEAR_LEAD = 3;

  /** What the search for one seat and one mark may cost. */
  private static final long BUDGET = 15_000_000;

  /** How much of that may go on the first questions. */
  private static final long SCREENING_BUDGET = 2_500_000;

  /**
   * How a wiring did in the exam.
   *
   * @param moves its answer to each question, or 0
   * @param faults one for each poor move, and three for each question without a move
   */
  record Result(Wiring wiring, List<Integer> moves, int faults) {}

  /** The best result for one seat and mark, and whether the predicate took that mark when told. */
  private static final class Best {
    @Nullable Result result;
    boolean takesMark;

    int faults() {
      return result == null ? Integer.MAX_VALUE : result.faults();
    }

    /** A less likely spelling of the board must be clearly better, or it may just be lucky. */
    boolean isBeatenBy(Wiring wiring, int faults) {
      if (result == null || faults == 0) {
        return faults < faults();
      }
      CallForm known = result.wiring().form();
      boolean sameBoard =
          known.symbols().equals(wiring.form().symbols())
              && known.layout().equals(wiring.form().layout());
      return faults + (sameBoard ? 1 : CLEAR_LEAD) <= faults();
    }
  }

  private final LayoutGuesses layouts;
  private final ScratchEngine prober;
  private final Map<Mark, Exam> exams;

  /** How many first questions to the present predicate ran to their limit. */
  private int runaways;

  /** The most inferences in which it has answered one. */
  private long dearest;

  /** The inferences of all questions after the first ones. */
  private long spentOnExams;

  WiringSearch(LayoutGuesses layouts, ScratchEngine prober, Map<Mark, Exam> exams) {
    this.layouts = layouts;
    this.prober = prober;
    this.exams = exams;
  }

  /** The predicate as a player, in each seat that it can take. */
  Optional<Candidate> of(Indicator predicate) {

    runaways = 0;
    dearest = 0;
    CallForms forms = new CallForms(layouts, predicate);
    if (forms.isEmpty()) {
      return Optional.empty();
    }
    Map<Boolean, List<CallForm>> playing =
        Map.of(true, forms.playing(true), false, forms.playing(false));
    Optional<Candidate> found = inEachSeat(predicate, playing, wiring -> true);
    if (found.isEmpty() || found.get().hasOneSpelling()) {
      return found;
    }
    // A program has one spelling, so a seat that did better with another was only lucky.
    Optional<Candidate> best = Optional.empty();
    for (Result seat : found.get().seats().values()) {
      Optional<Candidate> alike = inEachSeat(predicate, playing, seat.wiring()::isSpeltLike);
      if (alike.isPresent()
          && (best.isEmpty() || alike.get().faults() + CLEAR_LEAD <= best.get().faults())) {
        best = alike;
      }
    }
    return best;
  }

  /**
   * The best of the allowed wirings for each seat.
   *
   * @param playing the calls in which it plays the first player's mark, and those for the second's
   */
  private Optional<Candidate> inEachSeat(
      Indicator predicate, Map<Boolean, List<CallForm>> playing, Predicate<Wiring> allowed) {
    Map<Mark, List<Best>> tried = new EnumMap<>(Mark.class);
    for (Exam exam : exams.values()) {
      boolean first = exam.seat() == Mark.X;
      Best natural = search(playing.getOrDefault(first, List.of()), exam, allowed);
      // A predicate that is told its mark must be right for both. Letting it play its better mark
      // in either seat would hide a bug.
      Best swapped =
          natural.faults() == 0 || (natural.takesMark && natural.result != null)
              ? new Best()
              : search(playing.getOrDefault(!first, List.of()), exam, allowed);
      tried.put(exam.seat(), List.of(natural, swapped));
    }
    Map<Mark, Result> seats = new EnumMap<>(Mark.class);
    tried.forEach(
        (seat, both) -> {
          List<Best> other = tried.getOrDefault(seat.opponent(), both);
          // On a tie, it keeps the mark that it plays better in the other seat.
          int lead = Integer.compare(both.get(0).faults(), both.get(1).faults());
          boolean swap = lead > 0 || (lead == 0 && other.get(0).faults() < other.get(1).faults());
          Result result = both.get(swap ? 1 : 0).result;
          if (result != null) {
            seats.put(seat, result);
          }
        });
    return seats.isEmpty()
        ? Optional.empty()
        : Optional.of(new Candidate(predicate, seats, kind(seats)));
  }

  private Best search(List<CallForm> forms, Exam exam, Predicate<Wiring> allowed) {
    Best best = new Best();
    long end = prober.spent() + BUDGET;
    long endOfScreening = prober.spent() - spentOnExams + SCREENING_BUDGET;
    Position first = exam.questions().get(0).position();
    for (CallForm form : forms) {
      if (best.faults() == 0
          || prober.spent() > end
          || prober.spent() - spentOnExams > endOfScreening) {
        break;
      }
      String kept =
          form.holder() == null ? "" : ", ignore(" + form.holder().get(CallForm.KEPT) + ")";
      Optional<Solution> answer =
          screen(first, form.opening() + ", " + form.goal(form.args()) + kept);
      if (answer.isPresent()) {
        for (Reading reading : Reading.of(form, first, answer.get(), layouts)) {
          Wiring wiring = new Wiring(form, reading);
          if (allowed.test(wiring)) {
            examine(wiring, exam, best);
          }
        }
      }
    }
    return best;
  }

  /**
   * Wrong arguments often set off an endless recursion. Each time that happens the predicate gets
   * less, but never less than some call of it has turned out to need.
   */
  private Optional<Solution> screen(Position position, String goals) {
    long share = Math.max(LEAST_SCREENING_INFERENCES, 2 * SCREENING_INFERENCES / (2 + runaways));
    ScratchEngine.Trial trial =
        Exam.ask(
            prober, position, goals, Math.min(SCREENING_INFERENCES, Math.max(share, 2 * dearest)));
    runaways += trial.hitLimit() ? 1 : 0;
    dearest = trial.succeeded() ? Math.max(dearest, prober.engine().inferences()) : dearest;
    return trial.first();
  }

  /** Makes the wiring the best if it answers three questions in four, and does better. */
  private void examine(Wiring wiring, Exam exam, Best best) {
    List<Integer> moves = new ArrayList<>();
    int unanswered = 0;
    int faults = 0;
    for (Question question : exam.questions()) {
      boolean screening = moves.size() < SCREENING_QUESTIONS;
      long before = prober.spent();
      int cell =
          wiring.move(
              prober, question.position(), screening ? SCREENING_INFERENCES : EXAM_INFERENCES);
      spentOnExams += screening ? 0 : prober.spent() - before;
      moves.add(cell);
      unanswered += cell == 0 ? 1 : 0;
      faults += cell <= 0 ? 3 : (question.best() & Cells.bit(cell)) == 0 ? 1 : 0;
      if (cell < 0 || (cell == 0 && screening) || 4 * unanswered > exam.questions().size()) {
        return;
      }
      if (moves.size() >= SCREENING_QUESTIONS) {
        best.takesMark |= wiring.form().takesMark();
        if (!best.isBeatenBy(wiring, faults)) {
          return;
        }
      }
    }
    // Thousands of wirings are tried, so one that shows no skill must at least never go wrong.
    Result result = new Result(wiring, moves, faults);
    boolean skilled = isSkilled(exam, result);
    boolean plays =
        faults == 0
            || ((skilled || unanswered == 0) && heedsTheBoard(wiring, exam, moves, skilled));
    if (plays
        && exam.questions().stream()
            .limit(CONTROL_QUESTIONS)
            .noneMatch(asked -> wiring.spoilsTheFacts(prober, asked.position(), EXAM_INFERENCES))) {
      best.result = result;
    }
  }

  /**
   * Whether it goes elsewhere once the cell that it chose is taken. A number that is no move, such
   * as a count or a score, can name free cells by luck, but does not do that.
   */
  private boolean heedsTheBoard(Wiring wiring, Exam exam, List<Integer> moves, boolean mayMiss) {
    int asked = 0;
    int legal = 0;
    for (int index = 0; index < CONTROL_QUESTIONS; index++) {
      Optional<Position> control =
          exam.withTaken(exam.questions().get(index).position(), moves.get(index));
      if (control.isPresent()) {
        asked++;
        legal += wiring.move(prober, control.get(), EXAM_INFERENCES) > 0 ? 1 : 0;
      }
    }
    return mayMiss ? 4 * legal >= 3 * asked : legal == asked;
  }

  /** Whether two candidates also agree on the first move of each seat, which no exam asks for. */
  boolean openAlike(Candidate one, Candidate other) {
    Position empty = Position.empty(layouts.board);
    List<Position> openings = new ArrayList<>(List.of(empty));
    empty.legalCells().forEach(cell -> openings.add(empty.play(cell)));
    for (Position opening : openings) {
      Result first = one.seats().get(opening.toMove());
      Result second = other.seats().get(opening.toMove());
      if (first != null && second != null) {
        int cell = first.wiring().move(prober, opening, OPENING_INFERENCES);
        if (cell <= 0 || cell != second.wiring().move(prober, opening, OPENING_INFERENCES)) {
          return false;
        }
      }
    }
    return true;
  }

  /** One seat is enough to show a generator, since the other's wiring may only be lucky. */
  private Candidate.Kind kind(Map<Mark, Result> seats) {
    boolean generator = false;
    for (Exam exam : exams.values()) {
      Result result = seats.get(exam.seat());
      if (result != null && isSkilled(exam, result)) {
        return Candidate.Kind.STRATEGY;
      }
      generator |= result != null && listsTheFreeCells(exam, result);
    }
    return generator ? Candidate.Kind.GENERATOR : Candidate.Kind.BLIND;
  }

  private boolean listsTheFreeCells(Exam exam, Result result) {
    boolean lowest = true;
    boolean highest = true;
    for (int index = 0; index < result.moves().size(); index++) {
      List<Integer> free = exam.questions().get(index).position().legalCells();
      lowest &= free.get(0).equals(result.moves().get(index));
      highest &= free.get(free.size() - 1).equals(result.moves().get(index));
    }
    Wiring wiring = result.wiring();
    Position first = exam.questions().get(0).position();
    // One that changes the facts as it answers cannot be asked for its other cells.
    boolean places =
        wiring.form().layout() instanceof BoardLayout.Facts && !wiring.form().outputs().isEmpty();
    return (lowest || highest)
        && (places || wiring.offersEveryCell(prober, first, SCREENING_INFERENCES));
  }

  private static boolean isSkilled(Exam exam, Result result) {
    return sees(exam, result, Exam.Kind.WIN) || sees(exam, result, Exam.Kind.BLOCK);
  }

  /** Whether it gets all questions of a kind right. */
  private static boolean sees(Exam exam, Result result, Exam.Kind kind) {
    int wrong = 0;
    int right = 0;
    for (int index = 0; index < result.moves().size(); index++) {
      Question question = exam.questions().get(index);
      int cell = result.moves().get(index);
      if (question.kind() == kind) {
        boolean good = cell != 0 && (question.best() & Cells.bit(cell)) != 0;
        right += good ? 1 : 0;
        wrong += good ? 0 : 1;
      }
    }
    return wrong == 0 && right > 0;
  }

  /**
   * Whether a candidate takes every win and makes every block of its exams, with the mark that it
   * is told.
   */
  boolean isSharp(Candidate candidate) {
    return exams.values().stream()
        .allMatch(
            exam -> {
              Result result = candidate.seats().get(exam.seat());
              return result != null
                  && !result.wiring().form().args().contains(CallForm.THEIRS)
                  && sees(exam, result, Exam.Kind.WIN)
                  && sees(exam, result, Exam.Kind.BLOCK);
            });
  }
}
