package dev.tactic.players.agents;

import static dev.tactic.agent.Logic.mentions;
import static dev.tactic.players.BoardLogic.COL;
import static dev.tactic.players.BoardLogic.ME;
import static dev.tactic.players.BoardLogic.ROW;
import static dev.tactic.players.BoardLogic.THEM;

import dev.tactic.agent.Logic;
import dev.tactic.game.Board;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Rule;
import dev.tactic.prolog.Term;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Refuses the mistakes in a strategy that would otherwise just make it play badly. */
public final class StrategyChecks {
  /** What the game tells an agent, and the heads under which its listing is printed. */
  static final Set<Indicator> RESERVED =
      Set.of(
          new Indicator("cell", 3),
          new Indicator("turn", 1),
          new Indicator("distracted", 1),
          new Indicator("me", 1),
          new Indicator("opponent", 1),
          new Indicator("size", 2),
          new Indicator("line_length", 1),
          new Indicator("plan", 3),
          new Indicator("generated_for", 1));

  private static final Set<String> OPEN_TO_CUTS = Set.of(",", ";", "|", "->", "*->", ":");
  private static final Set<String> NAMING_A_MARK =
      Set.of("me/1", "opponent/1", "turn/1", "distracted/1", "=/2");

  private StrategyChecks() {}

  /** Refuses a predicate that the game defines. */
  public static void own(Indicator predicate, Object culprit) {
    if (RESERVED.contains(predicate)) {
      throw new IllegalArgumentException("The game defines " + culprit + ", so a strategy cannot");
    }
  }

  public static void rule(Rule rule, Board board) {
    own(rule.head().indicator(), rule.head());
    String where = "The rule for " + rule.head().indicator().toString();
    onTheBoard(rule.body(), board, where);
    markIsBound(rule, ME, THEM, where + " uses ME", "me(Me)");
    markIsBound(rule, THEM, ME, where + " uses THEM", "opponent(Them)");
  }

  public static void guard(Term why, Term guard, Board board) {
    String where = "The guard of the plan " + why;
    if (!mentions(guard, ROW) || !mentions(guard, COL)) {
      throw new IllegalArgumentException(
          where + " must bind ROW and COL, which in Prolog text are Row and Col");
    }
    if (cuts(guard)) {
      // Printed as a clause, it would cut away the later plans.
      throw new IllegalArgumentException(where + " has a cut: use once");
    }
    onTheBoard(guard, board, where);
  }

  /** Refuses goals that can never hold together, since they need a cell that the board lacks. */
  public static void onTheBoard(Term goals, Board board, String where) {
    Map<Term, Term> known = new HashMap<>();
    for (Term goal : Logic.rule(Logic.TRUE, goals).conjuncts()) {
      List<Term> args = goal.args();
      String predicate = goal.indicator().toString();
      if (predicate.equals("=/2") && !args.get(0).equals(Logic.ANY)) {
        known.put(args.get(0), args.get(1));
      }
      boolean line = predicate.equals("aligned/1") && args.get(0) instanceof Term.Items;
      for (Term cell : line ? ((Term.Items) args.get(0)).items() : List.of(goal)) {
        List<Term> place = cell.args();
        if (cell.is("cell/3")) {
          requireWithin(known.getOrDefault(place.get(0), place.get(0)), board.rows(), "row", where);
          requireWithin(
              known.getOrDefault(place.get(1), place.get(1)), board.cols(), "column", where);
        }
      }
    }
  }

  private static void requireWithin(Term index, int count, String kind, String where) {
    if (index instanceof Term.Int number && (number.value() < 1 || number.value() > count)) {
      throw new IllegalArgumentException(
          (where + " names a cell off the board: there is no " + kind + " " + number)
              + (", since " + kind + "s run from 1 to " + count));
    }
  }

  /**
   * In a rule, ME is a variable like any other. It must come from the head, from a goal that names
   * a mark, or from a relation between the two marks.
   */
  private static void markIsBound(Rule rule, Term mark, Term other, String use, String remedy) {
    if (!mentions(rule.body(), mark) || mentions(rule.head(), mark)) {
      return;
    }
    for (Term goal : AgentDesign.callables(rule.body())) {
      List<Term> args = goal.args();
      boolean relatesBoth = args.size() == 2 && args.contains(other);
      if (args.contains(mark)
          && (relatesBoth || NAMING_A_MARK.contains(goal.indicator().toString()))) {
        return;
      }
    }
    throw new IllegalArgumentException(
        (use + ", which only a plan binds: in a rule it would match any mark. Make it an argument")
            + (" of the head, or begin the rule with " + remedy));
  }

  private static boolean cuts(Term goal) {
    return goal instanceof Term.Compound control
        ? OPEN_TO_CUTS.contains(control.name())
            && control.args().stream().anyMatch(StrategyChecks::cuts)
        : goal.equals(Term.atom("!"));
  }
}
