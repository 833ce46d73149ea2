package dev.tactic.plancompiler.unfold;

import dev.tactic.plancompiler.formula.Condition;
import dev.tactic.plancompiler.shape.Shape;
import java.util.ArrayList;
import java.util.List;

/**
 * What a goal does in every position. Where {@code trouble} holds, the rest means nothing.
 *
 * @param single whether at most one answer holds in any position
 * @param cut where the goal cuts the clause that it stands in
 * @param trouble holds at least wherever the goal meets an obstacle
 * @param obstacle the first such obstacle, or the empty text
 * @param work a guess at the inferences that the engine takes in a typical position
 */
record SymbolicOutcome(
    List<Answer> answers,
    boolean single,
    Condition cut,
    Condition trouble,
    String obstacle,
    double work) {
  static final SymbolicOutcome FAILURE = of(List.of(), true);

  /**
   * A solution.
   *
   * @param instance the caller's template, as this solution binds it
   * @param ways a guess at how often the engine finds it in a typical position
   */
  record Answer(Shape instance, Condition when, double ways) {
    Answer(Shape instance, Condition when) {
      this(instance, when, when == Condition.TRUE ? 1 : 0.5);
    }
  }

  static SymbolicOutcome of(List<Answer> answers, boolean single) {
    return new SymbolicOutcome(
        answers,
        single || answers.size() <= 1,
        Condition.FALSE,
        Condition.FALSE,
        "",
        1 + answers.size());
  }

  static SymbolicOutcome where(Condition condition, Shape template) {
    return condition == Condition.FALSE
        ? FAILURE
        : of(List.of(new Answer(template, condition)), true);
  }

  static SymbolicOutcome blocked(String obstacle) {
    return new SymbolicOutcome(List.of(), true, Condition.FALSE, Condition.TRUE, obstacle, 1);
  }

  SymbolicOutcome with(List<Answer> others, boolean othersAreSingle) {
    return new SymbolicOutcome(
        others, othersAreSingle || others.size() <= 1, cut, trouble, obstacle, work);
  }

  SymbolicOutcome withCut(Condition other) {
    return new SymbolicOutcome(answers, single, other, trouble, obstacle, work);
  }

  List<Condition> conditions() {
    List<Condition> conditions = new ArrayList<>();
    for (Answer answer : answers) {
      conditions.add(answer.when());
    }
    return conditions;
  }

  List<Shape.Option> options() {
    List<Shape.Option> options = new ArrayList<>();
    for (Answer answer : answers) {
      options.add(new Shape.Option(answer.when(), answer.instance()));
    }
    return options;
  }
}
