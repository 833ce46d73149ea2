package dev.tactic.prolog.builtins.debugging;

import dev.tactic.prolog.Debugger;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.builtins.support.ClauseVariables;
import dev.tactic.prolog.calls.GoalArgument;
import dev.tactic.prolog.data.Blob;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.database.Clause;
import dev.tactic.prolog.database.Module;
import dev.tactic.prolog.database.Predicate;
import dev.tactic.prolog.database.PredicateProperties.Flag;
import dev.tactic.prolog.machine.ChoicePoint;
import java.util.ArrayDeque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A goal that the tracer's interpreter is running. */
final class TraceFrame extends Blob implements Debugger.Activation {
  private static final int BYTES = 128;
  private static final List<String> HOLD_GOALS =
      List.of(",", ";", "|", "->", "*->", "\\+", "not", "once", "ignore", "forall", "findall", ":");

  final Module module;
  final HeapTerm term;
  final Predicate predicate;

  /** Whether it is a step of provided code, which has no ports as the library's steps have none. */
  final boolean hidden;

  /** The newest choice point when it began. If that is so at its exit, it has no other answer. */
  @Nullable ChoicePoint choiceAtStart;

  /** How many answers it has given at full speed. */
  int answers;

  private final Tracer tracer;
  private final @Nullable TraceFrame caller;
  private final int depth;
  private final @Nullable Location callSite;
  private @Nullable Clause clause;
  private @Nullable HeapTerm instance;
  private int ballsFromInside;
  private long generationAtStart;
  private long effectsBefore;
  private boolean pure;

  TraceFrame(
      Tracer tracer,
      @Nullable TraceFrame caller,
      Module module,
      HeapTerm term,
      Predicate predicate) {
    this.tracer = tracer;
    this.caller = caller;
    this.module = module;
    this.term = term;
    this.predicate = predicate;
    TraceFrame owner = caller == null ? null : caller.inClause();
    boolean calledByProvided = owner != null && owner.predicate.is(Flag.PROVIDED);
    hidden =
        calledByProvided
            && (predicate.module.library
                || predicate.is(Flag.PROVIDED)
                || predicate.is(Flag.DYNAMIC));
    depth = caller == null ? 1 : caller.depth + (hidden ? 0 : 1);
    callSite = caller == null || calledByProvided ? null : caller.locate(term);
  }

  /** Notes the clause that it now runs, and the instance of it; null for none. */
  void use(@Nullable Clause chosen, @Nullable HeapTerm copy) {
    clause = chosen;
    instance = copy;
  }

  /** Whether its clauses are the program's, which the tracer can follow. */
  boolean isWritten() {
    return predicate.isDefined() && !predicate.module.library;
  }

  /** Notes that it starts to run. */
  void begin() {
    answers = 0;
    pure = true;
    generationAtStart = tracer.machine.database.generation;
    resume();
  }

  /** Notes that it runs on, after other goals have. */
  void resume() {
    effectsBefore = tracer.machine.bindings.effects;
  }

  /** Notes an answer that it found at full speed. */
  void noteAnswer() {
    answers++;
    // The built-in that tells of the answer counts as one effect itself.
    pure &= tracer.machine.bindings.effects - effectsBefore <= 1;
    use(null, null);
  }

  /** Whether running it again would give the same answers so far, and do nothing else. */
  boolean isRepeatable() {
    return isWritten() && pure && generationAtStart == tracer.machine.database.generation;
  }

  /**
   * Notes that a ball passes it, and returns whether that is a port. In SWI-Prolog it is none for a
   * {@code catch/3} whose recovery throws.
   */
  boolean leavesByException() {
    if (caller != null) {
      caller.ballsFromInside++;
    }
    return ballsFromInside < 2 || !predicate.name.name.equals("catch");
  }

  /** This frame, or the nearest caller, that runs a clause. */
  @Nullable TraceFrame inClause() {
    TraceFrame frame = this;
    while (frame != null && frame.clause == null) {
      frame = frame.caller;
    }
    return frame;
  }

  /** Where one of the goals that it calls is written, or failing that, the goal around it. */
  private @Nullable Location locate(HeapTerm goal) {
    TraceFrame owner = inClause();
    Location found = owner == null ? null : owner.find(goal);
    return found != null ? found : clause == null ? callSite : clause.location();
  }

  private @Nullable Location find(HeapTerm goal) {
    if (clause == null || clause.isFact() || !(instance instanceof Struct rule)) {
      return null;
    }
    ArrayDeque<HeapTerm> pending = new ArrayDeque<>(List.of(clause.body(), rule.arg(1)));
    while (!pending.isEmpty()) {
      HeapTerm stored = pending.pop();
      HeapTerm copy = pending.pop();
      if (copy == goal) {
        return clause.locationOf(stored);
      }
      if (stored instanceof Struct control && HOLD_GOALS.contains(control.name().name)) {
        for (int index = control.arity() - 1; index >= 0; index--) {
          pending.push(((Struct) copy).arg(index));
          pending.push(control.arg(index));
        }
      }
    }
    return null;
  }

  @Override
  public int depth() {
    return depth;
  }

  @Override
  public Indicator predicate() {
    return predicate.indicator();
  }

  @Override
  public String goal() {
    return tracer.text(term);
  }

  @Override
  public @Nullable Location callSite() {
    return callSite;
  }

  @Override
  public @Nullable Location clause() {
    return clause == null ? null : clause.location();
  }

  @Override
  public Map<String, String> bindings() {
    Map<String, String> values = new LinkedHashMap<>();
    if (clause != null && instance != null) {
      ClauseVariables.of(clause, instance)
          .forEach((name, variable) -> values.put(name, tracer.text(variable)));
    }
    return values;
  }

  @Override
  public @Nullable TraceFrame caller() {
    TraceFrame shown = caller;
    while (shown != null && shown.hidden) {
      shown = shown.caller;
    }
    return shown;
  }

  @Override
  public boolean isMeta() {
    return predicate.module.library && !GoalArgument.of(predicate).isEmpty();
  }

  @Override
  public boolean isSpied() {
    return tracer.isSpied(predicate());
  }

  @Override
  public void spy(boolean on) {
    tracer.spy(predicate(), on);
  }

  @Override
  public boolean mayRead() {
    return isMeta() || tracer.mayRead(predicate());
  }

  @Override
  public long bytes() {
    return BYTES;
  }
}
