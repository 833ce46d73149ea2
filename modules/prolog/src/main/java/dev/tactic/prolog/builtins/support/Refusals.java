package dev.tactic.prolog.builtins.support;

import dev.tactic.prolog.Stopped;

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
}
