package dev.tactic.prolog.arithmetic;

import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.Compound;
import dev.tactic.prolog.data.Cons;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Int;
import dev.tactic.prolog.data.Numeric;
import dev.tactic.prolog.data.Str;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.errors.Errors;
import dev.tactic.prolog.errors.PrologError;
import org.jspecify.annotations.Nullable;

/** Evaluates an arithmetic term that was built at run time, at any depth. */
public final class Evaluator {
  /** A function that waits for its arguments. */
  private static final class Application {
    final Compound term;
    final Numeric[] values;
    final @Nullable Application outer;
    final int depth;
    int known;

    Application(Compound term, @Nullable Application outer) {
      this.term = term;
      this.values = new Numeric[term.args.length];
      this.outer = outer;
      this.depth = outer == null ? 1 : outer.depth + 1;
    }
  }

  private Evaluator() {}

  public static Numeric evaluate(HeapTerm term, ArithmeticContext context) {
    Application waiting = null;
    while (true) {
      term = term.deref();
      if (term instanceof Compound compound && compound.args.length > 0) {
        if (compound.is("roundtoward", 2)) {
          // Its second argument is no expression.
          throw Reals.unsupported("roundtoward/2");
        }
        waiting = new Application(compound, waiting);
        context.charge(1);
        if (waiting.depth > 1000) {
          context.reserve(64);
        }
      } else {
        Numeric value = leaf(term, context);
        while (waiting != null && waiting.known == waiting.values.length - 1) {
          waiting.values[waiting.known] = value;
          value = apply(waiting.term.name.name, waiting.values, context);
          waiting = waiting.outer;
        }
        if (waiting == null) {
          return value;
        }
        waiting.values[waiting.known++] = value;
      }
      term = waiting.term.args[waiting.known];
    }
  }

  private static Numeric leaf(HeapTerm term, ArithmeticContext context) {
    if (term instanceof Numeric number) {
      return number;
    }
    if (term instanceof Var) {
      throw Errors.instantiation();
    }
    if (term instanceof Cons cell) {
      if (!Atom.NIL.equals(cell.tail.deref())) {
        throw Errors.type("[]", cell);
      }
      HeapTerm item = cell.head.deref();
      if (item instanceof Int code) {
        return code;
      }
      if (item instanceof Atom atom && isOneCharacter(atom.name)) {
        return Int.of(atom.name.codePointAt(0));
      }
      throw item instanceof Var ? Errors.instantiation() : Errors.type("character", item);
    }
    if (term instanceof Str string) {
      if (!isOneCharacter(string.text)) {
        throw Errors.type("character", string);
      }
      return Int.of(string.text.codePointAt(0));
    }
    HeapTerm name = term instanceof Struct struct ? struct.name() : term;
    if (!(name instanceof Atom atom) || atom.isNil()) {
      throw Errors.type("evaluable", term);
    }
    return apply(atom.name, new Numeric[0], context);
  }

  private static boolean isOneCharacter(String text) {
    return !text.isEmpty() && Character.charCount(text.codePointAt(0)) == text.length();
  }

  private static Numeric apply(String name, Numeric[] values, ArithmeticContext context) {
    ArithmeticFunction function = Functions.find(name, values.length);
    if (function == null) {
      throw notEvaluable(name, values.length);
    }
    return function.apply(context, values);
  }

  public static PrologError notEvaluable(String name, int arity) {
    return Errors.type("evaluable", Errors.indicator(name, arity));
  }
}
