package dev.tactic.analysis.repair;

import dev.tactic.players.conventions.ClauseTerms;
import dev.tactic.players.conventions.Protocol;
import dev.tactic.players.explain.ChoosingPredicate;
import dev.tactic.players.explain.ProgramProbe;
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
  static RuleSite entry(ProgramProbe probe) {
    Protocol protocol = probe.seating().protocol();
    List<String> arguments =
        switch (protocol.convention()) {
          case LIST -> List.of("Board", "Me", "Cell");
          case PLANS -> List.of("Why", "Row", "Col");
          case ROWS -> List.of("Board", "Me", "Row", "Col");
          case FACTS -> List.of("Cell");
        };
    return new RuleSite(
        protocol.entry().name(),
        arguments,
        probe.definition(protocol.entry()).rules(),
        probe.chooser().route().isEmpty(),
        probe.seating().program().source().name());
  }

  static RuleSite of(ProgramProbe probe) {
    RuleSite entry = entry(probe);
    List<String> roles = entry.arguments();
    for (ChoosingPredicate.Call call : probe.chooser().route()) {
      List<Term> given = ClauseTerms.arguments(call.clause().head());
      Term goal =
          ChoosingPredicate.unwrapped(ClauseTerms.conjuncts(call.clause()).get(call.index()));
      List<String> passed = new ArrayList<>();
      for (Term argument : ClauseTerms.arguments(goal)) {
        boolean named = argument instanceof Term.Variable variable && !variable.name().equals("_");
        passed.add(named && given.contains(argument) ? roles.get(given.indexOf(argument)) : "_");
      }
      roles = passed;
    }
    RuleSite chooser =
        new RuleSite(
            probe.chooser().predicate().name(), roles, probe.chooser().rules(), true, entry.file());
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
