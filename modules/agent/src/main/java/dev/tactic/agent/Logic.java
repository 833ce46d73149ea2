package dev.tactic.agent;

import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/**
 * Prolog terms, goals and rules as Java expressions, so that loops and functions can write them.
 * Import it statically:
 *
 * <pre>{@code
 * rule(term("sibling", a, b), term("parent", p, a), term("parent", p, b), different(a, b))
 * }</pre>
 */
public final class Logic {
  /** The anonymous variable: each use is a new one. */
  public static final Term ANY = Term.variable("_");

  /** The goal that always holds. */
  public static final Term TRUE = Term.atom("true");

  private Logic() {}

  public static Term atom(String name) {
    return Term.atom(name);
  }

  public static Term number(long value) {
    return Term.integer(value);
  }

  /**
   * A variable. Within one rule or plan, variables of one name are the same.
   *
   * @throws IllegalArgumentException unless Prolog would read the name as a variable
   */
  public static Term.Variable variable(String name) {
    return Terms.requireReadable(Term.variable(name));
  }

  /** {@code name(args...)}, or the atom where there are no arguments. */
  public static Term term(String name, Term... args) {
    return Term.of(name, args);
  }

  public static Term list(Term... items) {
    return Term.list(List.of(items));
  }

  public static Term list(List<? extends Term> items) {
    return Term.list(items);
  }

  /** The list of {@code item(0)} to {@code item(length - 1)}. */
  public static Term list(int length, IntFunction<Term> item) {
    List<Term> items = new ArrayList<>();
    for (int index = 0; index < length; index++) {
      items.add(item.apply(index));
    }
    return Term.list(items);
  }

  /** {@code left-right}. */
  public static Term pair(Term left, Term right) {
    return term("-", left, right);
  }

  /** All the goals, from left to right. With none it holds. */
  public static Term and(Term... goals) {
    return and(List.of(goals));
  }

  /** All the goals, from left to right. With none it holds. */
  public static Term and(List<? extends Term> goals) {
    List<Term> flat = new ArrayList<>();
    for (Term goal : goals) {
      flat.addAll(Terms.operands(",", goal));
    }
    flat.removeIf(TRUE::equals);
    return flat.isEmpty() ? TRUE : join(",", flat);
  }

  /** Any of the goals, from left to right. With none it fails. */
  public static Term or(Term... goals) {
    return goals.length == 0 ? atom("fail") : join(";", List.of(goals));
  }

  /** The goals have no solution together: {@code \+}. */
  public static Term not(Term... goals) {
    return term("\\+", and(goals));
  }

  /** The goals have a solution together. It binds nothing. */
  public static Term exists(Term... goals) {
    return not(not(goals));
  }

  /** The first solution of the goals, and no other. */
  public static Term once(Term... goals) {
    return term("once", and(goals));
  }

  /** The terms unify: {@code =}. */
  public static Term equal(Term left, Term right) {
    return term("=", left, right);
  }

  /** The terms are not identical: {@code \==}. */
  public static Term different(Term left, Term right) {
    return term("\\==", left, right);
  }

  /** One arithmetic value is below another. */
  public static Term less(Term left, Term right) {
    return term("<", left, right);
  }

  /** One arithmetic value is above another. */
  public static Term greater(Term left, Term right) {
    return term(">", left, right);
  }

  /** One arithmetic value is not above another: {@code =<}. */
  public static Term lessOrEqual(Term left, Term right) {
    return term("=<", left, right);
  }

  /** One arithmetic value is not below another: {@code >=}. */
  public static Term greaterOrEqual(Term left, Term right) {
    return term(">=", left, right);
  }

  /** Two arithmetic values are equal: {@code =:=}. */
  public static Term sameValue(Term left, Term right) {
    return term("=:=", left, right);
  }

  /** Two arithmetic values differ: {@code =\=}. */
  public static Term differentValue(Term left, Term right) {
    return term("=\\=", left, right);
  }

  public static Term plus(Term left, Term right) {
    return term("+", left, right);
  }

  public static Term minus(Term left, Term right) {
    return term("-", left, right);
  }

  public static Term times(Term left, Term right) {
    return term("*", left, right);
  }

  /**
   * A term or a goal from Prolog text. Its variables are those of the same names elsewhere in the
   * rule or plan.
   *
   * @throws IllegalArgumentException for a syntax error
   */
  public static Term prolog(String text) {
    return new PrologText().term(text);
  }

  /**
   * Facts and rules from Prolog text.
   *
   * @throws IllegalArgumentException for a syntax error or a directive
   */
  public static List<Rule> clauses(String text) {
    return new PrologText().rules(text);
  }

  /** The result is the value of an arithmetic expression. */
  public static Term is(Term result, Term expression) {
    return term("is", result, expression);
  }

  /** {@code head :- goals}, or a fact where there are no goals. */
  public static Rule rule(Term head, Term... goals) {
    return rule(head, List.of(goals));
  }

  /** {@code head :- goals}, or a fact where there are no goals. */
  public static Rule rule(Term head, List<? extends Term> goals) {
    return new Rule(Terms.requireCallable(head), and(goals), null);
  }

  /** The rule as Prolog source, laid out for a person, with its full stop and a line end. */
  public static String text(Rule rule) {
    return RuleWriter.write(rule);
  }

  /** Whether the part occurs anywhere in the whole. */
  public static boolean mentions(Term whole, Term part) {
    return whole.equals(part) || Terms.parts(whole).stream().anyMatch(it -> mentions(it, part));
  }

  private static Term join(String operator, List<Term> operands) {
    Term joined = operands.get(operands.size() - 1);
    for (int index = operands.size() - 2; index >= 0; index--) {
      joined = term(operator, operands.get(index), joined);
    }
    return joined;
  }
}
