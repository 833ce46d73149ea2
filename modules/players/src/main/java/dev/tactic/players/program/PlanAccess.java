package dev.tactic.players.program;

import static dev.tactic.agent.Logic.and;
import static dev.tactic.agent.Logic.atom;
import static dev.tactic.agent.Logic.number;
import static dev.tactic.agent.Logic.pair;
import static dev.tactic.agent.Logic.term;

import dev.tactic.agent.Logic;
import dev.tactic.game.Board;
import dev.tactic.game.Position;
import dev.tactic.players.Decision;
import dev.tactic.players.Explanation;
import dev.tactic.players.Seat;
import dev.tactic.players.conventions.ClauseTerms;
import dev.tactic.players.conventions.MoveReader;
import dev.tactic.players.conventions.PlansProtocol;
import dev.tactic.players.conventions.Protocol;
import dev.tactic.players.explain.ProofExplainer;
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
public final class PlanAccess {
  private PlanAccess() {}

  /**
   * A copy of an agent's seat that believes {@code distracted(Me)}, and has cells in this order.
   */
  public static Seat distracted(Seat seat, List<Integer> order, Host host) {
    PlanSeat focused = (PlanSeat) seat;
    PlansProtocol shuffled = ((PlansProtocol) focused.seating.protocol()).inOrder(order);
    PlanSeat copy = new PlanSeat(focused.seating.with(shuffled), focused.engine, host);
    copy.engine.add(Rule.fact(distraction(copy)));
    return copy;
  }

  /** The state of a {@link #distracted} seat without that belief. */
  public static Snapshot memoryOnceFocused(Seat distracted) {
    PlanSeat seat = (PlanSeat) distracted;
    seat.engine.once(term("retractall", distraction(seat)));
    return seat.memory();
  }

  /**
   * The first solution of a guard that names the cell. The earlier guards run first, for the draws
   * that they use and the state that they leave.
   */
  public static Map<String, Term> bindings(
      Seat seat, Position position, List<Term> earlierGuards, Term guard, int cell) {
    PlanSeat plans = (PlanSeat) seat;
    pose(plans, position);
    List<Term> branches = new ArrayList<>();
    earlierGuards.forEach(earlier -> branches.add(and(earlier, atom("fail"))));
    branches.add(
        and(guard, term("==", pair(Protocol.ROW, Protocol.COL), place(position.board(), cell))));
    try (Query query = plans.engine.query(Logic.or(branches.toArray(new Term[0])))) {
      return plans.next(query).map(Solution::bindings).orElse(Map.of());
    }
  }

  /** The clauses that a predicate has now, if it is dynamic. */
  public static List<Rule> dynamicClauses(Seat seat, Indicator predicate) {
    Definition definition = ((PlanSeat) seat).engine.definition(predicate);
    return definition.dynamic() ? definition.rules() : List.of();
  }

  /** The proof of a choice that was not the first, where the seat has plans to give one. */
  public static Explanation explainTie(Seat seat, Position position, Decision tie) {
    if (seat instanceof PlanSeat plans) {
      Term place = place(position.board(), tie.cell());
      try (Query query = plans.engine.prove(pose(plans, position))) {
        for (var next = plans.next(query); next.isPresent(); next = plans.next(query)) {
          Solution found = next.get();
          if (pair(found.get(Protocol.ROW.name()), found.get(Protocol.COL.name())).equals(place)
              && ClauseTerms.samePlace(MoveReader.source(found), tie.source())) {
            return new ProofExplainer(plans.engine, plans.seating).explain(tie, found);
          }
        }
      }
    }
    return new Explanation(tie, List.of(tie.cell()), List.of());
  }

  private static Term pose(PlanSeat seat, Position position) {
    long mine = position.marks(position.toMove());
    long theirs = position.marks(position.toMove().opponent());
    return seat.seating.protocol().pose(seat.engine, mine, theirs);
  }

  private static Term place(Board board, int cell) {
    return pair(number(board.row(cell)), number(board.col(cell)));
  }

  private static Term distraction(PlanSeat seat) {
    return term("distracted", atom(seat.seating.mark().toString()));
  }
}
