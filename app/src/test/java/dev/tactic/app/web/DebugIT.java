package dev.tactic.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/** From a loss to its cause and its mend: the checker, the console, the debugger and repair. */
class DebugIT {
  private static final String FIRST_FREE =
      """
      plan(first, R, C) :-
          free(R, C),
          C > 1.
      free(R, C) :-
          cell(R, C, e).
      """;

  @RegisterExtension final Workbench page = new Workbench();

  @Test
  void aStudentsKeyboardGameIsPlayedRefutedAndDebugged() throws IOException {
    Path file = Path.of("../testdata/cases/own-style/second-only.pl");
    page.drop(Map.of("game.pl", Files.readAllBytes(file)));
    page.awaitText("#problems", "Played through");
    String start = page.text("#suggestions button");
    page.click("#prove-program");
    assertThat(List.of(page.verdict("x"), page.verdict("o")))
        .containsExactly("not-offered", "loses");
    assertThat(page.text("#prove-subject")).contains("Played through");
    assertThat(page.text(".verdict.o .details")).contains("run " + start + " and type these lines");
    page.click(".verdict.o .run");
    page.awaitText("#transcript .answer", "true");
    assertThat(page.text("#transcript")).startsWith(start + "\n% game.pl loaded afresh");

    page.click("#play-program");
    page.awaitText("#status-note", "You are X");
    assertThat(page.text("#remarks")).startsWith("Played through");

    page.open("prove");
    page.click(".verdict.o .replay");
    page.settle();
    while (!page.all("#board .guide").isEmpty()) {
      page.play(page.cells("#board .guide").get(0));
    }
    assertThat(page.text("#status")).isEqualTo("You win");

    page.click("#trace [data-ply='4']");
    page.click("#why-debug");
    page.await("#debug-source .present-line");
    assertThat(page.cells("#debug-board :is(.x, .o)")).hasSize(3);
    page.click("#debug-go");
    page.awaitText("#debug-goal", "It plays cell");
  }

  @Test
  void aQueryIsSteppedInOverOutAndBack() {
    page.write(FIRST_FREE);
    page.await("#query").sendKeys("plan(W, R, C)");
    page.click("#query-debug");
    awaitPort("call", "plan(");
    page.click("#debug-in");
    awaitPort("call", "free(");
    page.click("#debug-over");
    awaitPort("exit", "free(1, 1)");
    page.click("#debug-in");
    awaitPort("call", "1>1");
    assertThat(page.text("#debug-bindings")).isEqualTo("R = 1\nC = 1");
    assertThat(page.text("#debug-stack")).contains("plan(first, 1, 1)", "line 3");
    page.click("#debug-out");
    awaitPort("exit", "plan(first, 1, 2)");
    page.click("#debug-back");
    awaitPort("call", "1>1");
  }

  @Test
  void aMoveHaltsAtABreakpointThatWasSetInTheEditor() {
    page.write(FIRST_FREE);
    page.until("the gutter", () -> page.all("#editor .ace_gutter-cell").size() > 4);
    page.all("#editor .ace_gutter-cell").get(2).click();
    page.await("#editor .ace_breakpoint");
    page.newGame(3, "human", "editor");
    page.play(2);
    page.click("#trace button");
    page.click("#why-debug");
    awaitPort("call", "plan(");

    page.click("#debug-go");
    awaitPort("call", "1>1");
    page.click("#debug-go");
    awaitPort("call", "3>1");
    page.click("#debug-go");
    awaitPort("end", "It plays cell 3");
  }

  @Test
  void aGoalThatWasSteppedOverStillHasItsBreakpointsAndTheyFollowARename() throws IOException {
    String lecture = Files.readString(Path.of("../examples/lecture.pl"));
    page.write(lecture);
    int line =
        (int) lecture.substring(0, lecture.indexOf("block_win(Cell) :- o")).lines().count() + 1;
    page.script(
        "const e = ace.edit('editor'); e.gotoLine(arguments[0]); e.execCommand('breakpoint')",
        line);
    page.click("#more");
    page.click("#rename");
    page.await("#new-name").clear();
    page.await("#new-name").sendKeys("renamed", Keys.ENTER);
    page.awaitText("#file-name", "renamed.pl");
    page.await("#query").sendKeys("move(Cell)");
    page.click("#query-debug");
    awaitPort("call", "move(");
    page.click("#debug-in");
    page.click("#debug-over");
    awaitPort("exit", "good(1)");
    page.click("#debug-go");
    awaitPort("call", "o(");
    assertThat(page.text("#debug-stack")).contains("block_win(_", "line " + line);
  }

  @Test
  void aTabledGoalHaltsAtItsBreakpointAndARedoShowsItsOwnBindings() {
    page.write("go(C) :- nth1(C, [e,e], e), far(C).\n:- table far/1.\nfar(C) :- C > 1.");
    page.script("const e = ace.edit('editor'); e.gotoLine(3); e.execCommand('breakpoint')");
    page.await("#query").sendKeys("go(C)");
    page.click("#query-debug");
    awaitPort("call", "go(");
    page.click("#debug-go");
    awaitPort("call", "1>1");
    page.click("#debug-out");
    awaitPort("fail", "far(1)");
    page.click("#debug-in");
    awaitPort("redo", "nth1(_");
    assertThat(page.text("#debug-bindings")).startsWith("C = _");
    assertThat(page.text("#debug-stack")).contains("go(_");
  }

  @Test
  void aDoubleClickOnCloseOnlyCloses() {
    page.write(FIRST_FREE);
    page.await("#query").sendKeys("plan(W, R, C)");
    page.click("#query-debug");
    awaitPort("call", "plan(");
    page.script("document.querySelector('#write-view').onclick = () => (document.title = 'hit')");
    new Actions(page.browser()).doubleClick(page.await("#debug-close")).perform();
    page.await("#write-view");
    assertThat(page.browser().getTitle()).isEqualTo("Tactic");
  }

  @Test
  void aMoveThatFailsCanBeSteppedThrough() {
    page.write("move(Cell) :- x(Cell).");
    page.newGame(3, "editor", "human");
    page.click("#debug-fault");
    awaitPort("call", "move(");
    page.click("#debug-over");
    awaitPort("fail", "move(");
  }

  @Test
  void theConsoleAndTheDebuggerWaitForTypedLines() {
    page.write(
        "greet :- write('Name? '), read(N), get_char(_), get_char(C), format('~w ~w!', [N, C]).");
    page.ask("greet.");
    page.awaitText("#prompt", "|:");
    page.ask("ada.");
    page.ask("z");
    page.awaitText("#transcript", "Name? ada.\nz\nada z!");

    page.click("#query-debug");
    awaitPort("call", "greet");
    page.click("#debug-go");
    page.await("#debug-line").sendKeys("bob.", Keys.ENTER);
    page.awaitText("#debug-output", "bob.");
    page.await("#debug-line").sendKeys("y", Keys.ENTER);
    page.awaitText("#debug-output", "bob y!");
  }

  @Test
  void aPlansProgramIsQueriedOnAPositionAndMakesTheMoves() {
    page.write(FIRST_FREE);
    page.click("#console-board [data-cell='2']");
    page.ask("me(Me), once(plan(Why, R, C)).");
    page.awaitText("#transcript", "Me = o");
    assertThat(page.text("#transcript")).contains("C = 3");

    page.ask("make_move(0).");
    page.awaitText("#transcript", "- 1 0\n- - -");
    page.ask("trace, free(1, 1).");
    page.awaitText("#transcript", "Exit: (10) free(1, 1)");

    assertThat(page.cells("#console-board .o")).containsExactly(3);
  }

  @Test
  void theEditorReportsUndefinedCallsAndUnitTests() {
    page.write(
        """
        move(5).
        move(Cell) :- cornr(Cell).
        corner(1).
        :- begin_tests(mine).
        test(one) :- corner(1).
        test(two) :- corner(2).
        :- end_tests(mine).
        """);

    page.awaitText("#problems", "1 passed, 1 failed");
    assertThat(page.text("#problems"))
        .contains("Line 2", "cornr/1", "corner/1", "Line 6", "mine:two")
        .doesNotContain("No problems");
  }

  @Test
  void aLossShowsItsIdeaAndARepairIsADiffThatProves() throws IOException {
    page.write(Files.readString(Path.of("../examples/lecture.pl")));
    page.click("#prove-program");
    page.awaitVerdicts();
    assertThat(page.all(".verdict.o line.threat")).isNotEmpty();
    assertThat(page.text(".verdict.o .causes")).contains("To see it in SWI-Prolog");
    String before = page.program();

    page.click(".verdict.o .mend");
    page.await("#repair .diff .added");
    assertThat(page.program()).isEqualTo(before);
    page.click("#repair .apply");
    page.await(".verdict.o[data-verdict=proved]");
    assertThat(page.program()).isNotEqualTo(before);
  }

  @Test
  void aCaveatIsShownWithItsLine() throws IOException {
    page.write(Files.readString(Path.of("../testdata/cases/soundness/fixed-seed.pl")));
    page.click("#prove-program");

    page.awaitText(".verdict .caveats", "Line ");
    assertThat(page.text(".verdict .badge")).contains("with a caveat");
  }

  private void awaitPort(String port, String goal) {
    page.until(
        port + " " + goal,
        () -> page.text("#debug-port").equals(port) && page.text("#debug-goal").startsWith(goal));
  }
}
