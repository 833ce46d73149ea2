package dev.tactic.players.finding.predicates;

import dev.tactic.game.Position;
import dev.tactic.players.model.TermType;
import dev.tactic.players.spelling.BoardLayout;
import dev.tactic.players.spelling.Places;
import dev.tactic.players.spelling.Symbols;
import dev.tactic.prolog.Solution;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How the move is read from what a call leaves behind.
 *
 * @param patterns for each answer that matters, a term that picks the move out of it
 * @param goals goals that bind {@code Cell} from the patterns' variables
 * @param places how the answer names a cell, or null where it is a board
 */
record Reading(
    Map<Term.Variable, Term> patterns,
    List<String> goals,
    @Nullable Places places,
    String description) {
  private static final int DEEPEST = 3;
  private static final int LONGEST_TUPLE = 5;
  private static final Term ANY = Term.variable("_");
  private static final Term ROW = Term.variable("Row");
  private static final Term COL = Term.variable("Col");

  /** A pattern for all the answers together, and what its variables stand for. */
  private record Pick(Term pattern, @Nullable Places places) {}

  /** The readings that the shape of one solution allows. */
  static List<Reading> of(CallForm form, Solution solution, LayoutGuesses layouts) {
    return of(form, null, solution, layouts);
  }

  /** With a position, only those in which the solution may be a legal move there. */
  static List<Reading> of(
      CallForm form, @Nullable Position position, Solution solution, LayoutGuesses layouts) {
    List<Term.Variable> outputs = new ArrayList<>(form.outputs());
    if (form.holder() != null) {
      outputs.add(CallForm.KEPT);
    }
    List<Term> answers = outputs.stream().map(output -> solution.get(output.name())).toList();
    List<Pick> picks = new ArrayList<>();
    new Picker(
            form,
            position,
            position == null ? null : solution.bindings().get(CallForm.BOARD.name()),
            numberings(form, layouts),
            picks)
        .inParts(Term.list(answers), UnaryOperator.identity(), 0);
    List<Reading> readings = new ArrayList<>();
    for (Pick pick : picks) {
      Map<Term.Variable, Term> patterns = new LinkedHashMap<>();
      for (int index = 0; index < outputs.size(); index++) {
        Term pattern = pick.pattern().parts().get(index);
        if (!pattern.equals(ANY)) {
          patterns.put(outputs.get(index), pattern);
        }
      }
      Places places = pick.places();
      if (places == null) {
        // A board shows which mark was placed, so it is the safer reading.
        readings.add(0, ofBoard(form, patterns, "Next", "the next board"));
      } else {
        readings.add(new Reading(patterns, places.reading(), places, places.describe()));
      }
    }
    if (form.layout() instanceof BoardLayout.Facts) {
      readings.add(ofBoard(form, Map.of(), "", "a change to those facts"));
    } else if (form.symbols().empty().equals(Symbols.UNBOUND)) {
      readings.add(ofBoard(form, Map.of(), "Board", "a cell that it binds"));
    }
    return readings;
  }

  /** A board that names its cells has its moves named in the same way. */
  private static List<Places> numberings(CallForm form, LayoutGuesses layouts) {
    Places own = form.layout().places();
    List<Places> ways = new ArrayList<>();
    if (own != null) {
      ways.add(own);
    }
    if (own == null || own.names().isEmpty()) {
      for (int base = 1; base >= 0; base--) {
        ways.add(Places.counted(false, base));
        ways.add(Places.counted(true, base));
      }
    }
    for (TermType type :
        own == null ? layouts.model.types().of(form.predicate()) : List.<TermType>of()) {
      layouts.numberings(type).forEach(way -> ways.add(way.value()));
    }
    return ways.stream().distinct().toList();
  }

  /** Exactly one cell must differ, and hold the mover's mark. */
  private static Reading ofBoard(
      CallForm form, Map<Term.Variable, Term> patterns, String board, String description) {
    List<String> goals = new ArrayList<>(form.layout().read(board, form.symbols()));
    boolean mayBeBound = form.symbols().empty().equals(Symbols.UNBOUND);
    if (mayBeBound) {
      goals.addAll(form.marks("Before"));
    }
    goals.add("changed_cell(" + (mayBeBound ? "Before" : "Marks") + ", After, Cell)");
    goals.add("nth1(Cell, After, Mine)");
    return new Reading(patterns, goals, null, description);
  }

  /** Looks through an answer for a board, a cell, or a row beside a column. */
  private record Picker(
      CallForm form,
      @Nullable Position position,
      @Nullable Term shown,
      List<Places> numberings,
      List<Pick> picks) {
    void inParts(Term whole, UnaryOperator<Term> around, int depth) {
      List<Term> parts = whole.parts();
      for (int index = 0; index < parts.size(); index++) {
        int at = index;
        if (at > 0 && parts.get(at - 1) instanceof Term.Int && parts.get(at) instanceof Term.Int) {
          for (Places places : numberings) {
            if (places.byRowAndColumn() && isFree(places, parts.get(at - 1), parts.get(at))) {
              picks.add(new Pick(around.apply(only(whole, at - 1, ROW, COL)), places));
            }
            if (places.byRowAndColumn() && isFree(places, parts.get(at), parts.get(at - 1))) {
              picks.add(new Pick(around.apply(only(whole, at - 1, COL, ROW)), places));
            }
          }
        }
        in(parts.get(at), part -> around.apply(only(whole, at, part)), depth);
      }
    }

    private void in(Term value, UnaryOperator<Term> around, int depth) {
      int size = value.parts().size();
      for (Places places : numberings) {
        if (!places.byRowAndColumn() && isFree(places, value)) {
          picks.add(new Pick(around.apply(Term.variable("Place")), places));
        }
      }
      if (size >= 3 && mayBeTheNextBoard(value)) {
        picks.add(new Pick(around.apply(Term.variable("Next")), null));
      }
      if (size <= LONGEST_TUPLE && depth < DEEPEST) {
        inParts(value, around, depth + 1);
      }
    }

    private boolean isFree(Places places, Term... named) {
      if (position == null) {
        return places.names().isEmpty()
            ? named[0] instanceof Term.Int
            : places.names().contains(named[0]);
      }
      int cell = places.cell(position.board(), List.of(named));
      return cell != 0 && position.isLegal(cell);
    }

    /** Beside a grid with no cell to bind, the next board differs in just one cell or row. */
    private boolean mayBeTheNextBoard(Term value) {
      if (shown == null
          || !form.layout().isGrid()
          || form.symbols().empty().equals(Symbols.UNBOUND)) {
        return !(form.layout() instanceof BoardLayout.Facts);
      }
      List<Term> before = shown.parts();
      List<Term> after = value.parts();
      return before.size() == after.size()
          && IntStream.range(0, before.size())
                  .filter(at -> !before.get(at).equals(after.get(at)))
                  .count()
              == 1;
    }

    /** A term of the same shape that is open but for these parts. */
    private static Term only(Term whole, int from, Term... kept) {
      List<Term> parts = new ArrayList<>(Collections.nCopies(whole.parts().size(), ANY));
      for (int index = 0; index < kept.length; index++) {
        parts.set(from + index, kept[index]);
      }
      return whole.withParts(parts);
    }
  }
}
