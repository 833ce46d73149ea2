package dev.tactic.prolog.memo;

import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.Compound;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.machine.ChoicePoint;
import dev.tactic.prolog.machine.Frame;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.unification.Bindings;
import dev.tactic.prolog.unification.StoredTerm;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One call of a predicate that may draw. */
final class FoldedCall {
  final ChanceFolder folder;
  final ChanceFolder.Callee callee;
  final HeapTerm[] args;
  final Frame continuation;

  /** The call's variables that its caller can see, as the arguments of one term. */
  private final Compound seen;

  /** The part of its key that stands for the predicate and the arguments. */
  final CallKey goal;

  Possibilities root = new Possibilities(null, 0);

  /** What its key names, and the states at the call; null where they cannot be numbered. */
  Reads reads = Reads.NONE;

  DynamicStates.State @Nullable [] states;

  FoldedCall(
      ChanceFolder folder,
      ChanceFolder.Callee callee,
      HeapTerm[] args,
      Frame continuation,
      List<Var> seen,
      CallKey goal) {
    this.folder = folder;
    this.callee = callee;
    this.args = args;
    this.continuation = continuation;
    this.goal = goal;
    this.seen = new Compound(Atom.COMMA, seen.toArray(new HeapTerm[0]));
  }

  Frame compute(Frame next) {
    return new Frame(callee.computing, args.clone(), next, folder.machine.choice);
  }

  /** What the call has bound by now. */
  StoredTerm answer() {
    if (Bindings.size(seen, 0) > Struct.SMALL) {
      folder.machine.noteEffect();
    }
    return StoredTerm.of(seen, null);
  }

  /**
   * Draws one of the outcomes that can follow these answers. Returns what runs next, or null to
   * fail.
   */
  @Nullable Frame give(Possibilities reached) {
    Machine machine = folder.machine;
    Possibilities outcome = reached.next.get((int) machine.draw(reached.next.size()));
    if (!machine.bindings.canAfford(outcome.work)) {
      throw ChanceFolder.cannot("some luck may take it to the limit of inferences");
    }
    machine.bindings.skip(outcome.work);
    reads.repeat(machine.database, reads.ordered());
    if (outcome.answer == null) {
      return null;
    }
    if (outcome.leavesChoices) {
      machine.push(
          new ChoicePoint.Custom(machine, args, continuation) {
            @Override
            public @Nullable Frame retry() {
              return folder.resume(FoldedCall.this, outcome);
            }
          });
    }
    machine.unify(seen, outcome.answer.instantiate(machine.bindings));
    return continuation;
  }
}
