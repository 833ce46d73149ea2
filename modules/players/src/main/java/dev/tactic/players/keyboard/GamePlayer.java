package dev.tactic.players.keyboard;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.Player;
import dev.tactic.players.PlayerEntry;
import dev.tactic.players.Program;
import dev.tactic.players.Seat;
import dev.tactic.players.keyboard.learning.Findings;
import dev.tactic.players.keyboard.play.GameSeat;
import dev.tactic.players.keyboard.play.Route;
import dev.tactic.players.keyboard.terminal.StartGoal;
import dev.tactic.prolog.Diagnostic;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.Source;
import java.util.List;
import java.util.Optional;

/** A program that is played through its own game. */
final class GamePlayer implements Player {
  private final OwnGame game;
  private final Program program;

  GamePlayer(OwnGame game, Program program) {
    this.game = game;
    this.program = program;
  }

  @Override
  public String name() {
    return program.source().name();
  }

  @Override
  public boolean offers(Board board, Mark mark) {
    Findings findings = game.findings(board);
    return findings.routes().containsKey(mark) || findings.doubts().containsKey(mark);
  }

  @Override
  public Seat seat(Board board, Mark mark, Host host) {
    Findings findings = game.findings(board);
    Route route = findings.routes().get(mark);
    MoveFailure doubt = findings.doubts().get(mark);
    if (route != null && doubt == null) {
      return new GameSeat(game.game(), route, host);
    }
    String never = "its own game never lets it play " + order(mark) + " on " + board;
    throw doubt != null ? doubt : new MoveFailure(MoveFailure.Kind.UNCLEAR, never, null);
  }

  @Override
  public List<Diagnostic> diagnostics(Board board) {
    return game.game().loaded().diagnostics();
  }

  @Override
  public Optional<Source> source(Board board) {
    return Optional.of(program.source());
  }

  @Override
  public Optional<PlayerEntry> entry(Board board) {
    Findings findings = game.findings(board);
    List<Route> routes = List.copyOf(findings.routes().values());
    if (routes.isEmpty()) {
      return Optional.ofNullable(findings.likeliest())
          .map(
              start ->
                  entry(start, "Tried to play through " + Route.describe(start, List.of()) + "."));
    }
    Route first = routes.get(0);
    Route last = routes.get(routes.size() - 1);
    String way = Route.describe(first.start(), first.menu());
    String move = first.spelling().description();
    if (!first.start().equals(last.start())) {
      way += " as x, and " + Route.describe(last.start(), last.menu()) + " as o";
    } else if (first.seat() != last.seat() && first.menu().equals(last.menu())) {
      way += ", where luck decides who starts";
    } else if (!first.menu().equals(last.menu())) {
      way +=
          " as x"
              + (last.menu().isEmpty()
                  ? ""
                  : ", and"
                      + Route.answering(last.menu()).substring(", answering".length())
                      + " as o");
    }
    return Optional.of(entry(first.start(), "Played through " + way + "; a move is " + move + "."));
  }

  private static PlayerEntry entry(StartGoal start, String description) {
    PlayerEntry.Kind kind = start.byQueries() ? PlayerEntry.Kind.PREDICATE : PlayerEntry.Kind.GAME;
    return new PlayerEntry(kind, start.goal(), description);
  }

  static String order(Mark mark) {
    return mark == Mark.X ? "first" : "second";
  }
}
