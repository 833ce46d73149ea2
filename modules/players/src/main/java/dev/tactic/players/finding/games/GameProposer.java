package dev.tactic.players.finding.games;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.players.PlayerEntry;
import dev.tactic.players.finding.proposals.Proposal;
import dev.tactic.players.finding.proposals.Proposer;
import dev.tactic.players.keyboard.play.CrashedGame;
import dev.tactic.players.keyboard.play.Route;
import dev.tactic.players.keyboard.terminal.GameProgram;
import dev.tactic.players.keyboard.terminal.StartGoal;
import dev.tactic.players.seats.Call;
import dev.tactic.players.seats.LoadedProgram;
import dev.tactic.prolog.Stopped;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Proposes the game that a program plays against a person at the keyboard. */
public final class GameProposer extends Proposer {
  private final BiFunction<Board, Mark, Optional<Call>> calls;
  private @Nullable GameProgram game;

  /** Takes the source of each route's {@link Route#call}. */
  public GameProposer(LoadedProgram bare, BiFunction<Board, Mark, Optional<Call>> calls) {
    super(bare);
    this.calls = calls;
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

  /** Whether what reads may be a game. A single question, or a stream from a socket, is none. */
  private boolean mayBeALoop() {
    return isNamed()
        || bare.model().hasKeyboardLoop()
        || (game != null && !game.directives().isEmpty());
  }

  @Override
  protected Proposal search(Board board) {

    game = game == null ? new GameProgram(bare, calls) : game;
    GameSearch.Findings found = GameSearch.run(game, board);
    List<Route> routes = List.copyOf(found.routes().values());
    GameSearch.Crashed crashed = mayBeALoop() ? found.crashed() : null;
    Proposal.Standing standing =
        !routes.isEmpty() || crashed != null
            ? Proposal.Standing.PLAYS
            : found.onlyForTwo() && mayExist()
                ? Proposal.Standing.FOR_TWO
                : mayBeALoop() || bare.model().readsTheKeyboard()
                    ? Proposal.Standing.IN_DOUBT
                    : Proposal.Standing.NONE;
    Proposal proposal = new Proposal(standing, game.loaded().diagnostics());
    proposal.entries.putAll(found.routes());
    proposal.forTwo = found.forTwo();
    proposal.ownBoard = found.fallsOn();
    proposal.isALoop = mayBeALoop();
    if (crashed != null) {
      return crashed(proposal, crashed, board);
    } else if (routes.isEmpty() && found.forTwo() != null) {
      Route people = found.forTwo();
      String description =
          "A game for two people, played through "
              + Route.describe(people.start(), people.menu())
              + "; a move is "
              + people.spelling().description()
              + ".";
      proposal.description =
          new PlayerEntry(
              PlayerEntry.Kind.GAME, people.start().goal(), description, people.guessed());
      return proposal;
    }
    proposal.doubts.putAll(found.doubts());
    for (Route judged : routes) {
      List<Route> all =
          Stream.concat(Stream.of(judged), found.others().stream())
              .filter(route -> route.seat() == judged.seat())
              .toList();
      proposal.ways.put(
          judged.seat(),
          all.stream()
              .map(
                  route ->
                      new Proposal.Way(
                          route.start().goal(), route.menu(), Candidates.level(route, all), route))
              .toList());
    }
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
                  ? "Tried to play through " + Route.name(start) + "."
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
    return "Played through "
        + way
        + "; a move is "
        + first.spelling().description()
        + (first.start().undrawn() == null
            ? "."
            : ". It draws no board, so that is read from its state.");
  }

  private Proposal crashed(Proposal proposal, GameSearch.Crashed crashed, Board board) {
    for (Mark seat : crashed.personStarts() ? List.of(Mark.O) : List.of(Mark.values())) {
      proposal.entries.put(
          seat,
          new CrashedGame(
              Objects.requireNonNull(game),
              crashed.start(),
              board,
              seat,
              crashed.error(),
              crashed.typed()));
    }
    String description =
        "Its game " + Route.name(crashed.start()) + " crashes before a move can be seen.";
    proposal.description =
        new PlayerEntry(
            PlayerEntry.Kind.GAME,
            crashed.start().goal(),
            description,
            Set.of(PlayerEntry.Guess.START));
    return proposal;
  }
}
