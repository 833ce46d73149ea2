package dev.tactic.prolog.builtins.debugging;

import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.calls.CallGraph;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.database.Clause;
import dev.tactic.prolog.database.Database;
import dev.tactic.prolog.database.Module;
import dev.tactic.prolog.database.Predicate;
import dev.tactic.prolog.machine.Machine;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Which predicates can lead to something that the debugger must see. The rest are not slowed. */
final class Reach {
  private static final Set<String> SWITCHES = Set.of("trace", "spy");

  /** The goal of a test may hold a cyclic term. */
  private static final int MOST_NODES = 100_000;

  private final Set<Indicator> toPoints;
  private final Set<Indicator> toInput;
  private final Set<Indicator> toProgram;

  /** Finds the ways to these spy points, to a goal that starts tracing, and to a read. */
  Reach(Database database, List<Indicator> points) {
    CallGraph graph = new CallGraph(database);
    List<Indicator> stops = new ArrayList<>(points);
    List<Indicator> reads = new ArrayList<>();
    List<Indicator> own = new ArrayList<>(graph.predicates());
    own.removeAll(graph.changed());
    for (Indicator callee : graph.called()) {
      // Nothing is known of where call/N leads.
      boolean anything = callee.name().equals("call");
      if (anything) {
        own.add(callee);
      }
      if (anything || SWITCHES.contains(callee.name())) {
        stops.add(callee);
      }
      if (anything || CallGraph.readsInput(callee)) {
        reads.add(callee);
      }
    }
    toPoints = graph.reaching(stops);
    toInput = graph.reaching(reads);
    toProgram = graph.reaching(own);
  }

  boolean leadsToProgram(Indicator predicate) {
    return toProgram.contains(predicate);
  }

  boolean leadsToPoint(Indicator predicate) {
    return toPoints.contains(predicate);
  }

  boolean leadsToInput(Indicator predicate) {
    return toInput.contains(predicate);
  }

  /** Whether the goal or any rule has a name that could start tracing. It builds no call graph. */
  static boolean mentionsTracing(Machine machine, HeapTerm goal) {
    for (Module module : machine.database.modules()) {
      for (Predicate predicate : module.predicates()) {
        for (Clause clause : predicate.clauses()) {
          if (!clause.isFact() && mentionsTracing(clause.body())) {
            return true;
          }
        }
      }
    }
    return mentionsTracing(goal);
  }

  private static boolean mentionsTracing(HeapTerm term) {
    ArrayDeque<HeapTerm> pending = new ArrayDeque<>(List.of(term));
    for (int left = MOST_NODES; left > 0 && !pending.isEmpty(); left--) {
      HeapTerm next = pending.pop().deref();
      Atom name =
          next instanceof Struct struct
              ? struct.name()
              : next instanceof Atom atom ? atom : Atom.NIL;
      if (SWITCHES.contains(name.name)) {
        return true;
      }
      for (int index = 0; next instanceof Struct struct && index < struct.arity(); index++) {
        pending.push(struct.arg(index));
      }
    }
    return false;
  }
}
