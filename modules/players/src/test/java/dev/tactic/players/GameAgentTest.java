package dev.tactic.players;

import static dev.tactic.agent.Logic.atom;
import static dev.tactic.agent.Logic.equal;
import static dev.tactic.agent.Logic.list;
import static dev.tactic.agent.Logic.number;
import static dev.tactic.agent.Logic.rule;
import static dev.tactic.agent.Logic.term;
import static dev.tactic.players.BoardLogic.COL;
import static dev.tactic.players.BoardLogic.EMPTY;
import static dev.tactic.players.BoardLogic.ROW;
import static dev.tactic.players.BoardLogic.aligned;
import static dev.tactic.players.BoardLogic.cell;
import static dev.tactic.players.BoardLogic.take;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.tactic.game.Board;
import dev.tactic.game.Dice;
import dev.tactic.game.Mark;
import dev.tactic.game.Notation;
import dev.tactic.game.Position;
import dev.tactic.prolog.Term;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GameAgentTest {
  private static final Board SMALL = Board.square(3);

  private final GameAgent classic = (GameAgent) Players.builtIn("classic").orElseThrow();
  private final List<Match.Moved> moves = new ArrayList<>();

  private Match match(Board board, Manner manner, long seed) {
    return new Match(
        board,
        manner,
        seed,
        event -> {
          if (event instanceof Match.Moved moved) {
            moves.add(moved);
          }
        });
  }

  @ParameterizedTest
  @CsvSource({"3,15,21", "4,31,20", "5,41,23"})
  void classicIsBuiltForItsBoardAndItsListingLoadsCleanly(int side, int rules, int plans) {
    assertThat(classic.counts(Board.square(side))).isEqualTo(new GameAgent.Counts(rules, plans));
    assertThat(classic.diagnostics(Board.square(side))).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"3x3-line3", "4x4-line3", "5x5-line4"})
  void classicHasTheRecordedChoices(String table) throws IOException {
    List<String> rows = Files.readAllLines(Path.of("../../testdata/truth", table + ".tsv"));
    Board board = Board.square(table.charAt(0) - '0');
    List<Seat> seats =
        List.of(
            classic.seat(board, Mark.X, new SeededHost(0)),
            classic.seat(board, Mark.O, new SeededHost(0)));
    assertThat(rows).hasSizeGreaterThan(400);
    for (String row : rows.subList(1, rows.size())) {
      String[] fields = row.split("\t", -1);
      Position position = Notation.position(fields[0]);
      List<Integer> choices = seats.get(position.plies() % 2).decide(position).choices();
      assertThat(choices.stream().map(String::valueOf).collect(Collectors.joining(",")))
          .as(row)
          .isEqualTo(fields[3]);
    }
  }

  @ParameterizedTest
  @CsvSource({"classic,3x3", "classic,4x4", "classic,4x5", "unbeatable,4x4", "unbeatable,5x5"})
  void theReasoningCyclePlaysWhatIsVerified(String name, String size) {
    Player agent = Players.builtIn(name).orElseThrow();
    Board board = Notation.size(size);
    Dice dice = new Dice(1);
    for (int game = 0; game < 10; game++) {
      Mark mark = game % 2 == 0 ? Mark.X : Mark.O;
      Seat seat = agent.seat(board, mark, new SeededHost(0));
      Match match = match(board, Manner.PROMPT, game).seat(mark, agent);
      moves.clear();
      while (match.run() instanceof Match.AwaitsPerson) {
        match.play(dice.pick(match.position().freeCells()));
      }
      assertThat(match.position().isOver()).isTrue();
      for (Match.Moved moved : moves) {
        if (moved.mark() == mark) {
          Position before = Position.after(board, match.moves().subList(0, moved.ply() - 1));
          assertThat(moved.decision()).isEqualTo(seat.decide(before));
        }
      }
    }
  }

  @ParameterizedTest
  @CsvFileSource(files = "../../testdata/seeded-games.tsv", delimiter = '\t', numLinesToSkip = 1)
  void aSeedGivesTheGameThatWasReleased(
      int size, String difficulty, String x, String o, long seed, String game) {
    Manner manner = new Manner(Difficulty.valueOf(difficulty.toUpperCase(Locale.ROOT)), 0, false);
    Match match = match(Board.square(size), manner, seed);
    match.seat(Mark.X, Asking.builtIn(x)).seat(Mark.O, Asking.builtIn(o)).run();
    assertThat(match.moves()).hasToString("[" + game.replace(",", ", ") + "]");
  }

  @Test
  void twoFocusedAgentsDraw() {
    Match match = match(SMALL, Manner.PROMPT, 0).seat(Mark.X, classic).seat(Mark.O, classic);
    assertThat(match.run()).isEqualTo(new Match.Over(null, List.of()));
    assertThat(moves.get(0).explanation().get().decision().why()).isEqualTo("Taking the centre");
  }

  @Test
  void itThinksAfreshAfterAnUndo() {
    Match match = match(SMALL, new Manner(Difficulty.FOCUSED, 100, false), 0).seat(Mark.O, classic);
    match.play(1);
    assertThat(match.step(0)).isEqualTo(new Match.Thinking(Mark.O, 100));
    match.undo();
    match.play(5);
    assertThat(match.step(150)).isEqualTo(new Match.Thinking(Mark.O, 250));
    match.step(250);
    assertThat(match.moves()).containsExactly(5, 1);
  }

  @ParameterizedTest
  @CsvSource({"CLUMSY,0.40", "DISTRACTED,0.15", "FOCUSED,0"})
  void difficultySetsHowOftenItIsDistracted(Difficulty difficulty, double share) {
    for (int seed = 0; seed < 60; seed++) {
      match(SMALL, new Manner(difficulty, 0, false), seed)
          .seat(Mark.X, classic)
          .seat(Mark.O, classic)
          .run();
    }
    List<Match.Moved> random =
        moves.stream().filter(it -> it.decision().why().contains("distracted")).toList();
    assertThat((double) random.size() / moves.size()).isCloseTo(share, within(share / 4));
    assertThat(random)
        .allSatisfy(it -> assertThat(it.explanation().get().cells()).containsExactly(it.cell()));
  }

  @Test
  void aStrategyThatIgnoresDistractionIsExplainedByItsPlans() {
    Player agent = new GameAgent("steady", (board, it) -> it.move("any", cell(ROW, COL, EMPTY)));
    match(SMALL, new Manner(Difficulty.CLUMSY, 0, false), 1)
        .seat(Mark.X, agent)
        .seat(Mark.O, agent)
        .run();
    assertThat(moves)
        .hasSize(7)
        .allSatisfy(
            it -> assertThat(it.explanation().get().proof().get(0).goal()).startsWith("plan("));
  }

  @Test
  void itsOwnAlignedReplacesTheGamesInPlayToo() {
    Term only = list(cell(ROW, COL, EMPTY));
    Player agent =
        new GameAgent(
            "own",
            (board, strategy) -> {
              strategy.believe(rule(aligned(only), take(3, 3)));
              strategy.move(
                  "first",
                  aligned(new Term.Items(List.of(cell(ROW, COL, EMPTY)), Term.variable("_"))));
            });
    match(SMALL, Manner.PROMPT, 0).seat(Mark.X, agent).run();
    assertThat(moves.get(0).cell()).isEqualTo(9);
    assertThat(moves.get(0).explanation().get().decision().cell()).isEqualTo(9);
  }

  @Test
  void aFaultyPlanEndsTheMatchWithItsKindOfFault() {
    assertThat(faultOf(cell(ROW, COL, atom("o")))).isEqualTo(MoveFailure.Kind.NO_MOVE);
    assertThat(faultOf(equal(ROW, number(4)), equal(COL, ROW)))
        .isEqualTo(MoveFailure.Kind.ILLEGAL_MOVE);
    assertThat(faultOf(term("misspelt", ROW, COL))).isEqualTo(MoveFailure.Kind.ERROR);
  }

  private MoveFailure.Kind faultOf(Term... guard) {
    Player agent = new GameAgent("faulty", (board, strategy) -> strategy.move("why", guard));
    return ((Match.Failed) match(SMALL, Manner.PROMPT, 0).seat(Mark.X, agent).run())
        .failure()
        .kind();
  }

  @Test
  void refusesWhatWouldPlayOtherwiseThanItIsVerified() {
    Strategy strategy = new Strategy(SMALL);
    assertThatThrownBy(() -> strategy.move("why", atom("!"), take(1, 1)))
        .hasMessageContaining("cut");
    assertThatThrownBy(() -> strategy.move("why", cell(1, 1, EMPTY))).hasMessageContaining("ROW");
    assertThatThrownBy(() -> strategy.believe(rule(term("distracted", atom("x")))))
        .hasMessageContaining("distracted(x)");
  }

  @Test
  void aCellOffTheBoardIsRefused() {
    Strategy strategy = new Strategy(SMALL);
    assertThatThrownBy(() -> strategy.move("corner", take(0, 0)))
        .hasMessage(
            "The guard of the plan corner names a cell off the board: there is no row 0, since rows run from 1 to 3");
    assertThatThrownBy(() -> strategy.move("why", "cell(1, 4, Them), cell(Row, Col, e)"))
        .hasMessageContaining("no column 4");
    assertThatThrownBy(() -> strategy.believe("top(M) :- aligned([cell(0, 1, M)|_])."))
        .hasMessageContaining("top/1");
    strategy.move("an edge has no neighbour", "\\+ cell(0, 1, _), cell(Row, Col, e)");
  }

  @Test
  void aRuleCannotLeaveMeOrThemUnbound() {
    Strategy strategy = new Strategy(SMALL);
    assertThatThrownBy(
            () ->
                strategy.believe(
                    rule(term("win", ROW, COL), BoardLogic.lineWithGap(3, 0, BoardLogic.ME))))
        .hasMessageContaining("win/2 uses ME")
        .hasMessageContaining("any mark");
    assertThatThrownBy(() -> strategy.believe("taken(R, C) :- me(Me), cell(R, C, Them)."))
        .hasMessageContaining("uses THEM");
    strategy.believe(
        """
        mine(R, C) :- me(Me), cell(R, C, Me).
        held(R, C, Me) :- cell(R, C, Me).
        theirs(R, C, Me) :- other(Me, Them), cell(R, C, Them).
        """);
  }

  @Test
  void exceptionsComeFirstAndABadLineIsNamed() {
    GameAgent steady = new GameAgent("steady", (board, it) -> it.move("any", "cell(Row, Col, e)"));
    GameAgent mended =
        steady.withExceptions(
            "# Take the centre.\r\n\r\n.../.../...\t5\r\n..../..../..../.... 7 4");
    assertThat(opening(mended, SMALL)).isEqualTo(5);
    assertThat(opening(mended, Board.square(4))).isEqualTo(1);
    assertThat(opening(mended, Board.of(4, 4, 4))).isEqualTo(7);
    assertThatThrownBy(() -> steady.withExceptions("\nx../.../... 1").counts(SMALL))
        .hasMessageStartingWith("Line 2 of the exceptions");
  }

  private static int opening(Player player, Board board) {
    return player.seat(board, Mark.X, new SeededHost(0)).decide(Position.empty(board)).cell();
  }
}
