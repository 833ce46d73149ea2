package dev.tactic.prolog.machine;

import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.limits.LimitMeter;
import dev.tactic.prolog.unification.Bindings;

/** A {@code _} among the arguments of a call. The caller never sees what that call binds it to. */
public final class IgnoredVariable extends Var {
  private final long starts;
  private final long used;

  private IgnoredVariable(Bindings bindings) {
    super(bindings.nextSerial++);
    starts = bindings.meter.starts();
    used = bindings.meter.used();
  }

  /**
   * Whether the call that is starting is the one that it was made for: any other would have been
   * counted.
   */
  public boolean isOfThisCall(LimitMeter meter) {
    return starts == meter.starts() && used == meter.used();
  }

  /** The same pattern, which builds such a variable for each anonymous one. */
  public static TermPattern within(TermPattern pattern) {
    if (pattern instanceof TermPattern.ListCell cell) {
      return new TermPattern.ListCell(within(cell.head), within(cell.tail));
    } else if (pattern instanceof TermPattern.Structure structure) {
      return new TermPattern.Structure(
          structure.name,
          new ArgumentPatterns(
              structure.parts().stream().map(IgnoredVariable::within).toArray(TermPattern[]::new)));
    }
    return pattern instanceof TermPattern.Anonymous ? new Maker() : pattern;
  }

  /** Public, as generated code names it. */
  public static final class Maker extends TermPattern {
    @Override
    public HeapTerm create(HeapTerm[] slots, Bindings bindings) {
      return new IgnoredVariable(bindings);
    }
  }
}
