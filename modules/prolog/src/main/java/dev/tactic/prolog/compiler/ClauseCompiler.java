package dev.tactic.prolog.compiler;

import dev.tactic.prolog.Location;
import dev.tactic.prolog.Proof;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.database.ClauseBodies;
import dev.tactic.prolog.database.ClauseCursor;
import dev.tactic.prolog.database.ClauseEntry;
import dev.tactic.prolog.database.Code;
import dev.tactic.prolog.database.Module;
import dev.tactic.prolog.database.Predicate;
import dev.tactic.prolog.errors.CallSite;
import dev.tactic.prolog.machine.ArgumentPatterns;
import dev.tactic.prolog.machine.Builtin;
import dev.tactic.prolog.machine.Frame;
import dev.tactic.prolog.machine.IgnoredVariable;
import dev.tactic.prolog.machine.InheritedFacts;
import dev.tactic.prolog.machine.InlineStep;
import dev.tactic.prolog.machine.Instruction;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.machine.QualifiedTerm;
import dev.tactic.prolog.machine.TermPattern;
import dev.tactic.prolog.unification.StoredTerm;
import java.util.ArrayDeque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Compiles a clause or a goal to instructions. {@link ControlCompiler} does the control constructs.
 */
public final class ClauseCompiler {
  /** In place of a slot: a cut here cuts the whole clause. */
  static final int CLAUSE_CUT = -1;

  private static final int CELLS_PER_INFERENCE = 24;
  private static final int MOST_PACKABLE_CALLS = 32;

  final VariableSlots scope;
  final Assembler code = new Assembler();
  final boolean recording;
  private final boolean countsDepth;
  private final Machine machine;
  private final @Nullable ClauseEntry entry;
  private Module module;
  private @Nullable CallSite site;
  private int depth;

  /** The slots of the goals whose proofs are open at this point. */
  private final ArrayDeque<Integer> openProofs = new ArrayDeque<>();

  /** Each call, with the scope's count of cells just after it. */
  private final Map<Instruction, Integer> calls = new LinkedHashMap<>();

  private ClauseCompiler(
      Machine machine, Module module, VariableSlots scope, @Nullable ClauseEntry entry) {
    this.machine = machine;
    this.module = module;
    this.scope = scope;
    this.entry = entry;
    this.recording = machine.recorder.isOn() && !module.library;
    this.countsDepth = machine.depthLimit.expected && !module.library;
    if (entry != null && !module.library && !entry.clause.isFact()) {
      site = new CallSite(entry.clause.location(), entry.predicate.indicator());
    }
  }

  /** Fills in the entry's code, and returns its body. */
  public static Instruction compile(Machine machine, ClauseEntry entry) {
    Predicate predicate = entry.predicate;
    HeapTerm[] args = ClauseCursor.arguments(entry.clause.head);
    boolean plainFact =
        entry.clause.isFact()
            && !predicate.watched
            && !machine.recorder.isOn()
            && !machine.depthLimit.expected;
    if (plainFact && args.length < CELLS_PER_INFERENCE && areAtomic(args)) {
      entry.head = new InlineStep.AtomicHead(args);
      entry.body = Instruction.PROCEEDING;
      return Instruction.PROCEEDING;
    }
    VariableSlots scope = VariableSlots.of(entry.clause.template, predicate.arity);
    TermPattern[] head = new TermPattern[args.length];
    boolean[] adopted = new boolean[args.length];
    for (int i = 0; i < args.length; i++) {
      adopted[i] = scope.adoptArgument(args[i], i);
    }
    for (int i = 0; i < args.length; i++) {
      head[i] = adopted[i] ? TermPattern.Anonymous.INSTANCE : scope.pattern(args[i]);
    }

    Instruction body =
        plainFact
            ? Instruction.PROCEEDING
            : new ClauseCompiler(machine, predicate.module, scope, entry).clauseBody(entry);
    entry.head = new InlineStep.Head(new ArgumentPatterns(head));
    entry.slotCount = scope.slotCount();
    entry.surcharge = scope.cells() / CELLS_PER_INFERENCE;
    entry.body = body;
    predicate.slotCount = Math.max(predicate.slotCount, Math.min(entry.slotCount, 32));
    return body;
  }

  private static boolean areAtomic(HeapTerm[] args) {
    for (HeapTerm arg : args) {
      if (arg instanceof Var || arg instanceof Struct) {
        return false;
      }
    }
    return true;
  }

  /** A frame that runs a control construct which was built at run time. */
  public static Frame compileGoal(
      Machine machine, Module module, HeapTerm goal, Frame continuation) {
    ClauseCompiler compiler = new ClauseCompiler(machine, module, VariableSlots.ofLiveGoal(), null);
    compiler.goal(ClauseBodies.normalize(goal, machine.meter), CLAUSE_CUT);
    Instruction first = compiler.code.finish(compiler.scope.slotCount());
    return new Frame(first, new HeapTerm[compiler.scope.slotCount()], continuation, machine.choice);
  }

  /** An instruction that runs a predicate, other than a control construct, on the slots. */
  public static Instruction compileStub(Machine machine, Predicate predicate, Module context) {
    if (predicate.builtin == null) {
      Instruction enter = new Instruction(Instruction.ENTER);
      enter.predicate = predicate;
      return enter;
    }
    HeapTerm[] args = new HeapTerm[predicate.arity];
    for (int i = 0; i < args.length; i++) {
      args[i] = new Var(i);
    }
    StoredTerm call = StoredTerm.of(Struct.of(predicate.name, args), null);
    VariableSlots scope = VariableSlots.of(call, args.length);
    for (int i = 0; i < args.length; i++) {
      scope.adoptArgument(((Struct) call.term).arg(i), i);
    }
    ClauseCompiler compiler = new ClauseCompiler(machine, context, scope, null);
    compiler.simpleGoal(predicate, call.term);
    return compiler.code.finish(args.length);
  }

  private Instruction clauseBody(ClauseEntry compiled) {
    if (compiled.predicate.watched) {
      code.add(machine.recorder.watching(compiled.clause));
    }
    if (recording) {
      code.add(machine.recorder.openingClause(compiled, newProofSlot()));
    }
    if (countsDepth) {
      code.add(machine.depthLimit.enteringClause());
    }
    goal(compiled.clause.body, CLAUSE_CUT);
    if (countsDepth) {
      code.add(machine.depthLimit.leaving());
    }
    closeProof();
    Instruction first = code.finish(scope.slotCount());
    for (Map.Entry<Instruction, Integer> call : calls.entrySet()) {
      // Where several calls return to one goal, the earliest has the most that is needed.
      Instruction after = call.getKey().next;
      if (after != Instruction.PROCEEDING && after != Instruction.FAILING && after.needed == null) {
        after.needed = scope.neededAfter(call.getValue());
      }
    }
    return first;
  }

  void goal(HeapTerm term, int cutSlot) {
    ClauseBodies.checkNesting(++depth / 2);
    term = term.deref();
    while (term instanceof Struct both && both.is(",", 2)) {
      goal(both.arg(0), cutSlot);
      if (entry != null && mayRecurse(both.arg(0)) && isUncounted(both.arg(1))) {
        // Each answer of a left recursion returns through all its levels, which must not be free.
        code.add(new InlineStep.Count());
      }
      term = both.arg(1).deref();
    }
    if (scope.live) {
      machine.charge(1);
    }
    locate(term);
    Predicate predicate = resolve(term);
    boolean goesDeeper =
        countsDepth
            && predicate != null
            && predicate.module.library
            && !(predicate.builtin instanceof InlineBuiltin inline && inline.isInClause());
    if (goesDeeper) {
      code.add(machine.depthLimit.enteringLibrary(scope.pattern(term)));
    }
    if (predicate == null) {
      metaCall(term);
    } else if (predicate.builtin instanceof InlineBuiltin inline && inline.isControl()) {
      new ControlCompiler(this, cutSlot).compile(inline, term);
    } else {
      boolean shown = predicate.module.library && !(predicate.builtin instanceof Builtin.Calling);
      if (machine.forbidden.guards(predicate, entry == null ? module : entry.predicate.module)) {
        code.add(machine.forbidden.checking(predicate, site));
      }
      if (InheritedFacts.matters(machine, module, predicate)) {
        code.add(InheritedFacts.noting(module, predicate));
      }
      if (shown) {
        openProof(Proof.Kind.BUILT_IN, term);
      }
      simpleGoal(predicate, term);
      if (shown) {
        closeProof();
      }
    }
    if (goesDeeper) {
      code.add(machine.depthLimit.leaving());
    }
    depth--;
  }

  private boolean mayRecurse(HeapTerm goal) {
    Predicate predicate = resolve(goal.deref());
    return predicate == null
        || predicate.builtin == null
        || predicate.builtin instanceof Builtin.Calling
        || (predicate.builtin instanceof InlineBuiltin inline
            && inline.isControl()
            && inline.arity > 0);
  }

  /** Whether the rest of a body may do work without a call that is counted, or a cut. */
  private boolean isUncounted(HeapTerm rest) {
    boolean works = false;
    for (HeapTerm left = rest.deref(); left != null; ) {
      Struct both = left instanceof Struct struct && struct.is(",", 2) ? struct : null;
      Predicate predicate = resolve(both == null ? left : both.arg(0).deref());
      if (predicate == null
          || !(predicate.builtin instanceof InlineBuiltin inline)
          || inline == InlineBuiltin.CUT) {
        return false;
      }
      works |= inline.arity > 0;
      left = both == null ? null : both.arg(1).deref();
    }
    return works;
  }

  /** A goal whose faults must wait until it runs, such as the argument of {@code once/1}. */
  void opaqueGoal(HeapTerm term, int cutSlot) {
    if (ClauseBodies.isValid(term, scope.live ? machine.meter : null)) {
      goal(term, cutSlot);
    } else {
      metaCall(term);
    }
  }

  void qualifiedGoal(Struct qualified, int cutSlot) {
    if (qualified.arg(0).deref() instanceof Atom name
        && !(qualified.arg(1).deref() instanceof Var)) {
      Module outer = module;
      module = machine.database.module(name.name);
      opaqueGoal(qualified.arg(1), cutSlot);
      module = outer;
    } else {
      metaCall(qualified);
    }
  }

  /** The built-in test that this goal is, if it is one. */
  @Nullable InlineBuiltin testOf(HeapTerm term) {
    Predicate predicate = resolve(term.deref());
    return predicate != null && predicate.builtin instanceof InlineBuiltin inline && inline.isTest()
        ? inline
        : null;
  }

  /** Compiles a test that jumps to {@code otherwise} where it fails. */
  void test(HeapTerm term, Instruction otherwise) {
    term = term.deref();
    locate(term);
    Predicate predicate =
        machine.database.resolve(module, ((Struct) term).name(), ((Struct) term).arity());
    Instruction test = code.add(new Instruction(Instruction.TEST));
    test.alternative = otherwise;
    fillStep(test, predicate, (Struct) term);
  }

  void openProof(Proof.Kind kind, HeapTerm term) {
    if (recording) {
      code.add(
          machine.recorder.openingGoal(
              kind, scope.pattern(term), site == null ? null : site.location(), newProofSlot()));
    }
  }

  void closeProof() {
    if (recording) {
      code.add(machine.recorder.closing(openProofs.pop()));
    }
  }

  /** Each goal has a slot of its own, since backtracking may reopen it. */
  private int newProofSlot() {
    openProofs.push(scope.newSlot());
    return openProofs.element();
  }

  private @Nullable Predicate resolve(HeapTerm term) {
    return term instanceof Atom || term instanceof Struct
        ? new QualifiedTerm(module, term).resolve(machine.database)
        : null;
  }

  private void locate(HeapTerm term) {
    Location location = entry == null ? null : entry.clause.locationOf(term);
    if (site != null && location != null) {
      site = new CallSite(location, site.predicate());
    }
  }

  private void metaCall(HeapTerm term) {
    simpleGoal(machine.database.library.call, Struct.of("call", term));
  }

  private void simpleGoal(Predicate predicate, HeapTerm term) {
    Code builtin = predicate.builtin;
    if (builtin instanceof InlineBuiltin) {
      fillStep(code.add(new Instruction(Instruction.STEP)), predicate, (Struct) term);
      return;
    }
    int operation =
        builtin == null
            ? Instruction.CALL
            : builtin instanceof Builtin.Control ? Instruction.CONTROL : Instruction.DETERMINISTIC;
    Instruction goal = code.add(new Instruction(operation));
    goal.predicate = predicate;
    goal.site = site;
    goal.effects =
        builtin == null
                || PureBuiltins.includes(predicate, entry != null && entry.predicate.module.library)
            ? 0
            : 1;
    goal.leavesProgram = site != null && predicate.module.library;
    goal.context = module.library && entry != null ? machine.database.user : module;

    if (builtin instanceof Builtin.Control control) {
      goal.control = control;
    } else if (builtin instanceof Builtin.Deterministic deterministic) {
      goal.deterministic = deterministic;
    }
    TermPattern[] patterns = scope.arguments(term);
    qualifyGoalArguments(predicate, ClauseCursor.arguments(term), patterns);
    for (int i = 0; predicate.folded && i < patterns.length; i++) {
      patterns[i] = IgnoredVariable.within(patterns[i]);
    }
    goal.args = new ArgumentPatterns(patterns);
    if (entry != null
        && operation != Instruction.DETERMINISTIC
        && calls.size() < MOST_PACKABLE_CALLS) {
      calls.put(goal, scope.cells());
    }
  }

  /**
   * The library takes a goal without a module to be in {@code user}, so plain programs pay nothing
   * for modules. Only the goals that library code itself spells out are in its own module.
   */
  private void qualifyGoalArguments(Predicate callee, HeapTerm[] args, TermPattern[] patterns) {
    if (module == machine.database.user && callee.module.library) {
      return;
    }
    for (int i = 0; i < args.length; i++) {
      boolean isGoal =
          callee.traits.goalArguments().contains(i)
              || (module.library && callee.builtin instanceof Builtin.Calling && i == 0)
              || (module.library && callee.name.name.equals("catch") && i != 1);
      if (isGoal && !(module.library && entry != null && args[i] instanceof Var)) {
        patterns[i] = new TermPattern.Qualified(module.name, patterns[i]);
      }
    }
  }

  private void fillStep(Instruction goal, Predicate predicate, Struct term) {
    goal.predicate = predicate;
    goal.site = site;
    InlineBuiltin inline = (InlineBuiltin) Objects.requireNonNull(predicate.builtin);
    if (inline == InlineBuiltin.UNIFY) {
      // Building the known side, and matching the other, saves cells for new variables.
      boolean leftIsKnown = term.arg(0).deref() instanceof Var && !scope.isUnseen(term.arg(0));
      TermPattern built = scope.pattern(term.arg(leftIsKnown ? 0 : 1));
      goal.step = new InlineStep.Unify(built, scope.pattern(term.arg(leftIsKnown ? 1 : 0)));
    } else if (inline == InlineBuiltin.IS) {
      CompiledExpression expression = CompiledExpression.compile(term.arg(1), scope);
      goal.step = new ArithmeticStep.Assign(expression, scope.pattern(term.arg(0)), site);
    } else if (inline.isArithmeticTest()) {
      CompiledExpression left = CompiledExpression.compile(term.arg(0), scope);
      goal.step =
          new ArithmeticStep.Compare(
              inline, left, CompiledExpression.compile(term.arg(1), scope), site);
    } else {
      goal.step = new TermTest(inline, scope.arguments(term), site);
    }
  }
}
