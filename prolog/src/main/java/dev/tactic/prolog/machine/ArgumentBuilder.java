package dev.tactic.prolog.machine;

import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.unification.Bindings;

/** Builds the arguments of a goal. */
public abstract class ArgumentBuilder {
  /** Builds them into the front of a new array of the given size. */
  public abstract HeapTerm[] build(int size, HeapTerm[] slots, Bindings bindings);

  /** The JVM is slow to clear an array of unknown size, so the common sizes are spelled out. */
  public static HeapTerm[] allocate(int size) {
    return switch (size) {
      case 0 -> Frame.NO_SLOTS;
      case 1 -> new HeapTerm[1];
      case 2 -> new HeapTerm[2];
      case 3 -> new HeapTerm[3];
      case 4 -> new HeapTerm[4];
      case 6 -> new HeapTerm[6];
      case 8 -> new HeapTerm[8];
      case 10 -> new HeapTerm[10];
      case 12 -> new HeapTerm[12];
      default -> new HeapTerm[size];
    };
  }
}
