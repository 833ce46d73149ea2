package dev.tactic.prolog.builtins.support;

import dev.tactic.prolog.Stopped;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.machine.Builtin;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.syntax.ReadTerm;

/**
 * SWI-Prolog's predicates that this engine lacks or will not run. Calling one stops the query: were
 * it an error, a program's catch-all could turn the gap into a different move.
 */
public final class Refusals {
  private Refusals() {}

  public static Stopped forbidden(String what) {
    return new Stopped(
        Stopped.Reason.FORBIDDEN,
        what + " is not allowed: a program may not write files, run commands or use the network");
  }

  public static Stopped unsupported(String what) {
    return new Stopped(
        Stopped.Reason.UNSUPPORTED, what + " is a part of SWI-Prolog that is not supported");
  }

  /** Stops a query that has read a kind of term which Tactic lacks. */
  public static void requireSupported(ReadTerm read) {
    if (read.unsupported() != null) {
      throw lacking(read.unsupported());
    }
  }

  public static Stopped lacking(String things) {
    return new Stopped(Stopped.Reason.UNSUPPORTED, "Tactic does not have " + things);
  }

  /**
   * For a call whose outcome in SWI-Prolog is an accident of its library, and not followed here.
   */
  public static Stopped oddArgument(Machine machine, HeapTerm argument) {
    return new Stopped(
        Stopped.Reason.UNSUPPORTED,
        "Tactic cannot tell what SWI-Prolog makes of "
            + ErrorText.quote(machine, argument)
            + " as this argument; is it of the right type?");
  }

  /** Stands in for a predicate that cannot be run here. */
  public record Missing(String indicator, boolean isForbidden) implements Builtin.Deterministic {
    @Override
    public boolean run(Machine machine, HeapTerm[] args) {
      throw refusal();
    }

    public Stopped refusal() {
      return isForbidden ? forbidden(indicator) : unsupported(indicator);
    }
  }
}
