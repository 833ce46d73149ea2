package dev.tactic.analysis.repair;

import dev.tactic.players.seats.Call;
import dev.tactic.players.seats.ChoosingPredicate;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.List;

/**
 * The predicate that takes new clauses: the one that chooses, if it is handed the board and the
 * mark as they come, and else the entry.
 *
 * @param arguments what each is called in a new clause: Board, Me, Row, Col, Cell, Why or _
 * @param chooses whether its clauses are the program's alternatives
 * @param file the name of the source that may be changed
 */
record RuleSite(
    String name, List<String> arguments, List<Rule> clauses, boolean chooses, String file) {
  static RuleSite entry(Call call) {
    List<String> arguments = call.goal().args().stream().map(Term::toString).toList();
    return new RuleSite(
        call.predicate().name(),
        arguments,
        call.loaded().engine().definition(call.predicate()).rules(),
        call.chooser().route().isEmpty(),
        call.loaded().program().source().name());
  }

  static RuleSite of(Call call) {
    RuleSite entry = entry(call);
    List<String> roles = entry.arguments();
    for (ChoosingPredicate.Step step : call.chooser().route()) {
      List<Term> given = step.clause().head().args();
      Term goal = ChoosingPredicate.unwrapped(step.clause().conjuncts().get(step.index()));
      List<String> passed = new ArrayList<>();
      for (Term argument : goal.args()) {
        boolean named = argument instanceof Term.Variable variable && !variable.name().equals("_");
        passed.add(named && given.contains(argument) ? roles.get(given.indexOf(argument)) : "_");
      }
      roles = passed;
    }
    RuleSite chooser =
        new RuleSite(
            call.chooser().predicate().name(), roles, call.chooser().rules(), true, entry.file());
    return roles.containsAll(entry.arguments()) && !chooser.slots().isEmpty() ? chooser : entry;
  }

  /** The places for a new clause, each as the number of clauses before it. */
  List<Integer> slots() {
    List<Integer> slots = new ArrayList<>();
    for (int slot = 0; slot <= clauses.size(); slot++) {
      Location place = clauses.get(Math.min(slot, clauses.size() - 1)).location();
      if (place != null && place.file().equals(file)) {
        slots.add(slot);
      }
    }
    return slots;
  }

  /** The last slot from which a rule still overrules this alternative. */
  int slotsBefore(int alternative) {
    return chooses || alternative == UnrepairedPlay.NO_ALTERNATIVE ? alternative : 0;
  }
}
