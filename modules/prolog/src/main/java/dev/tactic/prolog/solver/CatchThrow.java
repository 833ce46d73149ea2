package dev.tactic.prolog.solver;

import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.database.Module;
import dev.tactic.prolog.database.Predicate;
import dev.tactic.prolog.errors.Errors;
import dev.tactic.prolog.errors.PrologError;
import dev.tactic.prolog.machine.ChoicePoint;
import dev.tactic.prolog.machine.Frame;
import dev.tactic.prolog.machine.Instruction;
import dev.tactic.prolog.machine.Machine;

/** {@code catch/3}. A catch is active for as long as its exit is in the continuation. */
final class CatchThrow {
  /** Ends a search with the ball in {@link Machine#uncaught}. */
  static final Instruction UNCAUGHT = new Instruction(Instruction.EXHAUSTED);

  private static final int CHOICE = 0;
  private static final int CATCHER = 1;
  private static final int RECOVERY = 2;
  private static final Instruction EXIT = exit();

  private CatchThrow() {}

  private static Instruction exit() {
    Instruction exit = new Instruction(Instruction.CATCH_EXIT);
    exit.slot = CHOICE;
    exit.next = Instruction.PROCEEDING;
    return exit;
  }

  static Frame enter(Machine machine, HeapTerm[] args, Frame continuation) {
    Module context = machine.context();
    ChoicePoint choice =
        new ChoicePoint.Branch(
            machine.choice,
            machine.bindings,
            Instruction.FAILING,
            Frame.NO_SLOTS,
            continuation,
            machine.choice);
    machine.push(choice);
    HeapTerm[] slots = {
      choice,
      args[1],
      context == machine.database.user ? args[2] : Module.qualify(context.name, args[2])
    };
    return MetaCall.later(machine, context, args[0], new Frame(EXIT, slots, continuation, choice));
  }

  /** {@code throw/1}, which spares the ball a Java exception. */
  static Frame throwBall(Machine machine, HeapTerm[] args, Frame continuation) {
    PrologError error = args[0] instanceof Var ? Errors.instantiation() : PrologError.of(args[0]);
    return unwind(machine, error, machine.caller, continuation);
  }

  /** The recovery of the innermost catch that fits. Where none does, {@link #UNCAUGHT}. */
  static Frame unwind(Machine machine, PrologError error, Instruction thrower, Frame continuation) {
    Predicate builtin = thrower.predicate;
    String name = builtin == null || builtin.builtin == null ? null : builtin.name.name;
    HeapTerm ball = machine.copy(machine.ball(error, name, builtin == null ? 0 : builtin.arity));
    for (Frame frame = continuation; frame != frame.parent; frame = frame.parent) {
      if (frame.goal == EXIT) {
        ChoicePoint choice = (ChoicePoint) frame.slots[CHOICE];
        machine.bindings.undoTo(choice.trailTop);
        machine.push(choice.previous);
        if (machine.bindings.tryUnify(frame.slots[CATCHER], ball)) {
          return MetaCall.later(
              machine, machine.database.user, frame.slots[RECOVERY], frame.parent);
        }
      }
    }
    machine.uncaught =
        new PrologError(ball, false, error.site() == null ? machine.site : error.site());
    return new Frame(UNCAUGHT, Frame.NO_SLOTS, continuation, machine.choice);
  }
}
