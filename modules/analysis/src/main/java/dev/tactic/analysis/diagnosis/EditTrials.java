package dev.tactic.analysis.diagnosis;

import dev.tactic.game.Position;
import dev.tactic.players.explain.ProgramProbe;
import dev.tactic.players.seats.ScratchEngine;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Rule;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Locates a fault by trying small edits on a scratch copy of the program (mutation-based fault
 * localisation). An edit is a suspect if it puts the bad move right, and if over all the {@link
 * TestPositions} it mends many more moves than it spoils. The suspects prove nothing.
 */
final class EditTrials {
  /**
   * An edit that helps.
   *
   * @param answer what the edited program does in place of the bad move
   * @param gain the moves that it mends, less twice those that it spoils
   */
  record Suspect(SmallEdit edit, TestPositions.Answer answer, int mended, int gain) {}

  private static final int MOST_WRONG_MOVES = 60;
  private static final int MOST_RIGHT_MOVES = 200;
  private static final int MOST_FREE_CELLS = 5;

  /** Making an edit and loading it take about as long as this many inferences for each term. */
  private static final long COST_OF_A_TERM = 8;

  /** Nearly any edit mends fewer than this by luck, so with so few it must mend them all. */
  private static final int FEW_MOVES = 8;

  private final ProgramProbe probe;
  private final TestPositions tests;
  private final Position bad;
  private final List<Position> wrong;
  private final List<Position> right;

  /** The best first, and of two that help as much the one that was tried first. */
  private final List<Suspect> suspects = new ArrayList<>();

  private @Nullable Indicator edited;
  private long loading;

  EditTrials(ProgramProbe probe, TestPositions tests, Position bad) {
    this.bad = bad;
    this.probe = probe;
    this.tests = tests;
    // Rules may have several faults. A move that is not made, a line overlooked and a deeper slip
    // are told apart.
    boolean noMove = !tests.isSearch() && tests.ask(bad).cell() == 0;
    List<Position> alike =
        tests.wrong.stream()
            .filter(
                it ->
                    noMove
                        ? tests.faults.contains(it)
                        : tests.isSearch()
                            || TestPositions.isUrgent(it) == TestPositions.isUrgent(bad))
            .toList();
    wrong = thinned(alike.isEmpty() ? List.of(bad) : affordable(alike), MOST_WRONG_MOVES);
    right = thinned(affordable(tests.right), MOST_RIGHT_MOVES);
  }

  /** A search that failed at once takes long when it is mended, unless the board is nearly full. */
  private List<Position> affordable(List<Position> all) {
    List<Position> late =
        all.stream().filter(it -> it.legalCells().size() <= MOST_FREE_CELLS).toList();
    return tests.isSearch() && late.size() >= FEW_MOVES ? late : all;
  }

  /** An evenly spread part. */
  private static List<Position> thinned(List<Position> all, int most) {
    List<Position> part = new ArrayList<>();
    for (int index = 0; index < Math.min(most, all.size()); index++) {
      part.add(all.get(index * all.size() / Math.min(most, all.size())));
    }
    return part;
  }

  int wrongMoves() {
    return wrong.size();
  }

  /**
   * Tries the edits in order, within a budget of inferences: first for one that leaves next to no
   * wrong move, which most are soon seen not to be, and then for any that helps.
   *
   * @param enough asked of each edit of the first sort; true ends the trials
   */
  List<Suspect> run(SmallEdits edits, long budget, Predicate<SmallEdit> enough) {
    long start = spent();
    List<SmallEdit> hopeful = new ArrayList<>();
    try {
      for (SmallEdit edit = edits.next();
          edit != null && spent() < start + budget * 3 / 4;
          edit = edits.next()) {
        load(edit);
        // Most edits fail the first test, so that must be cheap.
        if (!tests.passes(tests.isSearch() ? wrong.get(0) : bad)) {
          continue;
        }
        if (!judge(edit, completeGain())) {
          hopeful.add(edit);
        } else if (enough.test(edit)) {
          return List.copyOf(suspects);
        }
      }
      for (int index = 0; index < hopeful.size() && spent() < start + budget; index++) {
        int least =
            Math.max(
                Math.max(1, wrong.size() / 3),
                suspects.isEmpty() ? 0 : suspects.get(0).gain() * 3 / 4);
        load(hopeful.get(index));
        judge(hopeful.get(index), tests.slow ? Math.max(least, wrong.size() - FEW_MOVES) : least);
      }
      return List.copyOf(suspects);
    } finally {
      undo();
    }
  }

  /** Whether an edit puts right the move in some other position. */
  boolean mends(SmallEdit edit, Position position) {
    load(edit);
    boolean passes = tests.passes(position);
    undo();
    return passes;
  }

  private long spent() {
    return probe.used() + loading;
  }

  /** Sound rules too may go wrong in a few positions that their own play never reaches. */
  int completeGain() {
    return tests.isSearch() ? wrong.size() : wrong.size() - wrong.size() / 12;
  }

  private void load(SmallEdit edit) {
    if (!edit.predicate().equals(edited)) {
      undo();
    }
    edited = edit.predicate();
    probe.replace(edit.predicate(), edit.rules());
    for (Rule rule : edit.rules()) {
      loading += COST_OF_A_TERM * (rule.head().subterms().size() + rule.body().subterms().size());
    }
  }

  private void undo() {
    if (edited != null) {
      probe.replace(edited, probe.model().rules(edited));
      edited = null;
    }
  }

  /** Adds the edit to the suspects if it gains this much. */
  private boolean judge(SmallEdit edit, int needed) {
    int fewest = Math.max(Math.min(wrong.size(), FEW_MOVES), wrong.size() / 2 + 1);
    // The most that it can still achieve. Right moves are tried in between, to give up early.
    int gain = wrong.size();
    int mended = wrong.size();
    for (int index = 0; index < Math.max(wrong.size(), right.size()); index++) {
      if (index < wrong.size() && !tests.passes(wrong.get(index))) {
        gain--;
        mended--;
      }
      if (index < right.size() && !tests.passes(right.get(index))) {
        // It moves forward, as the next edit may well spoil it too.
        gain -= 2;
        Collections.swap(right, index, index / 2);
      }
      if (gain < needed || mended < fewest) {
        return false;
      }
    }
    ScratchEngine.Trial trial = probe.move(bad, tests.limit(bad));
    TestPositions.Answer answer = tests.answer(bad, trial);
    // An early move of a search may be too long to try, and then the others must speak for it.
    boolean untried =
        tests.isSearch() && trial.hitLimit() && gain == wrong.size() && wrong.size() > 1;
    if (!untried && !tests.isRight(bad, answer.cell())) {
      return false;
    }
    suspects.add(new Suspect(edit, answer, mended, gain));
    suspects.sort(Comparator.comparingInt(known -> -known.gain()));
    return true;
  }
}
