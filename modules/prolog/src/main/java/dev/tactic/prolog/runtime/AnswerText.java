package dev.tactic.prolog.runtime;

import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.machine.Machine;
import dev.tactic.prolog.syntax.TermWriter;
import dev.tactic.prolog.syntax.WriteOptions;
import dev.tactic.prolog.unification.DifVariable;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A solution as a top level shows it. */
final class AnswerText {
  private static final int RIGHT_OF_EQUALS = 699;

  private AnswerText() {}

  static String of(Machine machine, Map<String, Var> variables) {
    IdentityHashMap<Var, String> names = new IdentityHashMap<>();
    for (Map.Entry<String, Var> variable : variables.entrySet()) {
      if (variable.getValue().deref() instanceof Var unbound) {
        names.putIfAbsent(unbound, variable.getKey());
      }
    }
    WriteOptions options =
        WriteOptions.ANSWER.withVariableNames(names).withPriority(RIGHT_OF_EQUALS);
    List<String> lines = new ArrayList<>();
    Set<String> constraints = new LinkedHashSet<>();
    for (Map.Entry<String, Var> variable : variables.entrySet()) {
      String name = variable.getKey();
      HeapTerm value = variable.getValue().deref();
      if (value instanceof DifVariable waiting) {
        for (HeapTerm goal : waiting.goals()) {
          constraints.add(TermWriter.write(goal, machine.dialect().operators(), options));
        }
      }
      if (name.startsWith("_")) {
        continue;
      }
      if (!(value instanceof Var unbound)) {
        lines.add(name + " = " + TermWriter.write(value, machine.dialect().operators(), options));
      } else if (!name.equals(names.get(unbound))) {
        lines.add(names.get(unbound) + " = " + name);
      }
    }
    lines.addAll(constraints);
    return lines.isEmpty() ? "true" : String.join(",\n", lines);
  }
}
