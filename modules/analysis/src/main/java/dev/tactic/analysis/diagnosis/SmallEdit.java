package dev.tactic.analysis.diagnosis;

import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Term;
import java.util.List;

/**
 * One change to one predicate.
 *
 * @param rules all its clauses after the change
 * @param place the clause that is changed, or next to which one is put
 * @param written the clause as it is after the change
 */
public record SmallEdit(
    Indicator predicate, List<Rule> rules, Kind kind, Rule place, Rule written) {
  /** What is done at the place. */
  public enum Kind {
    CHANGE,
    RESPELL,
    ADD_ABOVE,
    ADD_BELOW,
    MOVE
  }

  /** The edit in words that give it away, without a full stop. */
  public String action() {
    return switch (kind) {
      case CHANGE ->
          place.head().equals(written.head())
              ? change(place.conjuncts(), written.conjuncts())
              : change(List.of(place.head()), List.of(written.head()));
      case RESPELL -> "write 1 for x and 0 for o in the clauses of " + predicate;
      case ADD_ABOVE -> "add `" + text(written) + "` above this clause";
      case ADD_BELOW -> "add `" + text(written) + "` below this clause";
      case MOVE -> "move `" + text(written) + "` up, above this clause";
    };
  }

  /** Names the fewest goals that differ. */
  private static String change(List<Term> before, List<Term> after) {
    int first = 0;
    int last = 0;
    int shorter = Math.min(before.size(), after.size());
    while (first < shorter && before.get(first).equals(after.get(first))) {
      first++;
    }
    while (first + last < shorter
        && before.get(before.size() - 1 - last).equals(after.get(after.size() - 1 - last))) {
      last++;
    }
    List<Term> old = before.subList(first, before.size() - last);
    List<Term> fresh = after.subList(first, after.size() - last);
    if (old.isEmpty()) {
      return "add `"
          + goals(fresh)
          + "` "
          + (first == 0
              ? "as the first goal"
              : "after `" + goals(before.subList(first - 1, first)) + "`");
    }
    if (fresh.isEmpty()) {
      return "take out `" + goals(old) + "`";
    }
    boolean inside =
        old.size() == 1
            && fresh.size() == 1
            && old.get(0).is(",/2", ";/2", "->/2")
            && old.get(0).indicator().equals(fresh.get(0).indicator());
    return inside
        ? change(old.get(0).args(), fresh.get(0).args())
        : "write `" + goals(fresh) + "` for `" + goals(old) + "`";
  }

  /** A clause on one line. */
  public static String text(Rule rule) {
    return Term.toSource(rule.head(), 999)
        + (rule.isFact() ? "" : " :- " + goals(rule.conjuncts()))
        + ".";
  }

  private static String goals(List<Term> goals) {
    return String.join(", ", goals.stream().map(goal -> Term.toSource(goal, 999)).toList());
  }
}
