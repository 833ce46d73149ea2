package dev.tactic.prolog.builtins.tabling;

import dev.tactic.prolog.Location;
import dev.tactic.prolog.builtins.support.DeclarationArguments;
import dev.tactic.prolog.builtins.support.Refusals;
import dev.tactic.prolog.builtins.support.TermPrinting;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.database.ClauseList;
import dev.tactic.prolog.database.Module;
import dev.tactic.prolog.database.Predicate;
import dev.tactic.prolog.errors.CallSite;
import dev.tactic.prolog.errors.Errors;
import dev.tactic.prolog.machine.BuiltinAnswers;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.machine.QualifiedTerm;
import dev.tactic.prolog.machine.Restorable;
import dev.tactic.prolog.unification.StoredTerm;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One query's tables. A goal that meets itself uses the answers so far, and the oldest goal of such
 * a loop runs it again until a round adds nothing. As in SWI-Prolog, a table stays as it is when
 * the database changes. Unlike there, it goes with the query, so one that can go stale is a caveat.
 */
final class AnswerTables implements Machine.Sized, Machine.Ending, Restorable {
  private static final int TABLE_BYTES = 400;
  private static final Atom COLON = Atom.of(":");

  /**
   * Under this prefix and a goal, the store has the answers that a table over changing state got.
   */
  private static final String FILLED = "table filled:";

  private static final int MOST_FILLED = 64;
  private static final String STALE =
      "this table uses facts that can change, or chance. Tactic fills it anew for each move, but in SWI-Prolog it goes stale; call abolish_all_tables before each move";

  /** The finished tables, newest first. A checkpoint shares the list. */
  private record Finished(AnswerTable table, @Nullable Finished older) {}

  private final Machine machine;
  private final LastingTables lasting;
  private final Map<StoredTerm, AnswerTable> byGoal = new HashMap<>();
  private final List<TabledCall> running = new ArrayList<>();
  private final List<AnswerTable> followers = new ArrayList<>();
  private @Nullable Finished finished;
  private long clock;
  private long answerCount;
  private long bytes;

  /** How often tabling itself has raised {@code Bindings.effects}. */
  private long ownEffects;

  private boolean abolished;

  /** A table over changing state that was filled before the query's first abolishing. */
  private @Nullable AnswerTable exposed;

  /** Whether such a table has been filled since its last. */
  private boolean leavesStaleTable;

  AnswerTables(Machine machine) {
    this.machine = machine;
    lasting = machine.enginePart(LastingTables.class, () -> new LastingTables(machine));
  }

  @Override
  public long bytes() {
    return bytes;
  }

  boolean abolish() {
    if (running.isEmpty()) {
      byGoal.clear();
      finished = null;
      bytes = 0;
      abolished = true;
      machine.store.names(FILLED).forEach(goal -> machine.store.put(FILLED + goal, null));
      leavesStaleTable = false;
    }
    return true;
  }

  /** A program's own game is one query, so there its tables last just as in SWI-Prolog. */
  @Override
  public void queryEnds() {
    if (exposed != null && leavesStaleTable && machine.typedLines == null) {
      caveat(exposed, STALE);
    }
  }

  @Override
  public Runnable save() {
    if (!running.isEmpty()) {
      throw Refusals.unsupported("reading input inside a tabled predicate");
    }
    Finished saved = finished;
    return () -> {
      running.clear();
      followers.clear();
      byGoal.clear();
      bytes = 0;
      finished = saved;
      for (Finished link = saved; link != null; link = link.older) {
        byGoal.put(link.table.goal, link.table);
        bytes += link.table.bytesHeld;
      }
    };
  }

  /**
   * {@code '$table'(+Module, +Goal, -Call, -Answer, -Worker)}; Worker is [] if nothing need run.
   */
  boolean open(HeapTerm[] args) {
    // What this call costs depends on the tables so far, so no caller of it may be remembered.
    machine.noteEffect();
    ownEffects++;
    Module module = machine.database.module(DeclarationArguments.atom(args[0]).name);
    Predicate predicate = new QualifiedTerm(module, args[1]).own();
    List<String> modes = predicate.traits().tableModes();
    for (int i = 0; i < modes.size(); i++) {
      if (!modes.get(i).equals(TablingBuiltins.INDEX)
          && args[1] instanceof Struct given
          && !(given.arg(i).deref() instanceof Var)) {
        throw Errors.uninstantiation(given.arg(i).deref());
      }
    }
    HeapTerm variant = AnswerTable.withoutAggregates(args[1], modes, machine, true);
    StoredTerm goal =
        StoredTerm.of(Struct.of(COLON, module.name, variant), machine.meter).hashed(machine.meter);
    AnswerTable table = byGoal.get(goal);
    if (table == null) {
      table = takeOrCreate(goal, predicate);
    }
    boolean stale = table.status == AnswerTable.Status.STALE;
    switch (table.status) {
      case STALE -> {
        table.status = AnswerTable.Status.RUNNING;
        table.started = ++clock;
        table.followersBeforeRound = followers.size();
      }
      case RUNNING -> dependOn(table.started);
      case FOLLOWING -> dependOn(table.dependsOn);
      case COMPLETE -> {}
    }
    TabledCall call = new TabledCall(table, machine, machine.bindings.effects - ownEffects);
    if (!stale) {
      noteCallee(table, 0, 0);
      return machine.unify(args[2], call) && machine.unify(args[4], Atom.NIL);
    }
    // The copy comes after the call's counters are noted, since it is part of filling the table.
    HeapTerm answer = machine.copy(variant);
    HeapTerm worker = TablingBuiltins.rename(answer, TablingBuiltins.worker(predicate).name);
    running.add(call);
    return machine.unify(args[2], call)
        && machine.unify(args[3], answer)
        && machine.unify(args[4], Struct.of(COLON, module.name, worker));
  }

  private AnswerTable takeOrCreate(StoredTerm goal, Predicate predicate) {
    long work = machine.bindings.work();
    long variables = machine.bindings.nextSerial;
    List<AnswerTable> taken = lasting.take(goal, byGoal);
    if (taken.isEmpty()) {
      ClauseList clauses = TablingBuiltins.worker(predicate).clauses;
      Location source =
          clauses.end > clauses.start ? clauses.entries[clauses.start].clause().location() : null;
      AnswerTable table = new AnswerTable(goal, predicate.traits().tableModes(), source);
      byGoal.put(goal, table);
      grow(table, TABLE_BYTES + goal.bytes());
      return table;
    }
    for (AnswerTable table : taken) {
      byGoal.put(table.goal, table);
      finished = new Finished(table, finished);
      machine.reserve(table.bytesHeld);
      bytes += table.bytesHeld;
    }
    noteCallee(
        taken.get(0), machine.bindings.work() - work, machine.bindings.nextSerial - variables);
    return taken.get(0);
  }

  boolean startRound(TabledCall call) {
    AnswerTable table = call.table;
    release(table, AnswerTable.Status.STALE);
    table.dependsOn = Long.MAX_VALUE;
    table.answersBeforeRound = answerCount;
    table.rounds++;
    return true;
  }

  boolean add(TabledCall call, HeapTerm answer) {
    long grown = call.table.add(answer, machine);
    if (grown >= 0) {
      answerCount++;
      grow(call.table, grown);
    }
    return true;
  }

  /** False where another round is needed. */
  boolean endRound(TabledCall call) {
    AnswerTable table = call.table;
    if (table.dependsOn == table.started && answerCount != table.answersBeforeRound) {
      return false;
    }
    running.remove(running.size() - 1);
    long work = machine.bindings.work() - call.workAtAnswers;
    long variables = machine.bindings.nextSerial - call.firstVariable;
    call.workAtAnswers += work;
    boolean usedState = call.hasUsedState(machine);
    boolean onlyRead =
        usedState
            && machine.database.writes == call.writes
            && table.dependsOn == Long.MAX_VALUE
            && machine.bindings.effects - ownEffects - call.effects
                == machine.store.programReads - call.globalReads;
    if (usedState && !(onlyRead && comparesWithEarlierMoves(table))) {
      leavesStaleTable = true;
      exposed = exposed == null && !abolished ? table : exposed;
    }
    if (table.dependsOn < table.started) {
      table.status = AnswerTable.Status.FOLLOWING;
      followers.add(table);
      dependOn(table.dependsOn);
    } else {
      release(table, AnswerTable.Status.COMPLETE);
      complete(table);
      table.work = work - call.calleesWork;
      table.variables = variables - call.calleesVariables;
      boolean pure = !usedState && machine.bindings.effects - ownEffects == call.effects;
      boolean looped = table.dependsOn != Long.MAX_VALUE || table.rounds > 1;
      table.lasts = pure && !looped && call.calleesLast && lasting.keep(table);
    }
    noteCallee(table, work, variables);
    return true;
  }

  /**
   * Reports a table whose answers differ from those that an earlier move found, and that SWI-Prolog
   * would still give. False if there is no room to keep them for later moves.
   */
  private boolean comparesWithEarlierMoves(AnswerTable table) {
    String key = FILLED + TermPrinting.canonical(machine, table.goal.instantiate(machine.bindings));
    HeapTerm earlier = machine.store.get(key);
    HeapTerm answers = Struct.list(table.answers(machine));
    if (earlier != null) {
      if (!StoredTerm.of(earlier, machine.meter).equals(StoredTerm.of(answers, machine.meter))) {
        caveat(table, STALE);
      }
    } else if (machine.typedLines == null) {
      if (machine.store.names(FILLED).size() == MOST_FILLED) {
        return false;
      }
      machine.store.put(key, answers);
    }
    return true;
  }

  boolean abandon(TabledCall call) {
    AnswerTable table = call.table;
    running.remove(running.size() - 1);
    table.status = AnswerTable.Status.STALE;
    release(table, AnswerTable.Status.STALE);
    dependOn(table.dependsOn < table.started ? table.dependsOn : Long.MAX_VALUE);
    noteCallee(table, 0, 0);
    return true;
  }

  /**
   * The table's answers. The steps since it was filled or found are not counted, as they differ.
   */
  BuiltinAnswers answers(TabledCall call, HeapTerm goal) {
    machine.bindings.skip(call.workAtAnswers - machine.bindings.work());
    if (call.table.status == AnswerTable.Status.COMPLETE && call.table.size() > 1) {
      caveat(call.table, "this table has several answers, which SWI-Prolog gives in another order");
    }
    return call.table.answers(machine, goal);
  }

  private void caveat(AnswerTable table, String message) {
    CallSite site = machine.site;
    if (table.source != null) {
      machine.locateAt(table.source);
    }
    machine.caveat(message);
    machine.site = site;
  }

  /** Tells the table that is being filled that it has called this one, and what that took. */
  private void noteCallee(AnswerTable callee, long work, long variables) {
    if (!running.isEmpty()) {
      TabledCall caller = running.get(running.size() - 1);
      caller.table.callees.add(callee);
      caller.calleesWork += work;
      caller.calleesVariables += variables;
      caller.calleesLast &= callee.lasts;
    }
  }

  private void dependOn(long started) {
    if (!running.isEmpty()) {
      AnswerTable caller = running.get(running.size() - 1).table;
      caller.dependsOn = Math.min(caller.dependsOn, started);
    }
  }

  private void release(AnswerTable leader, AnswerTable.Status status) {
    while (followers.size() > leader.followersBeforeRound) {
      AnswerTable follower = followers.remove(followers.size() - 1);
      follower.status = status;
      if (status == AnswerTable.Status.COMPLETE) {
        complete(follower);
      }
    }
  }

  private void complete(AnswerTable table) {
    table.status = AnswerTable.Status.COMPLETE;
    finished = new Finished(table, finished);
  }

  private void grow(AnswerTable table, long added) {
    machine.reserve(added);
    table.bytesHeld += added;
    bytes += added;
  }
}
