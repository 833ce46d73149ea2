package dev.tactic.analysis.diagnosis;

import dev.tactic.players.Clue;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.List;

/**
 * One change to one predicate.
 *
 * @param rules all its clauses after the change
 * @param place the clause that is changed, or next to which one is added
 * @param written the clause as it is after the change
 */
record SmallEdit(Indicator predicate, List<Rule> rules, Kind kind, Rule place, Rule written) {
  enum Kind {
    CHANGE,
    RESPELL,
    ADD,
    MOVE
  }

  /** The edit in words that give it away. */
  Clue mend(String effect) {
    String action =
        switch (kind) {
          case CHANGE -> change();
          case RESPELL -> "write 1 for x and 0 for o in the clauses of " + predicate;
          case ADD -> "add `" + text(written) + "` above this clause";
          case MOVE -> "move `" + text(written) + "` up, above this clause";
        };
    return new Clue(action + ". " + effect, place.location());
  }

  private String change() {
    List<Term> before = parts(place);
    List<Term> after = parts(written);
    int index = 0;
    while (index < before.size() - 1 && before.get(index).equals(after.get(index))) {
      index++;
    }
    return "write `" + source(after.get(index)) + "` for `" + source(before.get(index)) + "`";
  }

  private static List<Term> parts(Rule rule) {
    List<Term> parts = new ArrayList<>(List.of(rule.head()));
    parts.addAll(rule.conjuncts());
    return parts;
  }

  private static String text(Rule rule) {
    return source(rule.head()) + (rule.isFact() ? "" : " :- " + source(rule.body())) + ".";
  }

  private static String source(Term term) {
    return Term.toSource(term, 1200);
  }
}
