package dev.tactic.prolog;

import org.jspecify.annotations.Nullable;

/** A predicate's name and arity. */
public record Indicator(String name, int arity) {
  // Written out, because linking a record's own versions would slow every start.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Indicator that && arity == that.arity && name.equals(that.name);
  }

  @Override
  public int hashCode() {
    return 31 * name.hashCode() + arity;
  }

  @Override
  public String toString() {
    return name + "/" + arity;
  }
}
