package dev.tactic.prolog.builtins.debugging;

import dev.tactic.prolog.Debugger.Port;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.Cons;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.database.Clause;
import dev.tactic.prolog.database.ClauseCursor;
import dev.tactic.prolog.database.Predicate;
import dev.tactic.prolog.machine.BuiltinAnswers;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.machine.QualifiedTerm;
import dev.tactic.prolog.unification.TermHash;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Tries a traced goal's clauses in turn, and shows a Redo port before each but the first that fits.
 * A goal has that port only while it has clauses left, so they are indexed as SWI-Prolog does it.
 */
final class ClauseTrial implements BuiltinAnswers {
  /** Up to this many clauses, SWI-Prolog prefers the first argument. */
  private static final int FEW = 10;

  private static final int INDEXED_ARGUMENTS = 4;
  private static final double LEAST_SPEEDUP = 1.5;

  private final Machine machine;
  private final Tracer tracer;
  private final TraceFrame frame;
  private final Predicate predicate;
  private final HeapTerm goal;
  private final HeapTerm body;
  private final List<Clause> clauses;
  private int next;

  /** Each answer binds {@code body} to {@code [Module-Body]}, or to {@code []} for a fact. */
  ClauseTrial(Machine machine, Tracer tracer, TraceFrame frame, QualifiedTerm goal, HeapTerm body) {
    this.machine = machine;
    this.tracer = tracer;
    this.frame = frame;
    this.predicate = goal.resolve(machine.database);
    this.goal = goal.term();
    this.body = body;
    clauses = candidates();
  }

  private List<Clause> candidates() {
    if (predicate.clauseCount() > FEW * FEW) {
      List<Clause> found = new ArrayList<>();
      ClauseCursor cursor = new ClauseCursor(machine.database, machine.meter, predicate, goal);
      while (cursor.hasNext()) {
        found.add(cursor.next().clause());
      }
      machine.charge(found.size() / FEW);
      return found;
    }
    List<Clause> all = predicate.clauses();
    if (predicate.arity == 0) {
      return all;
    }
    List<Clause> byFirst = matching(all, 0);
    boolean twins =
        byFirst.size() > 1
            && key(byFirst.get(0).head(), 0) != 0
            && key(byFirst.get(1).head(), 0) != 0;
    if (key(goal, 0) != 0 && all.size() <= FEW && !twins) {
      return byFirst;
    }
    int best = 0;
    double bestSpeedup = LEAST_SPEEDUP;
    for (int index = 0; index < Math.min(predicate.arity, INDEXED_ARGUMENTS); index++) {
      double speedup = key(goal, index) == 0 ? 0 : speedup(all, index);
      if (speedup > bestSpeedup) {
        best = index;
        bestSpeedup = speedup;
      }
    }
    return matching(all, best);
  }

  private List<Clause> matching(List<Clause> all, int index) {
    long wanted = key(goal, index);
    List<Clause> found = new ArrayList<>();
    for (Clause clause : all) {
      long key = key(clause.head(), index);
      if (wanted == 0 || key == 0 || key == wanted) {
        found.add(clause);
      }
    }
    return found;
  }

  /** How many times fewer clauses an index on this argument leaves, on average. */
  private static double speedup(List<Clause> all, int index) {
    Set<Long> keys = new HashSet<>();
    int open = 0;
    for (Clause clause : all) {
      long key = key(clause.head(), index);
      if (key == 0) {
        open++;
      } else {
        keys.add(key);
      }
    }
    return keys.isEmpty()
        ? 0
        : (double) all.size() * keys.size() / (all.size() - open + open * keys.size());
  }

  /** 0 for a variable. */
  private static long key(HeapTerm goal, int index) {
    return TermHash.key(((Struct) goal).arg(index).deref());
  }

  @Override
  public boolean hasNext() {
    return next < clauses.size();
  }

  @Override
  public boolean tryNext() {
    frame.use(null, null);
    if (next > 0) {
      tracer.port(Port.REDO, frame);
    }
    while (hasNext()) {
      Clause clause = clauses.get(next++);
      HeapTerm instance = clause.instantiate(machine.bindings);
      Struct rule = clause.isFact() ? null : (Struct) instance;
      machine.charge(1);
      if (machine.bindings.tryUnify(rule == null ? instance : rule.arg(0), goal)) {
        frame.use(clause, instance);
        return machine.unify(
            body,
            rule == null
                ? Atom.NIL
                : new Cons(Struct.of("-", predicate.module.name, rule.arg(1)), Atom.NIL));
      }
    }
    return false;
  }

  @Override
  public Runnable save() {
    int saved = next;
    return () -> next = saved;
  }

  @Override
  public long bytes() {
    return 8L * clauses.size();
  }
}
