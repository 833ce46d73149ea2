package dev.tactic.prolog.machine;

import java.util.List;

/**
 * Turns the pieces of a hot clause into JVM code, where the platform has a service for that. The
 * code must do exactly what the pieces do: no answer or count may show that it ran.
 */
public interface CodeGenerator {
  /** One step that matches the arguments in the slots against a head, and then runs the steps. */
  InlineStep fuse(ArgumentPatterns head, List<InlineStep> steps);

  ArgumentBuilder builder(ArgumentPatterns arguments);
}
