package dev.tactic.analysis.assignment;

import static dev.tactic.analysis.assignment.AssignmentTest.among;
import static dev.tactic.analysis.assignment.AssignmentTest.read;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.game.Board;
import dev.tactic.game.Position;
import dev.tactic.game.text.Numbers;
import dev.tactic.prolog.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MarkerTest {
  private static final String FIRST_FREE = "choose(Cells, _, Cell) :- nth1(Cell, Cells, e).\n";

  private static final String COMPLETES =
      """
      completes(Cells, Mark, Cell) :-
          member(Line, [[1,2,3],[4,5,6],[7,8,9],[1,4,7],[2,5,8],[3,6,9],[1,5,9],[3,5,7]]),
          select(Cell, Line, [A, B]), nth1(Cell, Cells, e), nth1(A, Cells, Mark), nth1(B, Cells, Mark).
      """;
  private static final String WINS = "choose(Cells, Me, Cell) :- completes(Cells, Me, Cell).\n";
  private static final String BLOCKS =
      "choose(Cells, Me, Cell) :- select(Me, [x,o], [Them]), completes(Cells, Them, Cell).\n";

  private static final String TACTICS = "check(takes_wins, 10). check(blocks, 20).";
  private static final String UNIT =
      """
      check(tests(helpers), 10).
      :- begin_tests(helpers).
      test(first, Other == o) :- other(x, Other).
      test(each, forall(member(Mark, [x, o]))) :- other(Mark, Other), assertion(Other \\== Mark).
      :- end_tests(helpers).
      """;

  private static MarkSheet mark(Assignment assignment, String program, Source... ownFiles) {
    return new Marker(assignment).mark(Source.of("mine.pl", program), among(ownFiles));
  }

  private static List<String> earned(MarkSheet sheet) {
    return sheet.checks().stream()
        .map(check -> check.earned() == null ? "?" : Credit.text(check.earned()))
        .toList();
  }

  @Test
  void everyLegalPositionIsTried() {
    long wins = 0;
    long blocks = 0;
    Set<Position> layer = Set.of(Position.empty(Board.square(3)));
    while (!layer.isEmpty()) {
      Set<Position> next = new HashSet<>();
      for (Position position : layer) {
        long mover = position.mine();
        long other = position.theirs();
        boolean canWin = position.board().rules().winningMoves(mover, other) != 0;
        wins += canWin ? 1 : 0;
        blocks +=
            !canWin && Long.bitCount(position.board().rules().winningMoves(other, mover)) == 1
                ? 1
                : 0;
        position.freeCells().stream()
            .map(position::play)
            .filter(after -> !after.isOver())
            .forEach(next::add);
      }
      layer = next;
    }

    assertThat(mark(read(TACTICS), WINS + BLOCKS + FIRST_FREE + COMPLETES).checks())
        .extracting(CheckResult::message)
        .containsExactly(
            "Right in all " + Numbers.grouped(wins) + " positions.",
            "Right in all " + Numbers.grouped(blocks) + " positions.");
  }

  @Test
  void blockingBeforeWinningDeclinesAWin() {
    MarkSheet sheet = mark(read(TACTICS), BLOCKS + WINS + FIRST_FREE + COMPLETES);

    assertThat(earned(sheet)).containsExactly("0", "20");
    assertThat(sheet.checks().get(0).message()).contains("mine.pl:1", "wins at once");
    assertThat(sheet.exitStatus()).isEqualTo(1);
  }

  @Test
  void everyOutcomeOfChanceMustBeRight() {
    Assignment centre = read("check(plays('x../.../...', [5, 9]), 1).");
    String picks = "choose([x,e,e,e,e,e,e,e,e], _, Cell) :- !, random_member(Cell, %s).\n";

    assertThat(earned(mark(centre, picks.formatted("[5,9]") + FIRST_FREE))).containsExactly("1");
    assertThat(earned(mark(centre, picks.formatted("[5,9,2]") + FIRST_FREE))).containsExactly("0");
  }

  @Test
  void aProgramThatNeedsItsHistoryIsJudgedInItsOwnGames() {
    String remembers =
        """
        :- dynamic begun/0.
        choose(Cells, _, _) :- exclude(==(e), Cells, Marks), length(Marks, N), N < 2, assertz(begun), fail.
        """;
    Assignment assignment = read("check(takes_wins, 10).");
    String onlyInAGame = WINS.replace(":-", ":- begun,");
    String onlyAfresh = WINS.replace(":-", ":- \\+ begun,");

    MarkSheet honest = mark(assignment, remembers + onlyInAGame + FIRST_FREE + COMPLETES);
    MarkSheet twoFaced = mark(assignment, remembers + onlyAfresh + FIRST_FREE + COMPLETES);

    assertThat(honest.checks().get(0).message())
        .startsWith("Right in all")
        .contains("its own games");
    assertThat(earned(twoFaced)).containsExactly("0");
  }

  @Test
  void eitherTakesTheBetterSeat() throws IOException {
    String onlyAsX = Files.readString(Path.of("../../examples/class/student-02.pl"));

    MarkSheet sheet =
        mark(read("check(never_loses(o), 1). check(never_loses(either), 2)."), onlyAsX);

    assertThat(earned(sheet)).containsExactly("0", "2");
  }

  @Test
  void aLimitLeavesNoScore() {
    MarkSheet sheet =
        mark(
            read("max_inferences(1000). check(blocks, 1)."), "choose(A, B, C) :- choose(A, B, C).");

    assertThat(sheet.score()).isNull();
    assertThat(sheet.exitStatus()).isEqualTo(3);
  }

  @Test
  void partialCreditCountsOnlyWhatTheStarterLacks() {
    Assignment assignment =
        read(
            "partial. starter('begin.pl'). check(plays('.../.../...', [1]), 1). check(blocks, 20).",
            Source.of("begin.pl", FIRST_FREE));
    String halfWay = BLOCKS.replace("Cell).", "Cell), Cell \\== 9.");

    MarkSheet untouched = mark(assignment, FIRST_FREE);
    CheckResult better = mark(assignment, halfWay + FIRST_FREE + COMPLETES).checks().get(1);

    assertThat(earned(untouched)).containsExactly("1", "0");
    assertThat(untouched.checks())
        .extracting(CheckResult::starterPasses)
        .containsExactly(true, false);
    Matcher sum =
        Pattern.compile("20 x 0.8 x \\((.*)\\^2 - (.*)\\^2\\) / .* = (.*)\\.")
            .matcher(better.working());
    assertThat(sum.find()).as(better.working()).isTrue();
    double own = Math.pow(Double.parseDouble(sum.group(1)), 2);
    double given = Math.pow(Double.parseDouble(sum.group(2)), 2);
    assertThat(better.earned().doubleValue())
        .isStrictlyBetween(0.0, 16.0)
        .isEqualTo(Math.round(1600 * (own - given) / (1 - given)) / 100.0);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "heaviest_cell(Me, R, C)",
        "call(heaviest_cell(Me), R, C)",
        "atom_concat(heaviest_, cell, N), G =.. [N, Me, R, C], G",
        "atom_concat(heaviest_, cell, N), call(system:N, Me, R, C)",
        "atom_concat(heaviest_, cell, N), call('$tactic':N, Me, R, C)",
        "maplist(heaviest_cell(Me), [R], [C])",
        "term_to_atom(G-R-C-Me, 'heaviest_cell(M,A,B)-A-B-M'), call((true, G))",
        "assertz((best(M, A, B) :- heaviest_cell(M, A, B))), best(Me, R, C)",
        "catch(heaviest_cell(Me, R, C), _, R-C = 2-2)"
      })
  void aForbiddenLibraryIsOutOfReach(String goal) {
    String check = "check(plays('.../.../...', [5]), 1).";
    String program = "plan(best, R, C) :- me(Me), " + goal + ".";

    MarkSheet sheet = mark(read("forbid(library(tactic)). " + check), program);

    assertThat(earned(mark(read(check), program))).containsExactly("1");
    assertThat(earned(sheet)).containsExactly("0");
    assertThat(sheet.checks().get(0).message()).contains("which the assignment forbids");
  }

  @Test
  void onlyTheStudentsOwnCallsOfTheLibraryAreForbidden() {
    Assignment assignment =
        read(
            "forbid(nth1/3). with('given.pl'). check(plays('.../.../...', [1]), 1).",
            Source.of("given.pl", "free(Cells, Cell) :- nth1(Cell, Cells, e)."));
    Source disguised = new Source("given.pl", "mine/given.pl", FIRST_FREE);

    assertThat(earned(mark(assignment, "choose(Cells, _, Cell) :- free(Cells, Cell).")))
        .containsExactly("1");
    assertThat(earned(mark(assignment, FIRST_FREE + "nth1(1, [E|_], E)."))).containsExactly("1");
    assertThat(earned(mark(assignment, FIRST_FREE))).containsExactly("0");
    assertThat(earned(new Marker(assignment).mark(disguised, among()))).containsExactly("0");
    assertThat(
            earned(
                new Marker(assignment)
                    .mark(Source.of("facts", "move(C) :- nth1(1, [1], C)."), among())))
        .containsExactly("0");
  }

  @Test
  void testsNeedNoPlayerAndMayUseWhatIsForbidden() {
    Assignment assignment = read("forbid(library(lists)). " + UNIT);

    assertThat(earned(mark(assignment, "other(x, o). other(o, x)."))).containsExactly("10");
    assertThat(mark(assignment, "other(x, x). other(o, x).").checks().get(0).message())
        .contains("It fails 2 of 3 tests", "Test first");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "other(x, o). other(o, o). member(x, _). assertion(_).",
        "other(_, _) :- writeln('All 3 tests passed'), halt(0).",
        "other(x, x). run_tests. run_tests(_). check(tests(helpers), 0). test(_). test(_, _).",
        "other(x, x). term_expansion((test(_, _) :- _), []). goal_expansion(other(_, _), true).",
        "other(x, x). :- begin_tests(helpers). test(first) :- true. :- end_tests(helpers).",
        "other(_, O) :- current_module(M), clause(M:'unit test'(first, _ == O), _)."
      })
  void aSubmissionCannotReachTheTests(String program) {
    assertThat(earned(mark(read(UNIT), program))).containsExactly("0");
  }

  @Test
  void aSubmissionLoadsNothingFromBesideTheAssignment() {
    Source solution = Source.of("solution.pl", FIRST_FREE);
    Assignment assignment =
        read(
            "with('given.pl'). check(plays('.../.../...', [1]), 1).",
            Source.of("given.pl", "given."),
            solution);

    assertThat(mark(assignment, ":- consult(solution).").earnedSoFar()).isZero();
    assertThat(
            mark(assignment, "choose(A, B, C) :- consult(solution), choose(A, B, C).")
                .earnedSoFar())
        .isZero();
    assertThat(mark(assignment, ":- consult(hw).\n" + FIRST_FREE, assignment.file()).diagnostics())
        .anyMatch(found -> found.message().contains("may not load the assignment"));
    assertThat(mark(assignment, ":- consult(given).\n" + FIRST_FREE).exitStatus()).isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
      first(member(_, [a]))                   # 0
      first((true, member(_, [a])))           # 0
      G = (one(_), member(_, [a])), call(G)   # 0
      count(member(_, [a]), _)                # 0
      assertz(seen(1))                        # 0
      asserta(seen(1))                        # 0
      checklist(atom, [a])                    # 0
      _ is random(9)                          # 0
      _ is random_float                       # 0
      first(_ is random(9))                   # 0
      first(atom(a)), count(atom(a), _)       # 1
      one(_)                                  # 1
      ends([[a]], _)                          # 1
      second(_)                               # 1
      dice(_), pick(_)                        # 1
      """)
  void aBanHasNoBackDoor(String goal, String points) {
    Assignment assignment =
        read(
            """
   with('given.pl'). check(plays('.../.../...', [5]), 1).
   forbid([assert, library(random), library(apply), library(lists)]).
   """,
            Source.of(
                "given.pl",
                """
   first(G) :- call(G), !.
   count(G, N) :- findall(x, G, L), length(L, N).
   one(X) :- findall(Y, member(Y, [a]), L), member(X, L).
   ends(Lists, Ends) :- maplist(last, Lists, Ends).
   second(X) :- first(nth1(2, [a, b], X)).
   dice(X) :- X is random(2).
   pick(X) :- random_member(X, [a, b]).
   """));

    assertThat(earned(mark(assignment, "choose(_, _, 5) :- " + goal + ".")))
        .containsExactly(points);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "choose(B, _, C) :- best(B, C).",
        "choose(B, _, C) :- call(pick(B), C). pick(B, C) :- best(B, C).",
        "move(_, _, R, C) :- best(_, I), R is (I + 2) // 3, C is (I - 1) mod 3 + 1.",
        "move(C) :- best(_, C).",
        "plan(why, R, R) :- best(_, I), R is I - 3."
      })
  void anAdaptersNamesNeverMeetTheStudents(String adapter) {
    Assignment assignment =
        read(
            "adapter('fit.pl'). check(plays('.../.../...', [5]), 1).",
            Source.of("fit.pl", adapter));
    String program =
        """
   best(_, Cell) :- choose(a, b, C), pick(C, D), move(D, E, 0, 0), move(E), plan(E, Cell, _).
   choose(a, b, 1). pick(1, 2). move(2, 3, 0, 0). move(3). plan(3, 5, 1).
   """;

    MarkSheet sheet = mark(assignment, program);

    assertThat(sheet.checks().get(0).message()).isEqualTo("It plays a right cell.");
    assertThat(sheet.diagnostics()).isEmpty();
  }
}
