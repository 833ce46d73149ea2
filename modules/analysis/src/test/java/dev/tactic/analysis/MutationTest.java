package dev.tactic.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.game.Value;
import dev.tactic.players.Clue;
import dev.tactic.players.Player;
import dev.tactic.players.Players;
import dev.tactic.players.Program;
import dev.tactic.players.Seat;
import dev.tactic.players.SeededHost;
import dev.tactic.prolog.Limits;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Plants one fault in a bundled program, and asks whether the diagnosis points at it. */
@Tag("slow")
class MutationTest {
  private static final int MUTANTS = Integer.getInteger("mutants", 40);
  private static final long SEED = Long.getLong("seed", 1);

  /**
   * {@code lecture} loses as o with no fault planted. A mutant counts in the first seat in which it
   * loses from a position that the original holds. The others are counted apart: most of them, such
   * as a line's cells in another order, have no fault but the original's.
   */
  @ParameterizedTest
  @CsvSource({"homework, 3", "lecture, 9"})
  void theFirstThreeLinesNamedIncludeTheFaultyPredicate(String name, int largestNumber)
      throws IOException {
    String original =
        Files.readString(Path.of("../../examples", name + ".pl")).replace("\r\n", "\n");
    Mutants mutants = new Mutants(original, largestNumber, 3);
    Player sound = load(original);
    Random random = new Random(SEED);
    Set<String> seen = new HashSet<>();
    int losing = 0;
    int found = 0;
    int inherited = 0;
    int foundInherited = 0;
    while (losing < MUTANTS) {
      Mutants.Mutant mutant = mutants.next(random);
      if (!seen.add(mutant.text()) || !mutant.text().contains("\nmove(")) {
        continue;
      }
      Player player = load(mutant.text());
      List<SeatResult> lost =
          new Verifier(Programs.SMALL)
              .verify(player).seats().stream()
                  .filter(seat -> seat.verdict() == Verdict.LOSES)
                  .toList();
      if (lost.isEmpty()) {
        continue;
      }
      Optional<SeatResult> own =
          lost.stream().filter(seat -> !isInherited(seat, sound)).findFirst();
      List<String> named = predicatesNamed(player, own.orElse(lost.get(0)).seat(), mutant.text());
      int hit = named.contains(mutant.predicate()) ? 1 : 0;
      if (own.isPresent()) {
        losing++;
        found += hit;
      } else {
        inherited++;
        foundInherited += hit;
      }
      if (hit == 0 && Boolean.getBoolean("misses")) {
        System.out.println(
            (own.isPresent() ? "" : "inherited ") + mutant.kind() + ": " + mutant.change() + named);
      }
    }
    System.out.printf(
        "%s: %d of %d, and %d of %d that lose where the original does%n",
        name, found, losing, foundInherited, inherited);
    assertThat(found).isGreaterThanOrEqualTo(losing * 4 / 5);
  }

  private static Player load(String text) {
    return Players.load(
        Program.of(Source.of("p.pl", text)).withLimits(Limits.DEFAULT.withInferences(200_000)));
  }

  private static boolean isInherited(SeatResult seat, Player original) {
    Mistake move = seat.refutation().blunder().move();
    Seat unchanged = original.seat(Programs.SMALL, seat.seat(), new SeededHost(0));
    Position after = move.position().play(unchanged.decide(move.position()).cell());
    return RandomStrategy.solved(after).value() == Value.WIN;
  }

  /**
   * Of the first three lines, in the order of every view: the clause that chose, then the clues.
   */
  private static List<String> predicatesNamed(Player player, Mark seat, String text) {
    Verifier verifier = new Verifier(Programs.SMALL).diagnose(true);
    Diagnosis diagnosis = Programs.verify(verifier, seat, player).refutation().diagnosis();
    return Stream.concat(
            Stream.of(diagnosis.marked().source()), diagnosis.clues().stream().map(Clue::source))
        .filter(Objects::nonNull)
        .map(Location::line)
        .distinct()
        .limit(3)
        .map(line -> Mutants.predicateAt(text, line))
        .toList();
  }
}
