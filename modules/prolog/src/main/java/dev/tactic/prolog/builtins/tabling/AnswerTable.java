package dev.tactic.prolog.builtins.tabling;

import dev.tactic.prolog.Location;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.Blob;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.machine.BuiltinAnswers;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.unification.StoredTerm;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The answers to one variant of a tabled goal, in the order in which they were found. */
final class AnswerTable extends Blob {
  /** Where a table stands in the evaluation that {@link AnswerTables} runs. */
  enum Status {
    /** Its clauses must run before its answers are used. */
    STALE,
    RUNNING,
    /** It has run in this round of a loop that an older table leads. */
    FOLLOWING,
    COMPLETE
  }

  /** The goal that it answers, with its module. */
  final StoredTerm goal;

  /** The first clause of its predicate. */
  final @Nullable Location source;

  Status status = Status.STALE;
  long bytesHeld;

  /** Whether it is among the {@link LastingTables}. */
  boolean lasts;

  /** The tables that its clauses called, and what filling it took without filling those. */
  final Set<AnswerTable> callees = new LinkedHashSet<>();

  long work;
  long variables;

  /** How often its clauses have been run. */
  int rounds;

  /** When it last started to run, and the earliest such time among the tables it depends on. */
  long started;

  long dependsOn;
  long answersBeforeRound;
  int followersBeforeRound;

  private final List<String> modes;
  private final boolean moded;
  private final List<StoredTerm> answers = new ArrayList<>();
  private final Map<StoredTerm, Integer> places = new HashMap<>();

  AnswerTable(StoredTerm goal, List<String> modes, @Nullable Location source) {
    this.goal = goal;
    this.source = source;
    this.modes = modes;
    this.moded = !modes.stream().allMatch(TablingBuiltins.INDEX::equals);
  }

  /** The goal with each aggregated argument replaced. */
  static HeapTerm withoutAggregates(
      HeapTerm goal, List<String> modes, Machine machine, boolean variables) {
    HeapTerm bare =
        TablingBuiltins.rename(goal, goal instanceof Struct struct ? struct.name() : (Atom) goal);
    for (int i = 0; i < modes.size(); i++) {
      if (!modes.get(i).equals(TablingBuiltins.INDEX)) {
        ((Struct) bare).setArg(i, variables ? machine.fresh() : Atom.NIL);
      }
    }
    return bare;
  }

  /** Returns the bytes that the table grew by, or -1 if the answer is no news. */
  long add(HeapTerm answer, Machine machine) {
    StoredTerm key =
        StoredTerm.of(withoutAggregates(answer, modes, machine, false), machine.meter)
            .hashed(machine.meter);
    Integer place = places.putIfAbsent(key, answers.size());
    if (place == null) {
      answers.add(moded ? StoredTerm.of(answer, machine.meter) : key);
      return 96 + 2 * key.bytes();
    }
    if (!moded) {
      return -1;
    }
    Struct merged = (Struct) machine.duplicate(answers.get(place).instantiate(machine.bindings));
    boolean improved = false;
    for (int i = 0; i < modes.size(); i++) {
      HeapTerm offered = ((Struct) answer).arg(i);
      int order = machine.compare(offered, merged.arg(i));
      String mode = modes.get(i);
      if (order != 0 && (mode.equals("last") || mode.equals(order < 0 ? "min" : "max"))) {
        merged.setArg(i, offered);
        improved = true;
      }
    }
    answers.set(place, StoredTerm.of(merged, machine.meter));
    return improved ? 0 : -1;
  }

  int size() {
    return answers.size();
  }

  List<HeapTerm> answers(Machine machine) {
    return answers.stream().map(answer -> answer.instantiate(machine.bindings)).toList();
  }

  BuiltinAnswers answers(Machine machine, HeapTerm goal) {
    return new BuiltinAnswers() {
      private int index;

      @Override
      public Runnable save() {
        int saved = index;
        return () -> index = saved;
      }

      @Override
      public boolean hasNext() {
        // Using the last answer of an open table may add another.
        return index < answers.size() + (status == Status.COMPLETE ? 0 : 1);
      }

      @Override
      public boolean tryNext() {
        return index++ < answers.size()
            && machine.unify(goal, answers.get(index - 1).instantiate(machine.bindings));
      }
    };
  }
}
