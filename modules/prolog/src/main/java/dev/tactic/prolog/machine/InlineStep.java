package dev.tactic.prolog.machine;

import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.database.Code;
import java.util.ArrayList;
import java.util.List;

/** A goal that needs no call and leaves no choice point. */
public abstract class InlineStep implements Code {
  public abstract boolean run(HeapTerm[] slots, Machine machine);

  /** Patterns that name every slot which this step reads or writes. */
  public List<TermPattern> patterns() {
    return List.of();
  }

  /** Matches a call's arguments against a clause's head. Its patterns are the head's, in order. */
  public static final class Head extends InlineStep {
    private final ArgumentPatterns args;

    public Head(ArgumentPatterns args) {
      this.args = args;
    }

    @Override
    public List<TermPattern> patterns() {
      return args.asList();
    }

    @Override
    public boolean run(HeapTerm[] slots, Machine machine) {
      return args.match(slots, slots, machine.bindings);
    }
  }

  /** The head of a fact whose arguments are all atomic. Such facts come and go by the thousand. */
  public static final class AtomicHead extends InlineStep {
    private final HeapTerm[] args;

    public AtomicHead(HeapTerm[] args) {
      this.args = args;
    }

    @Override
    public List<TermPattern> patterns() {
      List<TermPattern> constants = new ArrayList<>();
      for (HeapTerm arg : args) {
        constants.add(new TermPattern.Constant(arg));
      }
      return constants;
    }

    @Override
    public boolean run(HeapTerm[] slots, Machine machine) {
      for (int i = 0; i < args.length; i++) {
        if (!machine.bindings.unify(args[i], slots[i])) {
          return false;
        }
      }
      return true;
    }
  }

  /** Gives a variable its cell, ahead of branches that share it. */
  public static final class Introduce extends InlineStep {
    private final TermPattern variable;

    public Introduce(TermPattern variable) {
      this.variable = variable;
    }

    @Override
    public List<TermPattern> patterns() {
      return List.of(variable);
    }

    @Override
    public boolean run(HeapTerm[] slots, Machine machine) {
      variable.build(slots, machine.bindings);
      return true;
    }
  }

  /** Counts one inference. */
  public static final class Count extends InlineStep {
    @Override
    public boolean run(HeapTerm[] slots, Machine machine) {
      machine.meter.fuel--;
      return true;
    }
  }

  /** {@code =/2}: one side is built, and the other matched against it. */
  public static final class Unify extends InlineStep {
    public final TermPattern built;
    public final TermPattern matched;

    public Unify(TermPattern built, TermPattern matched) {
      this.built = built;
      this.matched = matched;
    }

    @Override
    public List<TermPattern> patterns() {
      return List.of(built, matched);
    }

    @Override
    public boolean run(HeapTerm[] slots, Machine machine) {
      return matched.match(built.build(slots, machine.bindings), slots, machine.bindings);
    }
  }
}
