package dev.tactic.plancompiler.unfold;

import static dev.tactic.plancompiler.formula.Condition.FALSE;
import static dev.tactic.plancompiler.formula.Condition.TRUE;

import dev.tactic.plancompiler.shape.Builders;
import dev.tactic.plancompiler.shape.CompoundShape;
import dev.tactic.plancompiler.shape.Shape;
import dev.tactic.plancompiler.shape.Shape.Variable;
import dev.tactic.plancompiler.shape.ShapeVariables;
import dev.tactic.plancompiler.shape.Shapes;
import dev.tactic.plancompiler.shape.Sublist;
import dev.tactic.plancompiler.shape.Unification;
import dev.tactic.plancompiler.shape.Unifier;
import dev.tactic.plancompiler.unfold.SymbolicOutcome.Answer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Resolves calls against clauses. Calls that differ only in their variables are unfolded once. */
final class Resolution {
  private static final SymbolicOutcome CIRCULAR =
      SymbolicOutcome.blocked("may call itself for ever");

  /** Up to this many clauses with solutions, each pair is examined for whether it is exclusive. */
  private static final int FEW = 16;

  private final Map<Shape, SymbolicOutcome> calls = new HashMap<>();

  /** The names of the predicates that are being unfolded. */
  private final Set<String> running = new HashSet<>();

  SymbolicOutcome resolve(SymbolicCall call, List<PreparedClause> clauses) {
    List<Variable> wanted = ShapeVariables.shared(call.goal(), call.template());
    Shape question =
        new CompoundShape(call.mode().name(), CompoundShape.tuple(wanted), call.goal());
    CompoundShape key =
        (CompoundShape) ShapeVariables.renumber(question, ShapeVariables.in(call.goal()), 0);
    SymbolicOutcome outcome = calls.get(key);
    if (outcome == null) {
      outcome = unfold(key, call, clauses);
      calls.put(key, outcome);
    }
    call.algebra().budget.charge(outcome.answers().size());
    List<Answer> answers = new ArrayList<>();
    for (Answer answer : outcome.answers()) {
      Shape values = call.algebra().variables.copy(answer.instance());
      answers.add(
          new Answer(
              ShapeVariables.bind(call.template(), wanted, values), answer.when(), answer.ways()));
    }
    return outcome.with(answers, outcome.single());
  }

  private SymbolicOutcome unfold(
      CompoundShape key, SymbolicCall call, List<PreparedClause> clauses) {
    CompoundShape goal = (CompoundShape) key.arg(1);
    boolean recursive = !running.add(goal.name());
    calls.put(key, CIRCULAR);
    try {
      SymbolicOutcome outcome =
          tryClauses(new SymbolicCall(call.unfolder(), key.arg(0), goal, call.mode()), clauses);
      // A walk that picks one entry of a list would else have an answer for each, at every step.
      return recursive && Shapes.symbolicParts(goal).stream().anyMatch(Sublist.class::isInstance)
          ? AnswerMerger.of(outcome, Integer.MAX_VALUE, call.algebra())
          : outcome;
    } finally {
      calls.remove(key);
      if (!recursive) {
        running.remove(goal.name());
      }
    }
  }

  private static SymbolicOutcome tryClauses(SymbolicCall call, List<PreparedClause> clauses) {
    call.algebra().budget.charge(clauses.size() / 16);
    OutcomeJoiner gathering = new OutcomeJoiner(call.algebra());
    List<PreparedClause> fruitful = new ArrayList<>();
    boolean exclusive = true;
    for (PreparedClause clause : clauses) {
      if (gathering.isSettled()) {
        break;
      }
      // A head that is an atom has no arguments to unify, and neither has the goal.
      CompoundShape head = clause.head() instanceof CompoundShape compound ? compound : call.goal();
      if (Unifier.clashInArguments(call.goal(), head)) {
        continue;
      }
      SymbolicOutcome outcome = tryClause(call, head, clause);
      gathering.addUnlessCut(outcome);
      if (exclusive && !outcome.answers().isEmpty()) {
        exclusive = fruitful.size() < FEW;
        for (PreparedClause earlier : fruitful) {
          exclusive &= earlier.excludes(clause, call.goal());
        }
        fruitful.add(clause);
      }
    }
    return gathering.finish(call.mode(), exclusive).withCut(FALSE);
  }

  private static SymbolicOutcome tryClause(
      SymbolicCall call, CompoundShape head, PreparedClause clause) {
    Builders algebra = call.algebra();
    long first = algebra.variables.reserve(clause.variables());
    Shape renamed = ShapeVariables.replace(head, variable -> new Variable(first + variable.id()));
    OutcomeJoiner gathering = new OutcomeJoiner(algebra);
    List<Unification> matches =
        algebra.unifier.unifyArguments(call.goal(), (CompoundShape) renamed);
    for (Unification match : matches) {
      Shape body =
          ShapeVariables.replace(
              clause.body(), variable -> match.value(new Variable(first + variable.id())));
      SymbolicOutcome outcome =
          call.unfolder().solve(match.apply(call.template()), body, call.mode());
      if (match.when() == TRUE) {
        return outcome;
      }
      gathering.add(match.when(), 1.0 / (matches.size() + 1), outcome);
    }
    return gathering.finish(call.mode(), true);
  }
}
