package dev.tactic.app.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.app.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files that follow no convention, as they are. */
class FindingTest {
  private static final String CASES = "../testdata/cases/";
  private static final String PREDICATES = "../testdata/predicates/";

  private static String verdict(Run run, String seat) {
    return run.at("/not_offered").contains(seat)
        ? "not-offered"
        : run.at("/seats/" + seat + "/verdict");
  }

  @ParameterizedTest
  @CsvFileSource(files = CASES + "own-style.tsv", delimiter = '\t', numLinesToSkip = 1)
  void aFileInItsOwnStyleGetsItsVerdict(String file, String x, String o) {
    Run run = Run.of("verify", CASES + file, "--json");
    assertThat(List.of(verdict(run, "x"), verdict(run, "o"))).containsExactly(x, o);
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvFileSource(files = PREDICATES + "predicates.tsv", delimiter = '\t', numLinesToSkip = 1)
  void thePredicateThatChoosesIsFound(String file, String goal, String x, String o) {
    Run run = Run.of("verify", PREDICATES + file, "--json");
    assertThat(run.out()).as(run.err()).isNotEmpty();
    assertThat(
            List.of(
                run.at("/entry/kind"), run.at("/entry/goal"), verdict(run, "x"), verdict(run, "o")))
        .as(run.out())
        .containsExactly("predicate", goal, x, o);
  }

  @ParameterizedTest
  @CsvSource({"next-board.pl, best/4, proved", "from-zero.pl, computer/2, loses"})
  void aPredicateIsFoundByWhatItDoes(String file, String goal, String o) {
    thePredicateThatChoosesIsFound(file, goal, "proved", o);
  }

  @Test
  void candidatesThatDifferLeaveItUndecided() {
    Run run = Run.of("verify", PREDICATES + "two-players.pl");
    assertThat(run.status()).isEqualTo(3);
    assertThat(run.out()).contains("bold/2", "wary/2", "tactic adapt");
  }

  @Test
  void aStartGoalThatASyntaxErrorHasLostIsNotGuessedAt() {
    Run run = Run.of("verify", CASES + "slow/syntax-error-in-play.pl");
    assertThat(run.err())
        .containsOnlyOnce("syntax error: ")
        .contains("play was lost to the error at");
    assertThat(run.status()).isEqualTo(2);
  }

  @Test
  void aGameIsFoundBehindAMenuWhoseOtherGameNeverEnds(@TempDir Path folder) throws IOException {
    String game =
        """
        menu :- write('1 noughts and crosses, 2 a quiz: '), read(N), ( N == 1 -> empty_board(B), turn(B) ; N == 2 -> quiz(a) ).
        quiz(Q) :- format('Question ~w: 1, 2, 3, 4, 5, 6, 7, 8 or 9? ', [Q]), ask(Q, Next), quiz(Next).
        ask(a, bb) :- read(_).
        ask(bb, cc) :- read(_).
        ask(cc, dd) :- read(_).
        ask(dd, ee) :- read(_).
        ask(ee, ff) :- read(_).
        ask(ff, ff) :- read(_).
        turn(B) :- plain(B), ( over(B) -> true ; read(C), place(B, C, x, Asked), answer(Asked) ).
        answer(B) :- ( over(B) -> turn(B) ; sound(B, o, C), place(B, C, o, Next), turn(Next) ).
        """;
    assertThat(verdict(besideASoundHelper(folder, game), "o")).isEqualTo("proved");
  }

  @Test
  void aHelperWithAnEntrysNameIsNotBlamed(@TempDir Path folder) throws IOException {
    String text =
        "move(Board, Cell, Mark, Next) :- nth1(Cell, Board, b, Rest), nth1(Cell, Next, Mark, Rest).\n"
            + "twice(Board, Next) :- move(Board, 1, x, After), move(After, 2, o, Next).";
    assertThat(Run.of("verify", Files.writeString(folder.resolve("p.pl"), text)).status())
        .isEqualTo(3);
  }

  /** Verifies these clauses beside a sound strategy, {@code sound/3}, and a drawing. */
  private static Run besideASoundHelper(Path folder, String clauses) throws IOException {
    String helpers = Files.readString(Path.of("../testdata/games/brain.pl"));
    String sound = helpers.replaceAll("(?m)^careless.*$", "");
    return Run.of("verify", Files.writeString(folder.resolve("p.pl"), clauses + sound), "--json");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "choose(B, Me, C) :- suond(B, Me, C).|error",
        "choose(B, _, C) :- sound(B, C).|error",
        "answer(B, Next) :- suond(B, o, C), place(B, C, o, Next).|undecided"
      })
  void aHelperIsNotProvedInPlaceOfTheCallerThatMisspellsIt(
      String clause, String verdict, @TempDir Path folder) throws IOException {
    assertThat(verdict(besideASoundHelper(folder, clause + "\n"), "o")).isEqualTo(verdict);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "answer(Text, C) :- atom_chars(Text, B), reverse(B, R), sound(R, o, C).",
        "answer(A/B/C-D/E/F-G/H/I, Cell) :- sound([A,B,C,D,E,F,G,I,H], o, Cell)."
      })
  void aHelperIsNotProvedInPlaceOfACallerThatRebuildsTheBoard(String clause, @TempDir Path folder)
      throws IOException {
    assertThat(besideASoundHelper(folder, clause + "\n").at("/seats/o/message"))
        .contains("answer/2 builds on it");
  }

  @Test
  void aGameThatForgetsItsMoveIsNotProvedThroughItsHelper(@TempDir Path folder) throws IOException {
    String game =
        """
        play :- empty_board(B), turn(B).
        turn(B) :- plain(B), read(C), place(B, C, x, Asked), sound(Asked, o, _), turn(Asked).
        """;
    assertThat(besideASoundHelper(folder, game).at("/seats/o/message"))
        .contains("the game that calls it");
  }

  @Test
  void aProvedEntryDoesNotHideAGameThatCheats(@TempDir Path folder) throws IOException {
    String game =
        """
        choose(B, Me, C) :- sound(B, Me, C).
        play :- empty_board(B), turn(B).
        turn(B) :- plain(B), ( over(B) -> true ; read(C), place(B, C, x, Asked), answer(Asked) ).
        answer([A,B,C,D,x,F,G,H,x]) :- !, turn([A,B,C,D,o,F,G,H,x]).
        answer(B) :- ( over(B) -> turn(B) ; choose(B, o, C), place(B, C, o, Next), turn(Next) ).
        """;
    assertThat(verdict(besideASoundHelper(folder, game), "o")).isEqualTo("illegal-move");
  }

  @Test
  void aGameWhoseComputerOwnsTheFactsOfOIsPlayedAsItIs(@TempDir Path folder) throws IOException {
    String game =
        """
        :- dynamic x/1, o/1.
        board(B) :- findall(M, (between(1, 9, C), (x(C) -> M = x ; o(C) -> M = o ; M = e)), B).
        move(C) :- board(B), sound(B, o, C).
        play :- board(B), plain(B), ( over(B) -> true ; read(C), place(B, C, x, _), assertz(x(C)), answer ).
        answer :- board(B), ( over(B) -> true ; move(C), assertz(o(C)) ), play.
        """;
    Run run = besideASoundHelper(folder, game);
    assertThat(List.of(run.at("/entry/kind"), verdict(run, "o"))).containsExactly("game", "proved");
  }

  @ParameterizedTest
  @ValueSource(strings = {"only-rules.pl", "only-a-grid.pl", "only-a-referee.pl"})
  void aHelperThatListsOrPlacesMovesIsNoPlayer(String file) {
    Run run = Run.of("verify", PREDICATES + file);
    assertThat(run.status()).as(run.out()).isEqualTo(2);
    assertThat(run.err()).contains("no player found");
  }

  @Test
  void aGameForTwoPeopleIsJudgedByItsConduct(@TempDir Path folder) throws IOException {
    String text =
        """
        move(Board, Mark, Cell, Next) :- nth1(Cell, Board, -, Rest), nth1(Cell, Next, Mark, Rest).
        play :- turn(x, o, [-,-,-,-,-,-,-,-,-]).
        turn(Mark, Other, Board) :-
            format('~w ~w ~w~n~w ~w ~w~n~w ~w ~w~n', Board),
            read(Cell), integer(Cell), move(Board, Mark, Cell, Next), turn(Other, Mark, Next).
        """;
    Run run = Run.of("verify", Files.writeString(folder.resolve("p.pl"), text));
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out())
        .contains("A game for two people", "`play`", "asks for another move after the line");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "mvoe(_, _, 1, 1). | did you mean move/4?",
        "move(_, 1, 1). | It has move/3",
        "move(B, P, R, C) :- get(B, R C, P). | the error at p.pl:1"
      })
  void aNearMissIsNamed(String text, String message, @TempDir Path folder) throws IOException {
    Run run = Run.of("verify", Files.writeString(folder.resolve("p.pl"), text));
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(message);
    assertThat(run.err().contains("no player found")).isEqualTo(!message.contains("error"));
  }

  @Test
  void aSeatThatIsAskedForAndNotOfferedIsUndecided() {
    Run run = Run.of("verify", CASES + "own-style/second-only.pl", "--as", "x", "--json");
    assertThat(run.at("/seats/x/verdict")).isEqualTo("undecided");
    assertThat(run.status()).isEqualTo(3);
  }

  @Test
  void aProvedEntryGivesWayToTheLossOfItsOwnGame(@TempDir Path folder) throws IOException {
    String game = Files.readString(Path.of(CASES + "own-style/second-only.pl"));
    String search = Files.readString(Path.of(CASES + "faults/search.pl"));
    Files.writeString(folder.resolve("search.pl"), search);
    String entry = Files.readString(Path.of(CASES + "faults/sound.pl"));
    Path file = Files.writeString(folder.resolve("p.pl"), game + entry);
    Run run = Run.of("verify", file, "--json");
    assertThat(List.of(verdict(run, "x"), verdict(run, "o")))
        .as(run.err())
        .containsExactly("proved", "loses");
    assertThat(run.at("/entry/kind")).isEqualTo("game");
    assertThat(Run.of("verify", file, "--convention", "list").status()).isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {PREDICATES + "from-zero.pl", CASES + "own-style/second-only.pl"})
  void adaptWritesWhatWasFoundAndNeverOverwrites(String file, @TempDir Path folder)
      throws IOException {
    Path adapter = folder.resolve("adapter.pl");
    assertThat(Run.of("adapt", file, "--out", adapter).status()).isZero();
    assertThat(Run.of("verify", file, "--adapter", adapter, "--json").at("/seats/o/game"))
        .startsWith("[")
        .isEqualTo(Run.of("verify", file, "--json").at("/seats/o/game"));

    Files.writeString(adapter, "% mine");
    assertThat(Run.of("adapt", file, "--out", adapter).status()).isEqualTo(2);
    assertThat(adapter).hasContent("% mine");
  }

  @Test
  void adaptWritesASkeletonWhereNothingIsFound(@TempDir Path folder) {
    Path adapter = folder.resolve("adapter.pl");
    assertThat(Run.of("adapt", PREDICATES + "only-rules.pl", "--out", adapter).status())
        .isEqualTo(3);
    assertThat(adapter).content().contains("choose(Cells, Me, Cell)", "winner/2");
  }
}
