package dev.tactic.players.explain;

import dev.tactic.game.Board;
import dev.tactic.game.Cells;
import dev.tactic.players.seats.Call;
import dev.tactic.players.spelling.Places;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Proof;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Tells which cells one goal of a proof is about, by the ways in which programs name cells. */
record CellsRead(Engine engine, Board board, Call call) {
  private static final int DEEPEST_MENTION = 3;

  long by(Proof node) {
    Term goal = node.goal();
    if (node.kind() == Proof.Kind.NEGATION && goal.args().size() == 1) {
      goal = goal.args().get(0);
    }
    List<Term> arguments = goal.args();
    boolean own = node.kind() != Proof.Kind.BUILT_IN;
    if (call.passesBoard()) {
      return matched(node)
          | (call.spelling().isFlat() ? indexed(goal) : own ? afterBoard(arguments) : 0);
    }
    return !own
        ? 0
        : call.byRowAndCol() ? places(goal, DEEPEST_MENTION) | chain(goal) : numbers(arguments);
  }

  private long numbers(List<Term> terms) {
    long cells = 0;
    for (Term term : terms) {
      cells |= numbered(term, 0);
    }
    return cells;
  }

  private long numbered(Term term, int offset) {
    return term instanceof Term.Int number && board.contains(number.value() + offset)
        ? Cells.bit((int) number.value() + offset)
        : 0;
  }

  private long at(Term row, Term col) {
    int cell = Places.at(board, row, col);
    return cell == 0 ? 0 : Cells.bit(cell);
  }

  /** Each {@code Row-Col} and {@code cell(Row, Col, Mark)} in a term. */
  private long places(Term term, int depth) {
    String predicate = term.indicator().toString();
    List<Term> parts = term instanceof Term.Items list ? list.items() : term.args();
    if (predicate.equals("-/2") || predicate.equals("cell/3")) {
      return at(parts.get(0), parts.get(1));
    }
    long cells = 0;
    for (int index = 0; depth > 0 && index < parts.size(); index++) {
      cells |= places(parts.get(index), depth - 1);
    }
    return cells;
  }

  /** The cells of a reason such as {@code 'These threats force a win':[7,12,9]}. */
  private long chain(Term goal) {
    if (!goal.is("plan/3")) {
      return 0;
    }
    Term why = goal.args().get(0);
    return why.is(":/2") && why.args().get(1) instanceof Term.Items list
        ? numbers(list.items())
        : 0;
  }

  /** As in {@code nth1(5, Cells, e)}. */
  private long indexed(Term goal) {
    String name = goal.indicator().name();
    List<Term> arguments = goal.args();
    boolean looksUp =
        (name.equals("nth1") || name.equals("nth0"))
            && arguments.size() >= 3
            && flat(arguments.get(1)).size() == board.cells();
    return looksUp ? numbered(arguments.get(0), name.equals("nth0") ? 1 : 0) : 0;
  }

  /** As in {@code get(Board, 2, 2, -)} and {@code holds(Board, 2-2, 1)}. */
  private long afterBoard(List<Term> arguments) {
    if (arguments.size() < 2 || flat(arguments.get(0)).size() != board.cells()) {
      return 0;
    }
    long cells = 0;
    for (Term argument : arguments.subList(1, arguments.size())) {
      cells |= places(argument, 1);
    }
    // A piece may stand before the row or after the column; move/4 is the one shape that is known.
    if (arguments.size() == 3 || (arguments.size() == 4 && isAt(arguments))) {
      cells |= at(arguments.get(1), arguments.get(2));
    }
    return cells;
  }

  /** Whether the arguments read as a board, a row, a column and what that cell holds. */
  private boolean isAt(List<Term> arguments) {
    long cell = at(arguments.get(1), arguments.get(2));
    return cell != 0
        && flat(arguments.get(0))
            .get(Cells.lowest(cell) - 1)
            .toString()
            .equals(arguments.get(3).toString());
  }

  /** The cells that a clause's head spells out, as in {@code win([[P,P,-],_,_], P, 1, 3)}. */
  private long matched(Proof node) {
    if (node.kind() != Proof.Kind.RULE && node.kind() != Proof.Kind.FACT) {
      return 0;
    }
    List<Term> arguments = node.goal().args();
    long cells = 0;
    for (int index = 0; index < arguments.size(); index++) {
      if (flat(arguments.get(index)).size() == board.cells()) {
        for (Rule rule : engine.definition(node.goal().indicator()).rules()) {
          if (Objects.equals(rule.location(), node.location())) {
            long spelt = spelt(rule.head().args().get(index));
            // A pattern that names every cell only takes the board apart.
            cells |= spelt == board.all() ? 0 : spelt;
          }
        }
      }
    }
    return cells;
  }

  private long spelt(Term pattern) {
    long cells = 0;
    List<Term> items = pattern instanceof Term.Items list ? list.items() : List.of();
    for (int index = 0; index < items.size(); index++) {
      if (call.spelling().isFlat()) {
        cells |= isNamed(items.get(index)) ? numbered(Term.integer(index), 1) : 0;
      } else if (items.get(index) instanceof Term.Items row) {
        for (int col = 0; col < row.items().size(); col++) {
          if (isNamed(row.items().get(col))) {
            cells |= at(Term.integer(index + 1L), Term.integer(col + 1L));
          }
        }
      }
    }
    return cells;
  }

  private static boolean isNamed(Term term) {
    return !(term instanceof Term.Variable variable && variable.name().startsWith("_"));
  }

  /** The cells of a board in either form, or something of another length. */
  static List<Term> flat(Term term) {
    List<Term> cells = new ArrayList<>();
    if (term instanceof Term.Items list) {
      for (Term item : list.items()) {
        if (item instanceof Term.Items row) {
          cells.addAll(row.items());
        } else {
          cells.add(item);
        }
      }
    }
    return cells;
  }
}
