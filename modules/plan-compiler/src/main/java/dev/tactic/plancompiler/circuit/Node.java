package dev.tactic.plancompiler.circuit;

import dev.tactic.plancompiler.formula.IntegerOperator;
import java.util.function.LongBinaryOperator;

/** Computes one integer from a position. A {@link Evaluation} asks each node at most once. */
public abstract sealed class Node permits RowScan, Node.Constant, Node.Calculation, Node.Call {
  /** Where a frame keeps this node's value. */
  final int slot;

  Node(int slot) {
    this.slot = slot;
  }

  abstract long compute(Evaluation frame);

  /** The same in every position. */
  static final class Constant extends Node {
    private final long value;

    Constant(int slot, long value) {
      super(slot);
      this.value = value;
    }

    @Override
    long compute(Evaluation frame) {
      return value;
    }
  }

  /** Arithmetic on two other nodes. */
  static final class Calculation extends Node {
    private final IntegerOperator operator;
    private final Node left;
    private final Node right;

    Calculation(int slot, IntegerOperator operator, Node left, Node right) {
      super(slot);
      this.operator = operator;
      this.left = left;
      this.right = right;
    }

    @Override
    long compute(Evaluation frame) {
      return operator.apply(frame.value(left), frame.value(right));
    }
  }

  /** A set of cells from a predicate that is written in Java. */
  static final class Call extends Node {
    private final LongBinaryOperator cells;

    Call(int slot, LongBinaryOperator cells) {
      super(slot);
      this.cells = cells;
    }

    @Override
    long compute(Evaluation frame) {
      return cells.applyAsLong(frame.mine, frame.theirs);
    }
  }
}
