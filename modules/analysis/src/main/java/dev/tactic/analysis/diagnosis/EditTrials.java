package dev.tactic.analysis.diagnosis;

import dev.tactic.game.Position;
import dev.tactic.players.explain.ProgramProbe;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Rule;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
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

  private static final long INFERENCES = 16_000_000;
  private static final int MOST_WRONG_MOVES = 60;
  private static final int MOST_RIGHT_MOVES = 200;
  private static final int SUSPECTS_KEPT = 2;

  /** Nearly any edit mends fewer than this by luck, so with so few it must mend them all. */
  private static final int FEW_MOVES = 8;

  private final ProgramProbe probe;
  private final TestPositions tests;
  private final long budgetEnd;
  private final List<Position> wrong = new ArrayList<>();
  private final List<Position> right = new ArrayList<>();
  private final Set<Integer> fired = new HashSet<>();

  private final @Nullable Position firstUrgent;

  /** The best edit of each predicate, the best of all first. */
  private final List<Suspect> suspects = new ArrayList<>();

  EditTrials(ProgramProbe probe, TestPositions tests) {
    this.probe = probe;
    this.tests = tests;
    budgetEnd = probe.used() + INFERENCES;
    Map<Position, TestPositions.Answer> answers = tests.play();
    tests.sample().forEach(position -> answers.computeIfAbsent(position, tests::ask));
    answers.forEach(
        (position, answer) -> {
          fired.add(answer.clause());
          (tests.isRight(position, answer.cell()) ? right : wrong).add(position);
        });
    firstUrgent = wrong.stream().filter(TestPositions::isUrgent).findFirst().orElse(null);
    // A program may have several faults. Those that overlook a line are told from the deeper ones.
    wrong.removeIf(it -> TestPositions.isUrgent(it) != TestPositions.isUrgent(probe.position()));
    thin(wrong, MOST_WRONG_MOVES);
    thin(right, MOST_RIGHT_MOVES);
  }

  /** Keeps an evenly spread part. */
  private static void thin(List<Position> positions, int most) {
    List<Position> all = List.copyOf(positions);
    if (all.size() > most) {
      positions.clear();
      for (int index = 0; index < most; index++) {
        positions.add(all.get(index * all.size() / most));
      }
    }
  }

  /** Whether an alternative chose in any of the positions. */
  boolean fired(int alternative) {
    return fired.contains(alternative);
  }

  /** A position in which the program overlooks a line, its own or the opponent's. */
  @Nullable Position overlookedLine() {
    return firstUrgent;
  }

  int wrongMoves() {
    return wrong.size();
  }

  /** Of two edits that help as much, the earlier is preferred. */
  List<Suspect> run(List<SmallEdit> edits) {
    for (SmallEdit edit : edits) {
      if (probe.used() > budgetEnd || (!suspects.isEmpty() && isFlawless(suspects.get(0)))) {
        break;
      }
      List<Rule> original = probe.definition(edit.predicate()).rules();
      probe.replace(edit.predicate(), edit.rules());
      try {
        judge(edit);
      } finally {
        probe.replace(edit.predicate(), original);
      }
    }
    return List.copyOf(suspects);
  }

  private boolean isFlawless(Suspect suspect) {
    return suspect.gain() == wrong.size();
  }

  private void judge(SmallEdit edit) {
    TestPositions.Answer answer = tests.ask(probe.position());
    if (!tests.isRight(probe.position(), answer.cell())) {
      return;
    }
    int needed = gainNeeded(edit.predicate());
    int fewest = Math.max(Math.min(wrong.size(), FEW_MOVES), wrong.size() / 2 + 1);
    // The most that it can still achieve. Right moves are tried in between, to give up early.
    int gain = wrong.size();
    int mended = wrong.size();
    int length = Math.max(wrong.size(), right.size());
    for (int index = 0; index < length && gain >= needed && mended >= fewest; index++) {
      if (index < wrong.size() && !passes(wrong.get(index))) {
        gain--;
        mended--;
      }
      if (index < right.size() && !passes(right.get(index))) {
        // It moves forward, as the next edit may well spoil it too.
        gain -= 2;
        Collections.swap(right, index, index / 2);
      }
    }
    if (gain >= needed && mended >= fewest) {
      suspects.removeIf(known -> known.edit().predicate().equals(edit.predicate()));
      suspects.add(new Suspect(edit, answer, mended, gain));
      suspects.sort(Comparator.comparingInt(suspect -> -suspect.gain()));
      suspects.subList(Math.min(SUSPECTS_KEPT, suspects.size()), suspects.size()).clear();
    }
  }

  /** A suspect must do far more good than harm, and keep up with those known. */
  private int gainNeeded(Indicator predicate) {
    int needed = Math.max(1, wrong.size() / 3);
    for (Suspect known : suspects) {
      boolean rival = known.edit().predicate().equals(predicate);
      needed = Math.max(needed, rival ? known.gain() + 1 : known.gain() * 3 / 4);
    }
    return needed;
  }

  private boolean passes(Position position) {
    return tests.isRight(position, tests.ask(position).cell());
  }
}
