package dev.tactic.prolog.builtins.terms;

import dev.tactic.prolog.builtins.support.Arguments;
import dev.tactic.prolog.builtins.support.LibraryImports;
import dev.tactic.prolog.builtins.support.ListSpine;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.Cons;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.errors.Errors;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.solver.BuiltinRegistry;
import dev.tactic.prolog.solver.RewritingBuiltin;
import java.util.Arrays;

/**
 * The lambda expressions of library(yall): {@code Parameters>>Body}, {@code
 * {Free}/Parameters>>Body} and {@code {Free}/Body}. Each call runs a copy that shares only the free
 * variables.
 */
public final class LambdaBuiltins {
  private static final int MAX_ARITY = 9;

  private LambdaBuiltins() {}

  public static void install(BuiltinRegistry library) {
    RewritingBuiltin arrow = (machine, args) -> enter(machine, args[0], args);
    RewritingBuiltin slash =
        (machine, args) -> enter(machine, Struct.of("/", args[0], Atom.NIL), args);
    for (int arity = 2; arity <= MAX_ARITY; arity++) {
      library.rewriting(">>", arity, arrow);
      library.rewriting("/", arity, slash);
      library.rewriting("$doubtful_lambda", arity, LambdaBuiltins::callDoubtful);
    }
  }

  /**
   * Calls a lambda that SWI-Prolog may or may not have compiled. The arguments are the variables
   * that compiling would hide, the lambda, and the values for its parameters.
   */
  private static HeapTerm callDoubtful(Machine machine, HeapTerm[] args) {
    for (HeapTerm hidden : ListSpine.items(machine, args[0])) {
      if (!(hidden.deref() instanceof Var)) {
        machine.caveat(
            "this lambda uses a variable of its clause, which SWI-Prolog hides if it compiles the lambda; write {Variable}/ before it");
        break;
      }
    }
    return Struct.of("call", Arrays.copyOfRange(args, 1, args.length));
  }

  /** The call's arguments are the head, the body, and then the values for the parameters. */
  private static HeapTerm enter(Machine machine, HeapTerm head, HeapTerm[] args) {
    if (machine.runsDirective) {
      LibraryImports.noteLoaded(machine, "yall");
    }
    ListSpine.reserve(machine, args.length, 0);
    Cons copy = (Cons) machine.copyWithoutConstraints(new Cons(head, args[1]));
    HeapTerm parameterList = copy.head.deref();
    if (head instanceof Struct shared && shared.is("/", 2)) {
      HeapTerm free = Arguments.bound(shared.arg(0));
      if (!(free.equals(Atom.CURLY) || (free instanceof Struct braces && braces.is("{}", 1)))) {
        throw Errors.type("lambda_free", free);
      }
      machine.unify(((Struct) parameterList).arg(0), free);
      parameterList = ((Struct) parameterList).arg(1);
    }
    HeapTerm[] parameters = ListSpine.items(machine, parameterList);

    for (int i = 0; i < parameters.length; i++) {
      if (2 + i == args.length) {
        throw Errors.domain("lambda_parameters", Struct.of(">>", head, args[1]));
      }
      if (!machine.unify(parameters[i], args[2 + i])) {
        return Atom.FALSE;
      }
    }
    HeapTerm[] call = Arrays.copyOfRange(args, 1 + parameters.length, args.length);
    call[0] = copy.tail;
    return call.length == 1 ? call[0] : Struct.of("call", call);
  }
}
