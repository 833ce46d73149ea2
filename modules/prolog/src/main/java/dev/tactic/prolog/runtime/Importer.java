package dev.tactic.prolog.runtime;

import dev.tactic.prolog.Term;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Int;
import dev.tactic.prolog.data.Real;
import dev.tactic.prolog.data.Str;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.data.Var;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Turns Java's terms into the machine's. Terms of one importer share variables by name. */
final class Importer {
  final Map<String, Var> variables = new LinkedHashMap<>();
  private final Supplier<Var> fresh;

  Importer(Supplier<Var> fresh) {
    this.fresh = fresh;
  }

  HeapTerm value(Term term) {
    if (term instanceof Term.Atom atom) {
      return Atom.of(atom.name());
    } else if (term instanceof Term.Int number) {
      return Int.of(number.value());
    } else if (term instanceof Term.Compound compound) {
      return Struct.of(compound.name(), values(compound.args()));
    } else if (term instanceof Term.Items list) {
      return Struct.list(Arrays.asList(values(list.items())), value(list.tail()));
    } else if (term instanceof Term.Variable variable) {
      return variable(variable.name());
    } else if (term instanceof Term.BigInt number) {
      return Int.of(number.value());
    } else if (term instanceof Term.Real number) {
      return new Real(number.value());
    } else if (term instanceof Term.Text text) {
      return new Str(text.value());
    }
    return term instanceof Term.Opaque opaque ? Atom.of(opaque.description()) : Atom.NIL;
  }

  HeapTerm[] values(List<Term> terms) {
    HeapTerm[] values = new HeapTerm[terms.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = value(terms.get(i));
    }
    return values;
  }

  private Var variable(String name) {
    Var variable = variables.get(name);
    if (variable == null) {
      variable = fresh.get();
      if (!name.equals("_")) {
        variables.put(name, variable);
      }
    }
    return variable;
  }
}
