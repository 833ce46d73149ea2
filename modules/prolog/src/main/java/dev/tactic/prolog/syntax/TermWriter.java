package dev.tactic.prolog.syntax;

import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.BigInt;
import dev.tactic.prolog.data.Compound;
import dev.tactic.prolog.data.Cons;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Int;
import dev.tactic.prolog.data.Numeric;
import dev.tactic.prolog.data.Real;
import dev.tactic.prolog.data.Str;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.syntax.Operator.Fixity;
import java.util.ArrayDeque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Writes terms as SWI-Prolog 9 does. What is left to write waits on a stack, so depth costs no Java
 * recursion. A cyclic term comes out as {@code @(S_1,[S_1=f(S_1)])}.
 */
public final class TermWriter {
  private static final int ARGUMENT = 999;
  private static final int STEPS_PER_CHARGE = 4;

  private sealed interface Step {}

  /** An operand that is itself an operator needs brackets, where an argument does not. */
  private record Subterm(HeapTerm term, int priority, int depth, boolean operand) implements Step {}

  private record Arguments(Compound term, int next, int depth) implements Step {}

  private record Tail(HeapTerm tail, int depth) implements Step {}

  private record Infix(Atom name) implements Step {}

  private record Text(String token) implements Step {}

  private record Unfold(Struct cycleEntry) implements Step {}

  private static final Text CLOSE = new Text(")");

  private final Operators operators;
  private final WriteOptions options;
  private final LongConsumer charge;
  private final TokenSpacer out;
  private final ArrayDeque<Step> steps = new ArrayDeque<>();
  private final IdentityHashMap<HeapTerm, String> cycleNames = new IdentityHashMap<>(2);

  private TermWriter(Operators operators, WriteOptions options, LongConsumer charge) {
    this.charge = charge;
    this.operators = operators;
    this.options = options;
    this.out = new TokenSpacer(options.maxLength());
  }

  public static String write(HeapTerm term, Operators operators, WriteOptions options) {
    return write(term, operators, options, work -> {});
  }

  /** Reports, in inferences, the work that the length of the text does not show. */
  public static String write(
      HeapTerm term, Operators operators, WriteOptions options, LongConsumer charge) {
    TermWriter writer = new TermWriter(operators, options, charge);
    List<Struct> cycles = options.maxDepth() == 0 ? Cycles.entries(term, charge) : List.of();
    if (!cycles.isEmpty()) {
      writer.planCycles(cycles);
    }
    int priority = cycles.isEmpty() ? options.priority() : ARGUMENT;
    writer.steps.push(new Subterm(term, priority, 1, priority < ARGUMENT));
    long taken = 0;
    while (!writer.steps.isEmpty() && !writer.out.isFull()) {
      writer.take(writer.steps.pop());
      if (++taken % STEPS_PER_CHARGE == 0) {
        charge.accept(STEPS_PER_CHARGE / 2);
      }
    }
    return writer.out.toString();
  }

  private void planCycles(List<Struct> cycles) {
    out.token("@(");
    steps.push(new Text("])"));
    for (int i = cycles.size() - 1; i >= 0; i--) {
      String name = "S_" + (i + 1);
      cycleNames.put(cycles.get(i), name);
      steps.push(new Unfold(cycles.get(i)));
      steps.push(new Text((i == 0 ? ",[" : ",") + name + "="));
    }
  }

  private void take(Step step) {
    if (step instanceof Subterm subterm) {
      subterm(subterm);
    } else if (step instanceof Text text) {
      out.token(text.token());
    } else if (step instanceof Arguments arguments) {
      arguments(arguments.term(), arguments.next(), arguments.depth());
    } else if (step instanceof Tail tail) {
      tail(tail.tail().deref(), tail.depth());
    } else if (step instanceof Infix infix) {
      infix(infix.name());
    } else if (step instanceof Unfold unfold) {
      struct(unfold.cycleEntry(), 699, 1);
    }
  }

  private void subterm(Subterm step) {
    HeapTerm term = step.term().deref();
    String cycleName = cycleNames.get(term);
    if (options.maxDepth() > 0 && step.depth() > options.maxDepth()) {
      out.token("...");
    } else if (cycleName != null) {
      out.token(cycleName);
    } else if (term instanceof Struct struct) {
      struct(struct, step.priority(), step.depth());
    } else if (step.operand() && term instanceof Atom atom && operators.isOperator(atom.name)) {
      out.token("(" + text(atom) + ")");
    } else {
      out.token(text(term));
    }
  }

  private String text(HeapTerm term) {
    if (term instanceof Atom atom) {
      return options.quoted() && !atom.isNil() ? AtomText.quotedIfNeeded(atom.name) : atom.name;
    } else if (term instanceof Int number) {
      return Long.toString(number.value);
    } else if (term instanceof Var variable) {
      String name = options.variableNames().get(variable);
      return name != null ? name : "_" + Math.abs(variable.serial);
    } else if (term instanceof Str string) {
      return options.quoted() ? AtomText.quoted(string.text, '"') : string.text;
    } else if (term instanceof Real real) {
      charge.accept(costOfDigits(real));
      return Floats.format(real.value);
    } else if (term instanceof BigInt number) {
      // The digits of a huge number take seconds to find, and would be cut anyway.
      if (number.value.bitLength() / 4 > Math.max(options.maxLength(), 100_000)) {
        return "<a number of " + number.value.bitLength() + " bits>";
      }
      charge.accept(costOfDigits(number));
      return number.value.toString();
    }
    return term.toString();
  }

  /** What it takes, in inferences, to find a number's digits. */
  public static long costOfDigits(Numeric number) {
    double words = number instanceof BigInt big ? big.value.bitLength() / 64.0 : 0;
    return number instanceof Real ? 64 : (long) (8 * words * Math.sqrt(words));
  }

  private void struct(Struct term, int priority, int depth) {
    if (!(term instanceof Compound compound)) {
      out.token("[");
      item((Cons) term, depth);
      return;
    }
    String variableName = options.numberVars() ? numberedVariable(compound) : null;
    Operator operator = options.ignoreOperators() ? null : operatorOf(compound);
    if (variableName != null) {
      out.token(variableName);
    } else if (compound.is("{}", 1)) {
      out.token("{");
      steps.push(new Text("}"));
      steps.push(new Subterm(compound.args[0], 1200, depth + 1, false));
    } else if (operator != null) {
      operation(compound, operator, priority, depth + 1);
    } else {
      out.token(text(compound.name) + "(");
      arguments(compound, 0, depth + 1);
    }
  }

  private static @Nullable String numberedVariable(Compound term) {
    HeapTerm label = term.is("$VAR", 1) ? term.args[0].deref() : null;
    if (label instanceof Int number) {
      return number.value < 0 ? "S_" + -number.value : variableName(number.value);
    }
    return label instanceof Atom atom && isVariableName(atom.name) ? atom.name : null;
  }

  /** A to Z, then A1 to Z1, and so on. */
  public static String variableName(long number) {
    return (char) ('A' + number % 26) + (number < 26 ? "" : Long.toString(number / 26));
  }

  public static boolean isVariableName(String name) {
    TextCursor cursor = new TextCursor(name, 0, name.length());
    boolean starts = Characters.startsVariable(cursor.take());
    cursor.skipAlphanumerics();
    return starts && cursor.peek() == TextCursor.END;
  }

  private @Nullable Operator operatorOf(Compound term) {
    if (term.args.length != 1) {
      return term.args.length == 2 ? operators.find(term.name.name, Fixity.INFIX) : null;
    }
    Operator prefix = operators.find(term.name.name, Fixity.PREFIX);
    return prefix != null ? prefix : operators.find(term.name.name, Fixity.POSTFIX);
  }

  private void operation(Compound term, Operator operator, int priority, int depth) {
    if (operator.priority() > priority) {
      out.token("(");
      steps.push(CLOSE);
    }
    Fixity fixity = operator.fixity();
    if (fixity != Fixity.POSTFIX) {
      HeapTerm right = term.args[term.args.length - 1];
      steps.push(new Subterm(right, operator.rightPriority(), depth, true));
    }
    if (fixity == Fixity.PREFIX) {
      out.prefixOperator(text(term.name));
    } else {
      steps.push(fixity == Fixity.INFIX ? new Infix(term.name) : new Text(text(term.name)));
      steps.push(new Subterm(term.args[0], operator.leftPriority(), depth, true));
    }
  }

  private void infix(Atom name) {
    if (name.name.equals(",") || name.name.equals("|")) {
      separator(name.name);
    } else if (out.token(text(name))) {
      out.verbatim(" ");
    }
  }

  private void separator(String mark) {
    out.verbatim(options.spaced() ? mark + " " : mark);
  }

  private void arguments(Compound term, int next, int depth) {
    if (next == term.args.length) {
      out.verbatim(")");
      return;
    }
    if (next > 0) {
      separator(",");
    }
    steps.push(new Arguments(term, next + 1, depth));
    steps.push(new Subterm(term.args[next], ARGUMENT, depth, false));
  }

  private void item(Cons cell, int depth) {
    steps.push(new Tail(cell.tail, depth + 1));
    steps.push(new Subterm(cell.head, ARGUMENT, depth + 1, false));
  }

  private void tail(HeapTerm tail, int depth) {
    if (tail.equals(Atom.NIL)) {
      out.verbatim("]");
    } else if (options.maxDepth() > 0 && depth >= options.maxDepth()) {
      out.verbatim("|...]");
    } else if (tail instanceof Cons cell && !cycleNames.containsKey(cell)) {
      separator(",");
      item(cell, depth);
    } else {
      out.verbatim("|");
      steps.push(new Text("]"));
      steps.push(new Subterm(tail, ARGUMENT, depth + 1, false));
    }
  }
}
