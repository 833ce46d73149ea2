package dev.tactic.players.finding.games;

import dev.tactic.game.Board;
import dev.tactic.players.PlayerEntry;
import dev.tactic.players.finding.proposals.Proposal;
import dev.tactic.players.finding.proposals.Proposer;
import dev.tactic.players.keyboard.play.Route;
import dev.tactic.players.keyboard.terminal.GameProgram;
import dev.tactic.players.keyboard.terminal.StartGoal;
import dev.tactic.players.seats.LoadedProgram;
import dev.tactic.prolog.Stopped;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Proposes the game that a program plays against a person at the keyboard. */
public final class GameProposer extends Proposer {
  private @Nullable GameProgram game;

  public GameProposer(LoadedProgram bare) {
    super(bare);
  }

  /**
   * Whether the user has said that this is the way in: by a start goal, or by an adapter that
   * describes the game.
   */
  public boolean isNamed() {
    return bare.program().start() != null
        || (bare.program().convention() == null && GameDescription.isIn(bare.engine()));
  }

  /** Whether the program reads input anywhere. It runs nothing. */
  public boolean mayExist() {
    return isNamed()
        || bare.diagnostics().stream().anyMatch(note -> note.stop() == Stopped.Reason.INPUT)
        || !bare.model().reading().isEmpty();
  }

  @Override
  protected Proposal search(Board board) {

    game = game == null ? new GameProgram(bare.program(), bare) : game;
    GameSearch.Findings found = GameSearch.run(game, board);
    List<Route> routes = List.copyOf(found.routes().values());
    Proposal.Standing standing =
        !routes.isEmpty()
            ? Proposal.Standing.PLAYS
            : !mayExist()
                ? Proposal.Standing.NONE
                : found.forTwo() ? Proposal.Standing.FOR_TWO : Proposal.Standing.IN_DOUBT;
    Proposal proposal = new Proposal(standing, game.loaded().diagnostics());
    proposal.entries.putAll(found.routes());
    proposal.doubts.putAll(found.doubts());
    found
        .others()
        .forEach(
            route ->
                proposal.others.add(
                    Route.describe(route.start(), route.menu())
                        + ", where it plays "
                        + route.seat().order()));
    proposal.adapter = GameDescription.write(bare.program().source().name(), board, found);
    StartGoal start = routes.isEmpty() ? found.likeliest() : routes.get(0).start();
    if (start != null) {
      proposal.description =
          new PlayerEntry(
              start.byQueries() ? PlayerEntry.Kind.PREDICATE : PlayerEntry.Kind.GAME,
              start.goal(),
              routes.isEmpty()
                  ? "Tried to play through " + Route.describe(start, List.of()) + "."
                  : describe(routes.get(0), routes.get(routes.size() - 1)),
              routes.isEmpty() ? Set.of(PlayerEntry.Guess.START) : routes.get(0).guessed());
    }
    return proposal;
  }

  private static String describe(Route first, Route last) {
    String way = Route.describe(first.start(), first.menu());
    if (!first.start().equals(last.start())) {
      way += " as x, and " + Route.describe(last.start(), last.menu()) + " as o";
    } else if (first.seat() != last.seat() && first.menu().equals(last.menu())) {
      way += ", where luck decides who starts";
    } else if (!first.menu().equals(last.menu())) {
      way +=
          " as x" + (last.menu().isEmpty() ? "" : ", and " + Route.answers(last.menu()) + " as o");
    }
    return "Played through " + way + "; a move is " + first.spelling().description() + ".";
  }
}
