package dev.tactic.prolog.syntax;

import dev.tactic.prolog.Location;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.syntax.Operator.Fixity;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Operands and operators between two delimiters, grouped by priority as they arrive. Two stacks
 * stand in for recursion, so a chain of operators may be as long as it likes.
 */
final class OperatorParser {
  private record Operand(HeapTerm term, int priority, Location start) {}

  private record Waiting(Operator operator, Token token) {}

  private final Operators operators;
  private final Map<HeapTerm, Location> positions;
  private final List<Operand> operands = new ArrayList<>(2);
  private final List<Waiting> waiting = new ArrayList<>(2);
  private boolean afterOperand;

  OperatorParser(Operators operators, Map<HeapTerm, Location> positions) {
    this.operators = operators;
    this.positions = positions;
  }

  boolean isEmpty() {
    return operands.isEmpty() && waiting.isEmpty();
  }

  boolean afterOperand() {
    return afterOperand;
  }

  void addOperand(HeapTerm term, Location start) {
    operands.add(new Operand(term, 0, start));
    afterOperand = true;
  }

  /** Takes the token as an operator, if it can be one here. */
  boolean addOperator(Token token) {
    Operator prefix = afterOperand ? null : operators.find(token.text(), Fixity.PREFIX);
    if (prefix != null) {
      waiting.add(new Waiting(prefix, token));
      return true;
    }
    return addAfterOperand(token, Fixity.INFIX) || addAfterOperand(token, Fixity.POSTFIX);
  }

  private boolean addAfterOperand(Token token, Fixity fixity) {
    Operator operator = operators.find(token.text(), fixity);
    if (operator == null) {
      return false;
    }
    supplyOperand(operator.leftPriority());
    if (!afterOperand) {
      return false;
    }
    reduce(operator.leftPriority());
    waiting.add(new Waiting(operator, token));
    afterOperand = fixity == Fixity.POSTFIX;
    if (afterOperand) {
      applyLast();
    }
    return true;
  }

  /** Where an operand is missing, the last operator may be an atom, or postfix, after all. */
  private void supplyOperand(int priority) {
    if (afterOperand || waiting.isEmpty() || last().operator().priority() > priority) {
      return;
    }
    Waiting last = last();
    Operator postfix = operators.find(last.operator().name(), Fixity.POSTFIX);
    if (last.operator().fixity() == Fixity.PREFIX) {
      waiting.remove(waiting.size() - 1);
      Atom atom = Atom.of(last.operator().name().intern());
      positions.put(atom, last.token().location());
      addOperand(atom, last.token().location());
    } else if (postfix != null) {
      waiting.set(waiting.size() - 1, new Waiting(postfix, last.token()));
      applyLast();
      afterOperand = true;
    }
  }

  private Waiting last() {
    return waiting.get(waiting.size() - 1);
  }

  private void reduce(int priority) {
    while (!waiting.isEmpty() && last().operator().priority() <= priority) {
      applyLast();
    }
  }

  private void applyLast() {
    Waiting top = waiting.remove(waiting.size() - 1);
    Operator operator = top.operator();
    Fixity fixity = operator.fixity();
    HeapTerm[] args = new HeapTerm[fixity == Fixity.INFIX ? 2 : 1];
    Location start = top.token().location();
    if (fixity != Fixity.POSTFIX) {
      args[args.length - 1] = takeOperand(top, operator.rightPriority()).term();
    }
    if (fixity != Fixity.PREFIX) {
      Operand left = takeOperand(top, operator.leftPriority());
      args[0] = left.term();
      start = left.start();
    }
    Struct term = Struct.of(operator.name().intern(), args);
    positions.put(term, start);
    operands.add(new Operand(term, operator.priority(), start));
  }

  private Operand takeOperand(Waiting taker, int highestPriority) {
    Operand operand = operands.remove(operands.size() - 1);
    if (operand.priority() > highestPriority) {
      String name = taker.operator().name();
      throw new ParseFailure(
          "operator_clash",
          name.equals(":-")
              ? "operator priority clash at `:-`; is a full stop missing before the next clause?"
              : "operator priority clash at `" + name + "`; add brackets",
          taker.token().offset());
    }
    return operand;
  }

  HeapTerm finish(Token delimiter) {
    supplyOperand(Integer.MAX_VALUE);
    if (!afterOperand) {
      String name = last().operator().name();
      boolean separator = name.equals(",") || name.equals(";");
      throw new ParseFailure(
          separator
              ? Struct.of("punct", Atom.of(name), Atom.of(delimiter.text()))
              : Atom.of("operator_balance"),
          "a term is missing between `" + name + "` and `" + delimiter.text() + "`",
          last().token().offset());
    }
    reduce(Integer.MAX_VALUE);
    return operands.get(0).term();
  }
}
