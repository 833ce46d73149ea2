package dev.tactic.players.console;

import dev.tactic.game.Board;
import dev.tactic.game.Line;
import dev.tactic.game.Notation;
import dev.tactic.game.Position;
import dev.tactic.game.Refusal;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Stopped;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.List;

/** What {@code console.pl} needs of the game's rules: the notation, and a board's lines. */
final class BoardTerms {
  private BoardTerms() {}

  static void define(Engine engine) {
    engine.define(new Indicator("$console_read", 4), (args, charge) -> List.of(read(args)));
    engine.define(new Indicator("$console_geometry", 3), (args, charge) -> List.of(measure(args)));
  }

  /** {@code '$console_read'(+Text, +Length, -Rows, -Geometry)} */
  private static List<Term> read(List<Term> args) {
    Term given = args.get(0);
    String text =
        given instanceof Term.Atom atom
            ? atom.name()
            : given instanceof Term.Text string ? string.value() : null;
    if (text == null) {
      throw refusal("a position stands in quotes, as in set_position('x../.o./...')");
    }
    try {
      Position position =
          args.get(1).equals(Term.atom("default"))
              ? Notation.position(text)
              : Notation.position(text, number(args.get(1)));
      return List.of(
          given, args.get(1), ConsolePosition.of(position).rows(), geometry(position.board()));
    } catch (Refusal wrong) {
      throw refusal(String.valueOf(wrong.getMessage()));
    }
  }

  /** {@code '$console_geometry'(+Rows, +Cols, -Geometry)} */
  private static List<Term> measure(List<Term> args) {
    try {
      Board board = Board.of(number(args.get(0)), number(args.get(1)));
      return List.of(args.get(0), args.get(1), geometry(board));
    } catch (Refusal wrong) {
      throw refusal(String.valueOf(wrong.getMessage()));
    }
  }

  static Term geometry(Board board) {
    List<Term> lines = new ArrayList<>();
    for (Line line : board.lines()) {
      List<Term> places = new ArrayList<>();
      for (int cell : line.cells()) {
        places.add(Term.of("-", Term.integer(board.row(cell)), Term.integer(board.col(cell))));
      }
      lines.add(Term.list(places));
    }
    return Term.of(
        "geometry",
        Term.integer(board.rows()),
        Term.integer(board.cols()),
        Term.integer(board.line()),
        Term.list(lines));
  }

  static int number(Term term) {
    if (term instanceof Term.Int number && number.value() == (int) number.value()) {
      return (int) number.value();
    }
    throw refusal(term + " is not the length of a line");
  }

  /** Ends the query with a message for the person. */
  static Stopped refusal(String message) {
    return new Stopped(Stopped.Reason.UNSUPPORTED, message);
  }
}
