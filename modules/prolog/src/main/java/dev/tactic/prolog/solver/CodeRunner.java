package dev.tactic.prolog.solver;

import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.database.Predicate;
import dev.tactic.prolog.machine.CallLink;
import dev.tactic.prolog.machine.ChoicePoint;
import dev.tactic.prolog.machine.CodeContext;
import dev.tactic.prolog.machine.Frame;
import dev.tactic.prolog.machine.GoalCode;
import dev.tactic.prolog.machine.HotCode;
import dev.tactic.prolog.machine.Instruction;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.machine.PredicateCode;
import dev.tactic.prolog.memo.CallMemo;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Takes the interpreter into generated code, and does for that code what it cannot do itself. */
final class CodeRunner extends CodeContext {
  /** Has the interpreter {@link #run} the code that was last chosen. */
  static final Instruction RUNNING = new Instruction(Instruction.GENERATED);

  private final Interpreter interpreter;
  private final CallMemo memo;
  private final HotCode hot;

  /** A search inside a built-in starts on a Java stack that may already be deep. */
  private final boolean outermost;

  private @Nullable GoalCode chosenBody;
  private @Nullable PredicateCode chosenPredicate;
  private long chosenClauses;

  CodeRunner(Interpreter interpreter, Machine machine, CallMemo memo) {
    super(machine);
    this.interpreter = interpreter;
    this.memo = memo;
    hot = machine.hotCode;
    outermost = machine.openSearches <= 2;
  }

  private boolean mayRun() {
    return outermost && meter.isFarFromLimit();
  }

  /** What the interpreter is to do where it takes up a body at this goal. */
  Instruction takeUp(Instruction goal) {
    GoalCode code = codeAt(goal);
    if (code == null || !mayRun()) {
      return goal;
    }
    chosenBody = code;
    return RUNNING;
  }

  private @Nullable GoalCode codeAt(Instruction goal) {
    if (goal.code == null && goal.isInBody && ++goal.runs == hot.threshold) {
      hot.speedUp(goal);
    }
    return goal.code;
  }

  /** Chooses the predicate's code, if it has some that may run. */
  boolean startsCall(Predicate predicate) {
    CallLink link = CallLink.of(predicate);
    if (!link.isGenerated()) {
      countRun(link);
    }
    return link.isGenerated() && choose(link.target, 0);
  }

  boolean retries(ChoicePoint.Candidates rest) {
    return choose(rest.code, rest.clauses);
  }

  private boolean choose(PredicateCode code, long clauses) {
    chosenBody = null;
    chosenPredicate = code;
    chosenClauses = clauses;
    return mayRun();
  }

  private void countRun(CallLink link) {
    if (++link.runs == hot.threshold) {
      hot.speedUp(link);
    }
  }

  /** Runs the chosen code on the interpreter's registers, and returns the next instruction. */
  Instruction run() {
    Frame continuation = interpreter.continuation;
    hole = continuation;
    boolean succeeded;
    try {
      succeeded =
          chosenBody != null
              ? chosenBody.run(this, 0, interpreter.slots, interpreter.cutBarrier)
              : Objects.requireNonNull(chosenPredicate)
                  .run(this, 0, chosenClauses, interpreter.slots);
    } finally {
      // A catch/3 is never called in Java's way, so an error finds them all from here.
      interpreter.continuation = continuation;
    }
    if (succeeded) {
      return Instruction.PROCEEDING;
    } else if (machine.choice instanceof Suspension suspension) {
      machine.push(suspension.previous);
      return interpreter.resume(suspension.retry());
    }
    return Instruction.FAILING;
  }

  @Override
  public boolean interpret(Predicate predicate, int depth, HeapTerm[] args) {
    Frame given = takeHole();
    Frame continuation = orNewHole(given);
    ChoicePoint before = machine.choice;
    CallLink link = CallLink.of(predicate);
    if (meter.fuel <= 0 || depth >= DEEPEST || !predicate.defined) {
      return leave(link.entering, args, continuation, before);
    } else if (predicate.remembering) {
      Frame next = memo.call(predicate, args, continuation);
      if (next != null && next != continuation) {
        hole = continuation;
        return suspend(next);
      }
      Instruction outcome = next == null ? Instruction.FAILING : Instruction.PROCEEDING;
      return mayRun()
          ? conclude(next != null, before, given, continuation)
          : leave(outcome, args, continuation, before);
    }
    countRun(link);
    interpreter.slots = args;
    interpreter.continuation = continuation;
    return goOn(interpreter.choose(predicate), depth, before, given);
  }

  @Override
  public boolean interpretClauses(PredicateCode code, int depth, long candidates, HeapTerm[] args) {
    Frame given = takeHole();
    ChoicePoint before = machine.choice;
    countRun(CallLink.of(code.predicate));
    interpreter.slots = args;
    interpreter.continuation = orNewHole(given);
    return goOn(interpreter.chooseAmong(code, candidates), depth, before, given);
  }

  /** Runs the body of the clause that the interpreter has chosen. */
  private boolean goOn(Instruction body, int depth, ChoicePoint before, @Nullable Frame given) {
    Frame continuation = interpreter.continuation;
    if (body == Instruction.PROCEEDING || body == Instruction.FAILING) {
      return conclude(body == Instruction.PROCEEDING, before, given, continuation);
    }
    GoalCode code = codeAt(body);
    if (code == null) {
      return leave(body, interpreter.slots, continuation, before);
    }
    hole = machine.choice == before ? given : continuation;
    return code.run(this, depth + 1, interpreter.slots, before);
  }

  /** Ends a call, which has used its continuation only if it left a choice point. */
  private boolean conclude(
      boolean succeeded, ChoicePoint before, @Nullable Frame given, Frame continuation) {
    passHole(machine.choice == before ? given : continuation);
    return succeeded;
  }

  @Override
  public boolean control(Instruction goal, int depth, HeapTerm[] args) {
    prepare(goal);
    Frame given = takeHole();
    Frame continuation = orNewHole(given);
    ChoicePoint before = machine.choice;
    Frame next = goal.control.run(machine, args, continuation);
    if (next == continuation) {
      return conclude(true, before, given, continuation);
    } else if (next.parent == continuation && machine.choice == before && depth < DEEPEST) {
      if (next.goal.operation == Instruction.ENTER) {
        passHole(given);
        return CallLink.of(next.goal.predicate).target.call(this, depth + 1, next.slots);
      }
      GoalCode code = codeAt(next.goal);
      if (code != null && meter.fuel > 0) {
        passHole(given);
        return code.run(this, depth + 1, next.slots, next.cutBarrier);
      }
    }
    hole = continuation;
    return suspend(next);
  }
}
