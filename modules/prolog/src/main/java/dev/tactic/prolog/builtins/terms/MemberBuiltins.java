package dev.tactic.prolog.builtins.terms;

import dev.tactic.prolog.builtins.support.Arguments;
import dev.tactic.prolog.builtins.support.ListSpine;
import dev.tactic.prolog.builtins.support.NumberedAnswers;
import dev.tactic.prolog.data.Cons;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Int;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.machine.BuiltinAnswers;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.solver.BuiltinRegistry;
import dev.tactic.prolog.unification.ClashFilter;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The answers of {@code member/2}, and of {@code nth0/3} and {@code nth1/3} without an index. Items
 * that plainly cannot match are passed over without a return to the machine.
 */
public final class MemberBuiltins implements BuiltinAnswers {
  private final Machine machine;
  private final HeapTerm wanted;
  private final @Nullable HeapTerm indexWanted;

  /** The cell of the next candidate, or the end of the list. */
  private HeapTerm rest;

  private long index;

  /** How many items an open end has been given before the wanted one. */
  private long extension;

  private MemberBuiltins(
      Machine machine, HeapTerm wanted, HeapTerm list, @Nullable HeapTerm indexWanted, int base) {
    this.machine = machine;
    this.wanted = wanted;
    this.indexWanted = indexWanted;
    this.rest = list;
    this.index = base;
    skipMismatches();
  }

  public static void install(BuiltinRegistry library) {
    library.searching("member", 2, (m, args) -> new MemberBuiltins(m, args[0], args[1], null, 0));
    NumberedAnswers.define(library, "nth0", 3, (m, args) -> nth(m, args, 0));
    NumberedAnswers.define(library, "nth1", 3, (m, args) -> nth(m, args, 1));
  }

  private static BuiltinAnswers nth(Machine machine, HeapTerm[] args, int base) {
    if (args[0] instanceof Var) {
      return new MemberBuiltins(machine, args[2], args[1], args[0], base);
    }
    long index = Arguments.integer(args[0]);
    return NumberedAnswers.once(index >= base && isAt(machine, index - base, args[1], args[2]));
  }

  /** Extends a partial list as far as it must. */
  private static boolean isAt(Machine machine, long offset, HeapTerm list, HeapTerm item) {
    long skip = offset;
    HeapTerm rest = list;
    for (; skip > 0 && rest instanceof Cons cell; skip--) {
      rest = cell.tail.deref();
      if (skip % ListSpine.CELLS_PER_INFERENCE == 0) {
        machine.charge(1);
      }
    }
    if (rest instanceof Cons cell) {
      return machine.unify(item, cell.head);
    } else if (!(rest instanceof Var)) {
      return false;
    }
    List<HeapTerm> before = Arrays.asList(ListBuiltins.freshVariables(machine, skip));
    return machine.unify(rest, Struct.list(before, new Cons(item, machine.fresh())));
  }

  /** Looks only a little way ahead, so that each candidate costs about one inference. */
  @SuppressWarnings("ReferenceEquality") // The very cell is meant.
  private void skipMismatches() {
    HeapTerm next = ClashFilter.skip(wanted, rest, 2 * ListSpine.CELLS_PER_INFERENCE);
    if (indexWanted != null) {
      for (HeapTerm passed = rest; passed != next; passed = ((Cons) passed).tail.deref()) {
        index++;
      }
    }
    rest = next;
  }

  @Override
  public Runnable save() {
    HeapTerm savedRest = rest;
    long savedIndex = index;
    long savedExtension = extension;
    return () -> {
      rest = savedRest;
      index = savedIndex;
      extension = savedExtension;
    };
  }

  @Override
  public boolean hasNext() {
    return rest instanceof Cons || rest instanceof Var;
  }

  @Override
  public boolean tryNext() {
    long here = index++;
    boolean found;
    if (rest instanceof Cons cell) {
      // Before any binding is made, which the next candidate will not have.
      rest = cell.tail.deref();
      skipMismatches();
      found = machine.unify(wanted, cell.head);
    } else {
      found = isAt(machine, extension++, rest, wanted);
    }
    return found && (indexWanted == null || machine.unify(indexWanted, Int.of(here)));
  }
}
