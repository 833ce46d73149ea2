package dev.tactic.prolog.compiler;

import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.BigInt;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Int;
import dev.tactic.prolog.data.Numeric;
import dev.tactic.prolog.data.Real;
import dev.tactic.prolog.data.Str;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.errors.CallSite;
import dev.tactic.prolog.machine.InlineStep;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.machine.TermPattern;
import dev.tactic.prolog.unification.Bindings;
import dev.tactic.prolog.unification.StandardOrder;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A type test, or a comparison of two terms. */
public final class TermTest extends InlineStep {
  public final InlineBuiltin test;
  private final TermPattern[] args;
  private final @Nullable CallSite site;

  TermTest(InlineBuiltin test, TermPattern[] args, @Nullable CallSite site) {
    this.site = site;
    this.test = test;
    this.args = args;
  }

  @Override
  public List<TermPattern> patterns() {
    return Arrays.asList(args);
  }

  @Override
  public boolean run(HeapTerm[] slots, Machine machine) {
    Bindings bindings = machine.bindings;
    HeapTerm first = args[0].build(slots, bindings).deref();
    return args.length == 1
        ? hasType(first)
        : compares(first, args[1].build(slots, bindings).deref(), machine);
  }

  /** Carries out a type test, on a dereferenced term. */
  public boolean hasType(HeapTerm term) {
    return switch (test) {
      case VAR -> term instanceof Var;
      case NONVAR -> !(term instanceof Var);
      case ATOM -> term instanceof Atom atom && !atom.isNil();
      case NUMBER -> term instanceof Numeric;
      case INTEGER -> term instanceof Int || term instanceof BigInt;
      case FLOAT -> term instanceof Real;
      case STRING -> term instanceof Str;
      case ATOMIC -> !(term instanceof Var || term instanceof Struct);
      case COMPOUND -> term instanceof Struct;
      default -> term instanceof Struct || (term instanceof Atom atom && !atom.isNil());
    };
  }

  /** Carries out a comparison, on dereferenced terms. */
  public boolean compares(HeapTerm left, HeapTerm right, Machine machine) {
    Bindings bindings = machine.bindings;
    return switch (test) {
      case NOT_UNIFIABLE -> !bindings.canUnify(left, right);
      case IDENTICAL -> StandardOrder.identical(left, right, bindings);
      case NOT_IDENTICAL -> !StandardOrder.identical(left, right, bindings);
      case BEFORE -> order(left, right, machine) < 0;
      case AFTER -> order(left, right, machine) > 0;
      case NOT_AFTER -> order(left, right, machine) <= 0;
      default -> order(left, right, machine) >= 0;
    };
  }

  private int order(HeapTerm left, HeapTerm right, Machine machine) {
    machine.visit(site);
    return machine.compare(left, right);
  }
}
