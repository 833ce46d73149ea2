package dev.tactic.prolog.runtime;

import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Term;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.BigInt;
import dev.tactic.prolog.data.Compound;
import dev.tactic.prolog.data.Cons;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Int;
import dev.tactic.prolog.data.Real;
import dev.tactic.prolog.data.Str;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.database.Clause;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * Turns the machine's terms into Java's. What is too deep or too large for code that recurses, a
 * cyclic term for one, is cut off with {@link Term.Opaque}.
 */
final class Exporter {
  private static final int DEPTH = 400;
  private static final int NODES = 200_000;
  private static final Term CUT_OFF = new Term.Opaque("...");

  private final Function<Var, String> names;
  private int nodesLeft;

  Exporter(Function<Var, String> names) {
    this.names = names;
  }

  static String defaultName(Var variable) {
    return variable.serial < 0 ? "_L" + -variable.serial : "_G" + variable.serial;
  }

  static Rule rule(Clause clause) {
    Exporter exporter = new Exporter(clause::nameOf);
    return new Rule(exporter.term(clause.head()), exporter.term(clause.body()), clause.location());
  }

  Term term(HeapTerm value) {
    return term(value, NODES);
  }

  Term term(HeapTerm value, int mostNodes) {
    nodesLeft = mostNodes;
    return convert(value, 0);
  }

  /** How much of the latest {@link #term(Value)} was converted. */
  int nodesUsed() {
    return NODES - nodesLeft;
  }

  private Term convert(HeapTerm value, int depth) {
    value = value.deref();
    nodesLeft--;
    if (value instanceof Atom atom) {
      return atom.isNil() ? Term.NIL : new Term.Atom(atom.name);
    } else if (value instanceof Int number) {
      return new Term.Int(number.value);
    } else if (value instanceof Var variable) {
      return new Term.Variable(names.apply(variable));
    } else if (value instanceof BigInt number) {
      return new Term.BigInt(number.value);
    } else if (value instanceof Real number) {
      return new Term.Real(number.value);
    } else if (value instanceof Str string) {
      return new Term.Text(string.text);
    } else if (depth == DEPTH || nodesLeft < 0) {
      return CUT_OFF;
    }
    List<Term> parts = new ArrayList<>();
    if (value instanceof Compound compound) {
      for (HeapTerm arg : compound.args) {
        parts.add(convert(arg, depth + 1));
      }
      return new Term.Compound(compound.name.name, parts);
    }
    for (; value instanceof Cons cell && nodesLeft >= 0; value = cell.tail.deref()) {
      parts.add(convert(cell.head, depth + 1));
    }
    return parts.isEmpty()
        ? new Term.Opaque(value.toString())
        : new Term.Items(parts, convert(value, depth + 1));
  }
}
