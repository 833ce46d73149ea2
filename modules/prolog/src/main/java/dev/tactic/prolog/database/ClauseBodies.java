package dev.tactic.prolog.database;

import dev.tactic.prolog.Stopped;
import dev.tactic.prolog.data.Atom;
import dev.tactic.prolog.data.Compound;
import dev.tactic.prolog.data.HeapTerm;
import dev.tactic.prolog.data.Struct;
import dev.tactic.prolog.data.Var;
import dev.tactic.prolog.errors.Errors;
import dev.tactic.prolog.limits.LimitMeter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What makes a term a valid body. */
public final class ClauseBodies {
  /** How deep control constructs may nest. A run of conjunctions counts as one level. */
  static final int NESTING_LIMIT = 600;

  private ClauseBodies() {}

  /** The body with each variable goal wrapped in {@code call/1}. */
  public static HeapTerm normalize(HeapTerm body, @Nullable LimitMeter meter) {
    HeapTerm normal = normalize(body, 0, meter);
    if (normal == null) {
      throw Errors.type("callable", body);
    }
    return normal;
  }

  public static boolean isValid(HeapTerm body, @Nullable LimitMeter meter) {
    return normalize(body, 0, meter) != null;
  }

  public static void checkNesting(int depth) {
    if (depth > NESTING_LIMIT) {
      throw new Stopped(
          Stopped.Reason.MEMORY, "a goal is nested more than " + NESTING_LIMIT + " levels deep");
    }
  }

  private static @Nullable HeapTerm normalize(
      HeapTerm body, int depth, @Nullable LimitMeter meter) {
    checkNesting(depth);
    body = body.deref();
    if (body instanceof Var) {
      return Struct.of("call", body);
    }
    if (!(body instanceof Struct struct)) {
      return body instanceof Atom ? body : null;
    }
    if (!isTransparent(struct)) {
      return struct;
    }
    List<HeapTerm> parts = new ArrayList<>();
    boolean changed = false;
    HeapTerm rest = struct;
    do {
      if (meter != null) {
        meter.charge(1);
        meter.reserve(parts.size() > NESTING_LIMIT ? 256 : 0);
      }
      parts.add(((Struct) rest).arg(0).deref());
      rest = ((Struct) rest).arg(struct.arity() - 1).deref();
    } while (struct.is(",", 2) && rest instanceof Struct next && next.is(",", 2));
    if (struct.arity() == 2) {
      parts.add(rest);
    }
    for (int i = 0; i < parts.size(); i++) {
      HeapTerm part = normalize(parts.get(i), depth + 1, meter);
      if (part == null) {
        return null;
      }
      changed |= parts.set(i, part) != part;
    }
    return changed ? rebuild(struct, parts) : struct;
  }

  private static HeapTerm rebuild(Struct original, List<HeapTerm> parts) {
    if (original.arity() == 1) {
      return Struct.of(original.name(), parts.get(0));
    }
    HeapTerm rebuilt = parts.get(parts.size() - 1);
    for (int i = parts.size() - 2; i >= 0; i--) {
      rebuilt = Struct.of(original.name(), parts.get(i), rebuilt);
    }
    return rebuilt;
  }

  private static boolean isTransparent(Struct goal) {
    return switch (goal.name().name) {
      case ",", ";", "|", "->", "*->" -> goal.arity() == 2;
      case "\\+" -> goal.arity() == 1;
      default -> false;
    };
  }

  /** Whether the compiler may find goals among the arguments. */
  public static boolean holdsGoals(Struct goal) {
    return goal instanceof Compound
        && (isTransparent(goal)
            || switch (goal.name().name) {
              case "not", "once", "ignore", "forall", "findall", ":" -> true;
              default -> false;
            });
  }
}
