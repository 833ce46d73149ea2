package dev.tactic.players.finding.games;

import dev.tactic.game.Board;
import dev.tactic.players.keyboard.terminal.GameProgram;
import dev.tactic.players.model.ExpectedTerms;
import dev.tactic.players.model.Goals;
import dev.tactic.players.model.Words;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Source;
import dev.tactic.prolog.Term;
import dev.tactic.prolog.calls.CallGraph;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The goals that may begin a game: those that lead to input, and that nothing else leads to. */
final class StartGoals {
  private static final int MOST_ARGUMENTS = 3;
  private static final int MOST_CALLS = 24;
  private static final int MOST_VALUES = 4;

  private final GameProgram program;
  private final CallGraph graph;
  private final Board board;

  StartGoals(GameProgram program, Board board) {
    this.program = program;
    this.graph = program.model().graph();
    this.board = board;
  }

  /** The predicates that may start a game with a loop of its own, likeliest first. */
  List<Indicator> ofLoops() {
    return inOrder(program.model().reading().stream().filter(this::isOutermost).toList());
  }

  /** The predicates that may make one move of a game by queries: they print, and keep a state. */
  List<Indicator> movers() {
    Set<Indicator> printing = program.model().reaching(Words.WRITERS);
    Set<Indicator> changing = program.model().reaching(Words.CHANGERS);
    return graph.predicates().stream()
        .filter(each -> printing.contains(each) && changing.contains(each) && isOutermost(each))
        .filter(each -> each.arity() <= MOST_ARGUMENTS)
        .toList();
  }

  /** The predicates that may set up a game by queries, and those of the same names. */
  List<Indicator> setUps() {
    Set<Indicator> changing = program.model().reaching(Words.CHANGERS);
    List<Indicator> outermost =
        graph.predicates().stream()
            .filter(each -> changing.contains(each) && each.arity() == 0)
            .filter(
                each ->
                    isOutermost(each)
                        || graph.callees(each).stream()
                            .noneMatch(program.model().reaching(Words.WRITERS)::contains))
            .sorted(Comparator.comparing(each -> !isOutermost(each)))
            .toList();
    List<Indicator> all = inOrder(outermost);
    for (Indicator each : graph.predicates()) {
      if (each.arity() == 1 && outermost.contains(new Indicator(each.name(), 0))) {
        all.add(each);
      }
    }
    return all;
  }

  /** Whether nothing calls it, but for what it calls itself, as "play again?" does. */
  private boolean isOutermost(Indicator predicate) {
    return predicate.arity() <= MOST_ARGUMENTS
        && graph.reachableFrom(predicate).containsAll(graph.reaching(List.of(predicate)));
  }

  private List<Indicator> inOrder(List<Indicator> predicates) {
    List<Indicator> sorted = new ArrayList<>(predicates);
    sorted.sort(
        Comparator.comparing((Indicator each) -> each.arity() > 0)
            .thenComparing(each -> !isAnnounced(each)));
    return sorted;
  }

  /** Whether it is called by nothing at all, has a usual name, or is shown as a query. */
  boolean isAnnounced(Indicator predicate) {
    String text = program.program().source().text();
    return graph.callers(predicate).isEmpty()
        || Words.STARTS.has(predicate.name())
        || text.contains("?- " + predicate.name() + ".");
  }

  /** The goals to try for a predicate: calls that the source shows, and then guesses. */
  List<String> calls(Indicator predicate) {
    String prefix = program.model().qualifier(predicate);
    Set<String> calls = new LinkedHashSet<>();
    List<List<Term>> tuples = List.of(List.of());
    for (int index = 0; index < predicate.arity(); index++) {
      List<List<Term>> longer = new ArrayList<>();
      for (Term value : values(predicate, index)) {
        for (List<Term> tuple : tuples) {
          List<Term> next = new ArrayList<>(tuple);
          next.add(value);
          longer.add(next);
        }
      }
      tuples = longer;
    }
    for (List<Term> tuple : tuples) {
      calls.add(prefix + Term.of(predicate.name(), tuple.toArray(Term[]::new)));
    }
    List<String> all = new ArrayList<>(examples(predicate));
    calls.stream().filter(call -> !all.contains(call)).limit(MOST_CALLS).toList().forEach(all::add);
    return all;
  }

  /** Calls without variables that stand in a comment or a message. */
  private List<String> examples(Indicator predicate) {
    Pattern opening = Pattern.compile("%|\\?-|/\\*|['\"]");
    Pattern call =
        Pattern.compile("\\b" + Pattern.quote(predicate.name()) + "\\([^A-Z()]{0,200}\\)");
    Set<String> examples = new LinkedHashSet<>();
    for (String line : program.program().source().text().split("\n", -1)) {
      if (predicate.arity() > 0 && line.contains(predicate.name() + "(")) {
        Matcher prose = opening.matcher(line);
        Matcher example = call.matcher(line);
        if (prose.find() && example.find(prose.end())) {
          examples.add(example.group().replace(", ", ","));
        }
      }
    }
    return examples.stream().limit(MOST_VALUES).toList();
  }

  private List<Term> values(Indicator predicate, int index) {
    if (loadsItsArgument(predicate, index)) {
      Source own = program.program().source();
      return program.program().finder().beside(own).stream()
          .filter(name -> !name.equals(own.name()))
          .<Term>map(name -> Term.atom(name.replaceFirst("\\.pl$", "")))
          .toList();
    }
    List<Term> expected = ExpectedTerms.ofArgument(program.model(), predicate, index);
    if (expected.stream().anyMatch(term -> term instanceof Term.Items)) {
      return emptyBoards();
    }
    Set<Term> values = new LinkedHashSet<>();
    expected.stream()
        .filter(term -> term instanceof Term.Atom)
        .limit(MOST_VALUES)
        .forEach(values::add);
    if (values.isEmpty()) {
      values.add(Term.integer(index == 0 ? board.rows() : board.line()));
      // A small number may be a level or a seat, and anything else may be the person's mark.
      boolean counts = expected.stream().anyMatch(term -> term instanceof Term.Int);
      values.addAll(
          counts
              ? List.of(Term.integer(2), Term.integer(1), Term.integer(0))
              : List.of(Term.atom("x"), Term.atom("o"), Term.integer(1), Term.variable("_")));
    }
    return List.copyOf(values);
  }

  /** The lists that a fact gives, and boards of each constant that a cell is compared with. */
  private List<Term> emptyBoards() {
    Set<Term> boards = new LinkedHashSet<>();
    Set<Term> cells = new LinkedHashSet<>();
    for (Indicator predicate : graph.predicates()) {
      for (Rule rule : program.model().rules(predicate)) {
        for (Term argument : rule.head().args()) {
          if (argument instanceof Term.Items list) {
            if (predicate.arity() == 1
                && list.variables().isEmpty()
                && program.model().rules(predicate).size() == 1) {
              boards.add(list);
            }
            list.items().stream()
                .filter(item -> item instanceof Term.Atom || item.equals(Term.integer(0)))
                .forEach(cells::add);
          }
        }
      }
    }
    cells.addAll(Words.START_EMPTIES.terms());
    cells.removeAll(Words.MARKS.terms());
    cells.forEach(cell -> boards.add(Term.list(Collections.nCopies(board.cells(), cell))));
    return boards.stream().limit(MOST_VALUES + 1).toList();
  }

  /** Whether a goal for a predicate has arguments that the source does not show. */
  boolean isMadeUp(Indicator predicate, String goal) {
    return predicate.arity() > 0 && !examples(predicate).contains(goal);
  }

  /** Whether it loads a file that it is given. Those are few, and all the program's own. */
  boolean takesAFile(Indicator predicate) {
    return IntStream.range(0, predicate.arity())
        .anyMatch(index -> loadsItsArgument(predicate, index));
  }

  private boolean loadsItsArgument(Indicator predicate, int index) {
    return program.model().rules(predicate).stream()
        .anyMatch(
            rule ->
                Goals.of(rule).stream()
                    .map(Goals.Goal::term)
                    .anyMatch(
                        goal ->
                            (goal instanceof Term.Items || goal.is("consult/1", "ensure_loaded/1"))
                                && goal.parts().contains(rule.head().args().get(index))));
  }
}
