package dev.tactic.analysis.repair;

import static dev.tactic.agent.Logic.rule;
import static dev.tactic.agent.Logic.term;

import dev.tactic.agent.Logic;
import dev.tactic.analysis.Goal;
import dev.tactic.analysis.Repair.Correction;
import dev.tactic.game.Board;
import dev.tactic.players.SeededHost;
import dev.tactic.players.finding.predicates.OwnCall;
import dev.tactic.players.seats.Call;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.Source;
import dev.tactic.prolog.Term;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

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

  /**
   * Writes for a call.
   *
   * @param own the predicate behind it, where it goes through an adapter
   */
  RepairedText(Source source, Call call, @Nullable OwnCall own, Goal goal) {
    this.goal = goal;
    original = source.text();
    board = call.board();
    isPlans = call.givesReasons();
    entry = own == null ? RuleSite.entry(call) : RuleSite.entry(call, own);
    site = entry.narrowed(call);
    ruleText =
        new RuleText(call, own == null ? RuleSpelling.of(call) : RuleSpelling.of(own, board));
  }

  RuleSite site() {
    return site;
  }

  /** Whether the source itself has the place that the exceptions need. */
  boolean takesExceptions() {
    return isPlans || entry.slots().contains(0);
  }

  /** Whether an earlier repair has proved something of this source, which an edit could undo. */
  static boolean wasRepaired(Source source) {
    return source.text().contains(MARKER);
  }

  /**
   * Whether an earlier repair proved something that this one will not check again. General rules
   * play on every board and in both seats, and could undo it.
   */
  boolean hasOtherRepair() {
    boolean small = board.cells() <= RuleSearch.MOST_CELLS_FOR_EVERY_SET;
    return TextChange.lines(original).stream()
        .anyMatch(
            line ->
                line.startsWith(MARKER)
                    && !(small
                        && (line.equals(heading(goal)) || line.equals(heading(Goal.NEVER_LOSES)))));
  }

  TextChange with(List<GeneralRule.Placed> rules, List<Correction> corrections) {
    TextChange text = new TextChange(original);
    if (rules.isEmpty() && corrections.isEmpty()) {
      return text;
    }
    if (isPlans && !corrections.isEmpty()) {
      // Its plans may be in a file that it includes.
      text.add(
          openingLength(), ":- discontiguous plan/3.\n" + ruleText.exceptionClause(entry) + "\n");
    } else if (!corrections.isEmpty() && !entry.isInFront()) {
      text.add(offset(text, entry, 0), ruleText.exceptionClause(entry));
    }
    String below =
        (heading(goal) + "\n")
            + (entry.isInFront() ? inFront(text, rules, !corrections.isEmpty()) : "")
            + ruleText.helpers(rules.stream().map(GeneralRule.Placed::rule).toList(), corrections);
    // Nothing is read past the term end_of_file.
    if (original.contains("end_of_file")) {
      text.add(openingLength(), below + "\n");
    }
    if (!site.isInFront()) {
      rules.forEach(
          placed ->
              text.add(offset(text, site, placed.slot()), ruleText.clause(placed.rule(), site)));
    }
    if (!original.contains("end_of_file")) {
      text.add(original.length(), "\n" + below);
    }
    return text;
  }

  private String heading(Goal met) {
    return MARKER + board + " and the goal " + met + ".";
  }

  /**
   * A predicate that tries the new clauses and then the search. The program's calls are turned to
   * it.
   */
  private String inFront(TextChange text, List<GeneralRule.Placed> rules, boolean hasExceptions) {
    String name = ruleText.name(entry);
    Set<Integer> lines = new HashSet<>();
    for (Location call : entry.calls()) {
      int start = text.offset(call);
      if (original.startsWith(entry.name(), start) && lines.add(call.line())) {
        text.replace(start, start + entry.name().length(), name);
      }
    }
    StringBuilder clauses = new StringBuilder(hasExceptions ? ruleText.exceptionClause(entry) : "");
    rules.forEach(placed -> clauses.append(ruleText.clause(placed.rule(), entry)));
    Term[] arguments = new Term[entry.arguments().size()];
    Arrays.setAll(arguments, index -> Term.variable("A" + (index + 1)));
    return clauses + Logic.text(rule(term(name, arguments), term(entry.name(), arguments)));
  }

  /**
   * Right after the clause before the slot, or before the first: a comment stays with its clause.
   */
  private static int offset(TextChange text, RuleSite predicate, int slot) {
    Location before = slot == 0 ? null : predicate.clauses().get(slot - 1).location();
    if (before == null || !before.file().equals(predicate.file())) {
      return text.above(Objects.requireNonNull(predicate.clauses().get(slot).location()));
    }
    return text.below(text.offset(before));
  }

  /** The length of what must stay first: a {@code #!} line, and a {@code module/2} directive. */
  private int openingLength() {
    int start = original.startsWith("#!") ? original.indexOf('\n') + 1 : 0;
    String rest = original.substring(start);
    int end = Engine.create(new SeededHost(0)).endOfClause(rest);
    return end > 0 && rest.substring(0, end).matches("(?s).*:-\\s*module\\(.*")
        ? new TextChange(original).below(start)
        : start;
  }
}
