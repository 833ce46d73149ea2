package dev.tactic.analysis.repair;

import static dev.tactic.agent.Logic.atom;
import static dev.tactic.agent.Logic.rule;
import static dev.tactic.agent.Logic.term;
import static dev.tactic.players.BoardLogic.COL;
import static dev.tactic.players.BoardLogic.ROW;

import dev.tactic.agent.Logic;
import dev.tactic.analysis.Goal;
import dev.tactic.analysis.Repair.Correction;
import dev.tactic.game.Board;
import dev.tactic.players.SeededHost;
import dev.tactic.players.plans.ExceptionRules;
import dev.tactic.players.seats.Call;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Term;
import java.util.List;
import java.util.Objects;

/**
 * Writes a repair into a program, whose own text stays whole: the clause for the exceptions first,
 * each general rule at its place among the alternatives, and the helpers and the list at the end.
 */
final class RepairedText {
  /** Opens the comment above the helpers, which names the board and the goal. */
  private static final String MARKER = "% Added by tactic repair, for ";

  private final String original;
  private final Board board;
  private final Goal goal;
  private final boolean isPlans;
  private final RuleSite entry;
  private final RuleSite site;
  private final RuleText ruleText;
  private final String prefix;
  private final ExceptionRules planExceptions;

  RepairedText(Call call, Goal goal) {
    this.goal = goal;
    original = call.loaded().program().source().text();
    board = call.board();
    isPlans = call.givesReasons();
    entry = RuleSite.entry(call);
    site = RuleSite.of(call);
    ruleText = new RuleText(call);
    // The program may have been repaired before, for another board.
    String unused = ExceptionRules.USUAL_PREFIX;
    for (int number = 2; original.contains(unused); number++) {
      unused = "exception" + number + "_";
    }
    prefix = unused;
    planExceptions = new ExceptionRules(prefix);
  }

  RuleSite site() {
    return site;
  }

  /** Whether the source itself has the place that the exceptions need. */
  boolean takesExceptions() {
    return isPlans || entry.slots().contains(0);
  }

  /**
   * Whether an earlier repair proved something that this one will not check again. General rules
   * play on every board and in both seats, and could undo it.
   */
  boolean hasOtherRepair() {
    boolean small = board.cells() <= RuleSearch.MOST_CELLS_FOR_EVERY_SET;
    return Insertions.lines(original).stream()
        .anyMatch(
            line ->
                line.startsWith(MARKER)
                    && !(small
                        && (line.equals(heading(goal)) || line.equals(heading(Goal.NEVER_LOSES)))));
  }

  Insertions with(List<GeneralRule.Placed> rules, List<Correction> corrections) {
    Insertions text = new Insertions(original);
    if (rules.isEmpty() && corrections.isEmpty()) {
      return text;
    }
    boolean listsPlans = isPlans && !corrections.isEmpty();
    if (listsPlans) {
      text.add(openingLength(), plan());
    } else if (!corrections.isEmpty()) {
      text.add(offset(entry, 0), ruleText.exceptionClause(entry));
    }
    String below =
        (heading(goal) + "\n")
            + (listsPlans ? list(corrections) : "")
            + ruleText.helpers(
                rules.stream().map(GeneralRule.Placed::rule).toList(),
                isPlans ? List.of() : corrections);
    // Nothing is read past the term end_of_file.
    if (original.contains("end_of_file")) {
      text.add(openingLength(), below + "\n");
    }
    rules.forEach(
        placed -> text.add(offset(site, placed.slot()), ruleText.clause(placed.rule(), site)));
    if (!original.contains("end_of_file")) {
      text.add(original.length(), "\n" + below);
    }
    return text;
  }

  private String heading(Goal met) {
    return MARKER + board + " and the goal " + met + ".";
  }

  private String plan() {
    Rule plan = rule(term("plan", atom(ExceptionRules.REASON), ROW, COL), planExceptions.guard());
    return ("% Added by tactic repair: the exceptions in " + prefix + "picture/3 come first.\n")
        + ":- discontiguous plan/3.\n"
        + Logic.text(plan)
        + "\n";
  }

  private String list(List<Correction> corrections) {
    StringBuilder text = new StringBuilder("%\n");
    text.append("% " + prefix + "picture(board(Rows, Cols, Length), Seat, Picture)\n");
    text.append("% Where the board looks like a picture, turned or mirrored in any way, play *.\n");
    for (Correction correction : corrections) {
      // Quoted, so that a reason with a line break stays inside its comment.
      text.append("\n% Instead of " + Term.atom(correction.why()) + "\n");
      text.append(Logic.text(planExceptions.fact(correction.position(), correction.cell())));
    }
    text.append("\n% How a picture is found on the board.\n");
    planExceptions.matcher().forEach(rule -> text.append(Logic.text(rule)));
    return text.toString();
  }

  /**
   * Right after the clause before the slot, or before the first: a comment stays with its clause.
   */
  private int offset(RuleSite predicate, int slot) {
    Location before = slot == 0 ? null : predicate.clauses().get(slot - 1).location();
    if (before == null || !before.file().equals(predicate.file())) {
      return offset(Objects.requireNonNull(predicate.clauses().get(slot).location()));
    }
    return afterClause(offset(before));
  }

  private int offset(Location place) {
    int lineStart = 0;
    for (int line = 1; line < place.line(); line++) {
      lineStart = original.indexOf('\n', lineStart) + 1;
    }
    int start = lineStart + place.column() - 1;
    return original.substring(lineStart, start).isBlank() ? lineStart : start;
  }

  /** The start of the next line, unless more code follows the clause on its own. */
  private int afterClause(int start) {
    int length = Engine.create(new SeededHost(0)).endOfClause(original.substring(start) + "\n");
    int end = length < 0 ? original.length() : Math.min(original.length(), start + length);
    int nextLine =
        original.indexOf('\n', end - 1) < 0
            ? original.length()
            : original.indexOf('\n', end - 1) + 1;
    String rest = original.substring(end, nextLine).strip();
    return rest.isEmpty() || rest.startsWith("%") ? nextLine : end;
  }

  /** The length of what must stay first: a {@code #!} line, and a {@code module/2} directive. */
  private int openingLength() {
    int start = original.startsWith("#!") ? original.indexOf('\n') + 1 : 0;
    String rest = original.substring(start);
    int end = Engine.create(new SeededHost(0)).endOfClause(rest);
    return end > 0 && rest.substring(0, end).matches("(?s).*:-\\s*module\\(.*")
        ? afterClause(start)
        : start;
  }
}
