package dev.tactic.views.game;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.players.Convention;
import dev.tactic.players.Difficulty;
import dev.tactic.players.GameAgent;
import dev.tactic.players.Manner;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.NoPlayer;
import dev.tactic.players.Player;
import dev.tactic.players.SeededHost;
import dev.tactic.players.explain.ExplainedSeat;
import dev.tactic.players.seats.CallSeat;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Tells a person when a difficulty or varied play will not change what a player does. */
public final class MannerFit {
  private MannerFit() {}

  /**
   * A sentence for each setting that is lost on a player. A player of a kind that never heeds it is
   * named only if no other does.
   */
  public static List<String> notes(Collection<Player> players, Board board, Manner manner) {
    List<String> notes = new ArrayList<>();
    boolean anyAgent = players.stream().anyMatch(GameAgent.class::isInstance);
    boolean anyPlans = players.stream().anyMatch(MannerFit::hasPlans);
    for (Player player : players) {
      if (manner.difficulty() != Difficulty.FOCUSED) {
        String opening = "The difficulty does nothing for " + player.name() + ": ";
        if (player instanceof GameAgent agent && !agent.isDistractible(board)) {
          notes.add(
              opening
                  + "it has no plan for being distracted. Make its first plan `agent.move(\"I got distracted\", distracted())`.");
        } else if (!anyAgent) {
          notes.add(opening + "only an agent, such as classic, can be distracted.");
        }
      }
      if (manner.vary() && !anyPlans) {
        notes.add(
            "Varied play does nothing for "
                + player.name()
                + ": only an agent or a plans file tells which cells tie.");
      } else if (manner.vary() && hasPlans(player) && takesTheHeaviest(player, board)) {
        notes.add(
            "Varied play does little for "
                + player.name()
                + ": it breaks its own ties, by taking the lowest of the heaviest cells. A proof of it covers only that choice.");
      }
    }
    return notes.stream().distinct().toList();
  }

  private static boolean hasPlans(Player player) {
    return player.convention().orElse(null) == Convention.PLANS;
  }

  private static boolean takesTheHeaviest(Player player, Board board) {
    try {
      return ExplainedSeat.bare(player, board, Mark.X, new SeededHost(0)) instanceof CallSeat seat
          && seat.entry().chooser().rules().stream()
              .flatMap(plan -> plan.conjuncts().stream())
              .anyMatch(goal -> goal.is("heaviest_safe_cell/3") || goal.is("heaviest_cell/3"));
    } catch (MoveFailure | NoPlayer unfit) {
      return false;
    }
  }
}
