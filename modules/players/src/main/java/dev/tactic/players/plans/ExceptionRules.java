package dev.tactic.players.plans;

import static dev.tactic.agent.Logic.ANY;
import static dev.tactic.agent.Logic.atom;
import static dev.tactic.agent.Logic.is;
import static dev.tactic.agent.Logic.list;
import static dev.tactic.agent.Logic.number;
import static dev.tactic.agent.Logic.rule;
import static dev.tactic.agent.Logic.term;
import static dev.tactic.agent.Logic.variable;
import static dev.tactic.players.BoardLogic.COL;
import static dev.tactic.players.BoardLogic.EMPTY;
import static dev.tactic.players.BoardLogic.ME;
import static dev.tactic.players.BoardLogic.ROW;
import static dev.tactic.players.BoardLogic.cell;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.game.Position;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.List;

/**
 * Exceptions to a strategy, as plain Prolog: each is a picture of a board, and a few rules find it
 * in any rotation or reflection, in the order of {@link Board#symmetries}. They call no library
 * predicate, since a program may redefine those.
 */
public final class ExceptionRules {
  public static final String USUAL_PREFIX = "exception_";
  public static final String REASON = "An exception: my usual plans would go wrong from here";

  private static final Term KEEP = atom("keep");
  private static final Term FLIP = atom("flip");
  private static final Term FREE = atom("-");
  private static final Term PLAY = atom("*");

  private static final Term ROWS = variable("Rows");
  private static final Term COLS = variable("Cols");
  private static final Term R = variable("R");
  private static final Term C = variable("C");
  private static final Term VIEW = variable("View");

  private final String prefix;

  /** Rules whose predicates all start with this prefix. */
  public ExceptionRules(String prefix) {
    this.prefix = prefix;
  }

  /** The guard of the plan that plays the exceptions. */
  public Term guard() {
    return own("cell", ROW, COL);
  }

  /** One exception: in this position, play this cell. */
  public Rule fact(Position position, int cell) {
    Board board = position.board();
    List<Term> picture = new ArrayList<>();
    for (int row = 1; row <= board.rows(); row++) {
      int first = board.cell(row, 1);
      picture.add(list(board.cols(), at -> first + at == cell ? PLAY : mark(position, first + at)));
    }
    Term size = term("board", number(board.rows()), number(board.cols()), number(board.line()));
    return rule(own("picture", size, atom(position.toMove().toString()), list(picture)));
  }

  /** The rules behind the guard. */
  public List<Rule> matcher() {
    List<Rule> rules = new ArrayList<>();
    Term length = variable("Length");
    Term picture = variable("Picture");
    rules.add(
        rule(
            guard(),
            term("size", ROWS, COLS),
            term("line_length", length),
            term("me", ME),
            own("picture", term("board", ROWS, COLS, length), ME, picture),
            own("view", ROWS, COLS, VIEW),
            fits(picture, number(1), number(1))));
    rules.addAll(fitting());
    for (Mark mark : Mark.values()) {
      Term symbol = atom(mark.toString());
      rules.add(rule(own("shows", symbol, R, C, ANY, ANY), cell(R, C, symbol)));
    }
    rules.add(rule(own("shows", FREE, R, C, ANY, ANY), cell(R, C, EMPTY)));
    rules.add(rule(own("shows", PLAY, R, C, R, C), cell(R, C, EMPTY)));
    rules.addAll(views());
    return rules;
  }

  /** Walks a picture cell by cell. */
  private List<Rule> fitting() {
    Term symbol = variable("Symbol");
    Term symbols = variable("Symbols");
    Term below = variable("Below");
    Term next = variable("Next");
    Term seenRow = variable("SeenRow");
    Term seenCol = variable("SeenCol");
    return List.of(
        rule(own("fits", Term.NIL, ANY, ANY, ANY, ANY, ANY)),
        rule(
            fits(cons(Term.NIL, below), R, ANY),
            is(next, term("+", R, number(1))),
            fits(below, next, number(1))),
        rule(
            fits(cons(cons(symbol, symbols), below), R, C),
            own("image", VIEW, R, C, seenRow, seenCol),
            own("shows", symbol, seenRow, seenCol, ROW, COL),
            is(next, term("+", C, number(1))),
            fits(cons(symbols, below), R, next)));
  }

  /** A view flips the board, or not, about its diagonal, then top to bottom, then left to right. */
  private List<Rule> views() {
    Term diagonal = variable("Diagonal");
    Term down = variable("Down");
    Term across = variable("Across");
    Term side = variable("Side");
    Term turnedRow = variable("TurnedRow");
    Term turnedCol = variable("TurnedCol");
    List<Term> mirrors = List.of(own("choice", down), own("choice", across));
    return List.of(
        rule(own("view", ANY, ANY, term("view", KEEP, down, across)), mirrors),
        rule(own("view", side, side, term("view", FLIP, down, across)), mirrors),
        rule(own("choice", KEEP)),
        rule(own("choice", FLIP)),
        rule(
            own("image", term("view", diagonal, down, across), R, C, ROW, COL),
            term("size", ROWS, COLS),
            own("turn", diagonal, R, C, turnedRow, turnedCol),
            own("mirror", down, ROWS, turnedRow, ROW),
            own("mirror", across, COLS, turnedCol, COL)),
        rule(own("turn", KEEP, R, C, R, C)),
        rule(own("turn", FLIP, R, C, C, R)),
        rule(own("mirror", KEEP, ANY, R, R)),
        rule(own("mirror", FLIP, side, R, ROW), is(ROW, term("-", term("+", side, number(1)), R))));
  }

  private Term fits(Term picture, Term row, Term col) {
    return own("fits", picture, row, col, VIEW, ROW, COL);
  }

  private Term own(String name, Term... args) {
    return term(prefix + name, args);
  }

  private static Term cons(Term head, Term tail) {
    return new Term.Items(List.of(head), tail);
  }

  private static Term mark(Position position, int cell) {
    return position.at(cell).map(mark -> atom(mark.toString())).orElse(FREE);
  }
}
