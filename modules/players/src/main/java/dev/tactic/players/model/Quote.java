package dev.tactic.players.model;

import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.List;

/** Writes terms for messages and for generated Prolog. */
public final class Quote {
  private static final int LONGEST_TEXT = 200;

  private Quote() {}

  /** A term as text of a length that a person can read. */
  public static String of(Term term) {
    return cut(term.toString());
  }

  /** A plan's reason in words: no quotes, and {@code Text:[7,12]} as {@code Text: 7, 12}. */
  public static String reason(Term why) {
    List<Term> parts = why.args();
    if (why.is(":/2") && parts.get(0) instanceof Term.Atom text) {
      if (parts.get(1) instanceof Term.Variable) {
        return cut(text.name());
      }
      if (parts.get(1) instanceof Term.Items list) {
        List<String> items = new ArrayList<>();
        for (Term item : list.items()) {
          items.add(item.toString());
        }
        return cut(text.name() + ": " + String.join(", ", items));
      }
    }
    if (why instanceof Term.Text text) {
      return cut(text.value());
    }
    return why instanceof Term.Atom atom ? cut(atom.name()) : of(why);
  }

  private static String cut(String text) {
    if (text.length() <= LONGEST_TEXT) {
      return text;
    }
    int end = LONGEST_TEXT - (Character.isLowSurrogate(text.charAt(LONGEST_TEXT)) ? 1 : 0);
    return text.substring(0, end) + "...";
  }

  /** A term as it is written in an argument. */
  public static String argument(Term term) {
    return Term.toSource(term, 999);
  }

  /** A term as it may stand beside {@code =}. */
  public static String operand(Term term) {
    String text = Term.toSource(term, 699);
    boolean symbolic =
        term instanceof Term.Atom && "+-*/\\^<>=~:.?@#&$".indexOf(text.charAt(0)) >= 0;
    return symbolic ? "(" + text + ")" : text;
  }
}
