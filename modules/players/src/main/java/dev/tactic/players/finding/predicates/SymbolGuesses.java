package dev.tactic.players.finding.predicates;

import dev.tactic.players.model.ProgramModel;
import dev.tactic.players.model.TermType;
import dev.tactic.players.model.Words;
import dev.tactic.players.spelling.Symbols;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Picks the likeliest marks and empty cell among the constants that a predicate works with. */
final class SymbolGuesses {
  private static final int MOST_PAIRS_OF_MARKS = 5;
  private static final int MOST_EMPTIES = 3;
  private static final int MOST_CELL_CONSTANTS = 6;
  private static final Term X = Term.atom("x");
  private static final Term O = Term.atom("o");

  private final Set<Term> used = new LinkedHashSet<>();
  private final Set<Term> repeated = new LinkedHashSet<>();
  private final Set<List<Term>> opposites = new LinkedHashSet<>();
  private boolean testsForUnbound;
  private boolean testsForANumber;

  SymbolGuesses(ProgramModel model, Indicator predicate) {
    for (Indicator reached : model.reach(predicate)) {
      used.addAll(model.constants(reached));
      testsForUnbound |= model.calls(reached, Words.UNBOUND_TESTS);
      testsForANumber |= model.calls(reached, Words.NUMBER_TESTS);
    }
    for (Indicator any : model.predicates()) {
      model.data(any).forEach(this::noteEmptyBoard);
      noteOpposites(model.rules(any));
    }
  }

  /** A row or a board written out with one symbol, or with its cells' numbers. */
  private void noteEmptyBoard(Term term) {
    List<Term> parts = term.parts();
    if (parts.size() < 3) {
      return;
    }
    Term first = parts.get(0);
    if (first.isConstant() && parts.stream().allMatch(first::equals)) {
      repeated.add(first);
    } else if (first instanceof Term.Int from && (from.value() == 0 || from.value() == 1)) {
      boolean counts = parts.size() >= 9;
      for (int index = 0; counts && index < parts.size(); index++) {
        counts = parts.get(index).equals(Term.integer(from.value() + index));
      }
      if (counts) {
        repeated.add(from.value() == 1 ? Symbols.NUMBER_FROM_ONE : Symbols.NUMBER_FROM_ZERO);
      }
    }
  }

  /** Facts such as {@code other(a, b)} and {@code other(b, a)}. */
  private void noteOpposites(List<Rule> rules) {
    if (rules.size() == 2 && rules.get(0).head().indicator().arity() == 2) {
      List<Term> pair = rules.get(0).head().args();
      if (pair.stream().allMatch(Term::isConstant)
          && rules.get(1).head().args().equals(List.of(pair.get(1), pair.get(0)))) {
        List<Term> reversed = List.of(pair.get(1), pair.get(0));
        opposites.add(Words.MARKS.rows().contains(reversed) ? reversed : pair);
      }
    }
  }

  /**
   * The symbols to try for cells of these types, with the first player's mark as {@code mine}.
   *
   * @param mayOmitEmpties whether the layout can do without the empty cells
   */
  List<Guess<Symbols>> of(List<TermType> cells, boolean mayOmitEmpties) {
    Set<Term> inCells = new LinkedHashSet<>();
    cells.forEach(cell -> inCells.addAll(cell.constants()));
    boolean numeric = cells.stream().anyMatch(TermType::isNumeric);
    List<Guess<Symbols>> guesses = new ArrayList<>();
    List<List<Term>> marks = marks(inCells, numeric);
    for (int pair = 0; pair < marks.size(); pair++) {
      List<Term> both = marks.get(pair);
      List<Term> empties = empties(inCells, both, mayOmitEmpties);
      for (int empty = 0; empty < empties.size(); empty++) {
        guesses.add(
            new Guess<>(new Symbols(both.get(0), both.get(1), empties.get(empty)), pair + empty));
      }
    }
    return guesses;
  }

  private List<List<Term>> marks(Set<Term> inCells, boolean numeric) {
    Set<List<Term>> pairs = new LinkedHashSet<>(Words.MARKS.rows());
    pairs.addAll(opposites);
    List<Term> own = inCells.stream().limit(MOST_CELL_CONSTANTS).toList();
    for (int first = 0; first < own.size(); first++) {
      for (Term second : own.subList(first + 1, own.size())) {
        if (!pairs.contains(List.of(second, own.get(first)))) {
          pairs.add(List.of(own.get(first), second));
        }
      }
    }
    Map<List<Term>, Integer> scores = new LinkedHashMap<>();
    for (List<Term> pair : pairs) {
      boolean usual = Words.MARKS.rows().contains(pair);
      boolean numbers = pair.get(0) instanceof Term.Int;
      int score = opposites.contains(pair) ? 4 : 0;
      for (Term mark : pair) {
        score += inCells.contains(mark) ? 2 : used.contains(mark) && usual && !numbers ? 1 : 0;
        score -= !usual && (repeated.contains(mark) || isUsualEmpty(mark)) ? 2 : 0;
      }
      if (pair.equals(List.of(X, O)) || (usual && numbers && numeric)) {
        score += 1;
      } else if (!opposites.contains(pair)
          && !pair.stream()
              .allMatch(
                  mark ->
                      inCells.contains(mark)
                          || (used.contains(mark) && !(mark instanceof Term.Int)))) {
        // Nothing shows that the program would know one of the two.
        score = 0;
      }
      scores.put(pair, score > 0 && usual ? score + 2 : score);
    }
    return best(scores, MOST_PAIRS_OF_MARKS);
  }

  private List<Term> empties(Set<Term> inCells, List<Term> marks, boolean mayOmit) {
    Set<Term> candidates = new LinkedHashSet<>(inCells);
    candidates.addAll(repeated);
    used.stream().filter(SymbolGuesses::isUsualEmpty).forEach(candidates::add);
    Map<Term, Integer> scores = new LinkedHashMap<>();
    for (Term candidate : candidates) {
      // A program that asks for x or o where it means an empty cell has a bug, not a spelling.
      if (!marks.contains(candidate) && !candidate.equals(X) && !candidate.equals(O)) {
        int score = (inCells.contains(candidate) ? 3 : 0) + (isUsualEmpty(candidate) ? 1 : 0);
        scores.put(candidate, score + (repeated.contains(candidate) ? 3 : 0));
      }
    }
    if (inCells.stream().filter(Term.Int.class::isInstance).count() > MOST_CELL_CONSTANTS) {
      // So many numbers are the cells' own, and none of them alone means empty.
      scores.keySet().removeIf(Term.Int.class::isInstance);
      scores.merge(
          inCells.contains(Term.integer(0)) ? Symbols.NUMBER_FROM_ZERO : Symbols.NUMBER_FROM_ONE,
          3,
          Integer::sum);
    }
    if (testsForANumber && !(marks.get(0) instanceof Term.Int)) {
      scores.merge(Symbols.NUMBER_FROM_ONE, 3, Integer::sum);
      scores.merge(Symbols.NUMBER_FROM_ZERO, 2, Integer::sum);
    }
    if (mayOmit) {
      scores.values().removeIf(score -> score < 3);
      scores.put(Symbols.LEFT_OUT, 2);
    } else {
      scores.put(Symbols.UNBOUND, testsForUnbound ? 5 : marks.containsAll(inCells) ? 2 : 0);
    }
    return best(scores, MOST_EMPTIES);
  }

  private static boolean isUsualEmpty(Term constant) {
    return Words.EMPTIES.has(constant.unquoted());
  }

  private static <T> List<T> best(Map<T, Integer> scores, int most) {
    return scores.entrySet().stream()
        .filter(scored -> scored.getValue() > 0)
        .sorted(Comparator.comparingInt(scored -> -scored.getValue()))
        .limit(most)
        .map(Map.Entry::getKey)
        .toList();
  }
}
