package dev.tactic.app.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.analysis.Monitor;
import dev.tactic.analysis.Report;
import dev.tactic.analysis.Verifier;
import dev.tactic.app.Run;
import dev.tactic.game.Board;
import dev.tactic.players.Player;
import dev.tactic.players.Players;
import dev.tactic.players.Program;
import dev.tactic.prolog.Source;
import dev.tactic.views.text.Listings;
import dev.tactic.views.text.StyledLine;
import dev.tactic.views.text.VerdictText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * A program in any style gets the clues, why not, a query and a repair, on the predicate that
 * chooses.
 */
class BugCasesTest {
  private static final Path CASES = Path.of("../testdata/cases/bugs");
  private static final Path SOUND = Path.of("../testdata/sound");

  /** A file, the line of its first clue, that clue's kind, and what must be said. */
  private static final String EXPECTED =
      """
      minimax-cutoff.pl             | 58 | cut-off    | minv/5 cuts off the best move & write `B1=<A` for `B1>=A` & ?- think([
      minimax-sign.pl               | 43 | wrong-leaf | in which x has won. It also gives 1 where o has won & `value(G, _, _, _, _, -1)`
      negation-unbound.pl           | 5  | other      | runs while S is still unbound & negation-unbound.pl:6
      own-game-no-clues.pl          | 36 | other      | write `finish(x, S)` for `finish(o, S)` & assertz(at(5, o)), pick(
      taken-square-blames-reader.pl | 31 | other      | taken-square-blames-reader.pl:36 & add `free(S)`
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = EXPECTED)
  void theFirstClueIsAtTheFault(String file, int line, String kind, String phrases) {
    Run run = Run.of("verify", CASES.resolve(file), "--as", "o", "--json");
    assertThat(run.at("/seats/o/diagnosis/clues/0/source")).isEqualTo(file + ":" + line);
    assertThat(run.at("/seats/o/diagnosis/clues/0/kind")).isEqualTo(kind);
    assertThat(run.out().replace("\"query\":\"", "?- ")).contains(phrases.split(" & "));
  }

  @Test
  void leavesNoCaseOut() {
    assertThat(CASES.toFile().list())
        .containsExactlyInAnyOrderElementsOf(
            EXPECTED.lines().map(line -> line.split(" ", -1)[0]).toList());
  }

  @Test
  void aTakenSquareIsBlamedOnTheClauseThatChoseIt() {
    Run run = Run.of("verify", CASES.resolve("taken-square-blames-reader.pl"), "--json");
    assertThat(run.at("/seats/o/source")).isEqualTo("taken-square-blames-reader.pl:36");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      own-game-no-clues.pl | x.x/.o./... | 2 | % own-game-no-clues.pl:36 & repeats the one on line 35
      minimax-sign.pl      | xx./.../..o | 3 | value/6 gives 1 for this board & minimax-sign.pl:43
      negation-unbound.pl  | x.x/.o./... | 2 | runs while S is still unbound
      """)
  void whyNotLooksIntoTheChoosingPredicate(String file, String position, int cell, String phrases) {
    assertThat(Run.of("move", CASES.resolve(file), position, "--why-not", cell).out())
        .contains(phrases.split(" & "));
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      minimax.pl    | min_list          | max_list          | wrong-choice     | pick/3 makes a wrong choice
      minimax.pl    | other(o, x)       | other(o, o)       | side-not-swapped | `other(o, x)`
      negamax.pl    | V is -Reply       | V is Reply        | wrong-choice     | best/6 & `V is -Reply`
      alpha-beta.pl | Best >= Beta      | Best =< Beta      | cut-off          | highest/6 cuts off
      database.pl   | worth(_, 0)       | worth(_, 2)       | wrong-leaf       | worth/2 gives 2 & It also gives 2 where o has won
      """)
  void theFaultsOfASearchAreToldApart(
      String file, String sound, String slip, String kind, String phrases) throws IOException {
    Run run = Run.of("verify", changed(SOUND.resolve(file), sound, slip), "--json");
    assertThat(run.out()).contains("\"kind\":\"" + kind + "\"").contains(phrases.split(" & "));
  }

  @Test
  void aSoundLeafIsNotBlamedForTheClauseBesideIt() throws IOException {
    Path file = changed(Path.of("../benchmarks/players/alpha-beta.pl"), "is -Theirs", "is Theirs");
    Run run = Run.of("verify", file, "--as", "o", "--json");
    assertThat(run.at("/seats/o/diagnosis/clues/0/source")).isEqualTo("alpha-beta.pl:14");
    assertThat(run.out()).doesNotContain("alpha-beta.pl:13");
  }

  @Test
  void aSearchThatIsOnlyShallowIsToldTheDepthThatHolds() throws IOException {
    Path sound =
        changed(CASES.resolve("minimax-sign.pl"), "1) :- three(G, x)", "-1) :- three(G, x)");
    Run run = Run.of("verify", changed(sound, "depth(9)", "depth(2)"), "--json");
    assertThat(run.at("/seats/o/diagnosis/clues/0/kind")).isEqualTo("horizon");
    assertThat(run.at("/seats/o/diagnosis/clues/0/text"))
        .contains("has no bug", "looks 3 plies ahead", "A search of 6 plies");
    assertThat(run.at("/seats/o/diagnosis/mend/text")).contains("write `depth(5)` for `depth(2)`");
    assertThat(Run.of("verify", changed(sound, "depth(2)", "depth(5)")).status()).isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      minimax.pl         | line(3, 5, 7).        | ''                      | wins/2 misses the diagonal 3-5-7. Its lines come from line/3
      alpha-beta.pl      | b(P,_,_,_,P,_,_,_,P)  | b(P,_,_,_,P,_,_,P,_)    | slant/2 misses the diagonal 1-5-9 & takes the cells 1-5-8 for a line
      negamax.pl         | member(0, Row))       | member(e, Row))         | filled/1 holds for the empty board
      database.pl        | between(1, 9, S), \\+ | between(1, 8, S), \\+   | vacant/1 never offers cell 9
      minimax.pl         | Who), Who \\== n,     | _), Who = someone,      | wins/2 holds for the empty board
      rules-predicate.pl | at(Board, Place, b)   | at(board, Place, b)     | `board` in `at(board, Place, b)` is an atom
      """)
  void checkTestsTheHelpers(String file, String sound, String slip, String phrases)
      throws IOException {
    assertThat(Run.of("check", changed(SOUND.resolve(file), sound, slip)).err())
        .contains(phrases.split(" & "));
  }

  @Tag("slow")
  @Test
  void checkFindsNothingInASoundProgram() throws IOException {
    try (Stream<Path> files = Files.list(SOUND)) {
      assertThat(files)
          .isNotEmpty()
          .allSatisfy(file -> assertThat(Run.of("check", file).err()).isEmpty());
    }
  }

  @Test
  void aFaultOfConductGetsItsCause() throws IOException {
    Path file =
        changed(
            CASES.resolve("own-game-no-clues.pl"),
            "won(P) :- trio(A,B,C),",
            "won(P) :- trio(A,B,C), A \\== 3,");
    assertThat(Run.of("verify", file, "--json").at("/conduct/0/cause/text"))
        .startsWith("won/1 misses the ");
  }

  @Test
  void repairMakesOneEditAndKeepsTheRestOfTheText() throws IOException {
    Path out = folder.resolve("out.pl");
    Run run = Run.of("repair", CASES.resolve("minimax-cutoff.pl"), "--out", out);
    assertThat(run.out()).contains("-    ( B1 >= A ->", "+    ( B1 =< A ->", "with one edit");
    assertThat(out)
        .hasContent(
            Files.readString(CASES.resolve("minimax-cutoff.pl")).replace("B1 >= A", "B1 =< A"));
  }

  /** Each has lost more than one edit could bring back. */
  @Tag("slow")
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      rules-game.pl      | (?m)^strategy.*(forks\\W\\w, x\\W).*$ | strategy(Board, Place) :-
      rules-predicate.pl | '(?ms)^(attack|double|good[^.]*double).*?\\.$' | next_move(Board, Me, Row, Col) :-
      database.pl        | (?m)^worth.*winner.*$                | decide(Place) :-
      negamax.pl         | (?m)^negamax.*won.*$                 | idea_then_negamax(Grid, 2, Move, _)
      alpha-beta.pl      | (?m)^final.*row_of.*$                | reply(Board, Next) :-
      """)
  void repairAddsRulesInTheProgramsOwnSpelling(String file, String lost, String head)
      throws IOException {
    Path weak =
        Files.writeString(
            folder.resolve(file), Files.readString(SOUND.resolve(file)).replaceAll(lost, ""));
    Path out = folder.resolve("out.pl");
    Run run = Run.of("repair", weak, "--out", out);
    assertThat(run.status()).as(run.err()).isZero();
    assertThat(out).content().contains(head).doesNotContain("board_sides");
    Run again = Run.of("verify", out);
    assertThat(again.status()).isZero();
    assertThat(again.err()).doesNotContain("ingleton", "discontiguous");
  }

  @Test
  void aFoundPredicateIsAskedWhyAndWhyNot() throws IOException {
    Path file = changed(SOUND.resolve("rules-predicate.pl"), "enemy(o, x)", "enemy(o, o)");

    assertThat(Run.of("move", file, "xx./.o./...", "--why", "--why-not", 3).out())
        .contains("good(", "rules-predicate.pl:34");
    assertThat(Run.of("move", file, "x../xo./...", "--why-not", 7).out())
        .contains("fails at last_gap(", "rules-predicate.pl:29");
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      database.pl  | opponent(o, x).                                              | ''           | add `opponent(o, x).`
      database.pl  | try(T, o, V)                                                 | try(T, V, o) | write `findall(V-T, (vacant(T), try(T, o, V)), All)`
      positions.pl | straight(g(r(_, _, A), r(_, B, _), r(C, _, _)), r(A, B, C)). | ''           | add `straight(g(r(_, _, A), r(_, B, _), r(C, _, _)), r(A, B, C)).`
      """)
  void aSearchIsNotBlamedFirstForAFaultBesideIt(String file, String sound, String slip, String mend)
      throws IOException {
    Run run = Run.of("verify", changed(SOUND.resolve(file), sound, slip), "--json");

    assertThat(run.at("/seats/o/diagnosis/mend/text").replace(" ", ""))
        .startsWith(mend.replace(" ", ""));
    assertThat(run.at("/seats/o/diagnosis/clues/0/kind")).isIn("other", "helper");
  }

  @Test
  void aLoopThatCountsIsNoSearch() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("counts.pl"),
            """
            choose(B, Me, C) :-
                nth1(C, B, e, Rest), nth1(C, Next, Me, Rest),
                lines([[1,2,3],[4,5,6],[7,8,9],[1,4,7],[2,5,8],[3,6,9],[1,5,9],[3,5,7]], Next, Me, 0, N),
                N > 0.
            choose(B, _, C) :- nth1(C, B, e).
            lines([], _, _, N, N).
            lines([L|Ls], B, P, N0, N) :- ( owns(B, P, L) -> N1 is N0 + 1 ; N1 = N0 ), lines(Ls, B, P, N1, N).
            owns(B, P, L) :- forall(member(C, L), nth1(C, B, P)).
            """);

    assertThat(Run.of("verify", file, "--as", "o").out())
        .contains("Where to look")
        .doesNotContain("lines/5");
  }

  @Test
  void theVerdictIsReadyToPrintBeforeTheCauseIsSought() throws IOException {
    List<StyledLine> early = new ArrayList<>();
    Function<Report, VerdictText> text =
        report -> new VerdictText(report, new Listings(), 100, 100);
    Monitor monitor =
        new Monitor() {
          @Override
          public void diagnosing(Report soFar) {
            assertThat(soFar.seats().get(0).refutation().diagnosis().clues()).isEmpty();
            early.addAll(text.apply(soFar).beforeTheClues());
          }
        };
    Player player =
        Players.load(
            Program.of(Source.of("p.pl", Files.readString(CASES.resolve("own-game-no-clues.pl")))));

    Report report = new Verifier(Board.square(3)).diagnose(true).monitor(monitor).verify(player);

    assertThat(plain(early)).contains("As o: loses");
    assertThat(plain(text.apply(report).lines()))
        .startsWith(plain(early))
        .contains("Where to look");
  }

  private static String plain(List<StyledLine> lines) {
    return String.join("\n", lines.stream().map(line -> line.render(false)).toList());
  }

  private Path changed(Path file, String old, String fresh) throws IOException {
    assertThat(file).content().contains(old);
    return Files.writeString(
        folder.resolve(file.getFileName()), Files.readString(file).replace(old, fresh));
  }
}
