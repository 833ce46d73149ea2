package dev.tactic.prolog;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One answer to a query.
 *
 * @param bindings the value of each named variable, in order of first appearance
 * @param watchedRule the first clause of the {@linkplain Engine#watch watched} predicate that this
 *     answer rests on
 * @param proofs one for each of the query's goals; none unless {@link Engine#prove} was asked
 */
public record Solution(Map<String, Term> bindings, @Nullable Rule watchedRule, List<Proof> proofs) {
  public Term get(String variable) {
    Term value = bindings.get(variable);
    if (value == null) {
      throw new IllegalArgumentException("The query has no variable " + variable);
    }
    return value;
  }
}
