package dev.tactic.prolog.jvm;

import dev.tactic.prolog.machine.Builtin;
import dev.tactic.prolog.machine.CodeContext;
import dev.tactic.prolog.machine.Instruction;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;

/** Writes the code for a clause's body, from some goal on. {@link CodeContext} has the protocol. */
final class BodyEmitter {
  /** Where code goes when it fails: first into the newest choice point that it made itself. */
  private static final class Scope {
    final Label failure;
    final @Nullable Scope outer;

    /** The instruction that opened this scope, and locals for its choice point and hole. */
    @Nullable Instruction opening;

    int choice;
    int holeBefore;

    Scope(Label failure, @Nullable Scope outer) {
      this.failure = failure;
      this.outer = outer;
    }

    boolean isWithin(Scope other) {
      return this == other || (outer != null && outer.isWithin(other));
    }
  }

  /** Turns a last call into a jump, where it can. */
  interface Loop {
    /** Writes code that either jumps or falls through. */
    void tryJump(Instruction lastCall, PatternEmitter patterns);
  }

  private final Activation run;
  private final Bytecode code;
  private final PatternEmitter patterns;
  private final StepEmitter steps;
  private final Loop loop;
  private final BodyFlow flow;
  private final Scope returning;
  private final Label success = new Label();
  private final Map<Instruction, Label> labels = new HashMap<>();
  private final Map<Instruction, Scope> scopes = new HashMap<>();

  BodyEmitter(Activation run, PatternEmitter patterns, BodyFlow flow, Loop loop) {
    this.run = run;
    this.patterns = patterns;
    this.flow = flow;
    this.loop = loop;
    code = run.code();
    steps = new StepEmitter(patterns);
    returning = new Scope(new Label(), null);
  }

  /** Whether there can be code for this instruction. The interpreter runs the others. */
  static boolean supports(Instruction goal) {
    return !(goal.deterministic instanceof Builtin.Reading)
        && !(goal.control instanceof Builtin.Throwing)
        && (goal.operation != Instruction.CALL || goal.predicate.defined)
        && SlotUse.of(goal).nodes <= Activation.LARGEST_GOAL;
  }

  /** Code that returns false. */
  Label failure() {
    return returning.failure;
  }

  /** Writes the body. Until a cut, failing goes to the label, and after it to {@link #failure}. */
  void emit(Instruction start, Label failure) {
    code.goTo(target(start, new Scope(failure, returning)));
    for (Instruction goal : flow.order) {
      Scope scope = scopes.get(goal);
      if (scope != null) {
        code.mark(labelOf(goal));
        if (supports(goal) && !run.isFull()) {
          emit(goal, scope);
        } else {
          pushState(goal);
          code.call(CodeContext.class, "leave");
          code.op(Opcodes.IRETURN);
        }
      }
    }
    code.mark(success);
    run.exit(true);
    code.mark(returning.failure);
    run.exit(false);
  }

  private Label labelOf(Instruction goal) {
    return labels.computeIfAbsent(goal, unused -> new Label());
  }

  /** Where to jump to run an instruction. Where paths meet, the scope is the one they share. */
  private Label target(Instruction goal, Scope scope) {
    if (!goal.isInBody) {
      return goal == Instruction.PROCEEDING ? success : scope.failure;
    }
    Scope shared = scopes.getOrDefault(goal, scope);
    while (!scope.isWithin(shared)) {
      shared = Objects.requireNonNull(shared.outer);
    }
    scopes.put(goal, shared);
    return labelOf(goal);
  }

  private void emit(Instruction goal, Scope scope) {
    switch (goal.operation) {
      case Instruction.STEP, Instruction.DETERMINISTIC -> {
        steps.emit(goal, scope.failure);
        code.goTo(target(goal.next, scope));
      }
      case Instruction.TEST -> {
        steps.emit(goal, target(goal.alternative, scope));
        code.goTo(target(goal.next, scope));
      }
      case Instruction.CALL, Instruction.CONTROL -> call(goal, scope);
      case Instruction.TRY -> branch(goal, scope);
      case Instruction.CUT -> {
        run.cutTo(run.cutBarrier());
        run.copy(run.givenHole(), run.hole());
        code.goTo(target(goal.next, returning));
      }
      case Instruction.COMMIT, Instruction.LOCAL_CUT, Instruction.SOFT_CUT -> cutAt(goal, scope);
      default -> throw new IllegalStateException("Unknown operation " + goal.operation);
    }
  }

  private void call(Instruction goal, Scope scope) {
    if (goal.next == Instruction.PROCEEDING) {
      loop.tryJump(goal, patterns);
      run.passHole();
      CallEmitter.emit(goal, patterns);
      code.op(Opcodes.IRETURN);
      return;
    }
    CallEmitter.emit(goal, patterns);
    int succeeded = code.keep(Opcodes.ISTORE);
    code.nextLocal = succeeded;
    Label settled = new Label();
    code.load(Activation.CONTEXT);
    code.get(CodeContext.class, "hole");
    code.jump(Opcodes.IFNULL, settled);
    if (goal.next.operation == Instruction.CUT || goal.next.operation == Instruction.COMMIT) {
      // The choice points that wanted the hole are about to be cut.
      Label needed = new Label();
      code.local(Opcodes.ILOAD, succeeded);
      code.jump(Opcodes.IFEQ, needed);
      code.load(Activation.CONTEXT);
      code.op(Opcodes.ACONST_NULL);
      code.set(CodeContext.class, "hole");
      code.goTo(target(goal.next, scope));
      code.mark(needed);
    }
    pushState(goal.next);
    code.call(CodeContext.class, "fill");
    code.store(run.hole());
    code.mark(settled);
    code.local(Opcodes.ILOAD, succeeded);
    code.jump(Opcodes.IFEQ, scope.failure);
    code.goTo(target(goal.next, scope));
  }

  /** Pushes the context, and what a frame for going on at this instruction holds. */
  private void pushState(Instruction goal) {
    pushGoalAndSlots(goal);
    code.load(run.hole());
    code.load(run.cutBarrier());
  }

  private void pushGoalAndSlots(Instruction goal) {
    code.load(Activation.CONTEXT);
    code.constant(goal, Instruction.class);
    patterns.pack(flow.live(goal), goal.slotCount);
  }

  private void branch(Instruction goal, Scope outer) {
    Instruction end = goal.next;
    while (isSelfContained(end)) {
      end = end.next;
    }
    if (end.operation == Instruction.COMMIT && end.slot == goal.slot && fits(goal.next, end)) {
      plainCondition(goal, end, outer);
      return;
    }
    Scope scope = new Scope(new Label(), outer);
    scope.opening = goal;
    code.load(run.hole());
    scope.holeBefore = code.keep();
    pushGoalAndSlots(goal.alternative);
    run.needHole();
    code.load(run.cutBarrier());
    code.call(CodeContext.class, "pushBranch");
    scope.choice = code.keep();
    if (goal.slot >= 0) {
      run.copy(scope.choice, patterns.local(goal.slot));
    }
    code.goTo(target(goal.next, scope));

    code.mark(scope.failure);
    code.load(Activation.CONTEXT);
    code.load(scope.choice);
    code.call(Operations.class, "retries");
    code.jump(Opcodes.IFEQ, returning.failure);
    run.copy(scope.holeBefore, run.hole());
    code.goTo(target(goal.alternative, outer));
  }

  private static boolean isSelfContained(Instruction goal) {
    return goal.operation == Instruction.STEP
        || (goal.operation == Instruction.DETERMINISTIC && goal.effects == 0);
  }

  private static boolean fits(Instruction first, Instruction end) {
    int nodes = 0;
    for (Instruction goal = first; goal != end; goal = goal.next) {
      nodes += 4 + SlotUse.of(goal).nodes;
    }
    return nodes <= Activation.LARGEST_GOAL;
  }

  /** A condition that makes no call needs no choice point: it is enough to undo its bindings. */
  private void plainCondition(Instruction opening, Instruction commit, Scope scope) {
    Label failure = new Label();
    int trailTop = run.keepTrailTop();
    run.pushNewest();
    int newest = code.keep();
    run.trailAll();
    for (Instruction goal = opening.next; goal != commit; goal = goal.next) {
      steps.emit(goal, failure);
    }
    run.cutTo(newest);
    code.goTo(target(commit.next, scope));
    code.mark(failure);
    run.backtrack(trailTop, newest);
    code.goTo(target(opening.alternative, scope));
    code.nextLocal = trailTop;
  }

  private void cutAt(Instruction goal, Scope scope) {
    code.load(Activation.CONTEXT);
    code.push(goal.operation);
    code.load(patterns.local(goal.slot));
    code.call(CodeContext.class, "cutAt");
    Scope own = scope;
    while (own != null && (own.opening == null || own.opening.slot != goal.slot)) {
      own = own.outer;
    }
    Scope after = returning;
    if (own != null) {
      after = goal.operation == Instruction.LOCAL_CUT ? own : Objects.requireNonNull(own.outer);
      if (goal.operation == Instruction.COMMIT) {
        run.copy(own.holeBefore, run.hole());
      }
    }
    code.goTo(target(goal.next, after));
  }
}
