package dev.tactic.prolog.solver;

import dev.tactic.prolog.Stopped;
import dev.tactic.prolog.compiler.ClauseCompiler;
import dev.tactic.prolog.compiler.InlineBuiltin;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.database.ClauseCursor;
import dev.tactic.prolog.database.Library;
import dev.tactic.prolog.database.Module;
import dev.tactic.prolog.database.Predicate;
import dev.tactic.prolog.errors.Errors;
import dev.tactic.prolog.machine.Builtin;
import dev.tactic.prolog.machine.Frame;
import dev.tactic.prolog.machine.InheritedFacts;
import dev.tactic.prolog.machine.Instruction;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.machine.QualifiedTerm;
import java.util.Arrays;
import java.util.List;

/** Calls goals that are only known at run time. A cut inside such a goal is local to it. */
public final class MetaCall implements Builtin.Calling {
  /** Under this prefix, the store names the libraries that the program asked for in vain. */
  public static final String MISSING_LIBRARY = "missing library:";

  private static final MetaCall INSTANCE = new MetaCall();
  private static final int MOST_ARGUMENTS = 12;

  private MetaCall() {}

  static void install(Library library) {
    for (int arity = 1; arity <= MOST_ARGUMENTS; arity++) {
      library.define("call", arity, INSTANCE);
    }
    library.define("catch", 3, (Builtin.Control) CatchThrow::enter);
    library.define("throw", 1, (Builtin.Throwing) CatchThrow::throwBall);
  }

  /** {@code call/N}. */
  @Override
  public Frame run(Machine machine, HeapTerm[] args, Frame continuation) {
    return call(machine, machine.context(), args, continuation);
  }

  static Frame call(Machine machine, Module context, HeapTerm goal, Frame continuation) {
    return call(machine, context, new HeapTerm[] {goal}, continuation);
  }

  /** A frame that calls the goal once it runs, so that errors in the goal itself are caught. */
  static Frame later(Machine machine, Module context, HeapTerm goal, Frame continuation) {
    Predicate call = machine.database.library.call;
    return new Frame(
        stub(machine, call, context), new HeapTerm[] {goal}, continuation, machine.choice);
  }

  private static Frame call(
      Machine machine, Module context, HeapTerm[] closure, Frame continuation) {
    QualifiedTerm callable = QualifiedTerm.of(machine, context, closure[0]);
    HeapTerm[] given = ClauseCursor.arguments(callable.term());
    int arity = given.length + closure.length - 1;
    Predicate predicate = machine.database.resolve(callable.module(), callable.name(), arity);
    HeapTerm[] args = Arrays.copyOf(given, predicate.slotCount);
    System.arraycopy(closure, 1, args, given.length, closure.length - 1);
    return enter(machine, callable.module(), predicate, args, continuation);
  }

  /** For a call that was linked to a predicate which is undefined, or was so then. */
  static Frame callUnlinked(
      Machine machine, Predicate linked, HeapTerm[] args, Frame continuation) {
    Predicate predicate = machine.database.resolve(linked.module, linked.name, linked.arity);
    return enter(machine, linked.module, predicate, args, continuation);
  }

  private static Frame enter(
      Machine machine, Module context, Predicate predicate, HeapTerm[] args, Frame continuation) {
    if (!predicate.defined) {
      rejectUnknown(machine, predicate);
      return new Frame(Instruction.FAILING, args, continuation, machine.choice);
    }
    if (InheritedFacts.matters(machine, context, predicate)) {
      InheritedFacts.noteCall(machine, context, predicate);
    }
    if (machine.forbidden.guards(predicate, context)) {
      machine.forbidden.check(predicate, machine);
    }
    if (predicate.builtin instanceof InlineBuiltin inline && inline.isControl()) {
      HeapTerm goal = args.length == 0 ? predicate.name : Struct.of(predicate.name, args);
      return ClauseCompiler.compileGoal(machine, context, goal, continuation);
    }
    if (context != machine.database.user || !predicate.module.library) {
      for (int index : predicate.traits.goalArguments()) {
        args[index] = Module.qualify(context.name, args[index]);
      }
    }
    return new Frame(stub(machine, predicate, context), args, continuation, machine.choice);
  }

  /** An instruction that runs the predicate on the slots. */
  private static Instruction stub(Machine machine, Predicate predicate, Module context) {
    boolean reusable = predicate.builtin == null || context == machine.database.user;
    Instruction stub = reusable ? (Instruction) predicate.stub : null;
    if (stub == null) {
      stub = ClauseCompiler.compileStub(machine, predicate, context);
      if (reusable) {
        predicate.stub = stub;
      }
    }
    return stub;
  }

  private static void rejectUnknown(Machine machine, Predicate predicate) {
    machine.noteEffect();
    List<String> missing = machine.store.names(MISSING_LIBRARY);
    if (!missing.isEmpty()) {
      // SWI-Prolog may well have it, so no catch may turn this gap into a different move.
      throw new Stopped(
          Stopped.Reason.UNSUPPORTED,
          "unknown predicate "
              + predicate.indicator()
              + ": it may belong to library("
              + String.join(") or library(", missing)
              + "), which Tactic does not have");
    }
    if (machine.store.get("flag:unknown") instanceof Atom action && !action.name.equals("error")) {
      return;
    }
    HeapTerm indicator = Errors.indicator(predicate.name.name, predicate.arity);
    if (predicate.module != machine.database.user && !predicate.module.library) {
      indicator = Struct.of(":", predicate.module.name, indicator);
    }
    throw Errors.existence("procedure", indicator);
  }
}
