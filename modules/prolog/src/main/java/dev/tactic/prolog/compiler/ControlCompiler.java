package dev.tactic.prolog.compiler;

import dev.tactic.prolog.Proof;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.database.ClauseCursor;
import dev.tactic.prolog.machine.FindallBag;
import dev.tactic.prolog.machine.InlineStep;
import dev.tactic.prolog.machine.Instruction;
import dev.tactic.prolog.machine.TermPattern;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Compiles one control construct. */
final class ControlCompiler {
  private static final int NO_SLOT = -1;
  private static final Atom FAIL = Atom.of("fail");

  private final ClauseCompiler compiler;
  private final Assembler code;
  private final VariableSlots scope;
  private final int cutSlot;

  ControlCompiler(ClauseCompiler compiler, int cutSlot) {
    this.compiler = compiler;
    this.code = compiler.code;
    this.scope = compiler.scope;
    this.cutSlot = cutSlot;
  }

  void compile(InlineBuiltin construct, HeapTerm term) {
    HeapTerm[] args = ClauseCursor.arguments(term);
    switch (construct) {
      case FAIL, FALSE -> code.continueAt(Instruction.FAILING, Assembler.label());
      case CUT ->
          code.add(
              cutSlot == ClauseCompiler.CLAUSE_CUT ? Instruction.CUT : Instruction.LOCAL_CUT,
              cutSlot);
      case OR, BAR -> or(term, args[0].deref(), args[1]);
      case IF -> ifThenElse(term, args[0], Instruction.COMMIT, args[1], FAIL);
      case SOFT_IF -> ifThenElse(term, args[0], Instruction.SOFT_CUT, args[1], FAIL);
      case ONCE -> ifThenElse(term, args[0], Instruction.COMMIT, Atom.TRUE, FAIL);
      case IGNORE -> ifThenElse(term, args[0], Instruction.COMMIT, Atom.TRUE, Atom.TRUE);
      case QUALIFIED -> compiler.qualifiedGoal((Struct) term, cutSlot);
      case NOT, NOT_PROVABLE, FORALL, FINDALL -> undone(construct, term, args);
      default -> {}
    }
  }

  private void or(HeapTerm whole, HeapTerm left, HeapTerm right) {
    if (left instanceof Struct branch && (branch.is("->", 2) || branch.is("*->", 2))) {
      int commit = branch.is("->", 2) ? Instruction.COMMIT : Instruction.SOFT_CUT;
      ifThenElse(whole, branch.arg(0), commit, branch.arg(1), right);
      return;
    }
    BitSet before = introduce(whole);
    Instruction otherwise = Assembler.label();
    code.add(Instruction.TRY, NO_SLOT).alternative = otherwise;
    compiler.goal(left, cutSlot);
    otherBranch(otherwise, right, before);
  }

  private void ifThenElse(
      HeapTerm whole, HeapTerm condition, int commit, HeapTerm then, HeapTerm orElse) {
    // With no other branch, what the condition binds is there for all that follows.
    BitSet before = orElse == FAIL ? scope.save() : introduce(whole);
    Instruction otherwise = Assembler.label();
    condition(condition, commit, otherwise);
    compiler.goal(then, cutSlot);
    BitSet after = scope.save();
    otherBranch(otherwise, orElse, before);
    if (orElse == FAIL) {
      scope.restore(after);
    }
  }

  private void otherBranch(Instruction label, HeapTerm branch, BitSet before) {
    Instruction end = Assembler.label();
    code.continueAt(end, label);
    scope.restore(before);
    compiler.goal(branch, cutSlot);
    code.continueAt(end, end);
    scope.restore(before);
  }

  private BitSet introduce(HeapTerm whole) {
    for (TermPattern variable : scope.introduceShared(whole)) {
      code.add(new InlineStep.Introduce(variable));
    }
    return scope.save();
  }

  /** Goes on where the condition holds, and jumps to {@code otherwise} where it does not. */
  private void condition(HeapTerm condition, int commit, Instruction otherwise) {
    List<HeapTerm> tests = compiler.recording ? List.of() : plainTests(condition);
    for (HeapTerm test : tests) {
      compiler.test(test, otherwise);
    }
    if (tests.isEmpty()) {
      int slot = scope.newSlot();
      code.add(Instruction.TRY, slot).alternative = otherwise;
      compiler.opaqueGoal(condition, slot);
      code.add(commit, slot);
    }
  }

  /** The condition's goals if all of them are tests, which need no choice point; else none. */
  private List<HeapTerm> plainTests(HeapTerm condition) {
    List<HeapTerm> tests = new ArrayList<>();
    HeapTerm rest = condition.deref();
    while (rest instanceof Struct both && both.is(",", 2) && tests.size() < 8) {
      tests.add(both.arg(0));
      rest = both.arg(1).deref();
    }
    tests.add(rest);
    for (HeapTerm test : tests) {
      if (compiler.testOf(test) == null) {
        return List.of();
      }
    }
    return tests;
  }

  /** The constructs that keep none of their goals' bindings. */
  private void undone(InlineBuiltin construct, HeapTerm term, HeapTerm[] args) {
    boolean negation = construct == InlineBuiltin.NOT || construct == InlineBuiltin.NOT_PROVABLE;
    compiler.openProof(negation ? Proof.Kind.NEGATION : Proof.Kind.BUILT_IN, term);
    BitSet before = scope.save();
    Instruction end = Assembler.label();
    if (negation) {
      condition(args[0], Instruction.COMMIT, end);
      code.continueAt(Instruction.FAILING, end);
      scope.restore(before);
    } else if (construct == InlineBuiltin.FORALL) {
      int slot = generate(args[0], end);
      Instruction counterexample = Assembler.label();
      condition(args[1], Instruction.COMMIT, counterexample);
      code.continueAt(Instruction.FAILING, counterexample);
      code.add(Instruction.COMMIT, slot);
      code.continueAt(Instruction.FAILING, end);
      scope.restore(before);
    } else {
      int bag = scope.newSlot();
      code.add(FindallBag.opening(bag));
      generate(args[1], end);
      code.add(FindallBag.adding(bag, scope.pattern(args[0])));
      code.continueAt(Instruction.FAILING, end);
      scope.restore(before);
      code.add(FindallBag.closing(bag, scope.pattern(args[2])));
    }
    compiler.closeProof();
  }

  /** Goes on for each solution, and jumps to {@code end} after the last. Returns the slot used. */
  private int generate(HeapTerm generator, Instruction end) {
    int slot = scope.newSlot();
    code.add(Instruction.TRY, slot).alternative = end;
    compiler.opaqueGoal(generator, slot);
    return slot;
  }
}
