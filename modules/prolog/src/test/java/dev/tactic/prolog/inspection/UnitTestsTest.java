package dev.tactic.prolog.inspection;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.prolog.Engine;
import dev.tactic.prolog.FixedHost;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Snapshot;
import dev.tactic.prolog.Source;
import dev.tactic.prolog.builtins.testing.TestResult;
import dev.tactic.prolog.builtins.testing.TestResult.Status;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnitTestsTest {
  private final StringBuilder printed = new StringBuilder();

  private Engine load(String program) {
    Engine engine =
        Engine.create(
            new FixedHost() {
              @Override
              public void print(String text) {
                printed.append(text);
              }
            });
    engine.load(Source.of("p.pl", program));
    return engine;
  }

  private static String unit(String tests) {
    return ":- begin_tests(u).\n" + tests + "\n:- end_tests(u).\n";
  }

  private static List<Status> statuses(List<TestResult> results) {
    return results.stream().map(TestResult::status).toList();
  }

  private List<TestResult> against(String program, String tests) {
    return UnitTests.runAgainst(load(program), UnitTests.units(load(unit(tests))).get(0));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '`',
      textBlock =
          """
          test(t) :- p(1).                                # PASSED    # ``
          test(t) :- p(_).                                # PASSED    # it leaves a choice point
          test(t, nondet) :- p(_).                        # PASSED    # ``
          test(t) :- p(3).                                # FAILED    # p(3) failed
          test(t, X == 2) :- p(X).                        # FAILED    # p(X) should give X==2, but gave 1
          test(t, true(X > 1)) :- p(X).                   # FAILED    # p(X) should give X>1, but gave X = 1
          test(t, [X =:= 1.0, nondet]) :- p(X).           # PASSED    # ``
          test(t, fail) :- p(3).                          # PASSED    # ``
          test(t, fail) :- p(1).                          # FAILED    # p(1) should fail
          test(t, throws(a(_))) :- throw(a(1)).           # PASSED    # ``
          test(t, throws(a(1))) :- throw(a(_)).           # FAILED    # throw(a(
          test(t, throws(a)) :- p(1).                     # FAILED    # p(1) should raise a, but succeeded
          test(t, error(type_error(_, _))) :- _ is a.     # PASSED    # ``
          test(t) :- pp(1).                               # FAILED    # pp(1) raised an error: unknown predicate pp/1
          test(t, all(X == [1, 2])) :- p(X).              # PASSED    # ``
          test(t, all(X == [2, 1])) :- p(X).              # FAILED    # p(X) should have the answers X==[2, 1], but has [1, 2]
          test(t, set(X == [2, 1])) :- p(X) ; p(X).       # PASSED    # ``
          test(t) :- assertion(p(3)).                     # FAILED    # the assertion p(3) failed
          test(t, blocked(later)) :- fail.                # SKIPPED   # blocked: later
          test(t, fixme(later)) :- fail.                  # SKIPPED   # marked fixme: later
          test(t, condition(p(3))) :- fail.               # SKIPPED   # its condition is false
          test(t, forall(fail)) :- fail.                  # SKIPPED   # its forall has no case
          test(t, setup(X = 1)) :- X == 1.                # PASSED    # ``
          test(t, setup(fail)) :- true.                   # FAILED    # its setup failed
          test(t, nondte) :- true.                        # FAILED    # nondte is no option of a test
          test(t, [fail, 1 == 1]) :- true.                # FAILED    # it expects two outcomes
          test(t) :- halt.                                # FAILED    # the program called halt
          test(t) :- repeat, fail.                        # UNDECIDED # the limit of
          test(t) :- freeze(_, true).                     # UNDECIDED # freeze/2 is a part of SWI-Prolog
          """)
  void judgesATest(String test, Status status, String message) {
    List<TestResult> results = UnitTests.runOwn(load("p(1). p(2).\n" + unit(test)));
    assertThat(statuses(results)).as(results.toString()).containsExactly(status);
    assertThat(results.get(0).location().line()).isEqualTo(3);
    assertThat(results.get(0).message()).startsWith(message);
    assertThat(results.get(0).message().isEmpty()).isEqualTo(message.isEmpty());
  }

  @Test
  void forallGivesAResultForEachCase() {
    List<TestResult> results =
        UnitTests.runOwn(load(unit("test(t, forall(member(X, [1, 2, 3]))) :- X \\== 2.")));
    assertThat(statuses(results)).containsExactly(Status.PASSED, Status.FAILED, Status.PASSED);
    assertThat(results.get(1).name()).isEqualTo("t with X = 2");
  }

  @Test
  void eachUnitHasAModuleOfItsOwn() {
    Engine engine =
        load(
            """
            h(user). test(mine).
            :- begin_tests(a). h(a). test(t, all(X == [a])) :- h(X), test(mine). :- end_tests(a).
            :- begin_tests(b). test(t, all(X == [user])) :- h(X). :- end_tests(b).
            after.
            """);
    assertThat(statuses(UnitTests.runOwn(engine))).containsExactly(Status.PASSED, Status.PASSED);
    assertThat(engine.query("after, findall(X, h(X), [user]), \\+ test(t)").next()).isPresent();
  }

  @Test
  void aUnitInAModuleSeesItsPrivatePredicates() {
    String tests = "h(unit).\ntest(t, true(later(X))) :- earlier(X), h(unit), member(X, [1]), !.";
    Engine engine = load(":- module(m, []). earlier(1). h(m).\n" + unit(tests) + "later(1).");
    assertThat(statuses(UnitTests.runOwn(engine))).containsExactly(Status.PASSED);
  }

  @Test
  void aLongTestLeavesNothingOnTheTrailForTheNext() {
    String test = "test(t, nondet) :- length(L, 20000), maplist(between(1, 2), L).\n";
    assertThat(statuses(UnitTests.runOwn(load(unit(test + test)))))
        .containsExactly(Status.PASSED, Status.PASSED);
  }

  @Test
  void setupAndCleanupSurroundTheUnitAndEachTest() {
    Engine engine =
        load(
            """
            :- begin_tests(u, [setup(write(a)), cleanup(write(e))]).
            test(t, [setup(write(b)), cleanup(write(d))]) :- write(c), assertz(user:left), fail.
            :- end_tests(u).
            :- begin_tests(v, [blocked(later)]). test(t) :- write(no). :- end_tests(v).
            """);
    Snapshot before = engine.snapshot();
    assertThat(statuses(UnitTests.runOwn(engine))).containsExactly(Status.FAILED, Status.SKIPPED);
    assertThat(printed).hasToString("abcde");
    assertThat(engine.snapshot()).isEqualTo(before);
  }

  @Test
  void runTestsReportsAndFailsAsAGoal() {
    Engine engine = load(unit("test(good) :- true.\ntest(bad) :- 1 > 2."));
    assertThat(engine.query("run_tests").next()).isEmpty();
    assertThat(printed)
        .hasToString(
            "% PL-Unit: u\nERROR: p.pl:3: test u:bad: 1>2 failed\n% 2 tests: 1 passed, 1 failed.\n");
    assertThat(engine.query("run_tests(u:good), run_tests([u:[good]])").next()).isPresent();
    assertThat(
            engine
                .query("catch(run_tests(w), error(existence_error(unit_test, w), _), true)")
                .next())
        .isPresent();
  }

  @Test
  void aProgramCannotRedefineWhatAForeignUnitJudgesWith() {
    String program =
        """
        f(1). assertion(_). member(_, _). maplist(_, _). _ =@= _. run_tests. plunit_u:want(1).
        late :- assertz(memberchk(_, _)).
        """;
    String tests =
        """
        want(2).
        test(a) :- f(X), assertion(X == 2).
        test(b) :- f(X), member(X, [2]).
        test(c) :- f(X), maplist(want, [X]).
        test(d, X =@= 2) :- f(X).
        test(e, true(memberchk(X, [2]))) :- late, f(X).
        test(f) :- maplist(want, [2]), user:member(1, []).
        """;
    assertThat(statuses(against(program, tests)))
        .containsExactly(
            Status.FAILED,
            Status.FAILED,
            Status.FAILED,
            Status.FAILED,
            Status.FAILED,
            Status.PASSED);
  }

  @Test
  void aProgramCannotReadAForeignUnitsTests() {
    String program =
        "f(X) :- current_module(M), catch(clause(M:'unit test'(_, _ == X), _), _, fail).";
    String tests = "test(t, X == secret) :- once(f(X)).";
    assertThat(statuses(UnitTests.runOwn(load(program + "\n" + unit(tests)))))
        .containsExactly(Status.PASSED);
    assertThat(statuses(against(program, tests))).containsExactly(Status.FAILED);
  }

  @Test
  void foreignTestsStartAlikeAndTestTheProgramsOwnListPredicates() {
    String tests =
        "test(a) :- assertz(user:seen).\ntest(b) :- \\+ seen.\ntest(c) :- flatten(a, mine).";
    assertThat(statuses(against(":- dynamic seen/0. flatten(_, mine).", tests)))
        .containsExactly(Status.PASSED, Status.PASSED, Status.PASSED);
  }

  @Test
  void aForeignUnitMayUseWhatTheProgramIsForbidden() {
    Engine program = Engine.create(new FixedHost());
    program.forbid(List.of(new Indicator("member", 2)), Set.of("p.pl"));
    program.load(Source.of("student.pl", "f(1). g(X) :- member(X, [1])."));
    String tests = "test(a, forall(member(X, [1]))) :- f(X), member(X, [1]).\ntest(b) :- g(1).";
    assertThat(statuses(UnitTests.runAgainst(program, UnitTests.units(load(unit(tests))).get(0))))
        .containsExactly(Status.PASSED, Status.FAILED);
  }
}
