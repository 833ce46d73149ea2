package dev.tactic.prolog.machine;

import dev.tactic.prolog.database.Code;
import dev.tactic.prolog.database.Module;
import dev.tactic.prolog.database.Predicate;
import dev.tactic.prolog.errors.CallSite;
import org.jspecify.annotations.Nullable;

/** One instruction of a compiled body. Each operation uses the few fields that it names. */
@SuppressWarnings("NullAway.Init") // The compiler fills in what the operation reads.
public final class Instruction implements Code {
  /** Builds {@link #args} and calls {@link #predicate}. */
  public static final int CALL = 0;

  /** Calls {@link #predicate} with the slots as its arguments. */
  public static final int ENTER = 1;

  public static final int PROCEED = 2;

  /** Runs {@link #step}, and fails if it does. */
  public static final int STEP = 3;

  /** Runs {@link #step}, which binds nothing, and goes to {@link #alternative} if it fails. */
  public static final int TEST = 4;

  public static final int DETERMINISTIC = 5;
  public static final int CONTROL = 6;
  public static final int CUT = 7;

  /** Pushes a choice point for {@link #alternative}, and keeps it in {@link #slot}. */
  public static final int TRY = 8;

  /** Cuts the choice point in {@link #slot} and all newer ones. */
  public static final int COMMIT = 9;

  /** Cuts the choice points that are newer than the one in {@link #slot}. */
  public static final int LOCAL_CUT = 10;

  /** Disables just the choice point in {@link #slot}. */
  public static final int SOFT_CUT = 11;

  public static final int FAIL = 12;
  public static final int CATCH_EXIT = 13;
  public static final int SUCCEED = 14;
  public static final int EXHAUSTED = 15;

  /** Where branches meet. None is left once a body is compiled. */
  public static final int JOIN = 16;

  /** See {@code PackedFrames.UNPACK}. */
  public static final int UNPACK = 17;

  /** Ends a slice because the built-in at {@link #next} waits for input. It is never run. */
  public static final int PAUSE = 18;

  /** Like {@link #ENTER}, but never answers from memory. */
  public static final int COMPUTE = 19;

  /** Runs the {@link Hook} in slot 0. It costs no inference. */
  public static final int HOOK = 20;

  /** Runs the JVM code that the interpreter has chosen. */
  public static final int GENERATED = 21;

  public static final Instruction HOOKING = new Instruction(HOOK);
  public static final Instruction PROCEEDING = new Instruction(PROCEED);
  public static final Instruction FAILING = new Instruction(FAIL);

  public final int operation;

  /** Whether it is an inference, and so a place to pause. Every loop has one. */
  public final boolean counts;

  public Instruction next;
  public Instruction alternative;
  public ArgumentPatterns args;
  public Predicate predicate;
  public InlineStep step;
  public Builtin.Deterministic deterministic;
  public Builtin.Control control;

  /** Where a built-in looks up the goals and clauses that it is given. */
  public Module context;

  public int slot;

  /** 1 for a built-in that may do or learn more than its arguments say, and else 0. */
  public int effects;

  /**
   * Where a call in a stored clause returns to: the slots that this goal or a later one may read.
   */
  public int @Nullable [] needed;

  /** How many slots the clause has. */
  public int slotCount;

  /** Whether it is part of a compiled body, so that one engine owns it. */
  public boolean isInBody;

  /** How often the interpreter has taken up the body here. */
  public int runs;

  /** JVM code for the body from here on. */
  public @Nullable GoalCode code;

  /** Null in library code, and in goals that were built at run time. */
  public @Nullable CallSite site;

  /** Whether the program calls the library here, so that the site must be remembered. */
  public boolean leavesProgram;

  public Instruction(int operation) {
    this.operation = operation;
    counts =
        operation == CALL
            || operation == ENTER
            || operation == DETERMINISTIC
            || operation == CONTROL
            || operation == FAIL;
  }
}
