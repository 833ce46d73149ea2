package dev.tactic.prolog.machine;

import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.unification.Bindings;
import java.util.Arrays;
import java.util.List;

/**
 * The patterns of a goal's or a compound's arguments. The JVM is slow to start a loop, so the first
 * few have fields.
 */
public final class ArgumentPatterns {
  public static final ArgumentPatterns NONE = new ArgumentPatterns();

  private static final int UNROLLED = 4;

  public final int count;
  private final TermPattern first;
  private final TermPattern second;
  private final TermPattern third;
  private final TermPattern fourth;
  private final TermPattern[] all;

  public ArgumentPatterns(TermPattern... patterns) {
    count = patterns.length;
    all = patterns;
    first = orAnonymous(0);
    second = orAnonymous(1);
    third = orAnonymous(2);
    fourth = orAnonymous(3);
  }

  private TermPattern orAnonymous(int index) {
    return index < count ? all[index] : TermPattern.Anonymous.INSTANCE;
  }

  public TermPattern get(int index) {
    return all[index];
  }

  public List<TermPattern> asList() {
    return Arrays.asList(all);
  }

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

  /** Builds the arguments into the front of a new array of the given size. */
  public HeapTerm[] build(int size, HeapTerm[] slots, Bindings bindings) {
    HeapTerm[] values = allocate(size);
    if (count > 0) {
      values[0] = first.build(slots, bindings);
      if (count > 1) {
        values[1] = second.build(slots, bindings);
        if (count > 2) {
          values[2] = third.build(slots, bindings);
          if (count > 3) {
            values[3] = fourth.build(slots, bindings);
            for (int i = UNROLLED; i < count; i++) {
              values[i] = all[i].build(slots, bindings);
            }
          }
        }
      }
    }
    return values;
  }

  /** Matches the front of the array, which may be the slots themselves. */
  public boolean match(HeapTerm[] terms, HeapTerm[] slots, Bindings bindings) {
    TermPattern anything = TermPattern.Anonymous.INSTANCE;
    if ((first != anything && !first.match(terms[0], slots, bindings))
        || (second != anything && !second.match(terms[1], slots, bindings))
        || (third != anything && !third.match(terms[2], slots, bindings))
        || (fourth != anything && !fourth.match(terms[3], slots, bindings))) {
      return false;
    }
    for (int i = UNROLLED; i < count; i++) {
      if (all[i] != anything && !all[i].match(terms[i], slots, bindings)) {
        return false;
      }
    }
    return true;
  }
}
