package dev.tactic.players.model;

import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * An atom that stands where a variable was meant.
 *
 * @param goal the head or the goal that has it
 */
public record LowerCaseName(Term.Atom atom, Term goal, Rule clause) {
  /** The first in a program. */
  public static Optional<LowerCaseName> in(ProgramModel model) {
    return model.predicates().stream()
        .flatMap(own -> model.rules(own).stream())
        .flatMap(rule -> in(model, rule).stream())
        .findFirst();
  }

  /** The first in a clause. */
  public static Optional<LowerCaseName> in(ProgramModel model, Rule rule) {
    List<Term> goals = new ArrayList<>(List.of(rule.head()));
    Goals.of(rule).forEach(goal -> goals.add(goal.term()));
    for (Term goal : rule.location() == null ? List.<Term>of() : goals) {
      boolean own =
          model.isOwn(goal.indicator()) || goal.is("member/2", "nth0/3", "nth1/3", "length/2");
      for (Term argument : goal.args()) {
        Term name =
            argument instanceof Term.Items list && list.tail() instanceof Term.Atom tail
                ? tail
                : argument;
        if (name instanceof Term.Atom atom
            && atom.name().matches("[a-z]\\w*")
            && (!name.equals(argument)
                || isGivenAValue(atom, goal, goals)
                || (own && isMeantAsAVariable(atom, rule, model)))) {
          return Optional.of(new LowerCaseName(atom, goal, rule));
        }
      }
    }
    return Optional.empty();
  }

  /** A lone {@code read(yes)} tests the answer, so an atom that is read must be used again. */
  private static boolean isGivenAValue(Term.Atom atom, Term goal, List<Term> goals) {
    return goal.args().get(0).equals(atom)
        && (goal.is("is/2")
            || (goal.is("=/2") && !goal.args().get(1).parts().isEmpty())
            || (goal.is("read/1")
                && goals.stream()
                    .anyMatch(other -> !other.equals(goal) && other.args().contains(atom))));
  }

  /**
   * No other clause has the atom, and either this one has a variable of its name, or it is all that
   * joins the head to the body.
   */
  private static boolean isMeantAsAVariable(Term.Atom atom, Rule rule, ProgramModel model) {
    Term clause = Term.of(":-", rule.head(), rule.body());
    boolean twin = clause.variables().stream().anyMatch(atom.name()::equalsIgnoreCase);
    boolean joins =
        model.rules(rule.head().indicator()).size() == 1
            && rule.head().args().contains(atom)
            && Goals.of(rule).stream()
                .anyMatch(
                    goal ->
                        goal.term().args().contains(atom)
                            && !Words.NO_DATA.has(goal.term().indicator().name()));
    if (!(twin || joins)
        || Words.MARKS.has(atom.name())
        || (Words.EMPTIES.has(atom.name()) && atom.name().length() > 1)
        || model.predicates().stream()
            .anyMatch(own -> own.name().equals(atom.name()) && !model.rules(own).isEmpty())) {
      return false;
    }
    return model.predicates().stream()
        .flatMap(own -> model.rules(own).stream())
        .noneMatch(
            other ->
                !other.equals(rule)
                    && Term.of(":-", other.head(), other.body()).subterms().contains(atom));
  }

  /** The sentence, without its place or its full stop. */
  public String text() {
    String variable = Character.toUpperCase(atom.name().charAt(0)) + atom.name().substring(1);
    return ("`" + atom + "` in `" + Term.toSource(goal, 999) + "` is an atom: ")
        + ("a variable begins with a capital letter, as in `" + variable + "`");
  }

  /** The sentence after its place. */
  @Override
  public String toString() {
    return Objects.requireNonNull(clause.location()).fileAndLine() + ": " + text();
  }
}
