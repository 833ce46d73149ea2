package dev.tactic.players;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.game.Notation;
import dev.tactic.game.Position;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WhyNotTest {
  private static final Board BOARD = Board.square(3);

  private static Seat seat(String name, Mark mark) {
    return Players.builtIn(name).orElseThrow().seat(BOARD, mark, new SeededHost(0));
  }

  private static void assertTruthful(WhyNot answer) {
    for (WhyNot.Candidate shown : answer.nearest()) {
      if (shown.fails()) {
        assertThat(answer.candidates())
            .as(shown.name())
            .filteredOn(clause -> clause.name().equals(shown.name()))
            .allMatch(WhyNot.Candidate::fails);
      }
    }
    assertThat(answer.nearest().stream().map(WhyNot.Candidate::name)).doesNotHaveDuplicates();
    assertThat(answer.summary().startsWith("No plan"))
        .isEqualTo(
            !answer.candidates().isEmpty()
                && answer.nearest().stream().noneMatch(WhyNot.Candidate::allows));
  }

  @Test
  void aFreeCornerIsNotSaidToFailAsACorner() {
    WhyNot answer = seat("classic", Mark.O).whyNot(Notation.position("xx./.o./..."), 9);
    assertTruthful(answer);
    assertThat(seat("classic", Mark.X).whyNot(Notation.position("x../.o./..."), 9).summary())
        .contains("allows cell 9 too, but found 3 first");
  }

  @Test
  @Tag("slow")
  void aPlanIsSaidToFailOnlyIfAllItsClausesDoInEveryPosition() {
    Player classic = Players.builtIn("classic").orElseThrow();
    Set<Position> all = new LinkedHashSet<>();
    gather(Position.empty(BOARD), all);
    assertThat(all).hasSize(4520);
    all.parallelStream()
        .forEach(
            position -> {
              Seat seat = classic.seat(BOARD, position.toMove(), new SeededHost(0));
              position.legalCells().forEach(cell -> assertTruthful(seat.whyNot(position, cell)));
            });
  }

  private static void gather(Position position, Set<Position> all) {
    if (!position.isOver() && all.add(position)) {
      position.legalCells().forEach(cell -> gather(position.play(cell), all));
    }
  }

  @Test
  void norAfterADistractedMove() {
    List<Match.Moved> distracted = new ArrayList<>();
    for (int seed = 0; seed < 4; seed++) {
      Player classic = Players.builtIn("classic").orElseThrow();
      new Match(
              BOARD,
              new Manner(Difficulty.CLUMSY, 0, false),
              seed,
              event -> {
                if (event instanceof Match.Moved moved
                    && moved.decision().why().contains("distracted")) {
                  distracted.add(moved);
                }
              })
          .seat(Mark.X, classic)
          .seat(Mark.O, classic)
          .run();
    }
    assertThat(distracted)
        .isNotEmpty()
        .allSatisfy(
            moved ->
                List.of(1, 3, 7, 9)
                    .forEach(corner -> assertTruthful(moved.whyNot().apply(corner))));
  }

  @ParameterizedTest
  @CsvSource({
    "x../.../..., 3, is unsafe",
    "x../.o./..x, 4, tied with cell 2",
    ".../.../..., 2, lighter"
  })
  void unbeatableSaysHowACellCompares(String text, int cell, String words) {
    Position position = Notation.position(text);
    assertThat(seat("unbeatable", position.toMove()).whyNot(position, cell).summary())
        .contains(words);
  }

  @Test
  void aProofLeavesOutStepsThatSayNothing() {
    Explanation.Step root =
        seat("classic", Mark.X).explain(Notation.position("x../.o./...")).proof().get(0);
    assertThat(root.children()).extracting(Explanation.Step::goal).containsExactly("cell(1,3,e)");
  }
}
