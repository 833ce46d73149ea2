package dev.tactic.analysis.repair;

import dev.tactic.agent.Logic;
import dev.tactic.players.finding.predicates.OwnCall;
import dev.tactic.players.model.ProgramModel;
import dev.tactic.players.seats.Call;
import dev.tactic.players.seats.ChoosingPredicate;
import dev.tactic.players.spelling.BoardLayout;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Term;
import dev.tactic.prolog.calls.CallGraph;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The predicate that takes new clauses: the one that chooses, if it is handed the board and the
 * mark as they come, and else the entry.
 *
 * @param arguments as a new clause has them, in variables such as Board, Me, Row, Col, Cell and Why
 * @param chooses whether its clauses are the program's alternatives
 * @param file the name of the source that may be changed
 * @param calls where the program calls a search that also calls itself. New clauses would spoil
 *     that recursion, so they go into a predicate in front of it, to which these calls are turned
 */
record RuleSite(
    String name,
    List<Term> arguments,
    List<Rule> clauses,
    boolean chooses,
    String file,
    List<Location> calls) {
  /** A convention's entry. */
  static RuleSite entry(Call call) {
    return at(call, call.goal(), List.of());
  }

  /** The program's own predicate behind a call. */
  static RuleSite entry(Call call, OwnCall own) {
    Indicator predicate = own.goal().indicator();
    ProgramModel model = call.loaded().model();
    String board = own.layout() instanceof BoardLayout.CellLists ? "Own" : "Board";
    Term goal =
        own.goal()
            .substitute(
                role ->
                    Term.variable(
                        Map.of("Mine", "Me", "Board", board)
                            .getOrDefault(role.name(), role.name())));
    List<Location> calls = new ArrayList<>();
    for (CallGraph.Call each :
        model.isRecursive(predicate) ? model.graph().calls() : List.<CallGraph.Call>of()) {
      Location place = each.location();
      if (each.callee().equals(predicate)
          && !model.reach(predicate).contains(each.caller())
          && place != null
          && place.file().equals(call.loaded().program().source().name())) {
        calls.add(place);
      }
    }
    return at(call, goal, calls);
  }

  private static RuleSite at(Call call, Term goal, List<Location> calls) {
    return new RuleSite(
        goal.indicator().name(),
        goal.args(),
        call.loaded().engine().definition(goal.indicator()).rules(),
        calls.isEmpty() && call.chooser().predicate().equals(goal.indicator()),
        call.loaded().program().source().name(),
        calls);
  }

  /** The choosing predicate beneath this entry, or the entry itself. */
  RuleSite narrowed(Call call) {
    List<Term> roles = arguments;
    boolean reached = false;
    for (ChoosingPredicate.Step step : call.chooser().route()) {
      reached |= step.clause().head().indicator().equals(new Indicator(name, arguments.size()));
      if (reached) {
        List<Term> given = step.clause().head().args();
        List<Term> passed = new ArrayList<>();
        for (Term argument :
            ChoosingPredicate.unwrapped(step.clause().conjuncts().get(step.index())).args()) {
          boolean named = argument instanceof Term.Variable && !argument.equals(Logic.ANY);
          passed.add(
              named && given.contains(argument) ? roles.get(given.indexOf(argument)) : Logic.ANY);
        }
        roles = passed;
      }
    }
    RuleSite chooser =
        new RuleSite(
            call.chooser().predicate().name(),
            roles,
            call.chooser().rules(),
            true,
            file,
            List.of());
    boolean whole = reached && !isInFront() && roles.containsAll(arguments) && !arguments.isEmpty();
    return whole && !chooser.slots().isEmpty() ? chooser : this;
  }

  boolean isInFront() {
    return !calls.isEmpty();
  }

  /** The places for a new clause, each as the number of clauses before it. */
  List<Integer> slots() {
    if (isInFront() || clauses.isEmpty()) {
      return isInFront() ? List.of(0) : List.of();
    }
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
