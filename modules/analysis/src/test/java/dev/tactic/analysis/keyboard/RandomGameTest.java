package dev.tactic.analysis.keyboard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.analysis.Report;
import dev.tactic.analysis.SeatResult;
import dev.tactic.analysis.Verifier;
import dev.tactic.game.Mark;
import dev.tactic.players.Players;
import dev.tactic.players.Program;
import dev.tactic.prolog.Source;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;

/**
 * However a strategy is wrapped in a game, it gets the verdict that it gets by a convention. One
 * fault in the game rules out a clean proof.
 */
class RandomGameTest {
  private static final Map<String, Report> BY_CONVENTION = new HashMap<>();

  @TestFactory
  Stream<DynamicTest> aFewSeeds() {
    return seeds(0, 12);
  }

  @TestFactory
  @Tag("slow")
  Stream<DynamicTest> manySeeds() {
    return seeds(12, 300);
  }

  @TestFactory
  Stream<DynamicTest> eachFaultOnce() {
    return faults(0, 1);
  }

  @TestFactory
  @Tag("slow")
  Stream<DynamicTest> eachFaultInManyGames() {
    return faults(1, 9);
  }

  /** Each round plants every fault, each in another game with a sound strategy. */
  private static Stream<DynamicTest> faults(int fromRound, int toRound) {
    RandomGame.Fault[] faults = RandomGame.Fault.values();
    List<RandomGame> games =
        LongStream.iterate(1_000, seed -> seed + 1)
            .mapToObj(RandomGame::new)
            .filter(game -> game.strategy.equals("sound") && game.offersSecond)
            .limit((long) toRound * faults.length)
            .toList();
    return IntStream.range(fromRound * faults.length, games.size())
        .mapToObj(
            index ->
                DynamicTest.dynamicTest(
                    faults[index % faults.length] + " in game " + index,
                    () -> checkIsNotClean(games.get(index).with(faults[index % faults.length]))));
  }

  private static void checkIsNotClean(String text) {
    Report report = Games.verify(Games.program(Source.of("game.pl", text)));
    boolean clean =
        report.seats().stream().allMatch(seat -> seat.proved() && !report.levelsDiffer(seat.seat()))
            && (report.conduct() == null || report.conduct().faults().isEmpty());
    assertThat(clean).as("%s%n%s%n%s", text, report.entry(), report.routes()).isFalse();
  }

  private static Stream<DynamicTest> seeds(long from, long to) {
    return LongStream.range(from, to)
        .mapToObj(
            seed -> DynamicTest.dynamicTest("seed " + seed, () -> check(new RandomGame(seed))));
  }

  private static void check(RandomGame game) {
    Program program = Games.program(Source.of("game.pl", game.text));
    Report report = Games.verify(program);
    assertThat(report.conduct().faults()).as(game.text).isEmpty();
    for (Mark mark : Mark.values()) {
      SeatResult known = Games.seat(byConvention(game.strategy), mark);
      boolean offered = mark == Mark.X ? game.offersFirst : game.offersSecond;
      assertThat(Games.verdict(report, mark))
          .as("%s%n%s%n%s", game.text, report.entry(), report.seats())
          .isEqualTo(offered ? known.verdict().toString() : "not-offered");
      if (offered && known.refutation() != null) {
        SeatResult played = Games.seat(report, mark);
        assertThat(played.refutation().game()).as(game.text).isEqualTo(known.refutation().game());
        assertThat(Games.transcript(program, game.goal, played.refutation().typed()))
            .as(game.text)
            .endsWith(RandomGame.PERSON_WON + "\n");
      }
    }
  }

  private static Report byConvention(String strategy) {
    String body =
        strategy.equals("first")
            ? "Me = Me, first_free(Cells, Cell)"
            : strategy + "(Cells, Me, Cell)";
    Source source = Source.of("plain.pl", ":- [brain].\nchoose(Cells, Me, Cell) :- " + body + ".");
    return BY_CONVENTION.computeIfAbsent(
        strategy, name -> new Verifier(Games.SMALL).verify(Players.load(Games.program(source))));
  }
}
