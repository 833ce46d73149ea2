package dev.tactic.app.command;

import dev.tactic.analysis.Repair;
import dev.tactic.analysis.Report;
import dev.tactic.analysis.SeatResult;
import dev.tactic.analysis.Verifier;
import dev.tactic.files.UserError;
import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.players.GameAgent;
import dev.tactic.players.Player;
import dev.tactic.players.agents.ExceptionText;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** The repair of an agent in a Java file. Its source stays as it is, and loads a list. */
record AgentRepair(GameAgent agent, Board board) {
  private static final String HEADER =
      "# Written by tactic repair: a position and the cell to play in it, in any orientation.\n";

  static AgentRepair of(Player player, Board board) {
    if (player instanceof GameAgent agent) {
      return new AgentRepair(agent, board);
    }
    throw new UserError(
        player.name() + " has no plans to repair: that takes a class with design(Board, Strategy)");
  }

  /**
   * Turns the repair of the agent's listing into a list of exceptions, which has those that it
   * loads already. The verdicts are on the agent itself with that list.
   */
  Repair.Result asList(Repair.Result ofListing, Verifier verifier) {
    if (!ofListing.proved()) {
      return ofListing;
    }
    // The first line that matches is played, so the new ones come first.
    String list =
        HEADER
            + ofListing.exceptions().stream()
                .map(exception -> ExceptionText.line(exception.position(), exception.cell()))
                .collect(Collectors.joining())
            + agent.exceptions(board).replace(HEADER, "");
    Mark[] seats = ofListing.report().seats().stream().map(SeatResult::seat).toArray(Mark[]::new);
    Report report = verifier.seats(seats).verify(agent.withExceptions(list));
    List<String> obstacles =
        report.seats().stream()
            .filter(seat -> !seat.proved())
            .map(seat -> seat.seat() + " is not repaired: " + seat.headline())
            .toList();
    return new Repair.Result(
        list, ofListing.exceptions(), report, ofListing.hopeless(), obstacles, List.of(), null, "");
  }

  /** How to load the list that was written. */
  String advice(Path out) {
    String call = "agent.exceptions(" + agent.name() + ".class, \"" + out.getFileName() + "\");";
    return agent.exceptions(board).isEmpty()
        ? "Keep it beside the Java file, and add this line to design:\n  " + call
        : "It includes the exceptions that design loads now. Load it in their place:\n  " + call;
  }
}
