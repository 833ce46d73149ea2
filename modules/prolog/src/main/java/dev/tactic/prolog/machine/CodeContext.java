package dev.tactic.prolog.machine;

import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.database.Predicate;
import dev.tactic.prolog.limits.LimitMeter;
import dev.tactic.prolog.unification.Bindings;
import org.jspecify.annotations.Nullable;

/**
 * What generated code shares with the interpreter.
 *
 * <p>Generated code keeps variables in Java's locals, makes a call as a Java call, and returns true
 * for success and false for failure. So a deterministic call makes no frame. A choice point needs
 * one, as its continuation: the callee then makes an empty frame, a <em>hole</em>, and leaves it in
 * {@link #hole} when it returns. The caller fills it with its own state, which takes a hole for the
 * caller's continuation in turn, unless it cuts the choice point first. A last call is handed its
 * caller's hole, if there is one yet, and the interpreter hands over a real frame in the same way.
 *
 * <p>Failing returns to the interpreter, unless the newest choice point is the running clause's
 * own. To give the interpreter any other work, such as a pause or a recursion too deep for Java's
 * stack, code pushes a {@link Suspension} and fails. By the time the interpreter has it, every hole
 * is filled, and the state is one that it could have reached itself.
 */
public abstract class CodeContext {
  /** How deep generated calls nest in Java. */
  public static final int DEEPEST = 300;

  /** Not an alternative, but what the interpreter is to run next. */
  public static final class Suspension extends ChoicePoint.Custom {
    private final Frame next;

    Suspension(Machine machine, Frame next) {
      super(machine, Frame.NO_SLOTS, null);
      this.next = next;
    }

    @Override
    public Frame retry() {
      return next;
    }
  }

  public final Machine machine;
  public final Bindings bindings;
  public final LimitMeter meter;

  /** The continuation of the call that is starting or returning, if one has been needed. */
  public @Nullable Frame hole;

  protected CodeContext(Machine machine) {
    this.machine = machine;
    bindings = machine.bindings;
    meter = machine.meter;
  }

  /** Calls a predicate that has no code, or whose code may not run now. */
  public abstract boolean interpret(Predicate predicate, int depth, HeapTerm[] args);

  /** Goes on with a call at its first candidate clause, for which there is no code. */
  public abstract boolean interpretClauses(
      PredicateCode code, int depth, long candidates, HeapTerm[] args);

  /** Calls a built-in that decides what runs next. The arguments are dereferenced. */
  public abstract boolean control(Instruction goal, int depth, HeapTerm[] args);

  /**
   * Finds the first answer of a built-in that has just started. Unlike the interpreter, it makes a
   * choice point only once an answer fits and others remain.
   */
  public final boolean firstAnswer(BuiltinAnswers answers, HeapTerm[] args) {
    return answers == BuiltinAnswers.SUCCEEDED
        || (answers != BuiltinAnswers.FAILED && search(answers, args));
  }

  private boolean search(BuiltinAnswers answers, HeapTerm[] args) {
    long boundary = bindings.nextSerial;
    int trailTop = bindings.trailTop;
    bindings.boundary = boundary;
    boolean found = false;
    boolean more = answers.hasNext();
    while (more && !found && meter.fuel > 0) {
      meter.fuel--;
      found = answers.tryNext();
      more = answers.hasNext();
      if (!found) {
        bindings.undoTo(trailTop);
      }
    }
    if (more) {
      hole = orNewHole(hole);
      machine.choice = new ChoicePoint.Redo(machine, boundary, trailTop, args, answers, hole);
    } else {
      bindings.boundary = machine.choice.boundary;
    }
    return found;
  }

  /** Whether a call may go into generated code. */
  public final boolean admits(Predicate predicate, int depth) {
    return meter.fuel > 0 && depth < DEEPEST && !predicate.remembering;
  }

  /** Counts a call of a built-in, and tells it where it was called. */
  public final void prepare(Instruction goal) {
    meter.fuel--;
    machine.caller = goal;
    if (goal.effects != 0) {
      machine.noteEffect();
    }
    machine.visit(goal.site);
  }

  public final @Nullable Frame takeHole() {
    Frame taken = hole;
    if (taken != null) {
      hole = null;
    }
    return taken;
  }

  public final void passHole(@Nullable Frame own) {
    if (own != null) {
      hole = own;
    }
  }

  public static Frame orNewHole(@Nullable Frame own) {
    return own == null ? new Frame() : own;
  }

  /** Fills the callee's hole, and returns the caller's own. */
  @SuppressWarnings("NullAway") // The caller has seen that there is one.
  public final Frame fill(
      Instruction goal, HeapTerm[] slots, @Nullable Frame own, ChoicePoint cutBarrier) {
    Frame callee = hole;
    hole = null;
    callee.goal = goal;
    callee.slots = slots;
    callee.parent = orNewHole(own);
    callee.cutBarrier = cutBarrier;
    return callee.parent;
  }

  /** Leaves the rest of a body to the interpreter. Returns false, for the code to return. */
  public final boolean leave(
      Instruction goal, HeapTerm[] slots, @Nullable Frame own, ChoicePoint cutBarrier) {
    hole = orNewHole(own);
    return suspend(new Frame(goal, slots, hole, cutBarrier));
  }

  protected final boolean suspend(Frame next) {
    machine.choice = new Suspension(machine, next);
    return false;
  }

  /** Pushes a choice point for the other clauses. The boundary is already that of the call. */
  public final ChoicePoint pushCandidates(
      PredicateCode code, long clauses, HeapTerm[] args, int trailTop, Frame continuation) {
    machine.choice =
        new ChoicePoint.Candidates(
            machine.choice, bindings.boundary, trailTop, args, code, clauses, continuation);
    return machine.choice;
  }

  public final ChoicePoint pushBranch(
      Instruction goal, HeapTerm[] slots, Frame continuation, ChoicePoint cutBarrier) {
    machine.push(
        new ChoicePoint.Branch(machine.choice, bindings, goal, slots, continuation, cutBarrier));
    return machine.choice;
  }

  /** Undoes a try that failed, and removes every choice point newer than this one. */
  public final void backtrack(int trailTop, ChoicePoint newest) {
    meter.fuel--;
    bindings.undoTo(trailTop);
    cut(newest);
  }

  public final void cut(ChoicePoint newest) {
    if (machine.choice != newest) {
      machine.choice = newest;
    }
    bindings.boundary = newest.boundary;
  }

  /**
   * Carries out an instruction that cuts by the choice point in its slot. A soft cut, and the exit
   * of a catch, remove that only if it is the newest; under newer ones it stays, disabled.
   */
  public final void cutAt(int operation, HeapTerm slot) {
    ChoicePoint.Branch branch = (ChoicePoint.Branch) slot;
    if (operation == Instruction.LOCAL_CUT) {
      machine.push(branch);
    } else if (operation == Instruction.COMMIT || machine.choice == branch) {
      machine.push(branch.previous);
    } else {
      branch.goal = Instruction.FAILING;
    }
  }
}
