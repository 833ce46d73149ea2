package dev.tactic.plancompiler.unfold;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.plancompiler.formula.Obstacle;
import dev.tactic.plancompiler.shape.Builders;
import dev.tactic.plancompiler.shape.CompoundShape;
import dev.tactic.plancompiler.shape.Translation;
import dev.tactic.prolog.Definition;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Rule;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds what a call means: the board, the program's clauses, or the library. For the library it
 * tries the compiler's own built-ins, then the {@link Prelude}, then the {@link ConstantFolder}.
 */
final class Predicates {
  private final Engine engine;
  private final BoardGoals boardGoals;
  private final ConstantFolder oracle;
  private final List<GoalFamily> builtIns;
  private final Resolution resolution = new Resolution();
  private final Prelude prelude = new Prelude();
  private final Map<String, Definition> definitions = new HashMap<>();
  private final Map<String, List<PreparedClause>> clauses = new HashMap<>();

  Predicates(Builders algebra, Engine engine, Board board, Mark seat) {
    this.engine = engine;
    boardGoals = new BoardGoals(algebra, board, seat);
    oracle = new ConstantFolder(engine);
    builtIns =
        List.of(
            new TermGoals(),
            new ArithmeticGoals(algebra, oracle),
            new ListGoals(algebra),
            new MetaGoals(algebra),
            boardGoals);
  }

  SymbolicOutcome solve(SymbolicCall call) {
    CompoundShape goal = call.goal();
    if (goal.is("cell", 3)) {
      return boardGoals.cell(call);
    }
    boolean reserved = goal.name().startsWith(Translation.RESERVED);
    String name = goal.name().substring(reserved ? Translation.RESERVED.length() : 0);
    String predicate = name + "/" + goal.arity();
    Definition definition =
        definitions.computeIfAbsent(
            predicate, key -> engine.definition(new Indicator(name, goal.arity())));
    boolean inLibrary = definition.origin() == Definition.Origin.LIBRARY;
    if (reserved || inLibrary) {
      return library(name, call, inLibrary && PureGoals.includes(predicate));
    }
    if (definition.origin() == Definition.Origin.UNDEFINED) {
      throw new Obstacle("calls " + predicate + ", which is not defined");
    }
    if (!definition.plain()) {
      throw new Obstacle("calls " + predicate + ", which is tabled or in another module");
    }
    return resolution.resolve(
        call, clauses.computeIfAbsent(predicate, key -> translate(definition)));
  }

  private SymbolicOutcome library(String name, SymbolicCall call, boolean pure) {
    String predicate = name + "/" + call.goal().arity();
    try {
      for (GoalFamily family : builtIns) {
        SymbolicOutcome outcome = family.solve(predicate, call);
        if (outcome != null) {
          return outcome;
        }
      }
    } catch (Obstacle obstacle) {
      if (!pure) {
        throw obstacle;
      }
    }
    if (!pure || call.goal().symbolic()) {
      List<PreparedClause> definition = prelude.clauses(predicate);
      if (!definition.isEmpty()) {
        return resolution.resolve(call, definition);
      }
    }
    if (!pure) {
      throw new Obstacle("calls " + predicate);
    }
    return oracle.solve(name, call);
  }

  private static List<PreparedClause> translate(Definition definition) {
    List<PreparedClause> translated = new ArrayList<>();
    for (Rule rule : definition.rules()) {
      translated.add(PreparedClause.of(rule.head(), rule.body(), false));
    }
    return translated;
  }
}
