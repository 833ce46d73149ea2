package dev.tactic.plancompiler.unfold;

import dev.tactic.plancompiler.formula.Condition;
import dev.tactic.plancompiler.formula.Obstacle;
import dev.tactic.plancompiler.formula.Quantity;
import dev.tactic.plancompiler.shape.Builders;
import dev.tactic.plancompiler.shape.CompoundShape;
import dev.tactic.plancompiler.shape.Shape;
import dev.tactic.plancompiler.shape.Shape.Option;
import dev.tactic.plancompiler.shape.ShapeVariables;
import dev.tactic.plancompiler.shape.Shapes;
import dev.tactic.plancompiler.shape.Sublist;
import dev.tactic.plancompiler.shape.Translation;
import dev.tactic.prolog.Caveat;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.Limits;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.PrologException;
import dev.tactic.prolog.Query;
import dev.tactic.prolog.Solution;
import dev.tactic.prolog.Stopped;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Has a copy of the engine run {@link PureGoals} on known arguments while compiling. So floats,
 * texts and errors are the engine's own, with no second implementation to disagree.
 */
final class ConstantFolder {
  private static final int MOST_SOLUTIONS = 4096;
  private static final Limits LIMITS = new Limits(100_000, Limits.DEFAULT.memoryBytes());
  private static final String CHANCE = "draws a random number or reads the clock";

  /** A host that has nothing to tell. */
  static final class ClosedHost implements Host {
    private boolean asked;

    @Override
    public long draw(long bound, @Nullable Location at) {
      asked = true;
      return 0;
    }

    @Override
    public double drawFraction(@Nullable Location at) {
      asked = true;
      return 0.5;
    }

    @Override
    public double readClock(@Nullable Location at) {
      asked = true;
      return 0;
    }

    @Override
    public void caveat(Caveat caveat) {
      asked = true;
    }

    @Override
    public Limits limits() {
      return LIMITS;
    }
  }

  private final Engine original;
  private final ClosedHost host = new ClosedHost();
  private final Map<Shape, List<Shape>> known = new HashMap<>();
  private @Nullable Engine engine;

  ConstantFolder(Engine original) {
    this.original = original;
  }

  /**
   * Runs the goal once for each form that its arguments can take. Where it only moves marks and
   * numbers about, variables stand in for them, and one run serves all forms.
   */
  SymbolicOutcome solve(String name, SymbolicCall call) {
    Builders algebra = call.algebra();
    CompoundShape goal = new CompoundShape(name, call.goal().args().toArray(new Shape[0]));
    Map<Shape, Shape> standIns = new HashMap<>();
    if (PureGoals.ignoresItems(goal)) {
      for (Shape part : Shapes.partsOnlyInItems(goal)) {
        Shape standIn = algebra.variables.fresh();
        goal = (CompoundShape) Shapes.replace(goal, part, standIn);
        standIns.put(standIn, part);
      }
    }
    Shape variables =
        ShapeVariables.replace(
            CompoundShape.tuple(ShapeVariables.in(goal)),
            variable -> standIns.getOrDefault(variable, variable));
    OutcomeJoiner gathering = new OutcomeJoiner(algebra);
    for (Option form : algebra.splitter.cases(goal)) {
      SymbolicOutcome outcome;
      try {
        List<Option> options = new ArrayList<>();
        for (Shape values : solutions((CompoundShape) form.shape(), algebra)) {
          options.add(new Option(Condition.TRUE, algebra.variables.copy(values)));
        }
        outcome = call.unifyEach(variables, options, false);
      } catch (Obstacle obstacle) {
        outcome = SymbolicOutcome.blocked(obstacle.getMessage());
      }
      gathering.add(form.when(), 1, outcome);
    }
    return gathering.finish(call.mode(), true);
  }

  /** The value of a known expression, which must be an integer. */
  Quantity integer(Shape expression, Builders algebra) {
    CompoundShape goal = new CompoundShape("is", algebra.variables.fresh(), expression);
    if (((CompoundShape) solutions(goal, algebra).get(0)).arg(0) instanceof Shape.Amount amount) {
      return amount.quantity();
    }
    throw new Obstacle("computes with something that is no integer");
  }

  /** For each solution, the tuple of the values of the goal's variables. */
  private List<Shape> solutions(CompoundShape goal, Builders algebra) {
    if (PureGoals.mentionsChance(goal)) {
      throw new Obstacle(CHANCE);
    }
    if (PureGoals.mayOrderVariables(goal)) {
      throw new Obstacle("orders unbound variables");
    }
    return known.computeIfAbsent(
        ShapeVariables.renumber(goal, ShapeVariables.in(goal), 0),
        variant -> run(variant, algebra));
  }

  private List<Shape> run(Shape goal, Builders algebra) {
    if (engine == null) {
      engine = original.copy(host);
    }
    Term values = Term.list(ShapeVariables.in(goal).stream().map(Translation::term).toList());
    Term report = Term.of("=", Term.variable("Values"), values);
    List<Shape> solutions = new ArrayList<>();
    host.asked = false;
    try (Query query = engine.query(Term.of(",", Translation.term(goal), report))) {
      for (Optional<Solution> next = query.next(); next.isPresent(); next = query.next()) {
        Shape list = new Translation().shape(next.get().get("Values"));
        algebra.budget.charge(list instanceof CompoundShape compound ? 1 + compound.size() / 8 : 1);
        solutions.add(CompoundShape.tuple(Sublist.view(list).orElseThrow().items()));
        if (solutions.size() > MOST_SOLUTIONS) {
          throw new Obstacle("has a goal with very many solutions");
        }
      }
    } catch (PrologException error) {
      throw new Obstacle("may raise an error: " + error.getMessage());
    } catch (Stopped stopped) {
      throw new Obstacle("has a goal that runs long");
    } finally {
      algebra.budget.charge(16 + engine.inferences() / 16);
    }
    if (host.asked) {
      throw new Obstacle(CHANCE);
    }
    return solutions;
  }
}
