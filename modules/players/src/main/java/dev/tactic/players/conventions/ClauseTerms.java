package dev.tactic.players.conventions;

import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Term;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Takes clauses apart, for explanations. */
public final class ClauseTerms {
  private static final Set<String> CONJUNCTION = Set.of(",/2");
  private static final Set<String> CONTROL = Set.of(",/2", ";/2", "->/2", "*->/2", "once/1");
  private static final int LONGEST_TEXT = 200;

  /** Nobody writes a term this deep by hand, and the Java stack must hold it. */
  private static final int DEEPEST_TERM = 200;

  private ClauseTerms() {}

  public static boolean isFact(Rule rule) {
    return rule.body() instanceof Term.Atom atom && atom.name().equals("true");
  }

  public static Indicator indicator(Term goal) {
    if (goal instanceof Term.Compound compound) {
      return new Indicator(compound.name(), compound.args().size());
    }
    return new Indicator(goal instanceof Term.Atom atom ? atom.name() : "call", 0);
  }

  /** As in {@code move/1}. */
  public static String predicate(Term goal) {
    return indicator(goal).toString();
  }

  public static List<Term> arguments(Term goal) {
    return goal instanceof Term.Compound compound ? compound.args() : List.of();
  }

  /** The goals that a clause runs one after another. */
  public static List<Term> conjuncts(Rule rule) {
    return isFact(rule) ? List.of() : flatten(rule.body(), CONJUNCTION);
  }

  /** The goals in every branch of a body. Negations stay whole. */
  public static List<Term> calls(Term body) {
    return flatten(body, CONTROL);
  }

  private static List<Term> flatten(Term body, Set<String> through) {
    List<Term> goals = new ArrayList<>();
    Deque<Term> rest = new ArrayDeque<>(List.of(body));
    while (!rest.isEmpty()) {
      Term goal = rest.pop();
      if (through.contains(predicate(goal))) {
        List<Term> parts = arguments(goal);
        for (int index = parts.size() - 1; index >= 0; index--) {
          rest.push(parts.get(index));
        }
      } else {
        goals.add(goal);
      }
    }
    return goals;
  }

  public static Term conjunction(List<Term> goals) {
    Term body = Term.atom("true");
    for (int index = goals.size() - 1; index >= 0; index--) {
      body = Term.of(",", goals.get(index), body);
    }
    return body;
  }

  /** The names of a term's variables, without the anonymous one. */
  public static Set<String> variables(Term term) {
    Set<String> names = new HashSet<>();
    Term unused =
        substitute(
            term,
            variable -> {
              names.add(variable.name());
              return variable;
            });
    return names;
  }

  /** Replaces each named variable. */
  public static Term substitute(Term term, Function<Term.Variable, Term> value) {
    return substitute(term, value, DEEPEST_TERM);
  }

  private static Term substitute(Term term, Function<Term.Variable, Term> value, int depth) {
    if (term instanceof Term.Variable variable) {
      return variable.name().equals("_") ? term : value.apply(variable);
    }
    if (depth > 0 && term instanceof Term.Compound compound) {
      return new Term.Compound(compound.name(), substitute(compound.args(), value, depth));
    }
    if (depth > 0 && term instanceof Term.Items list) {
      return new Term.Items(
          substitute(list.items(), value, depth), substitute(list.tail(), value, depth - 1));
    }
    return term;
  }

  private static List<Term> substitute(
      List<Term> terms, Function<Term.Variable, Term> value, int depth) {
    List<Term> replaced = new ArrayList<>(terms.size());
    for (Term term : terms) {
      replaced.add(substitute(term, value, depth - 1));
    }
    return replaced;
  }

  public static boolean samePlace(@Nullable Location first, @Nullable Location second) {
    return first != null
        && second != null
        && first.line() == second.line()
        && first.column() == second.column()
        && first.file().equals(second.file());
  }

  /** A term as text of a length that a person can read. */
  public static String show(Term term) {
    return cut(term.toString());
  }

  /** A plan's reason in words: no quotes, and {@code Text:[7,12]} as {@code Text: 7, 12}. */
  public static String reason(Term why) {
    List<Term> parts = arguments(why);
    if (predicate(why).equals(":/2") && parts.get(0) instanceof Term.Atom text) {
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
    return why instanceof Term.Atom atom ? cut(atom.name()) : show(why);
  }

  private static String cut(String text) {
    if (text.length() <= LONGEST_TEXT) {
      return text;
    }
    int end = LONGEST_TEXT - (Character.isLowSurrogate(text.charAt(LONGEST_TEXT)) ? 1 : 0);
    return text.substring(0, end) + "...";
  }
}
