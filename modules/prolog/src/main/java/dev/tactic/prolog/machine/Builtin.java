package dev.tactic.prolog.machine;

import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.database.Code;
import dev.tactic.prolog.unification.Bindings;

/** The kinds of predicate that are written in Java. Each gets its arguments dereferenced. */
public interface Builtin extends Code {
  /** Succeeds at most once. */
  @FunctionalInterface
  interface Deterministic extends Builtin {
    boolean run(Machine machine, HeapTerm[] args);
  }

  /** May throw {@link InputWanted}. */
  @FunctionalInterface
  interface Reading extends Deterministic {}

  /** Decides what runs next. */
  @FunctionalInterface
  interface Control extends Builtin {
    Frame run(Machine machine, HeapTerm[] args, Frame continuation);
  }

  /** Searches its continuation, so it needs real frames. */
  @FunctionalInterface
  interface Throwing extends Control {}

  /** Has any number of answers. */
  interface Searching extends Control {
    BuiltinAnswers start(Machine machine, HeapTerm[] args);

    @Override
    default Frame run(Machine machine, HeapTerm[] args, Frame continuation) {
      BuiltinAnswers answers = start(machine, args);
      if (answers == BuiltinAnswers.SUCCEEDED) {
        return continuation;
      } else if (answers.hasNext()) {
        Bindings bindings = machine.bindings;
        machine.push(
            new ChoicePoint.Redo(
                machine, bindings.nextSerial, bindings.trailTop, args, answers, continuation));
      }
      return new Frame(Instruction.FAILING, Frame.NO_SLOTS, continuation, machine.choice);
    }
  }

  /** {@code call/N}, which the compiler leaves out of proofs and tells the caller's module. */
  interface Calling extends Control {}
}
