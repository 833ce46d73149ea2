package dev.tactic.players.moves;

import static dev.tactic.agent.Logic.and;
import static dev.tactic.agent.Logic.atom;
import static dev.tactic.agent.Logic.number;
import static dev.tactic.agent.Logic.pair;
import static dev.tactic.agent.Logic.term;

import dev.tactic.agent.Logic;
import dev.tactic.game.Position;
import dev.tactic.players.Seat;
import dev.tactic.players.explain.ExplainedSeat;
import dev.tactic.players.seats.Call;
import dev.tactic.players.seats.PlanSeat;
import dev.tactic.prolog.Definition;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Query;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Snapshot;
import dev.tactic.prolog.Solution;
import dev.tactic.prolog.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What a match asks of the seat of a {@code plans} program, beyond what a proof asks. */
final class PlanAccess {
  private PlanAccess() {}

  /**
   * A copy of an agent's seat that believes {@code distracted(Me)}, and has cells in this order.
   */
  static Seat distracted(Seat seat, List<Integer> order, Host host) {
    PlanSeat copy = plans(seat).inOrder(order, host);
    copy.engine().add(Rule.fact(distraction(copy)));
    return ExplainedSeat.of(copy);
  }

  /** The state of a {@link #distracted} seat without that belief. */
  static Snapshot memoryOnceFocused(Seat distracted) {
    PlanSeat seat = plans(distracted);
    seat.engine().once(term("retractall", distraction(seat)));
    return seat.memory();
  }

  /**
   * The first solution of a guard that names the cell. The earlier guards run first, for the draws
   * that they use and the state that they leave.
   */
  static Map<String, Term> bindings(
      Seat seat, Position position, List<Term> earlierGuards, Term guard, int cell) {
    PlanSeat plans = plans(seat);
    plans.entry().pose(plans.engine(), position.mine(), position.theirs());
    List<Term> branches = new ArrayList<>();
    earlierGuards.forEach(earlier -> branches.add(and(earlier, atom("fail"))));
    branches.add(
        and(
            guard,
            term(
                "==",
                pair(Call.ROW, Call.COL),
                pair(number(position.board().row(cell)), number(position.board().col(cell))))));
    try (Query query = plans.engine().query(Logic.or(branches.toArray(new Term[0])))) {
      return plans.next(query).map(Solution::bindings).orElse(Map.of());
    }
  }

  /** The clauses that a predicate has now, if it is dynamic. */
  static List<Rule> dynamicClauses(Seat seat, Indicator predicate) {
    Definition definition = plans(seat).engine().definition(predicate);
    return definition.dynamic() ? definition.rules() : List.of();
  }

  private static Term distraction(PlanSeat seat) {
    return term("distracted", atom(seat.entry().seat().toString()));
  }

  private static PlanSeat plans(Seat seat) {
    return (PlanSeat) ((ExplainedSeat) seat).bare();
  }
}
