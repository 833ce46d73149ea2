package dev.tactic.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.players.Players;
import dev.tactic.players.Program;
import dev.tactic.prolog.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RepairByRulesTest {
  private static final Board SMALL = Board.square(3);

  private static Program program(String text) {
    return Program.of(Source.of("p.pl", text));
  }

  private static String read(String path) throws IOException {
    return Files.readString(Path.of("../..", path)).replace("\r\n", "\n");
  }

  /** Checks the result afresh: it loads without a word, is proved, and is what its diff says. */
  private static Repair.Result repaired(Repair repair, Goal goal, String text) {
    Repair.Result result = repair.goal(goal).repair(program(text));
    Report report = new Verifier(SMALL).goal(goal).verify(Players.load(program(result.text())));
    assertThat(report.diagnostics()).as(result.text()).isEmpty();
    assertThat(report.seats()).as(result.text()).hasSize(2).allMatch(SeatResult::proved);
    assertThat(patched(text, result.diff())).isEqualTo(result.text().lines().toList());
    return result;
  }

  private static Repair.Result repaired(String text) {
    return repaired(new Repair(SMALL), Goal.NEVER_LOSES, text);
  }

  private static List<String> patched(String text, String diff) {
    List<String> lines = new ArrayList<>(text.lines().toList());
    int at = 0;
    for (String line : diff.lines().skip(2).toList()) {
      if (line.startsWith("@@")) {
        at = Integer.parseInt(line.replaceAll(".*\\+(\\d+),.*", "$1")) - 1;
      } else if (line.startsWith("+")) {
        lines.add(at++, line.substring(1));
      } else {
        assertThat(line.startsWith("-") ? lines.remove(at) : lines.get(at++))
            .isEqualTo(line.substring(1));
      }
    }
    return lines;
  }

  @ParameterizedTest
  @CsvSource({
    "lecture, force-harmless-answer",
    "starter-list, force-harmless-answer",
    "starter-plans, force-harmless-answer centre",
    "starter-rows, block force-harmless-answer centre"
  })
  void aFewRulesAndNoExceptionRepairTheExamples(String name, String rules) throws IOException {
    Repair.Result result = repaired(read("examples/" + name + ".pl"));
    assertThat(result.rules()).containsExactly(rules.split(" "));
    assertThat(result.exceptions()).isEmpty();
    assertThat(result.diff().lines().skip(2)).noneMatch(line -> line.startsWith("-"));
  }

  @Test
  void aRuleStandsAsLateAsItCan() throws IOException {
    assertThat(repaired(read("examples/lecture.pl")).text())
        .containsSubsequence(
            "good(Cell) :- split(Cell).",
            "idea_force_harmless_answer(x, Cell)",
            "good(Cell) :- block_split(Cell).");
  }

  @Tag("slow")
  @ParameterizedTest
  @ValueSource(
      strings = {
        "move(5).",
        "move(C) :- between(1, 9, C), \\+ x(C), \\+ o(C), !. % no line end",
        "choose(_, _, 1) :- fail. choose(B, _, C) :- nth1(C, B, e). idea_win(1).\n",
        "move(B, _, R, C) :-\r\n  get(B, R, C, -).\r\n",
        "move(B, 1, R, C) :- get(B, R, C, -).",
        ":- module(mine, [choose/3]).\nchoose(B, _, C) :- nth1(C, B, e).",
        "nth1(_, _, _) :- fail.\nmember(_, _) :- fail.\nchoose(B, _, C) :- nth0(I, B, e), C is I + 1.",
        "choose(B, _, C) :- pick(C, B).\npick(C, B) :- a(C, B).\npick(C, B) :- nth1(C, B, e).\na(5, [_,_,_,_,e|_]).",
        "line(nothing).\nplan(any, R, C) :- cell(R, C, e)."
      })
  void everyConventionTakesRulesAndTakesExceptions(String text) {
    Repair.Result byRules = repaired(text);
    assertThat(byRules.rules()).isNotEmpty();
    assertThat(byRules.exceptions()).isEmpty();
    Repair.Result listed = repaired(new Repair(SMALL).exceptionsOnly(), Goal.NEVER_LOSES, text);
    assertThat(listed.rules()).isEmpty();
    assertThat(listed.exceptions()).isNotEmpty();
  }

  @Test
  @Tag("slow")
  void exceptionsAreListedForWhatTheRulesLeave() throws IOException {
    String text = read("examples/starter-rows.pl");
    Repair.Result result = repaired(new Repair(SMALL), Goal.OPTIMAL, text);
    Repair.Result listed = repaired(new Repair(SMALL).exceptionsOnly(), Goal.OPTIMAL, text);
    assertThat(result.rules()).contains("block", "fork");
    assertThat(result.exceptions()).hasSizeBetween(1, listed.exceptions().size() / 4);
    assertThat(result.causes())
        .isNotEmpty()
        .allMatch(
            cause -> cause.source() == null || List.of(13, 17).contains(cause.source().line()));
  }

  @Test
  void repairingOneSeatKeepsTheOtherSound() throws IOException {
    String once =
        new Repair(SMALL).seats(Mark.X).repair(program(read("examples/starter-rows.pl"))).text();
    String twice = new Repair(SMALL).seats(Mark.O).repair(program(once)).text();
    assertThat(new Verifier(SMALL).verify(Players.load(program(twice))).seats())
        .allMatch(SeatResult::proved);
  }

  @Test
  @Tag("slow")
  void aFileOfTheFirstVersionLoadsAndCanBeRepairedAgain() throws IOException {
    String text = read("testdata/repaired/version-1.pl");
    assertThat(repaired(text).text()).isEqualTo(text);

    Board wide = Board.of(3, 4, 3);
    Repair.Result again = new Repair(wide).goal(Goal.WINS).repair(program(text));
    assertThat(again.proved()).isTrue();
    assertThat(repaired(again.text()).text()).isEqualTo(again.text());
  }
}
