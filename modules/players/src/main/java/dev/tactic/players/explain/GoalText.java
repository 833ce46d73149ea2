package dev.tactic.players.explain;

import dev.tactic.game.Board;
import dev.tactic.players.model.Quote;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;

/** Writes goals for a person. A whole board is never spelt out: it goes by a name. */
public record GoalText(Board board) {
  /** Joins a variable's name to the level of its clause. No name in a source has it. */
  static final String LEVEL = "#";

  /** The goal, with {@code Board} for its first board and {@code After} for any other. */
  public String of(Term goal) {
    return Quote.of(withoutBoards(goal, 4));
  }

  /** The goal as its clause has it, with the values that its variables had. */
  String of(Term goal, Map<String, Term> bindings) {
    return of(instance(goal, bindings));
  }

  /** A variable stays, under its name in the source, where it is unbound or holds a board. */
  Term instance(Term goal, Map<String, Term> bindings) {
    return goal.substitute(
        variable -> {
          Term value = bindings.get(variable.name());
          return value == null || value instanceof Term.Variable || isBoard(value)
              ? asWritten(variable)
              : value.substitute(GoalText::asWritten);
        });
  }

  /**
   * The goal with every value spelt out, and its other variables under their names in the source.
   */
  static Term spelt(Term goal, Map<String, Term> bindings) {
    Term bound = goal.substitute(it -> bindings.getOrDefault(it.name(), it));
    return bound.substitute(GoalText::asWritten);
  }

  public boolean holdsBoard(Term goal) {
    return goal.args().stream().anyMatch(this::isBoard);
  }

  private static Term asWritten(Term.Variable variable) {
    int level = variable.name().indexOf(LEVEL);
    String name = level < 0 ? variable.name() : variable.name().substring(0, level);
    return Term.variable(name.startsWith("_G") || name.startsWith("_L") ? "_" : name);
  }

  private Term withoutBoards(Term term, int depth) {
    if (depth > 0 && term instanceof Term.Items list && list.tail().equals(Term.NIL)) {
      return Term.list(
          list.items().stream()
              .map(item -> isBoard(item) ? Term.variable("Board") : withoutBoards(item, depth - 1))
              .toList());
    }
    if (depth == 0 || !(term instanceof Term.Compound compound)) {
      return term;
    }
    List<Term> arguments = new ArrayList<>();
    Term first = compound.args().stream().filter(this::isBoard).findFirst().orElse(null);
    for (Term argument : compound.args()) {
      Term name = Term.variable(argument.equals(first) ? "Board" : "After");
      arguments.add(isBoard(argument) ? name : withoutBoards(argument, depth - 1));
    }
    return new Term.Compound(compound.name(), arguments);
  }

  /** Whether it has a symbol for each cell. A list of distinct cells, such as an order, is none. */
  boolean isBoard(Term term) {
    List<Term> cells = cells(term);
    boolean numbers = cells.stream().allMatch(Term.Int.class::isInstance);
    boolean pairs = cells.stream().allMatch(Term.Compound.class::isInstance);
    return cells.size() == board.cells()
        && !pairs
        && !(numbers && new HashSet<>(cells).size() == cells.size());
  }

  /** The items of a list, of a list of rows, or of a term with an argument for each cell. */
  List<Term> cells(Term term) {
    if (term instanceof Term.Compound compound && compound.args().size() == board.cells()) {
      return compound.args();
    }
    return CellsRead.flat(term);
  }
}
