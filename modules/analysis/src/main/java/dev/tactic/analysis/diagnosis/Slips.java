package dev.tactic.analysis.diagnosis;

import dev.tactic.agent.Logic;
import dev.tactic.game.Board;
import dev.tactic.players.explain.ProgramProbe;
import dev.tactic.players.model.Words;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * The slips that people make within one clause, undone. Each method lists the clauses that may have
 * been meant.
 */
final class Slips {
  /** The cells of a 3x3 board, in a pattern for a line. */
  private static final int MOST_SWAPPED = 9;

  private static final int MOST_ATOMS = 6;
  private static final int MOST_VARIANTS = 600;

  private static final List<List<String>> CONFUSED =
      List.of(
          List.of("=", "is", "\\="),
          List.of("==", "\\==", "="),
          List.of("=:=", "=\\=", "=="),
          List.of("<", ">"),
          List.of("=<", ">="),
          List.of("<", ">", "=<", ">="),
          List.of("+", "-"),
          List.of("nth0", "nth1"),
          List.of("x", "o"),
          List.of("max", "min"),
          List.of("max_list", "min_list"),
          List.of("max_member", "min_member"),
          List.of("@<", "@>", "@=<", "@>="),
          List.of("sort", "msort", "keysort"),
          List.of("assert", "retract"),
          List.of("assertz", "retract"));

  private final ProgramProbe probe;
  private final Board board;
  private final Map<Indicator, List<Rule>> program;

  /** The marks and other words of the program, the commonest first. */
  final List<Term> words;

  Slips(ProgramProbe probe, Map<Indicator, List<Rule>> program) {
    this.probe = probe;
    this.program = program;
    board = probe.position().board();
    Map<Term, Integer> uses = new LinkedHashMap<>();
    probe.model().predicates().stream()
        .filter(
            own ->
                !probe.model().rules(own).isEmpty()
                    && !probe
                        .call()
                        .loaded()
                        .isInAnAdapter(probe.model().rules(own).get(0).location()))
        .forEach(
            own ->
                probe.model().constants(own).stream()
                    .filter(Term.Atom.class::isInstance)
                    .forEach(
                        atom -> uses.merge(atom, program.containsKey(own) ? 3 : 1, Integer::sum)));
    if (probe.call().loaded().program().adapters().isEmpty()) {
      probe.call().marks().forEach(mark -> uses.merge(mark, 100, Integer::sum));
    }
    words =
        uses.keySet().stream()
            .sorted(Comparator.comparingInt(word -> -uses.getOrDefault(word, 0)))
            .limit(MOST_ATOMS)
            .toList();
  }

  /** Another operator, a minus sign more or less, or a negation more or less. */
  List<Rule> operators(Rule rule) {
    return variants(
        rule,
        term -> {
          List<Term> terms = new ArrayList<>();
          for (List<String> confused : CONFUSED) {
            if (term instanceof Term.Compound compound && confused.contains(compound.name())) {
              confused.forEach(name -> terms.add(new Term.Compound(name, compound.args())));
            }
          }
          if (term.is("-/1", "\\+/1", "not/1")) {
            terms.add(term.args().get(0));
          }
          if (term.is("is/2", "=/2") && term.args().get(1) instanceof Term.Variable) {
            terms.add(Term.of("is", term.args().get(0), Term.of("-", term.args().get(1))));
          }
          return terms;
        });
  }

  /**
   * A number may be a cell, a piece or a score, and a word any other word or the variable of its
   * name.
   */
  List<Rule> constants(Rule rule) {
    if (isSetting(rule)) {
      return List.of();
    }
    Set<Term> numbers = new LinkedHashSet<>(probe.model().constants(rule.head().indicator()));
    numbers.removeIf(constant -> !(constant instanceof Term.Int));
    int most = probe.call().byRowAndCol() ? Math.max(board.rows(), board.cols()) : board.cells();
    List<Rule> others =
        variants(
            rule,
            term -> {
              Set<Term> terms = new LinkedHashSet<>();
              if (term instanceof Term.Int number) {
                terms.add(Term.integer(-number.value()));
                for (int small = 1; small <= most; small++) {
                  terms.add(Term.integer(small));
                }
                terms.addAll(List.of(Term.integer(0), Term.integer(-1)));
                for (Term other : numbers) {
                  terms.addAll(List.of(other, Term.integer(-((Term.Int) other).value())));
                }
              }
              if (term instanceof Term.Atom atom) {
                variables(rule).stream()
                    .filter(variable -> variable.toString().equalsIgnoreCase(atom.name()))
                    .forEach(terms::add);
              }
              if (term instanceof Term.Atom || words.contains(term)) {
                terms.addAll(words);
              }
              return List.copyOf(terms);
            });
    long sizes = sizes(rule);
    others.removeIf(other -> sizes > 0 && sizes(other) < sizes);
    return others;
  }

  /** Whether a clause gives a constant its name, as {@code size(3)} and {@code empty(e)} do. */
  boolean isSetting(Rule rule) {
    return rule.isFact()
        && probe.model().rules(rule.head().indicator()).size() == 1
        && rule.head().args().stream().allMatch(Term::isConstant);
  }

  /** How often a clause counts or divides by one of the board's sizes. */
  private long sizes(Rule rule) {
    List<Term> sizes =
        List.of(
            Term.integer(board.rows()), Term.integer(board.cols()), Term.integer(board.cells()));
    return rule.body().subterms().stream()
        .filter(
            term ->
                term.is(
                    "length/2",
                    "between/3",
                    "numlist/3",
                    "mod/2",
                    "rem/2",
                    "///2",
                    "div/2",
                    "//2",
                    "*/2"))
        .filter(term -> sizes.contains(term.args().get(1)))
        .count();
  }

  List<Rule> arguments(Rule rule) {
    return isSetting(rule) ? List.of() : variants(rule, Slips::swapped);
  }

  static List<Term> swapped(Term term) {
    List<Term> parts =
        isControl(term) || term.is("=/2", "==/2", "\\=/2", "\\==/2", "+/2", "max/2", "min/2")
            ? List.of()
            : term.parts();
    List<Term> swapped = new ArrayList<>();
    for (int first = 0; first < parts.size() && parts.size() <= MOST_SWAPPED; first++) {
      for (int second = first + 1; second < parts.size(); second++) {
        List<Term> changed = new ArrayList<>(parts);
        Collections.swap(changed, first, second);
        swapped.add(term.withParts(changed));
      }
    }
    return swapped;
  }

  /**
   * Another of the clause's variables, those with a like name first. One that is used once may
   * stand anywhere.
   */
  List<Rule> variables(Rule rule, boolean likely) {
    List<Term> variables = variables(rule);
    List<Term> all = Term.of(":-", rule.head(), rule.body()).subterms();
    return variants(
        rule,
        term ->
            term instanceof Term.Variable
                ? variables.stream()
                    .filter(
                        other ->
                            likely
                                == (Collections.frequency(all, other) == 1
                                    || (variables.contains(term)
                                        && other.toString().charAt(0)
                                            == term.toString().charAt(0))))
                    .filter(other -> !likely || variables.contains(term) || rule.isFact())
                    .toList()
                : List.of());
  }

  private static List<Term> variables(Rule rule) {
    return Term.of(":-", rule.head(), rule.body()).variables().stream()
        .filter(name -> !name.matches("_[GL]?\\d*"))
        .<Term>map(Term::variable)
        .toList();
  }

  /** Another of the program's predicates, as {@code minimise} for {@code maximise}. */
  List<Rule> callees(Rule rule) {
    return variants(
        rule,
        term ->
            !program.containsKey(term.indicator())
                ? List.of()
                : program.keySet().stream()
                    .filter(other -> other.arity() == term.args().size())
                    .map(other -> Term.of(other.name(), term.args().toArray(new Term[0])))
                    .toList());
  }

  /**
   * A cut or a test that was left out, a goal too many or not denied, and a negation that comes too
   * early.
   */
  List<Rule> goals(Rule rule) {
    List<Term> goals = rule.conjuncts();
    List<List<Term>> bodies = new ArrayList<>();
    for (int index = 0; index < goals.size(); index++) {
      Term goal = goals.get(index);
      List<Term> without = new ArrayList<>(goals);
      without.remove(index);
      if (goal.is("\\+/1", "not/1", "\\=/2", "\\==/2")) {
        bodies.add(withLast(without, goal));
      } else if (!isControl(goal) && !goal.is("!/0")) {
        List<Term> denied = new ArrayList<>(goals);
        denied.set(index, Logic.not(goal));
        bodies.add(denied);
      }
      bodies.add(without);
    }
    if (!probe.model().rules(rule.head().indicator()).stream().allMatch(Rule::isFact)) {
      bodies.add(0, withLast(goals, Term.atom("!")));
      Set<String> known = Term.of(":-", rule.head(), rule.body()).variables();
      program.values().stream()
          .flatMap(List::stream)
          .flatMap(other -> other.conjuncts().stream())
          .distinct()
          .filter(
              test ->
                  !goals.contains(test)
                      && !test.variables().isEmpty()
                      && known.containsAll(test.variables())
                      && !test.is(";/2", "is/2"))
          // To forbid one cell may dodge one loss, but undoes no slip.
          .filter(
              test ->
                  !test.is("\\=/2", "\\==/2", "=\\=/2")
                      || !(test.args().get(1) instanceof Term.Int))
          .filter(test -> !probe.model().reach(test.indicator()).contains(rule.head().indicator()))
          .forEach(test -> bodies.add(withLast(goals, test)));
    }
    return bodies.stream()
        .map(body -> new Rule(rule.head(), Logic.and(body), rule.location()))
        .toList();
  }

  /** The goals with one more at the end, or before a cut that ends them. */
  private static List<Term> withLast(List<Term> goals, Term last) {
    List<Term> longer = new ArrayList<>(goals);
    longer.add(
        !goals.isEmpty() && goals.get(goals.size() - 1).is("!/0") ? goals.size() - 1 : goals.size(),
        last);
    return longer;
  }

  /** The clause with the change made in one place, for each place. Its predicate stays the same. */
  static List<Rule> variants(Rule rule, Function<Term, List<Term>> change) {
    List<Rule> variants = new ArrayList<>();
    for (Term body :
        rule.body().parts().isEmpty() ? List.<Term>of() : variants(rule.body(), change)) {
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
    variants.removeIf(term::equals);
    List<Term> parts = term.parts();
    for (int index = 0; index < parts.size() && variants.size() < MOST_VARIANTS; index++) {
      Term part = parts.get(index);
      boolean fixed =
          (isControl(term) && part.parts().isEmpty()) || Words.WRITERS.has(term.indicator().name());
      for (Term variant : fixed ? List.<Term>of() : variants(part, change)) {
        List<Term> changed = new ArrayList<>(parts);
        changed.set(index, variant);
        variants.add(term.withParts(changed));
      }
    }
    if (term instanceof Term.Items list && !list.tail().equals(Term.NIL)) {
      change.apply(list.tail()).forEach(tail -> variants.add(new Term.Items(parts, tail)));
    }
    return variants;
  }

  private static boolean isControl(Term term) {
    return term.is(",/2", ";/2", "->/2", "*->/2", "\\+/1");
  }
}
