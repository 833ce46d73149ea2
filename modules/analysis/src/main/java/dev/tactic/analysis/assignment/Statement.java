package dev.tactic.analysis.assignment;

import dev.tactic.prolog.Location;
import dev.tactic.prolog.Source;
import dev.tactic.prolog.Term;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.Cons;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Int;
import dev.tactic.prolog.data.Real;
import dev.tactic.prolog.data.Str;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.syntax.Dialect;
import dev.tactic.prolog.syntax.ReadTerm;
import dev.tactic.prolog.syntax.Spelling;
import dev.tactic.prolog.syntax.SyntaxError;
import dev.tactic.prolog.syntax.TermReader;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** A clause of an assignment file, or a part of one. Each accessor refuses what does not fit. */
record Statement(HeapTerm term, Location place) {
  private static final int DEEPEST_SHOWN = 4;

  /** The clauses of a file, read with the standard operators. */
  static List<Statement> allOf(Source file) {
    TermReader reader = new TermReader(file.name(), file.text(), () -> new Var(0));
    List<Statement> statements = new ArrayList<>();
    try {
      for (ReadTerm read; (read = reader.next(Dialect.STANDARD)) != null; ) {
        statements.add(new Statement(read.term(), read.location()));
      }
    } catch (SyntaxError error) {
      throw new AssignmentError(error.location(), "syntax error: " + error.getMessage());
    }
    return statements;
  }

  /** As in {@code check/2}; empty for a number, a string or a variable. */
  String indicator() {
    if (term instanceof Struct struct) {
      return struct.name().name + "/" + struct.arity();
    }
    return term instanceof Atom atom ? atom.name + "/0" : "";
  }

  /** An argument, counted from 0. */
  Statement arg(int index) {
    return new Statement(((Struct) term).arg(index), place);
  }

  String text(String wanted) {
    if (term instanceof Str string) {
      return string.text;
    } else if (term instanceof Atom atom && !atom.isNil()) {
      return atom.name;
    }
    throw expected(wanted);
  }

  /** A check's name: the text of an atom or a string, and any other term as it would be written. */
  String name() {
    return term instanceof Struct ? toString() : text("a check's name");
  }

  /** A goal as text. One with variables or operators is given in quotes. */
  String goal() {
    return term instanceof Struct
        ? toString()
        : text("the goal that begins the game, such as play");
  }

  long count(String wanted) {
    if (term instanceof Int number && number.value > 0) {
      return number.value;
    }
    throw expected(wanted);
  }

  BigDecimal points() {
    if (term instanceof Int number && number.value >= 0) {
      return BigDecimal.valueOf(number.value);
    } else if (term instanceof Real number && number.value >= 0 && number.value < 1e9) {
      BigDecimal hundredths = BigDecimal.valueOf(Math.round(number.value * 100), 2);
      if (Math.abs(hundredths.doubleValue() - number.value) < 1e-9) {
        return hundredths;
      }
    }
    throw expected("points, such as 10 or 7.25");
  }

  /** The items of a list. Any other term stands for a list of one. */
  List<Statement> items() {
    List<Statement> items = new ArrayList<>();
    HeapTerm rest = term;
    for (; rest instanceof Cons cell; rest = cell.tail) {
      items.add(new Statement(cell.head, place));
    }
    if (!(rest instanceof Atom atom && atom.isNil())) {
      items.add(new Statement(rest, place));
    }
    return items;
  }

  AssignmentError expected(String wanted) {
    return fault(
        "expected "
            + wanted
            + ", not "
            + (term instanceof Var ? "a variable (a word with a capital needs quotes)" : this));
  }

  AssignmentError fault(String cause) {
    return new AssignmentError(place, cause);
  }

  /** For a name that is none of the known ones, with the nearest of those. */
  AssignmentError unknown(String kind, String name, List<String> known) {
    return fault(
        ("there is no " + kind + " " + name)
            + Spelling.nearest(name, known)
                .map(near -> "; did you mean " + near + "?")
                .orElse(known.isEmpty() ? "" : " (only " + String.join(", ", known) + ")"));
  }

  /** As it would be written, without operators. */
  @Override
  public String toString() {
    return written(DEEPEST_SHOWN);
  }

  private String written(int depth) {
    if (term instanceof Struct struct) {
      if (depth == 0) {
        return "...";
      }
      boolean list = struct instanceof Cons;
      List<Statement> parts = list ? items() : new ArrayList<>();
      for (int index = 0; !list && index < struct.arity(); index++) {
        parts.add(arg(index));
      }
      String inner = String.join(",", parts.stream().map(part -> part.written(depth - 1)).toList());
      return list ? "[" + inner + "]" : struct.name().name + "(" + inner + ")";
    } else if (term instanceof Atom atom) {
      return atom.isNil() ? "[]" : Term.atom(atom.name).toString();
    } else if (term instanceof Str string) {
      return new Term.Text(string.text).toString();
    } else if (term instanceof Int number) {
      return Long.toString(number.value);
    }
    return term instanceof Real number ? Double.toString(number.value) : "_";
  }
}
