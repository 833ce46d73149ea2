package dev.tactic.players.explain;

import dev.tactic.game.Board;
import dev.tactic.game.Cells;
import dev.tactic.game.Line;
import dev.tactic.game.text.Numbers;
import dev.tactic.players.Clue;
import dev.tactic.players.model.Quote;
import dev.tactic.players.seats.ScratchEngine;
import dev.tactic.players.spelling.Places;
import dev.tactic.prolog.Definition;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Says why one goal fails, and tells a slip from a plain "no". */
final class FailedGoal {
  private static final int LONGEST_LIST = 50;
  private static final Set<String> ARITHMETIC = Set.of("+/2", "-/2", "*/2", "//2", "///2", "mod/2");

  private final ProgramProbe probe;
  private final SpeltGoal step;
  private final Board board;
  private final GoalText text;
  private final Indicator called;
  private final Definition definition;
  private final Map<String, Term> atTheCall;
  private final List<Map<String, Term>> needed;

  private @Nullable Location source;
  private boolean odd;

  /** Whether there is no more to say than that it fails. */
  private boolean plain;

  /**
   * Takes a goal that fails, and the values of its run.
   *
   * @param atTheCall those with which the run first reaches it
   * @param needed some with which the run succeeds without it
   */
  FailedGoal(
      ProgramProbe probe,
      SpeltGoal step,
      Map<String, Term> atTheCall,
      List<Map<String, Term>> needed) {
    this.probe = probe;
    this.step = step;
    this.atTheCall = atTheCall;
    this.needed = needed;
    board = probe.position().board();
    text = new GoalText(board);
    called = step.goal().indicator();
    definition = probe.definition(called);
    source = step.clause().location();
  }

  NearMiss describe(boolean blocks, int progress) {
    Map<String, Term> values = needed.isEmpty() ? atTheCall : needed.get(0);
    for (Map<String, Term> other : needed) {
      values = isTable() && isMissingLine(bound(other)) ? other : values;
    }
    String sentence = unevaluated(values);
    if (sentence == null && blocks) {
      sentence = matchesNoClause(atTheCall, true);
    }
    if (sentence == null) {
      sentence = looksAtNothing(values);
    }
    if (sentence == null && !blocks) {
      sentence = matchesNoClause(values, false);
    }
    if (sentence == null) {
      sentence = isFalse(values);
    }
    List<Term> facts = needed.stream().map(this::bound).distinct().toList();
    return new NearMiss(
        new Clue(sentence, source),
        called,
        facts,
        odd,
        blocks,
        progress,
        plain ? text.of(step.goal(), values) : null);
  }

  static boolean unifiesWithArithmetic(Term goal) {
    String predicate = goal.indicator().toString();
    return (predicate.equals("=/2") || predicate.equals("==/2"))
        && ARITHMETIC.contains(goal.args().get(1).indicator().toString());
  }

  /** {@code Q = 1-P}, where the run needs the number. */
  private @Nullable String unevaluated(Map<String, Term> values) {
    List<Term> sides = bound(values).args();
    if (!unifiesWithArithmetic(step.goal())
        || !(sides.get(0) instanceof Term.Int)
        || !solve(Term.of("is", sides.get(0), sides.get(1))).succeeded()) {
      return null;
    }
    odd = true;
    return quoted(Map.of())
        + (" does no arithmetic: it has the term `" + sides.get(1) + "`,")
        + (" where the number " + sides.get(0) + " is needed.");
  }

  /** An argument that no clause of the program's predicate has. */
  private @Nullable String matchesNoClause(Map<String, Term> values, boolean blocks) {
    if (definition.origin() != Definition.Origin.PROGRAM || definition.dynamic()) {
      return null;
    }
    List<Term> arguments = bound(values).args();
    for (int index = 0; index < arguments.size(); index++) {
      Term argument = arguments.get(index);
      Set<Term> accepted = new LinkedHashSet<>();
      for (Rule clause : definition.rules()) {
        accepted.add(clause.head().args().get(index));
      }
      boolean constants = accepted.stream().allMatch(FailedGoal::isGround);
      if (constants && isGround(argument) && !accepted.contains(argument)) {
        boolean foreign = accepted.stream().noneMatch(it -> it.getClass() == argument.getClass());
        boolean onlyGap = !needed.isEmpty() && lacksJust(accepted, argument);
        boolean mark = arguments.size() == 2 && marks().contains(argument);
        if (onlyGap || (blocks && (foreign || mark))) {
          blameTheFacts();
        }
        String place = arguments.size() == 1 ? "" : " in argument " + (index + 1);
        String have = listed(accepted).length() > LONGEST_LIST ? "other values" : listed(accepted);
        return quoted(values) + " matches no clause; its clauses have " + have + place + ".";
      }
    }
    return null;
  }

  /** Whether the values name every cell of the board but this one. */
  private boolean lacksJust(Set<Term> values, Term cell) {
    long named = cellsNamed(Term.of("cells", Term.list(List.copyOf(values))));
    long missing = board.all() & ~named;
    return Long.bitCount(missing) == 1
        && missing == cellsNamed(Term.of("cells", Term.list(List.of(cell))));
  }

  /** A look at the board that can never succeed: off its edge, or for a mark that it never has. */
  private @Nullable String looksAtNothing(Map<String, Term> values) {
    List<Term> arguments = bound(values).args();
    String fault = null;
    if (is("get/4") && text.isBoard(arguments.get(0))) {
      fault = impossible(arguments.get(1), arguments.get(2), arguments.get(3));
    } else if (is("update/5") && text.isBoard(arguments.get(0))) {
      fault = impossible(arguments.get(2), arguments.get(3), arguments.get(1));
    } else if (is("cell/3") && probe.call().givesReasons()) {
      fault = impossible(arguments.get(0), arguments.get(1), arguments.get(2));
    } else if (is("nth1/3") && text.isBoard(arguments.get(1)) && probe.call().spelling().isFlat()) {
      fault = outside("cell", arguments.get(0), board.cells());
      boolean ours = marks().containsAll(text.cells(arguments.get(1)));
      fault = fault == null && ours ? foreignMark(arguments.get(2)) : fault;
    }
    // A program's own get/4 may count from 0, or take its arguments in another order.
    if (fault == null || (definition.origin() == Definition.Origin.PROGRAM && !is("cell/3"))) {
      return null;
    }
    odd = true;
    return quoted(values) + " can never succeed: " + fault + ".";
  }

  private @Nullable String impossible(Term row, Term col, Term mark) {
    String fault = outside("row", row, board.rows());
    fault = fault != null ? fault : outside("column", col, board.cols());
    return fault != null ? fault : foreignMark(mark);
  }

  private static @Nullable String outside(String unit, Term index, int last) {
    boolean inside = index instanceof Term.Int at && at.value() >= 1 && at.value() <= last;
    return inside || !isGround(index)
        ? null
        : "there is no " + unit + " " + index + ", as " + unit + "s are 1 to " + last;
  }

  private @Nullable String foreignMark(Term mark) {
    return !isGround(mark) || marks().contains(mark)
        ? null
        : "a cell holds " + Numbers.listed(marks(), "or") + ", and never `" + mark + "`";
  }

  private String isFalse(Map<String, Term> values) {
    Term goal = bound(values);
    List<Term> arguments = goal.args();
    if (is("\\+/1") || is("not/1")) {
      ScratchEngine.Trial witness = solve(bound(atTheCall).args().get(0));
      if (witness.succeeded()) {
        Map<String, Term> found = new HashMap<>(atTheCall);
        found.putAll(witness.bindings());
        String holds = text.of(step.goal().args().get(0), found);
        return quoted(atTheCall) + " fails, as `" + holds + "` holds.";
      }
    }
    if (isTable() && !needed.isEmpty() && isMissingLine(goal)) {
      blameTheFacts();
      return quoted(values) + " is not among the facts of " + called + ", though it is a line.";
    }
    boolean looksUp = is("get/4") || is("nth1/3") || is("nth0/3") || isTable() || is("cell/3");
    if (looksUp && arguments.size() > 1) {
      Term instead = Term.variable("Instead");
      List<Term> relaxed = new ArrayList<>(arguments);
      relaxed.set(relaxed.size() - 1, instead);
      ScratchEngine.Trial other = solve(new Term.Compound(called.name(), relaxed));
      if (other.succeeded() && relaxed.stream().filter(it -> !isGround(it)).count() == 1) {
        Term last = other.solutions().get(0).get("Instead");
        boolean ofACell = is("cell/3") || (text.holdsBoard(goal) && marks().contains(last));
        String reason = ofACell ? "that cell holds" : "its last argument would have to be";
        return quoted(values) + " fails: " + reason + " `" + text.of(last) + "`.";
      }
    }
    plain = true;
    return quoted(values) + " fails.";
  }

  /** Whether the goal names the cells of a line that no fact names, in any order. */
  private boolean isMissingLine(Term goal) {
    long cells = cellsNamed(goal);
    // A table whose cells count from 0 would name few lines here.
    long lines =
        definition.rules().stream()
            .filter(fact -> board.lines().contains(new Line(cellsNamed(fact.head()))))
            .count();
    return 2 * lines >= definition.rules().size()
        && board.lines().contains(new Line(cells))
        && definition.rules().stream().noneMatch(fact -> cellsNamed(fact.head()) == cells);
  }

  private long cellsNamed(Term goal) {
    List<Term> arguments = goal.args();
    long cells = 0;
    for (Term item : arguments.size() == 1 ? CellsRead.flat(arguments.get(0)) : arguments) {
      List<Term> pair = item.args();
      int cell = item instanceof Term.Int at && board.contains(at.value()) ? (int) at.value() : 0;
      if (pair.size() == 2) {
        cell = Places.at(board, pair.get(0), pair.get(1));
      }
      cells |= cell == 0 ? 0 : Cells.bit(cell);
    }
    return cells;
  }

  private void blameTheFacts() {
    odd = true;
    source = definition.rules().get(0).location();
  }

  private boolean isTable() {
    return definition.origin() == Definition.Origin.PROGRAM
        && !definition.dynamic()
        && definition.rules().stream().allMatch(Rule::isFact);
  }

  private List<Term> marks() {
    return probe.call().marks();
  }

  private static boolean isGround(Term term) {
    return term.subterms().stream().noneMatch(Term.Variable.class::isInstance);
  }

  private boolean is(String predicate) {
    return called.toString().equals(predicate);
  }

  private Term bound(Map<String, Term> values) {
    return step.goal().substitute(it -> values.getOrDefault(it.name(), it));
  }

  private String quoted(Map<String, Term> values) {
    return "`" + text.of(step.goal(), values) + "`";
  }

  private static String listed(Set<Term> values) {
    return Numbers.listed(values.stream().map(Quote::of).toList(), "and");
  }

  private ScratchEngine.Trial solve(Term goal) {
    return probe.solve(List.of(goal), NearMissSearch.INFERENCES_PER_EXPERIMENT);
  }
}
