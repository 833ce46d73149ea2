package dev.tactic.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.players.Clue;
import dev.tactic.players.NoPlayer;
import dev.tactic.players.Players;
import dev.tactic.players.Program;
import dev.tactic.prolog.Limits;
import dev.tactic.prolog.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Plants one fault in a sound program of any style, and asks for the clues and for a repair. */
@Tag("slow")
class AnyProgramMutationTest {
  private static final int MUTANTS = Integer.getInteger("mutants", 3);
  private static final long SEED = Long.getLong("seed", 1);
  private static final String PROGRAMS =
      System.getProperty(
          "programs", "minimax,negamax,alpha-beta,database,rules-game,rules-predicate,positions");

  @Test
  void fourInFiveAreFoundAndRepaired() throws IOException {
    int all = 0;
    int named = 0;
    int repaired = 0;
    for (String name : PROGRAMS.split(",", -1)) {
      String original =
          Files.readString(Path.of("../../testdata/sound", name + ".pl")).replace("\r\n", "\n");
      assertThat(new Verifier(Programs.SMALL).verify(Players.load(program(original))).proved())
          .as(name)
          .isTrue();
      Mutants mutants = new Mutants(original, 9, 7);
      Random random = new Random(SEED + name.hashCode());
      Set<String> seen = new HashSet<>();
      int[] counts = new int[4];
      while (counts[0] < MUTANTS) {
        Mutants.Mutant mutant = mutants.next(random);
        if (seen.add(mutant.text())) {
          examine(mutant, counts);
        }
      }
      System.out.printf(
          "%s: of %d, %d named, %d repaired, %d by one edit%n",
          name, counts[0], counts[1], counts[2], counts[3]);
      all += counts[0];
      named += counts[1];
      repaired += counts[2];
    }
    assertThat(5 * named).isGreaterThanOrEqualTo(4 * all);
    assertThat(5 * repaired).isGreaterThanOrEqualTo(4 * all);
  }

  /**
   * Counts a mutant that is refuted, and whether it is named, repaired, and repaired by one edit.
   */
  private static void examine(Mutants.Mutant mutant, int[] counts) {
    Report report;
    try {
      report =
          new Verifier(Programs.SMALL).diagnose(true).verify(Players.load(program(mutant.text())));
    } catch (NoPlayer none) {
      return;
    }
    SeatResult refuted =
        report.seats().stream().filter(SeatResult::refuted).findFirst().orElse(null);
    if (refuted == null) {
      return;
    }
    List<Clue> clues = refuted.refutation().diagnosis().clues().stream().limit(3).toList();
    boolean named =
        clues.stream()
            .anyMatch(
                clue ->
                    clue.source() != null
                        && Mutants.predicateAt(mutant.text(), clue.source().line())
                            .equals(mutant.predicate()));
    Repair.Result repair;
    try {
      repair = new Repair(Programs.SMALL).repair(program(mutant.text()));
    } catch (IllegalArgumentException refused) {
      repair = null;
    }
    boolean repaired = repair != null && repair.proved();
    counts[0]++;
    counts[1] += named ? 1 : 0;
    counts[2] += repaired ? 1 : 0;
    counts[3] += repaired && repair.edit() != null ? 1 : 0;
    if (Boolean.getBoolean("mutantsShown")) {
      System.out.printf(
          "%s%s%s, %s%n    %s%n",
          named ? "" : "not named, ",
          repaired ? "" : "not repaired, ",
          refuted.verdict(),
          mutant.change(),
          repaired || repair == null ? clues : List.of(clues, repair.obstacles()));
    }
  }

  private static Program program(String text) {
    return Program.of(Source.of("p.pl", text))
        .withLimits(Limits.DEFAULT.withInferences(60_000_000));
  }
}
