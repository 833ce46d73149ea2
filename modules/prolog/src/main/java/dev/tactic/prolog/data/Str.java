package dev.tactic.prolog.data;

import org.jspecify.annotations.Nullable;

/** A string. */
public final class Str extends HeapTerm {
  public final String text;

  public Str(String text) {
    this.text = text;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Str string && text.equals(string.text);
  }

  @Override
  public int hashCode() {
    return text.hashCode();
  }
}
