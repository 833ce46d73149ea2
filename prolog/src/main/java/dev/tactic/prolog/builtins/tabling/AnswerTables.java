package dev.tactic.prolog.builtins.tabling;

import dev.tactic.prolog.builtins.support.DeclarationArguments;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.database.Module;
import dev.tactic.prolog.database.Predicate;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.machine.QualifiedTerm;
import dev.tactic.prolog.unification.StoredTerm;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * One query's tables. A goal that meets itself uses the answers so far, and the oldest goal of such
 * a loop runs it again until a round adds nothing. Tables go as soon as the database changes
 * between two tabled calls, and with the query.
 */
final class AnswerTables implements Machine.Sized {
  private static final int TABLE_BYTES = 400;

  private final Machine machine;
  private final Map<StoredTerm, AnswerTable> byGoal = new HashMap<>();
  private final List<AnswerTable> running = new ArrayList<>();
  private final List<AnswerTable> followers = new ArrayList<>();
  private long clock;
  private long answerCount;
  private long generation;
  private long bytes;

  AnswerTables(Machine machine) {
    this.machine = machine;
  }

  @Override
  public long bytes() {
    return bytes;
  }

  boolean abolish() {
    if (running.isEmpty()) {
      byGoal.clear();
      bytes = 0;
    }
    return true;
  }

  /**
   * {@code '$table'(+Module, +Goal, -Table, -Answer, -Worker)}; Worker is [] if nothing need run.
   */
  boolean open(HeapTerm[] args) {
    if (generation != machine.database.generation()) {
      abolish();
    }
    Module module = machine.database.module(DeclarationArguments.atom(args[0]).name);
    Predicate predicate = new QualifiedTerm(module, args[1]).own();
    List<String> modes = predicate.traits().tableModes();
    HeapTerm answer = machine.copy(AnswerTable.withoutAggregates(args[1], modes, machine, true));
    StoredTerm key =
        StoredTerm.of(Struct.of(":", module.name, answer), machine.meter).hashed(machine.meter);
    AnswerTable table = byGoal.get(key);
    if (table == null) {
      table = new AnswerTable(modes);
      byGoal.put(key, table);
      grow(TABLE_BYTES + key.bytes());
    }
    HeapTerm worker = Atom.NIL;
    switch (table.status) {
      case STALE -> {
        table.status = AnswerTable.Status.RUNNING;
        table.started = ++clock;
        table.followersBeforeRound = followers.size();
        running.add(table);
        worker =
            Struct.of(
                ":",
                module.name,
                TablingBuiltins.rename(answer, TablingBuiltins.worker(predicate).name));
      }
      case RUNNING -> dependOn(table.started);
      case FOLLOWING -> dependOn(table.dependsOn);
      case COMPLETE -> {}
    }
    return machine.unify(args[2], table)
        && machine.unify(args[3], answer)
        && machine.unify(args[4], worker);
  }

  boolean startRound(AnswerTable table) {
    release(table, AnswerTable.Status.STALE);
    table.dependsOn = Long.MAX_VALUE;
    table.answersBeforeRound = answerCount;
    return true;
  }

  boolean add(AnswerTable table, HeapTerm answer) {
    long grown = table.add(answer, machine);
    if (grown >= 0) {
      answerCount++;
      grow(grown);
    }
    return true;
  }

  /** False where another round is needed. */
  boolean endRound(AnswerTable table) {
    if (table.dependsOn == table.started && answerCount != table.answersBeforeRound) {
      return false;
    }
    leave();
    if (table.dependsOn < table.started) {
      table.status = AnswerTable.Status.FOLLOWING;
      followers.add(table);
      dependOn(table.dependsOn);
    } else {
      table.status = AnswerTable.Status.COMPLETE;
      release(table, AnswerTable.Status.COMPLETE);
    }
    return true;
  }

  boolean abandon(AnswerTable table) {
    leave();
    table.status = AnswerTable.Status.STALE;
    release(table, AnswerTable.Status.STALE);
    dependOn(table.dependsOn < table.started ? table.dependsOn : Long.MAX_VALUE);
    return true;
  }

  private void leave() {
    running.remove(running.size() - 1);
    generation = machine.database.generation();
  }

  private void dependOn(long started) {
    if (!running.isEmpty()) {
      AnswerTable caller = running.get(running.size() - 1);
      caller.dependsOn = Math.min(caller.dependsOn, started);
    }
  }

  private void release(AnswerTable leader, AnswerTable.Status status) {
    while (followers.size() > leader.followersBeforeRound) {
      followers.remove(followers.size() - 1).status = status;
    }
  }

  private void grow(long added) {
    machine.reserve(added);
    bytes += added;
  }
}
