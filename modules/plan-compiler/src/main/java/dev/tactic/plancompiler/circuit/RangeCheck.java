package dev.tactic.plancompiler.circuit;

/** Whether some bits of a node's value lie within bounds, or if not {@code inside}, beyond them. */
record RangeCheck(Node node, long bits, long low, long high, boolean inside) {
  static RangeCheck isNotZero(Node node, long bits) {
    return new RangeCheck(node, bits, 0, 0, false);
  }

  RangeCheck negated() {
    return new RangeCheck(node, bits, low, high, !inside);
  }

  boolean passes(Evaluation frame) {
    long value = frame.value(node) & bits;
    return (value >= low && value <= high) == inside;
  }
}
