package dev.tactic.prolog.machine;

import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.unification.Bindings;

/**
 * The patterns of a goal's or a compound's arguments. The JVM is slow to start a loop, so the first
 * few have fields.
 */
public final class ArgumentPatterns extends ArgumentBuilder {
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

  @Override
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
