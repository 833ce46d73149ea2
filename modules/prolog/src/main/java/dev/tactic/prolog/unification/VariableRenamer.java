package dev.tactic.prolog.unification;

import dev.tactic.prolog.data.Cons;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.limits.LimitMeter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Copies a live term. Each variable is bound to its replacement while the copy is made. */
public abstract class VariableRenamer extends TermCopier {
  private @Nullable List<Var> originals;

  VariableRenamer(@Nullable LimitMeter meter, boolean sharesFrozen) {
    super(meter, sharesFrozen);
  }

  /** A copy with fresh variables, on which the same {@code dif/2} goals wait. */
  public static HeapTerm withFreshVariables(
      HeapTerm term, Bindings bindings, boolean sharesFrozen) {
    VariableRenamer renamer = toFresh(bindings, sharesFrozen);
    HeapTerm copy = renamer.rename(term);
    if (renamer.originals == null) {
      return copy;
    }
    List<HeapTerm> goals = new ArrayList<>();
    for (Var original : renamer.originals) {
      if (original instanceof DifVariable constrained) {
        goals.addAll(constrained.goals());
      }
    }
    if (goals.isEmpty()) {
      return copy;
    }
    Cons both = (Cons) toFresh(bindings, sharesFrozen).rename(new Cons(term, Struct.list(goals)));
    DifVariable.postForGood(both.tail, bindings);
    return both.head;
  }

  public static VariableRenamer toFresh(Bindings bindings, boolean sharesFrozen) {
    long firstSerial = bindings.nextSerial;
    return new VariableRenamer(bindings.meter, sharesFrozen) {
      @Override
      boolean isReplacement(Var variable) {
        return variable.serial >= firstSerial;
      }

      @Override
      Var newVariable(int index) {
        return bindings.fresh();
      }
    };
  }

  @Override
  final boolean isShared(Struct struct) {
    return super.isShared(struct) && struct.isLargeAndFrozen();
  }

  abstract boolean isReplacement(Var variable);

  abstract Var newVariable(int index);

  /** The variables that were replaced, in the order of their indexes. */
  final List<Var> originals() {
    return originals == null ? List.of() : originals;
  }

  public final HeapTerm rename(HeapTerm term) {
    try {
      return copy(term);
    } finally {
      if (originals != null) {
        for (Var original : originals) {
          original.binding = null;
        }
      }
    }
  }

  @Override
  protected final HeapTerm replace(Var variable) {
    if (isReplacement(variable)) {
      return variable;
    }
    if (originals == null) {
      originals = new ArrayList<>();
    }
    Var replacement = newVariable(originals.size());
    originals.add(variable);
    variable.binding = replacement;
    return replacement;
  }
}
