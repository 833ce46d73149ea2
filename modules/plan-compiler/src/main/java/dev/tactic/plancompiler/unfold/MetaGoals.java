package dev.tactic.plancompiler.unfold;

import static dev.tactic.plancompiler.formula.Condition.FALSE;
import static dev.tactic.plancompiler.formula.Condition.TRUE;

import dev.tactic.plancompiler.formula.Condition;
import dev.tactic.plancompiler.formula.Conditions;
import dev.tactic.plancompiler.formula.Obstacle;
import dev.tactic.plancompiler.shape.Builders;
import dev.tactic.plancompiler.shape.CompoundShape;
import dev.tactic.plancompiler.shape.Shape;
import dev.tactic.plancompiler.shape.Shape.Option;
import dev.tactic.plancompiler.shape.Shape.Variable;
import dev.tactic.plancompiler.shape.ShapeVariables;
import dev.tactic.plancompiler.shape.Shapes;
import dev.tactic.plancompiler.shape.Sublist;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The predicates that call goals. */
final class MetaGoals implements GoalFamily {
  private final Builders algebra;
  private final Conditions conditions;

  MetaGoals(Builders algebra) {
    this.algebra = algebra;
    conditions = algebra.conditions;
  }

  @Override
  public @Nullable SymbolicOutcome solve(String predicate, SymbolicCall call) {
    List<Shape> args = call.goal().args();
    if (predicate.equals("call/" + args.size()) && !args.isEmpty()) {
      return instead(call, extend(args.get(0), args.subList(1, args.size())));
    }
    if (predicate.equals(">>/" + args.size()) && args.size() >= 2) {
      return lambda(call, args.subList(2, args.size()));
    }
    return switch (predicate) {
      case "once/1" ->
          instead(call, new CompoundShape("->", called(args.get(0)), BodyNormalizer.TRUE));
      case "not/1" -> instead(call, not(called(args.get(0))));
      case "forall/2" ->
          instead(call, not(new CompoundShape(",", called(args.get(0)), not(called(args.get(1))))));
      // A throw is an obstacle, so here there is never anything to catch.
      case "catch/3" -> instead(call, args.get(0));
      case "findall/3" -> findall(call, Mode.BAG);
      case "findall_distinct/3" -> findall(call, Mode.SET);
      case "free_variables/4" -> freeVariables(call);
      // For the prelude: makes a goal that means the library's predicate wherever it is passed.
      case "library_goal/2" -> call.unify(args.get(1), BodyNormalizer.prepare(args.get(0), true));
      case "include/3", "exclude/3", "maplist/2", "maplist/3" -> eachItem(predicate, call);
      default -> null;
    };
  }

  private static SymbolicOutcome instead(SymbolicCall call, Shape goal) {
    return call.unfolder().call(call.template(), goal, call.mode());
  }

  private static Shape called(Shape goal) {
    return BodyNormalizer.library("call", goal);
  }

  private static Shape not(Shape goal) {
    return new CompoundShape("\\+", goal);
  }

  private static Shape extend(Shape closure, List<Shape> extra) {
    if (closure instanceof Shape.Atom atom) {
      return extra.isEmpty() ? atom : new CompoundShape(atom.name(), extra.toArray(new Shape[0]));
    }
    if (!(closure instanceof CompoundShape compound)) {
      throw new Obstacle("calls something that is no goal, or that depends on the position");
    }
    List<Shape> args = new ArrayList<>(compound.args());
    args.addAll(extra);
    return new CompoundShape(compound.name(), args.toArray(new Shape[0]));
  }

  /** Each call of {@code Parameters>>Body} works on a copy. */
  private SymbolicOutcome lambda(SymbolicCall call, List<Shape> args) {
    CompoundShape copy =
        (CompoundShape) algebra.variables.copy(new CompoundShape("", call.arg(0), call.arg(1)));
    Sublist parameters = Sublist.view(copy.arg(0)).orElse(null);
    if (parameters == null || !parameters.isPlain() || parameters.entries().size() > args.size()) {
      throw new Obstacle("has a lambda with shared variables or too many parameters");
    }
    int count = parameters.entries().size();
    Shape bind =
        BodyNormalizer.library(
            "=",
            CompoundShape.tuple(parameters.items()),
            CompoundShape.tuple(args.subList(0, count)));
    Shape body = called(extend(copy.arg(1), args.subList(count, args.size())));
    return instead(call, new CompoundShape(",", bind, body));
  }

  private SymbolicOutcome findall(SymbolicCall call, Mode mode) {
    if (!Shapes.isPartialList(call.arg(2))) {
      throw new Obstacle("collects solutions into something that is no list");
    }
    SymbolicOutcome inner = call.unfolder().call(call.arg(0), called(call.arg(1)), mode);
    List<Option> entries = new ArrayList<>();
    for (Option option : inner.options()) {
      entries.add(new Option(option.when(), algebra.variables.copy(option.shape())));
    }
    SymbolicOutcome result = call.unify(call.arg(2), new Sublist(entries).shape());
    return inner.with(result.answers(), result.single());
  }

  /** For the prelude: {@code free_variables(+Template, +QuantifiedGoal, -Variables, -Goal)}. */
  private static SymbolicOutcome freeVariables(SymbolicCall call) {
    List<Variable> bound = ShapeVariables.in(call.arg(0));
    Shape goal = call.arg(1);
    while (goal instanceof CompoundShape exists && exists.is("^", 2)) {
      bound.addAll(ShapeVariables.in(exists.arg(0)));
      goal = exists.arg(1);
    }
    List<Shape> free = new ArrayList<>(ShapeVariables.in(goal));
    free.removeAll(bound);
    return call.unify(
        new CompoundShape("", call.arg(2), call.arg(3)),
        new CompoundShape("", CompoundShape.list(free, CompoundShape.NIL), goal));
  }

  /** Takes all items at once, where no call can bind anything that another call sees. */
  private @Nullable SymbolicOutcome eachItem(String predicate, SymbolicCall call) {
    Shape closure = call.arg(0);
    boolean mapping = predicate.startsWith("maplist");
    Sublist list = Sublist.view(call.arg(1)).orElse(null);
    boolean copies = closure instanceof CompoundShape lambda && lambda.is(">>", 2);
    Shape result = call.goal().arity() == 3 ? call.arg(2) : algebra.variables.fresh();
    if (list == null
        || list.hasOpenItem()
        || (closure.open() && !(copies && ShapeVariables.shared(closure, result).isEmpty()))
        || (mapping && (list.isPlain() || !(result instanceof Variable)))) {
      return null;
    }
    OutcomeJoiner gathering = new OutcomeJoiner(algebra);
    List<Option> entries = new ArrayList<>();
    List<Condition> failures = new ArrayList<>();
    for (Option entry : (mapping ? algebra.sublists.inOrder(list) : list).entries()) {
      Shape image = predicate.equals("maplist/3") ? algebra.variables.fresh() : CompoundShape.NIL;
      List<Shape> args = image.open() ? List.of(entry.shape(), image) : List.of(entry.shape());
      SymbolicOutcome each =
          call.unfolder().call(image, extend(closure, args), mapping ? call.mode() : Mode.SET);
      gathering.addCosts(entry.when(), 1, each);
      Condition passes = conditions.any(each.conditions());
      if (!mapping) {
        Condition kept = predicate.equals("include/3") ? passes : conditions.not(passes);
        entries.add(new Option(conditions.and(entry.when(), kept), entry.shape()));
      } else if (each.single()) {
        failures.add(conditions.and(entry.when(), conditions.not(passes)));
        for (Option option : each.options()) {
          entries.add(new Option(conditions.and(entry.when(), option.when()), option.shape()));
        }
      } else {
        return null;
      }
    }
    if (mapping || !list.isRanked()) {
      entries.removeIf(entry -> entry.when() == FALSE);
    }
    Shape results = new Sublist(entries, mapping ? List.of() : list.ranks()).shape();
    Condition complete = failures.isEmpty() ? TRUE : conditions.not(conditions.any(failures));
    gathering.add(complete, 1, call.unify(result, results));
    return gathering.finish(call.mode(), true);
  }
}
