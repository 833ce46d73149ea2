package dev.tactic.analysis.diagnosis;

import dev.tactic.game.Board;
import dev.tactic.game.Line;
import dev.tactic.players.explain.GoalText;
import dev.tactic.players.explain.NearMiss;
import dev.tactic.players.explain.ProgramProbe;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;

/**
 * The slips that people make, undone: a wrong constant, operator, variable or name, two arguments
 * the wrong way round, and a clause that is missing or comes too late. The likeliest come first.
 */
final class SmallEdits {
  private static final int MOST_EDITS = 4_000;

  /** A longer predicate is a table of moves, and each trial has to load all of it. */
  private static final int MOST_CLAUSES = 30;

  /** The cells of a 3x3 board, in a pattern for a line. */
  private static final int MOST_SWAPPED = 9;

  private static final List<List<String>> CONFUSED_OPERATORS =
      List.of(
          List.of("=", "is", "\\="),
          List.of("==", "\\==", "=:="),
          List.of("<", ">", "=<", ">="),
          List.of("+", "-"),
          List.of("nth0", "nth1"),
          List.of("x", "o"));

  private final ProgramProbe probe;
  private final Map<Indicator, List<Rule>> program;
  private final List<SmallEdit> edits = new ArrayList<>();

  private final Set<Term> tried = new HashSet<>();

  private SmallEdits(ProgramProbe probe) {
    this.probe = probe;
    program = probe.ownRules();
    program
        .values()
        .removeIf(
            rules ->
                rules.size() > MOST_CLAUSES
                    || rules.get(0).location() == null
                    || probe.call().loaded().isInAnAdapter(rules.get(0).location()));
  }

  /** The edits of a program, among them the facts that its near misses ask for. */
  static List<SmallEdit> of(ProgramProbe probe, List<NearMiss> misses) {
    SmallEdits all = new SmallEdits(probe);
    all.changeEach(SmallEdits::otherOperators);
    all.changeEach(all::otherConstants);
    all.changeEach(SmallEdits::swappedArguments);
    all.program.forEach(all::respell);
    misses.forEach(all::addFacts);
    all.program.forEach(all::addSiblings);
    all.reorder();
    all.changeVariables();
    return all.edits;
  }

  private void changeEach(Function<Term, List<Term>> change) {
    program.forEach((predicate, rules) -> rules.forEach(rule -> change(predicate, rule, change)));
  }

  private void change(Indicator predicate, Rule rule, Function<Term, List<Term>> change) {
    for (Rule changed : variants(rule, change)) {
      List<Rule> rules = new ArrayList<>(original(predicate));
      rules.set(rules.indexOf(rule), changed);
      add(new SmallEdit(predicate, rules, SmallEdit.Kind.CHANGE, rule, changed));
    }
  }

  /** The clause with the change made in one place, for each place. Its predicate stays the same. */
  private static List<Rule> variants(Rule rule, Function<Term, List<Term>> change) {
    List<Rule> variants = new ArrayList<>();
    for (Term body : rule.isFact() ? List.<Term>of() : variants(rule.body(), change)) {
      variants.add(new Rule(rule.head(), body, rule.location()));
    }
    for (Term head : variants(rule.head(), change)) {
      if (head.indicator().equals(rule.head().indicator())) {
        variants.add(new Rule(head, rule.body(), rule.location()));
      }
    }
    return variants;
  }

  private static List<Term> variants(Term term, Function<Term, List<Term>> change) {
    List<Term> variants = new ArrayList<>(change.apply(term));
    List<Term> parts = term.parts();
    for (int index = 0; index < parts.size() && variants.size() < MOST_EDITS; index++) {
      Term part = parts.get(index);
      boolean bareGoal = isControl(term) && part.parts().isEmpty();
      for (Term variant : bareGoal ? List.<Term>of() : variants(part, change)) {
        List<Term> changed = new ArrayList<>(parts);
        changed.set(index, variant);
        variants.add(term.withParts(changed));
      }
    }
    return variants;
  }

  private static List<Term> otherOperators(Term term) {
    List<Term> others = new ArrayList<>();
    for (List<String> confused : CONFUSED_OPERATORS) {
      if (term instanceof Term.Compound compound && confused.contains(compound.name())) {
        confused.forEach(name -> others.add(new Term.Compound(name, compound.args())));
      }
    }
    others.remove(term);
    return others;
  }

  /** A number may be any row, column, cell or piece, and a mark any other mark. */
  private List<Term> otherConstants(Term term) {
    Board board = probe.position().board();
    List<Term> marks = probe.call().marks();
    boolean byRowAndCol = probe.call().byRowAndCol();
    Set<Term> others = new LinkedHashSet<>();
    if (term instanceof Term.Int) {
      int most = byRowAndCol ? Math.max(board.rows(), board.cols()) : board.cells();
      for (int number = 1; number <= most; number++) {
        others.add(Term.integer(number));
      }
      others.add(Term.integer(0));
    }
    if (marks.contains(term) || (term instanceof Term.Atom atom && atom.name().length() == 1)) {
      others.addAll(marks);
    }
    others.remove(term);
    return List.copyOf(others);
  }

  private static List<Term> swappedArguments(Term term) {
    List<Term> parts = isControl(term) ? List.of() : term.parts();
    List<Term> swapped = new ArrayList<>();
    for (int first = 0; first < parts.size() && parts.size() <= MOST_SWAPPED; first++) {
      for (int second = first + 1; second < parts.size(); second++) {
        List<Term> changed = new ArrayList<>(parts);
        Collections.swap(changed, first, second);
        if (!changed.equals(parts)) {
          swapped.add(term.withParts(changed));
        }
      }
    }
    return swapped;
  }

  private void changeVariables() {
    program.forEach(
        (predicate, rules) -> {
          for (Rule rule : rules) {
            List<Term> variables = new ArrayList<>();
            new TreeSet<>(Term.of(":-", rule.head(), rule.body()).variables())
                .forEach(name -> variables.add(Term.variable(name)));
            variables.removeIf(it -> rule.isFact());
            change(
                predicate,
                rule,
                term ->
                    variables.contains(term)
                        ? variables.stream().filter(it -> !it.equals(term)).toList()
                        : List.of());
          }
        });
  }

  private void addFacts(NearMiss miss) {
    GoalText text = new GoalText(probe.position().board());
    for (Term fact : miss.needed()) {
      List<Rule> rules = program.getOrDefault(miss.called(), List.of());
      if (rules.stream().anyMatch(Rule::isFact) && !text.holdsBoard(fact) && tried.add(fact)) {
        insert(miss.called(), Rule.fact(fact), 0);
      }
    }
  }

  /** A program that has x and o where its pieces are 1 and 0. */
  private void respell(Indicator predicate, List<Rule> rules) {
    Map<Term, Term> pieces =
        Map.of(Term.atom("x"), Term.integer(1), Term.atom("o"), Term.integer(0));
    List<Rule> respelt = new ArrayList<>();
    for (Rule rule : rules) {
      Term head = predicate.arity() == 0 ? rule.head() : replaced(rule.head(), pieces);
      respelt.add(new Rule(head, replaced(rule.body(), pieces), rule.location()));
    }
    if (probe.call().piece() != null && !respelt.equals(rules)) {
      add(new SmallEdit(predicate, respelt, SmallEdit.Kind.RESPELL, rules.get(0), respelt.get(0)));
    }
  }

  private static Term replaced(Term term, Map<Term, Term> atoms) {
    List<Term> parts = term.parts().stream().map(part -> replaced(part, atoms)).toList();
    return parts.isEmpty() ? atoms.getOrDefault(term, term) : term.withParts(parts);
  }

  /**
   * A clause like one that is there, but for its callee, one constant, two arguments or its line.
   */
  private void addSiblings(Indicator predicate, List<Rule> rules) {
    boolean chooses = predicate.equals(probe.chooser().predicate());
    Map<String, Rule> siblings = new LinkedHashMap<>();
    List<Indicator> callees =
        chooses
            ? probe.model().predicates().stream()
                .filter(probe.model()::isFixed)
                .sorted(Comparator.comparing(Indicator::toString))
                .toList()
            : List.of();
    for (Rule rule : rules) {
      List<Rule> like = new ArrayList<>();
      if (rule.conjuncts().size() == 1) {
        like.addAll(
            variants(rule, term -> term.equals(rule.body()) ? swappedArguments(term) : List.of()));
        for (Indicator callee : callees) {
          if (callee.arity() == rule.body().indicator().arity() && !callee.equals(predicate)) {
            Term body = Term.of(callee.name(), rule.body().parts().toArray(new Term[0]));
            like.add(new Rule(rule.head(), body, null));
          }
        }
      } else if (chooses && rule.isFact()) {
        like.addAll(variants(rule, this::otherConstants));
      }
      like.addAll(rule.isFact() ? variants(rule, this::otherLines) : List.of());
      like.forEach(it -> siblings.putIfAbsent(key(it), new Rule(it.head(), it.body(), null)));
    }
    rules.forEach(rule -> siblings.remove(key(rule)));
    for (Rule sibling : siblings.values()) {
      // Order matters among the alternatives, and hardly anywhere else.
      for (int index = chooses ? rules.size() - 1 : 0; index >= 0; index--) {
        insert(predicate, sibling, index);
      }
    }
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
    if (cells.size() != board.cells()
        || shown.size() != board.line()
        || new HashSet<>(shown).size() > 1) {
      return List.of();
    }
    List<Term> patterns = new ArrayList<>();
    for (Line line : board.lines()) {
      List<Term> drawn = new ArrayList<>(Collections.nCopies(board.cells(), any));
      line.cells().forEach(cell -> drawn.set(cell - 1, shown.get(0)));
      List<Term> rows = new ArrayList<>();
      for (int first = 0; first < drawn.size(); first += board.cols()) {
        rows.add(Term.list(drawn.subList(first, first + board.cols())));
      }
      patterns.add(pattern.withParts(inRows ? rows : drawn));
    }
    return patterns;
  }

  private static String key(Rule rule) {
    return rule.head() + " :- " + rule.body();
  }

  private void insert(Indicator predicate, Rule added, int index) {
    List<Rule> rules = new ArrayList<>(original(predicate));
    Rule place = rules.get(index);
    rules.add(index, added);
    add(new SmallEdit(predicate, rules, SmallEdit.Kind.ADD, place, added));
  }

  private void reorder() {
    Indicator predicate = probe.chooser().predicate();
    List<Rule> rules = program.getOrDefault(predicate, List.of());
    for (int from = 1; from < rules.size(); from++) {
      for (int to = from - 1; to >= 0; to--) {
        List<Rule> moved = new ArrayList<>(rules);
        moved.add(to, moved.remove(from));
        add(new SmallEdit(predicate, moved, SmallEdit.Kind.MOVE, rules.get(to), rules.get(from)));
      }
    }
  }

  private List<Rule> original(Indicator predicate) {
    return Objects.requireNonNull(program.get(predicate));
  }

  private void add(SmallEdit edit) {
    if (edits.size() < MOST_EDITS) {
      edits.add(edit);
    }
  }

  private static boolean isControl(Term term) {
    return List.of(",/2", ";/2", "->/2", "*->/2", "\\+/1").contains(term.indicator().toString());
  }
}
