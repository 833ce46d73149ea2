package dev.tactic.analysis.keyboard;

import static dev.tactic.analysis.keyboard.Games.SMALL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactic.analysis.Refutation;
import dev.tactic.analysis.Report;
import dev.tactic.analysis.SeatResult;
import dev.tactic.analysis.Verdict;
import dev.tactic.analysis.Verifier;
import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.players.Explanation;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.Player;
import dev.tactic.players.Players;
import dev.tactic.players.Program;
import dev.tactic.players.Seat;
import dev.tactic.players.SeededHost;
import dev.tactic.players.finding.proposals.Proposal;
import dev.tactic.players.finding.proposals.Proposer;
import dev.tactic.prolog.Limits;
import dev.tactic.prolog.Snapshot;
import dev.tactic.prolog.Source;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

class OwnGameTest {
  private static final Program EXAMPLE = Games.file("../../examples/my-game.pl");

  @ParameterizedTest(name = "{0}")
  @CsvFileSource(files = "../../testdata/games/games.tsv", delimiter = '\t', numLinesToSkip = 1)
  void eachGameGetsItsVerdicts(String file, String x, String o, String says) {
    Report report = Games.verify(Games.file(file));
    assertThat(List.of(Games.verdict(report, Mark.X), Games.verdict(report, Mark.O)))
        .containsExactly(x, o);
    assertThat(report.entry().description() + report.seats()).contains(says);
  }

  @Test
  void aRefutationNamesTheClauseAndItsLinesWin() {
    Report report = Games.verify(EXAMPLE);
    Refutation refutation = Games.seat(report, Mark.O).refutation();
    assertThat(Games.verdict(report, Mark.X)).isEqualTo("proved");
    assertThat(refutation.mistake().why()).isEqualTo("corner(3)");
    assertThat(
            EXAMPLE.source().text().lines().toList().get(refutation.mistake().source().line() - 1))
        .startsWith("pick(Board, Square) :- corner(Square)");
    assertThat(Games.transcript(EXAMPLE, "play", refutation.typed())).endsWith("You win!\n");
  }

  @Test
  void theReasonOfASearchIsItsOwnCall() {
    String text =
        """
        :- [loop].
        take(Board, Cell, Next) :- fair_take(Board, Cell, Next).
        answer(Board, Next) :- best(Board, o, Next, _).
        best(Board, _, Board, 0) :- over(Board), !.
        best(Board, Mark, Next, Value) :-
            rival(Mark, Other), place(Board, _, Mark, Next), !, best(Next, Other, _, Value).
        """;
    Program program = Games.program(Source.of("p.pl", text));
    Seat seat = Games.player(program).seat(SMALL, Mark.O, new SeededHost(0));
    assertThat(seat.decide(Position.after(SMALL, List.of(5))).why())
        .isEqualTo("best(Board,o,After,0)");
  }

  @Test
  void aChoiceIsFoundThoughTheLoopHasFailedBackPastIt() {
    Report report = Games.verify(Games.file("coin-toss.pl"));
    assertThat(Games.seat(report, Mark.O).refutation().mistake().why()).isEqualTo("liked(3)");
  }

  @Test
  void theLinesOfARefusalEndInIt() {
    Program program = Games.file("refuses-last.pl");
    List<String> typed = Games.seat(Games.verify(program), Mark.O).refutation().typed();
    assertThat(Games.transcript(program, "play", typed)).containsOnlyOnce("No.");
  }

  @Test
  void aSeatTakesMovesBackAndFindsAGameForAPosition() {
    Seat seat = Games.player(EXAMPLE).seat(SMALL, Mark.O, new SeededHost(0));
    Snapshot fresh = seat.memory();
    Explanation block = seat.explain(Position.after(SMALL, List.of(1, 5, 2)));
    assertThat(block.decision().why()).isEqualTo("blocking_square(Board,3)");
    assertThat(block.proof().get(0).goal()).startsWith("pick(");
    seat.recall(fresh);
    assertThat(seat.decide(Position.after(SMALL, List.of(5))).cell()).isEqualTo(1);
    assertThatThrownBy(() -> seat.decide(Position.after(SMALL, List.of(1, 2, 3))))
        .isInstanceOfSatisfying(
            MoveFailure.class,
            failure -> assertThat(failure.kind()).isEqualTo(MoveFailure.Kind.UNCLEAR));
  }

  @Test
  @Tag("slow")
  void luckWithTooManyOutcomesIsSampledAndProvesNothing() {
    SeatResult result = Games.seat(Games.verify(Games.file("wastes-luck.pl")), Mark.O);
    assertThat(result.verdict()).isEqualTo(Verdict.UNDECIDED);
    assertThat(result.message()).contains("wastes-luck.pl:6: the random calls", "no loss found");
  }

  @Test
  void aStartGoalDecidesBetweenGames() {
    Program program = Games.file("two-games.pl");
    assertThat(Games.verdict(Games.verify(program.withStart("old.")), Mark.O)).isEqualTo("loses");
    assertThat(Games.verdict(Games.verify(program.withStart("new")), Mark.O)).isEqualTo("proved");
    assertThat(Games.seat(Games.verify(program.withStart("nwe")), Mark.O).message())
        .contains("unknown predicate nwe/0");
  }

  @Test
  void anotherSizeIsChosenFromTheMenuAndItsLineIsChecked() {
    Player player = Games.player(Games.file("any-size.pl"));
    SeatResult lost = Games.seat(new Verifier(Board.of(4, 4, 4)).verify(player), Mark.O);
    assertThat(lost.verdict()).isEqualTo(Verdict.LOSES);
    assertThat(lost.refutation().typed()).startsWith("4.").hasSize(9);
    SeatResult open = Games.seat(new Verifier(Board.of(4, 4, 3)).verify(player), Mark.O);
    assertThat(open.verdict()).isEqualTo(Verdict.UNDECIDED);
    assertThat(open.message()).contains("a line longer than 3");
  }

  @Test
  void aCornerOfALargerBoardIsNotTakenForTheBoard() {
    String text = Games.file("any-size.pl").source().text().replace("read(Size)", "Size = 4");
    Proposal game = Games.proposer(Program.of(Source.of("large.pl", text))).propose(SMALL);
    assertThat(game.plays()).isFalse();
    assertThat(game.doubt()).contains("a larger board than 3x3");
  }

  @Test
  void cellsThatCountFromTheBottomAreNotTakenForColumns() {
    String text =
        Games.file("any-size.pl")
            .source()
            .text()
            .replace("read(Size)", "Size = 5")
            .replace(
                "read(Row), write('Column: '), read(Col),",
                "read(N), integer(N), Row is Size - (N - 1) // Size, Col is (N - 1) mod Size + 1,");
    assertThat(Players.load(Program.of(Source.of("large.pl", text))).ownBoard()).isEmpty();
  }

  @Test
  void aLevelThatRunsOutOfTimeKeepsAWeakerOneFromBeingBlamed() {
    String text =
        Games.file("signed-numbers.pl")
            .source()
            .text()
            .replace("sound(Board, x, Cell)", "Board = Cell, idle");
    Program program =
        Games.program(Source.of("slow.pl", text))
            .withLimits(Limits.DEFAULT.withInferences(300_000));
    SeatResult result = Games.seat(Games.verify(program), Mark.X);
    assertThat(result.verdict()).isEqualTo(Verdict.UNDECIDED);
    assertThat(result.message()).contains("a level that may play better", "`run(strong)`");
  }

  @ParameterizedTest
  @CsvSource({"../../examples/my-game.pl", "by-queries.pl", "chess-squares.pl"})
  void theAdapterThatIsWrittenGivesTheSameVerdicts(String file) {
    Proposer found = Games.proposer(Games.file(file));
    Report guessed = Games.verify(Games.file(file));
    Report told = Games.verify(adapted(file, found.propose(SMALL).adapter));
    assertThat(told.entry().guessed()).isEmpty();
    assertThat(told.seats()).isEqualTo(guessed.seats());
    assertThat(told.notOffered()).isEqualTo(guessed.notOffered());
  }

  @Test
  void anAdapterIsFollowedEvenToAWeakerLevel() {
    String adapter = "own_game(o, inicio, ['eva.', '1.', 'facil.', 's.']).";
    Report report = Games.verify(adapted("menu-levels.pl", adapter));
    assertThat(report.notOffered()).containsExactly(Mark.X);
    assertThat(Games.seat(report, Mark.O).refutation().typed()).startsWith("eva.", "1.", "facil.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          own_game(second, play, []).                      | a.pl:1: the seat must be x or o
          own_game(o, play, y).                            | a.pl:1: the lines to type must be a list
          own_game(o, play, ['n.']).                       | has the program play x, not o
          own_game(o, play, ['y.']). own_move(1, ['1.']).  | no own_move gives the lines for cell 2
          """)
  void aMistakeInAnAdapterIsNamed(String adapter, String message) {
    SeatResult result =
        Games.seat(Games.verify(adapted("../../examples/my-game.pl", adapter)), Mark.O);
    assertThat(result.verdict()).isEqualTo(Verdict.UNDECIDED);
    assertThat(result.message()).contains(message);
  }

  private static Program adapted(String file, String adapter) {
    return Games.file(file).withAdapters(List.of(Source.of("a.pl", adapter)));
  }
}
