package dev.tactic.prolog.machine;

import dev.tactic.prolog.database.ClauseEntry;
import dev.tactic.prolog.database.Predicate;
import dev.tactic.prolog.errors.CallSite;
import dev.tactic.prolog.limits.LimitMeter;
import java.util.Iterator;
import java.util.List;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/** Hands the predicates and bodies that run most to the {@link CodeGenerator}, if there is one. */
public final class HotCode {
  /** By about this many runs, interpreting has cost what generating and warming code will. */
  private static final int USUAL_THRESHOLD = 5_000;

  /** A program that does less in all is over before generated code would repay loading it. */
  private static final int USUAL_WARM_UP = 3_000_000;

  private static final int MOST_CLASSES = 4_000;

  public int threshold = USUAL_THRESHOLD;

  private final LimitMeter meter;
  private long warmUp = USUAL_WARM_UP;
  private int mostClasses = MOST_CLASSES;
  private boolean searched;
  private @Nullable CodeGenerator generator;
  private int classes;

  HotCode(LimitMeter meter) {
    this.meter = meter;
  }

  /** Has code count as hot after this many runs, however little the engine has done. */
  public void setThreshold(int runs) {
    threshold = runs;
    warmUp = 0;
    mostClasses = Integer.MAX_VALUE;
  }

  /** How many pieces of code have been generated. */
  public int generated() {
    return classes;
  }

  /** Generates code for a predicate, or generates it anew for clauses that have run since. */
  public void speedUp(CallLink link) {
    Predicate predicate = link.target.predicate;
    link.runs = 0;
    if (predicate.dynamic
        || predicate.arity > CodeGenerator.MOST_SLOTS
        || predicate.clauseCount() > CodeGenerator.MOST_CLAUSES) {
      return;
    }
    List<ClauseEntry> entries = predicate.entries();
    if (entries.size() == 1 && IdleLoop.fits(entries.get(0))) {
      link.target = new IdleLoop(entries.get(0));
      link.entering.site = typicalCall(predicate, entries);
      return;
    }
    int compiled = 0;
    for (ClauseEntry entry : entries) {
      compiled += entry.body == null ? 0 : 1;
    }
    CodeGenerator available = compiled > link.compiledClauses ? generator() : null;
    if (available != null) {
      classes++;
      link.compiledClauses = compiled;
      link.target = available.predicate(predicate);
      link.entering.site = typicalCall(predicate, entries);
    }
  }

  /** Where a query that is stopped at a call of this predicate is said to be: at its recursion. */
  private static @Nullable CallSite typicalCall(Predicate predicate, List<ClauseEntry> entries) {
    CallSite typical = null;
    for (ClauseEntry entry : entries) {
      for (Instruction goal = (Instruction) entry.body; goal != null; goal = goal.next) {
        if (goal.predicate == predicate) {
          return goal.site;
        }
        typical = typical == null ? goal.site : typical;
      }
    }
    return typical;
  }

  /** Generates code for a body from this goal on. */
  public void speedUp(Instruction goal) {
    CodeGenerator available = generator();
    if (available == null) {
      goal.runs = 0;
    } else {
      goal.code = available.body(goal);
      classes += goal.code == null ? 0 : 1;
    }
  }

  private @Nullable CodeGenerator generator() {
    if (!searched && meter.lifetimeWork() >= warmUp) {
      searched = true;
      Iterator<CodeGenerator> found = ServiceLoader.load(CodeGenerator.class).iterator();
      generator = found.hasNext() ? found.next() : null;
    }
    return classes < mostClasses ? generator : null;
  }
}
