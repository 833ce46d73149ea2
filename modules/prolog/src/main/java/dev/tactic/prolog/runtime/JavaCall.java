package dev.tactic.prolog.runtime;

import dev.tactic.prolog.JavaPredicate;
import dev.tactic.prolog.PrologException;
import dev.tactic.prolog.Term;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.errors.PrologError;
import dev.tactic.prolog.machine.Builtin;
import dev.tactic.prolog.machine.BuiltinAnswers;
import dev.tactic.prolog.machine.Machine;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Runs a host's {@link JavaPredicate} as a built-in. */
record JavaCall(JavaPredicate predicate) implements Builtin.Searching {
  @Override
  public BuiltinAnswers start(Machine machine, HeapTerm[] args) {
    Importer importer = new Importer(machine::fresh);
    Exporter exporter =
        new Exporter(
            variable -> {
              String name = Exporter.defaultName(variable);
              importer.variables.put(name, variable);
              return name;
            });
    List<Term> terms = new ArrayList<>();
    for (HeapTerm arg : args) {
      terms.add(exporter.term(arg));
      machine.charge(exporter.nodesUsed() / 8);
    }
    List<HeapTerm> solutions = new ArrayList<>();
    try {
      for (List<Term> solution : predicate.solve(terms, machine::charge)) {
        solutions.add(Struct.list(Arrays.asList(importer.values(solution))));
      }
    } catch (PrologException error) {
      throw PrologError.of(importer.value(error.ball()));
    }
    return BuiltinAnswers.each(machine, Struct.list(Arrays.asList(args)), solutions);
  }
}
