package dev.tactic.grading.judge;

import dev.tactic.analysis.assignment.Credit;
import dev.tactic.grading.intake.SentFiles;
import dev.tactic.views.text.Wording;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * The file that stands for a submission. Where several hold a player, each is marked and the best
 * is taken, so that sending more never scores less. One that is set aside counts only if no other
 * has a player, and so does a 3x3 player when a larger board is set.
 *
 * @param concerns why the teacher may want another
 */
record FileChoice(Attempt taken, List<String> concerns) {
  /**
   * Looking for a player in a file that follows no convention takes much longer than loading it.
   */
  private static final int MOST_FILES_SEARCHED = 8;

  static FileChoice among(
      SentFiles sent,
      List<List<SentFiles.Program>> rounds,
      Function<SentFiles.Program, Attempt> search) {
    List<Attempt> tried = new ArrayList<>();
    List<String> unseen = new ArrayList<>();
    for (List<SentFiles.Program> round : rounds) {
      if (tried.stream().anyMatch(each -> each.hasPlayer() && !sent.isSetAside(each.file))) {
        break;
      }
      for (SentFiles.Program file : round) {
        if (tried.size() < MOST_FILES_SEARCHED) {
          tried.add(search.apply(file));
        } else if (file.looksLikeProlog()) {
          unseen.add(file.name());
        }
      }
    }
    List<Attempt> players = tried.stream().filter(Attempt::hasPlayer).toList();
    // A file that a menu loads shows itself to be a part only now.
    List<Attempt> rivals =
        players.stream()
            .filter(
                each ->
                    players.stream()
                        .noneMatch(
                            other ->
                                other.loads(each)
                                    && !each.loads(other)
                                    && !sent.isSetAside(other.file)))
            .toList();
    List<Attempt> meant =
        without(
            Attempt::isOnlyForThreeByThree, without(each -> sent.isSetAside(each.file), rivals));
    Attempt taken = best(rivals.isEmpty() ? tried : meant);

    List<String> concerns = new ArrayList<>();
    for (Attempt rival : rivals) {
      boolean minor = sent.isSetAside(rival.file) || (rival.isGuessed() && !taken.isGuessed());
      int difference = rival.equals(taken) ? 0 : rival.atMost().compareTo(taken.atMost());
      if (difference > 0 || (difference < 0 && !minor)) {
        concerns.add(
            rival.file.name()
                + " holds a player too, which would earn "
                + (rival.sheet().score() == null ? "at most " : "")
                + Credit.text(rival.atMost())
                + ". "
                + taken.file.name()
                + " was taken.");
      }
    }
    if (!unseen.isEmpty()) {
      concerns.add(
          "Only "
              + MOST_FILES_SEARCHED
              + " files were searched for a player, and not "
              + Wording.some(unseen)
              + ".");
    }
    return new FileChoice(taken, concerns);
  }

  /** All of them, if none would be left. */
  private static List<Attempt> without(Predicate<Attempt> unlikely, List<Attempt> attempts) {
    List<Attempt> left =
        attempts.size() < 2 ? attempts : attempts.stream().filter(unlikely.negate()).toList();
    return left.isEmpty() ? attempts : left;
  }

  /**
   * One whose mark is still open comes before one that it may yet beat. Of equals, the first is
   * taken.
   */
  private static Attempt best(List<Attempt> attempts) {
    Comparator<Attempt> order =
        Comparator.comparing(Attempt::atMost)
            .thenComparing(each -> each.sheet().earnedSoFar())
            .thenComparing(each -> each.loaded.entry() != null && !each.isGuessed());
    return attempts.stream()
        .reduce((first, second) -> order.compare(first, second) >= 0 ? first : second)
        .orElseThrow();
  }
}
