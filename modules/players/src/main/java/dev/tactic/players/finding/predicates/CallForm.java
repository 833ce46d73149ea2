package dev.tactic.players.finding.predicates;

import dev.tactic.players.model.Quote;
import dev.tactic.players.model.Store;
import dev.tactic.players.spelling.BoardLayout;
import dev.tactic.players.spelling.Places;
import dev.tactic.players.spelling.Symbols;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One way to show a predicate the position and to call it.
 *
 * @param setUp a goal to run first, which fills the program's other state
 * @param args its arguments, in the variables below. With a holder there is one more: its value
 * @param holder the fact or global variable that holds the board, if one does
 * @param guessed each setting that the program does not give itself, as in "9 for Depth"
 * @param takesMark whether it is told which mark to play
 * @param madeUp the argument that is given a number which nothing in the source shows, or -1
 */
record CallForm(
    Indicator predicate,
    String qualifier,
    @Nullable Indicator setUp,
    LayoutGuesses.Shape shape,
    Symbols symbols,
    List<Term> args,
    @Nullable Store holder,
    List<String> guessed,
    boolean takesMark,
    int madeUp,
    @Nullable String madeUpName) {
  static final Term.Variable BOARD = Term.variable("Board");
  static final Term.Variable OTHERS = Term.variable("Others");
  static final Term.Variable MINE = Term.variable("Mine");
  static final Term.Variable THEIRS = Term.variable("Theirs");
  static final Term.Variable FREE = Term.variable("Free");
  static final Term.Variable LEFT = Term.variable("Left");
  static final Term.Variable PLAYED = Term.variable("Played");
  static final Term.Variable TURN = Term.variable("Turn");

  /** The holder's value after the call. */
  static final Term.Variable KEPT = Term.variable("Kept");

  /** The variables for answers are this and a number. */
  static final String OUTPUT = "Out";

  BoardLayout layout() {
    return shape.layout();
  }

  /** The variables in which the predicate answers. */
  List<Term.Variable> outputs() {
    List<Term.Variable> outputs = new ArrayList<>();
    for (Term part : Term.list(args.subList(0, predicate.arity())).subterms()) {
      if (part instanceof Term.Variable variable && variable.name().startsWith(OUTPUT)) {
        outputs.add(variable);
      }
    }
    return outputs;
  }

  /** Goals that bind {@code Mine} and {@code Theirs}. */
  List<String> sides() {
    return List.of(
        "Mine = " + Quote.operand(symbols.mine()), "Theirs = " + Quote.operand(symbols.theirs()));
  }

  /** Goals that bind a variable to the flat board in the program's symbols. */
  List<String> marks(String variable) {
    String sides = "board_sides(Cells, Me, [Mine, Theirs, " + symbols.emptyText() + "], ";
    if (!symbols.isNumbered()) {
      return List.of(sides + variable + ")");
    }
    return List.of(
        sides + "Plain)",
        symbols.empty().equals(Symbols.NUMBER_FROM_ONE)
            ? "board_numbered(Plain, " + variable + ")"
            : "findall(S, (nth0(I, Plain, M), (M == e -> S = I ; S = M)), " + variable + ")");
  }

  /** The goals between {@link #sides} and the call. */
  List<String> preparation() {
    List<String> goals = new ArrayList<>();
    if (setUp != null) {
      goals.add("\\+ \\+ ignore(" + qualifier + Quote.argument(Term.atom(setUp.name())) + ")");
    }
    goals.addAll(marks("Marks"));
    goals.addAll(layout().show(symbols));
    Set<String> used = Term.list(args).variables();
    if (used.contains(FREE.name())) {
      Places places =
          layout() instanceof BoardLayout.CellLists lists ? lists.places() : Places.CELLS;
      goals.add("findall(P, (nth1(N, Cells, e), " + places.naming() + "), Free)");
    }
    if (used.contains(LEFT.name())) {
      goals.add("aggregate_all(count, member(e, Cells), Left)");
    }
    if (used.contains(PLAYED.name()) || used.contains(TURN.name())) {
      goals.add("aggregate_all(count, (member(M, Cells), M \\== e), Played)");
    }
    if (used.contains(TURN.name())) {
      goals.add("Turn is Played + 1");
    }
    if (holder != null) {
      goals.addAll(holder.set(args.get(predicate.arity())));
    }
    return goals;
  }

  /** The goal itself, with these arguments. */
  String goal(List<Term> arguments) {
    Term[] own = arguments.subList(0, predicate.arity()).toArray(new Term[0]);
    return qualifier + Quote.argument(Term.of(predicate.name(), own));
  }

  /** Everything up to the call, as one text. */
  String opening() {
    return String.join(", ", sides()) + ", " + String.join(", ", preparation());
  }

  /** The same call, with this number in place of the one that was made up. */
  CallForm given(Term number) {
    List<Term> changed = new ArrayList<>(args);
    if (madeUp >= 0) {
      changed.set(madeUp, number);
    }
    return new CallForm(
        predicate,
        qualifier,
        setUp,
        shape,
        symbols,
        changed,
        holder,
        guessed,
        takesMark,
        madeUp,
        madeUpName);
  }
}
