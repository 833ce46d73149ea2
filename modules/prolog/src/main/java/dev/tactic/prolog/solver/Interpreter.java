package dev.tactic.prolog.solver;

import dev.tactic.prolog.Stopped;
import dev.tactic.prolog.compiler.ClauseCompiler;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.database.ClauseEntry;
import dev.tactic.prolog.database.ClauseList;
import dev.tactic.prolog.database.Predicate;
import dev.tactic.prolog.errors.PrologError;
import dev.tactic.prolog.limits.LimitMeter;
import dev.tactic.prolog.machine.ChoicePoint;
import dev.tactic.prolog.machine.Frame;
import dev.tactic.prolog.machine.Hook;
import dev.tactic.prolog.machine.InlineStep;
import dev.tactic.prolog.machine.InputWanted;
import dev.tactic.prolog.machine.Instruction;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.machine.PredicateCode;
import dev.tactic.prolog.memo.CallMemo;
import dev.tactic.prolog.unification.Bindings;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The solver loop, for one slice of inferences. Its registers are the fields of a {@link Frame};
 * each operation returns the next instruction. Frames live on the heap, so depth costs no Java
 * stack, and a last call simply makes none.
 */
final class Interpreter {
  private static final Instruction EXHAUSTED = new Instruction(Instruction.EXHAUSTED);

  private final Machine machine;
  private final Bindings bindings;
  private final LimitMeter meter;
  private final CallMemo memo;
  private final CodeRunner runner;
  HeapTerm[] slots;
  Frame continuation;
  ChoicePoint cutBarrier;

  @SuppressWarnings("ConstructorLeaksThis") // The runner only keeps it.
  private Interpreter(Machine machine, CallMemo memo, Frame start) {
    this.memo = memo;
    this.machine = machine;
    bindings = machine.bindings;
    meter = machine.meter;
    runner = new CodeRunner(this, machine, memo);
    slots = start.slots;
    continuation = start.parent;
    cutBarrier = start.cutBarrier;
  }

  /**
   * Runs until a solution, the last failure, an error or the end of the slice; returns the rest.
   */
  static Frame run(Machine machine, CallMemo memo, Frame start) {
    return new Interpreter(machine, memo, start).run(start.goal);
  }

  private Frame run(Instruction goal) {
    try {
      while (meter.fuel > 0 || !goal.counts) {
        switch (goal.operation) {
          case Instruction.CALL -> goal = call(goal);
          case Instruction.ENTER -> goal = enter(goal);
          case Instruction.COMPUTE -> goal = compute(goal.predicate);
          case Instruction.HOOK -> goal = resumeOrFail(((Hook) slots[0]).run(continuation));
          case Instruction.PROCEED -> goal = runner.takeUp(resume(continuation));
          case Instruction.GENERATED -> goal = runner.run();
          case Instruction.STEP ->
              goal = goal.step.run(slots, machine) ? goal.next : Instruction.FAILING;
          case Instruction.TEST ->
              goal = goal.step.run(slots, machine) ? goal.next : goal.alternative;
          case Instruction.DETERMINISTIC ->
              goal =
                  goal.deterministic.run(machine, prepareBuiltin(goal))
                      ? goal.next
                      : Instruction.FAILING;
          case Instruction.CONTROL -> goal = control(goal);
          case Instruction.TRY -> goal = branch(goal);
          case Instruction.UNPACK ->
              goal = runner.takeUp(resume(PackedFrames.unpack(slots, continuation, cutBarrier)));
          case Instruction.FAIL -> goal = backtrack();
          case Instruction.SUCCEED, Instruction.EXHAUSTED -> {
            return new Frame(goal, slots, continuation, cutBarrier);
          }
          case Instruction.CUT -> goal = cut(goal);
          case Instruction.COMMIT,
              Instruction.LOCAL_CUT,
              Instruction.SOFT_CUT,
              Instruction.CATCH_EXIT ->
              goal = cutToSlot(goal);
          default -> throw new IllegalStateException("Unknown operation " + goal.operation);
        }
      }
      return new Frame(goal, slots, continuation, cutBarrier);
    } catch (PrologError error) {
      // In backtracking and in generated code, only a built-in throws an error without a place.
      Instruction thrower =
          goal == Instruction.FAILING || goal.operation == Instruction.GENERATED
              ? machine.caller
              : goal;
      if (error.site() == null) {
        machine.visit(thrower.site);
      }
      return CatchThrow.unwind(machine, error, thrower, continuation);
    } catch (InputWanted wanted) {
      meter.fuel++;
      Instruction pause = new Instruction(Instruction.PAUSE);
      pause.next = goal;
      return new Frame(pause, slots, continuation, cutBarrier);
    } catch (Stopped stopped) {
      machine.visit(goal.site);
      throw stopped;
    }
  }

  Instruction resume(Frame frame) {
    slots = frame.slots;
    continuation = frame.parent;
    cutBarrier = frame.cutBarrier;
    return frame.goal;
  }

  private Instruction resumeOrFail(@Nullable Frame frame) {
    return frame == null ? Instruction.FAILING : runner.takeUp(resume(frame));
  }

  private void continueAfter(Instruction goal) {
    if (goal.next != Instruction.PROCEEDING) {
      continuation = new Frame(goal.next, slots, continuation, cutBarrier);
    }
  }

  private Instruction call(Instruction goal) {
    HeapTerm[] args = goal.args.build(goal.predicate.slotCount, slots, bindings);
    continueAfter(goal);
    slots = args;
    if (goal.leavesProgram) {
      machine.site = goal.site;
    }
    return enter(goal);
  }

  private Instruction enter(Instruction goal) {
    Predicate predicate = goal.predicate;
    if (!predicate.defined) {
      machine.visit(goal.site);
      return resume(MetaCall.callUnlinked(machine, predicate, slots, continuation));
    }
    return predicate.remembering
        ? resumeOrFail(memo.call(predicate, slots, continuation))
        : compute(predicate);
  }

  private Instruction compute(Predicate predicate) {
    return runner.startsCall(predicate) ? CodeRunner.RUNNING : runner.takeUp(choose(predicate));
  }

  /** Counts a call, and finds the first clause whose head fits the arguments in the slots. */
  Instruction choose(Predicate predicate) {
    if (predicate.dynamic) {
      machine.database.noteRead(predicate);
    }
    meter.fuel--;
    ClauseList list = predicate.candidates(slots, meter);
    long key = predicate.callKey(slots);
    long generation = machine.database.generation;
    int first = ClauseEntry.nextCandidate(list.entries, list.start, list.end, key, generation);
    if (predicate.dynamic
        && first < list.end
        && predicate.lastOrderedRead != machine.database.readClock
        && ClauseEntry.nextCandidate(list.entries, first + 1, list.end, key, generation)
            < list.end) {
      machine.database.noteOrderedRead(predicate);
    }
    return tryClauses(list.entries, first, list.end, key, generation, null);
  }

  /** Goes on with a call that generated code began, at the first of these clauses. */
  Instruction chooseAmong(PredicateCode code, long candidates) {
    ClauseEntry[] entries = new ClauseEntry[Long.bitCount(candidates)];
    for (int i = 0; i < entries.length; i++, candidates &= candidates - 1) {
      entries[i] = code.entries[Long.numberOfTrailingZeros(candidates)];
    }
    return tryClauses(entries, 0, entries.length, 0, 0, null);
  }

  /** A clause gets a choice point only once its head and leading tests have passed. */
  private Instruction tryClauses(
      ClauseEntry[] entries,
      int index,
      int end,
      long key,
      long generation,
      ChoicePoint.@Nullable Clauses retried) {
    ChoicePoint barrier = machine.choice;
    cutBarrier = barrier;
    int trailTop = bindings.trailTop;
    long boundary = retried == null ? bindings.nextSerial : retried.boundary;
    while (index < end) {
      ClauseEntry entry = entries[index];
      index = ClauseEntry.nextCandidate(entries, index + 1, end, key, generation);
      Instruction goal = (Instruction) entry.body;
      if (goal == null) {
        goal = ClauseCompiler.compile(machine, entry);
      }
      if (entry.slotCount > slots.length) {
        slots = Arrays.copyOf(slots, entry.slotCount);
      }
      meter.fuel -= entry.surcharge;
      if (index == end) {
        bindings.boundary = barrier.boundary;
        return ((InlineStep) entry.head).run(slots, machine) ? goal : Instruction.FAILING;
      }
      bindings.boundary = boundary;
      if (((InlineStep) entry.head).run(slots, machine)) {
        while (goal.operation == Instruction.STEP && goal.step.run(slots, machine)) {
          goal = goal.next;
        }
        if (goal.operation == Instruction.CUT) {
          bindings.boundary = barrier.boundary;
          return goal.next;
        }
        if (goal.operation != Instruction.STEP) {
          ChoicePoint.Clauses rest =
              retried != null
                  ? retried
                  : new ChoicePoint.Clauses(
                      barrier,
                      boundary,
                      trailTop,
                      slots,
                      continuation,
                      entries,
                      end,
                      generation,
                      key);
          rest.index = index;
          machine.choice = rest;
          return goal;
        }
      }
      meter.fuel--;
      bindings.undoTo(trailTop);
    }
    return Instruction.FAILING;
  }

  private HeapTerm[] prepareBuiltin(Instruction goal) {
    runner.prepare(goal);
    HeapTerm[] args = goal.args.build(goal.predicate.arity, slots, bindings);
    for (int i = 0; i < args.length; i++) {
      args[i] = args[i].deref();
    }
    return args;
  }

  private Instruction control(Instruction goal) {
    HeapTerm[] args = prepareBuiltin(goal);
    continueAfter(goal);
    return runner.takeUp(resume(goal.control.run(machine, args, continuation)));
  }

  private Instruction branch(Instruction goal) {
    ChoicePoint branch =
        new ChoicePoint.Branch(
            machine.choice, bindings, goal.alternative, slots, continuation, cutBarrier);
    machine.push(branch);
    if (goal.slot >= 0) {
      slots[goal.slot] = branch;
    }
    return goal.next;
  }

  private Instruction cut(Instruction goal) {
    machine.push(cutBarrier);
    return goal.next;
  }

  private Instruction cutToSlot(Instruction goal) {
    runner.cutAt(goal.operation, slots[goal.slot]);
    return goal.next;
  }

  private Instruction backtrack() {
    ChoicePoint choice = machine.choice;
    bindings.undoTo(choice.trailTop);
    if (choice instanceof ChoicePoint.Candidates rest) {
      retry(rest, rest.continuation);
      return runner.retries(rest) ? CodeRunner.RUNNING : chooseAmong(rest.code, rest.clauses);
    }
    if (choice instanceof ChoicePoint.Clauses rest) {
      retry(rest, rest.continuation);
      return runner.takeUp(
          tryClauses(rest.entries, rest.index, rest.end, rest.key, rest.generation, rest));
    }
    if (choice instanceof ChoicePoint.Branch branch) {
      retry(branch, branch.continuation);
      cutBarrier = branch.cutBarrier;
      return runner.takeUp(branch.goal);
    }
    if (choice instanceof ChoicePoint.Redo redo) {
      continuation = redo.continuation;
      return redo(redo) ? Instruction.PROCEEDING : Instruction.FAILING;
    }
    if (choice instanceof ChoicePoint.Custom custom) {
      machine.push(custom.previous);
      return resumeOrFail(custom.retry());
    }
    return EXHAUSTED;
  }

  private void retry(ChoicePoint choice, Frame itsContinuation) {
    meter.fuel--;
    machine.push(choice.previous);
    slots = choice.slots;
    continuation = itsContinuation;
  }

  /** Tries a built-in's next answer, and removes the choice point after the last. */
  boolean redo(ChoicePoint.Redo redo) {
    runner.prepare(redo.caller);
    boolean fits = redo.answers.tryNext();
    if (!redo.answers.hasNext()) {
      machine.push(redo.previous);
    }
    return fits;
  }
}
