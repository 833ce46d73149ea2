package dev.tactic.analysis.diagnosis;

import dev.tactic.game.Board;
import dev.tactic.game.Cells;
import dev.tactic.game.Line;
import dev.tactic.players.explain.GoalText;
import dev.tactic.players.explain.NearMiss;
import dev.tactic.players.explain.ProgramProbe;
import dev.tactic.players.explain.RepeatedClauses;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Term;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The small edits of a program: the {@link Slips} within each clause, and a clause that is missing
 * or comes too late. None repeats a clause that is there, or changes what a size or a named
 * constant means.
 */
final class SmallEdits {

  /** A longer predicate is a table of moves, and each trial has to load all of it. */
  private static final int MOST_CLAUSES = 30;

  /** The most suspect clause gets this many more kinds of edit before the least gets its first. */
  private static final int LEAD = 6;

  private final ProgramProbe probe;
  private final Map<Indicator, List<Rule>> program;
  private final Slips slips;

  /** The clauses that the program has, and those that an edit has already changed another into. */
  private final Set<Object> known = new HashSet<>();

  private final ToDoubleFunction<Rule> suspicion;

  /** Each kind of edit at each place, with its turn. Most are never reached, and so never made. */
  private final List<Map.Entry<Double, Runnable>> batches = new ArrayList<>();

  private final Deque<SmallEdit> made = new ArrayDeque<>();

  /** That of the kind that is being added, from the likeliest. */
  private int rank;

  private SmallEdits(ProgramProbe probe, ToDoubleFunction<Rule> suspicion) {
    this.suspicion = suspicion;
    this.probe = probe;
    program = probe.ownRules();
    program.values().removeIf(rules -> rules.size() > MOST_CLAUSES);
    program
        .values()
        .forEach(rules -> rules.forEach(rule -> known.add(RepeatedClauses.numbered(rule))));
    slips = new Slips(probe, program);
  }

  /**
   * The edits, the likeliest first. Among them are the facts that near misses ask for.
   *
   * @param suspicion of a clause, from 0 to 1
   */
  static SmallEdits of(
      ProgramProbe probe, List<NearMiss> misses, ToDoubleFunction<Rule> suspicion) {
    SmallEdits all = new SmallEdits(probe, suspicion);
    all.forEachPredicate(all::addLines);
    all.changeEach(all.slips::operators);
    all.changeEach(all.slips::constants);
    all.changeEach(rule -> all.slips.variables(rule, true));
    all.changeEach(all.slips::arguments);
    all.forEachPredicate(all::respell);
    all.forEachPredicate(
        (own, rules) ->
            misses.stream().filter(miss -> miss.called().equals(own)).forEach(all::addFacts));
    all.forEachPredicate(all::addSiblings);
    all.changeEach(all.slips::goals);
    all.forEachPredicate(all::reorder);
    all.changeEach(all.slips::callees);
    all.rank += 2;
    all.changeEach(rule -> all.slips.variables(rule, false));
    all.batches.sort(Comparator.comparingDouble(Map.Entry::getKey));
    return all;
  }

  /** The edits that may make a search of so many plies look further. */
  static SmallEdits deeper(ProgramProbe probe, int plies, int wanted) {
    SmallEdits all = new SmallEdits(probe, rule -> 0);
    for (int offset : List.of(0, -1, 1)) {
      Term depth = Term.integer((long) plies + offset);
      all.changeEach(
          rule ->
              Slips.variants(
                  rule,
                  term ->
                      term.equals(depth)
                          ? List.of(Term.integer((long) wanted + offset))
                          : List.of()));
    }
    return all;
  }

  /** Null after the last. */
  @Nullable SmallEdit next() {
    while (made.isEmpty() && !batches.isEmpty()) {
      batches.remove(0).getValue().run();
    }
    return made.poll();
  }

  private void later(List<Rule> places, Runnable batch) {
    double most = places.stream().mapToDouble(suspicion).max().orElse(0);
    batches.add(Map.entry(rank - LEAD * most, batch));
  }

  private void forEachPredicate(BiConsumer<Indicator, List<Rule>> edit) {
    program.forEach((predicate, rules) -> later(rules, () -> edit.accept(predicate, rules)));
  }

  private void changeEach(Function<Rule, List<Rule>> change) {
    for (List<Rule> rules : program.values()) {
      for (int index = 0; index < rules.size(); index++) {
        int place = index;
        later(
            List.of(rules.get(place)),
            () -> change.apply(rules.get(place)).forEach(changed -> change(rules, place, changed)));
      }
    }
    rank++;
  }

  private void change(List<Rule> original, int index, Rule changed) {
    Term clause = RepeatedClauses.numbered(changed);
    if (!known.contains(clause) && known.add(List.of(index, clause))) {
      List<Rule> rules = new ArrayList<>(original);
      rules.set(index, changed);
      made.add(
          new SmallEdit(
              changed.head().indicator(),
              rules,
              SmallEdit.Kind.CHANGE,
              original.get(index),
              changed));
    }
  }

  private void addFacts(NearMiss miss) {
    GoalText text = new GoalText(probe.position().board());
    for (Term fact : miss.needed()) {
      List<Rule> rules = program.getOrDefault(miss.called(), List.of());
      if (rules.stream().anyMatch(Rule::isFact) && !text.holdsBoard(fact)) {
        insert(miss.called(), Rule.fact(fact), 0);
      }
    }
  }

  /** A program that has x and o where its pieces are 1 and 0. */
  private void respell(Indicator predicate, List<Rule> rules) {
    UnaryOperator<Term> pieces =
        term -> term.is("x/0") ? Term.integer(1) : term.is("o/0") ? Term.integer(0) : term;
    List<Rule> respelt = new ArrayList<>();
    for (Rule rule : rules) {
      Term head = predicate.arity() == 0 ? rule.head() : replaced(rule.head(), pieces);
      respelt.add(new Rule(head, replaced(rule.body(), pieces), rule.location()));
    }
    if (probe.call().piece() != null && !respelt.equals(rules)) {
      made.add(
          new SmallEdit(predicate, respelt, SmallEdit.Kind.RESPELL, rules.get(0), respelt.get(0)));
    }
  }

  private static Term replaced(Term term, UnaryOperator<Term> leaf) {
    List<Term> parts = new ArrayList<>();
    term.parts().forEach(part -> parts.add(replaced(part, leaf)));
    return parts.isEmpty() ? leaf.apply(term) : term.withParts(parts);
  }

  /** For a board that shows one line, as {@code [P,P,P,_,_,_,_,_,_]} does, one for each line. */
  private List<Term> otherLines(Term pattern) {
    Board board = probe.position().board();
    boolean inRows = pattern.parts().size() == board.rows();
    List<Term> cells =
        inRows
            ? pattern.parts().stream().flatMap(row -> row.parts().stream()).toList()
            : pattern.parts();
    Term any = Term.variable("_");
    List<Term> shown = cells.stream().filter(cell -> !cell.equals(any)).toList();
    if (cells.size() != board.cells() || shown.size() != board.line()) {
      return List.of();
    }
    List<Term> patterns = new ArrayList<>();
    for (Line line : board.lines()) {
      List<Term> drawn = new ArrayList<>(Collections.nCopies(board.cells(), any));
      Iterator<Term> marks = shown.iterator();
      line.cells().forEach(cell -> drawn.set(cell - 1, marks.next()));
      List<Term> rows = new ArrayList<>();
      for (int first = 0; inRows && first < drawn.size(); first += board.cols()) {
        rows.add(pattern.parts().get(0).withParts(drawn.subList(first, first + board.cols())));
      }
      patterns.add(pattern.withParts(inRows ? rows : drawn));
    }
    return patterns;
  }

  /** For a table of lines, as patterns or as cells, each line that it lacks. */
  private void addLines(Indicator predicate, List<Rule> rules) {
    Board board = probe.position().board();
    Set<Long> named = new HashSet<>();

    int base =
        rules.stream().anyMatch(rule -> rule.head().subterms().contains(Term.integer(0))) ? 0 : 1;
    rules.forEach(rule -> named.add(Cells.mask(cellsIn(rule.head(), base))));
    Rule last = rules.get(rules.size() - 1);
    if (rules.size() <= board.line()
        || !last.head().variables().isEmpty()
        || !last.isFact()
        || cellsIn(last.head(), base).size() != board.line()) {
      Slips.variants(last, this::otherLines)
          .forEach(
              rule -> insert(predicate, new Rule(rule.head(), rule.body(), null), rules.size()));
      return;
    }
    for (Line line : board.lines()) {
      Iterator<Integer> cells = line.cells().iterator();
      if (!named.contains(line.mask())) {
        insert(
            predicate,
            Rule.fact(
                replaced(
                    last.head(),
                    term ->
                        term instanceof Term.Int ? Term.integer(cells.next() - 1L + base) : term)),
            rules.size());
      }
    }
  }

  private List<Integer> cellsIn(Term term, int base) {
    List<Integer> cells =
        term.subterms().stream()
            .filter(Term.Int.class::isInstance)
            .map(number -> (int) ((Term.Int) number).value() + 1 - base)
            .toList();
    return cells.stream().allMatch(cell -> probe.position().board().contains(cell))
        ? cells
        : List.of();
  }

  /**
   * A clause like one that is there, but for its side, its callee, one constant or two arguments.
   */
  private void addSiblings(Indicator predicate, List<Rule> rules) {
    boolean chooses = predicate.equals(probe.chooser().predicate());
    Set<Rule> siblings = new LinkedHashSet<>();
    // A lone other(x, o) looks like a setting, and may be half of a pair.
    if (predicate.arity() == 2 && slips.isSetting(rules.get(0))) {
      siblings.addAll(Slips.variants(rules.get(0), Slips::swapped));
    }
    for (int index = 0; index < rules.size() && !slips.isSetting(rules.get(0)); index++) {
      Rule rule = rules.get(index);
      for (Rule mirrored : forTheOtherSide(rule)) {
        insert(predicate, mirrored, index);
        insert(predicate, mirrored, index + 1);
      }
      if (rule.conjuncts().stream().filter(goal -> !goal.is("!/0")).count() == 1) {
        Term goal = rule.conjuncts().get(0);
        siblings.addAll(
            Slips.variants(rule, term -> term.equals(goal) ? Slips.swapped(term) : List.of()));
        for (Indicator callee : probe.model().predicates()) {
          if (probe.model().isFixed(callee)
              && callee.arity() == goal.args().size()
              && !probe.model().reach(callee).contains(predicate)) {
            siblings.addAll(
                Slips.variants(
                    rule,
                    term ->
                        term.equals(goal)
                            ? List.of(Term.of(callee.name(), goal.args().toArray(new Term[0])))
                            : List.of()));
          }
        }
      } else if (rule.isFact() && (chooses || rules.size() == 1)) {
        siblings.addAll(chooses ? slips.constants(rule) : slips.arguments(rule));
      }
    }
    for (Rule sibling : siblings) {
      // Order matters among the alternatives, and hardly anywhere else.
      for (int index = rules.size(); index >= (chooses ? 0 : rules.size()); index--) {
        insert(predicate, new Rule(sibling.head(), sibling.body(), null), index);
      }
    }
  }

  /** The clause with two of the program's words exchanged, and with its numbers negated as well. */
  private List<Rule> forTheOtherSide(Rule rule) {
    List<Rule> mirrored = new ArrayList<>();
    Term whole = Term.of(":-", rule.head(), rule.body());
    for (Term one : slips.words.stream().filter(whole.subterms()::contains).toList()) {
      for (Term other : slips.words) {
        Term swapped =
            replaced(whole, term -> term.equals(one) ? other : term.equals(other) ? one : term);
        for (Term each :
            List.of(
                swapped,
                replaced(
                    swapped,
                    term ->
                        term instanceof Term.Int number ? Term.integer(-number.value()) : term))) {
          mirrored.add(new Rule(each.args().get(0), each.args().get(1), null));
        }
      }
    }
    mirrored.removeIf(each -> !each.head().indicator().equals(rule.head().indicator()));
    return mirrored;
  }

  private void insert(Indicator predicate, Rule added, int index) {
    List<Rule> rules = new ArrayList<>(Objects.requireNonNull(program.get(predicate)));
    Term clause = RepeatedClauses.numbered(added);
    if (!known.contains(clause) && known.add(List.of(clause, index))) {
      Rule place = rules.get(Math.min(index, rules.size() - 1));
      SmallEdit.Kind kind =
          index < rules.size() ? SmallEdit.Kind.ADD_ABOVE : SmallEdit.Kind.ADD_BELOW;
      rules.add(index, added);
      made.add(new SmallEdit(predicate, rules, kind, place, added));
    }
  }

  private void reorder(Indicator predicate, List<Rule> rules) {
    boolean matters =
        predicate.equals(probe.chooser().predicate())
            || rules.stream().anyMatch(rule -> rule.conjuncts().contains(Term.atom("!")));
    for (int from = 1; from < rules.size() && matters; from++) {
      for (int to = from - 1; to >= 0; to--) {
        List<Rule> moved = new ArrayList<>(rules);
        moved.add(to, moved.remove(from));
        made.add(
            new SmallEdit(predicate, moved, SmallEdit.Kind.MOVE, rules.get(to), rules.get(from)));
      }
    }
  }
}
