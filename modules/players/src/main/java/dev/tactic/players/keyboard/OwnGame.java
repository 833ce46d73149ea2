package dev.tactic.players.keyboard;

import dev.tactic.game.Board;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.Player;
import dev.tactic.players.Program;
import dev.tactic.players.SeededHost;
import dev.tactic.players.keyboard.learning.Findings;
import dev.tactic.players.keyboard.learning.GameDescription;
import dev.tactic.players.keyboard.learning.GameSearch;
import dev.tactic.players.keyboard.play.Route;
import dev.tactic.players.keyboard.terminal.GameProgram;
import dev.tactic.players.program.LoadedProgram;
import dev.tactic.prolog.Stopped;
import dev.tactic.prolog.inspection.Inspector;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The game that a program plays against a person at the keyboard. Nothing runs until it is asked
 * about a board, and each board is searched once.
 */
public final class OwnGame {
  private final Program program;
  private final Map<Board, Findings> findings = new HashMap<>();
  private @Nullable LoadedProgram bare;
  private @Nullable GameProgram game;

  private OwnGame(Program program, @Nullable LoadedProgram bare) {
    this.program = program;
    this.bare = bare;
  }

  public static OwnGame of(Program program) {
    return new OwnGame(program, null);
  }

  /** For a program that has been loaded as it is, which spares one run of its directives. */
  public static OwnGame of(Program program, LoadedProgram bare) {
    return new OwnGame(program, bare);
  }

  /** Whether the program reads input anywhere, or a game is named. It runs nothing. */
  public static boolean mayExist(Program program, LoadedProgram bare) {
    return program.start() != null
        || isDescribed(bare)
        || bare.diagnostics().stream().anyMatch(note -> note.stop() == Stopped.Reason.INPUT)
        || !GameProgram.reading(Inspector.callGraph(bare.engine())).isEmpty();
  }

  /** Whether an adapter says how its game is played. */
  public static boolean isDescribed(LoadedProgram bare) {
    return GameDescription.isIn(bare.engine());
  }

  /** Whether a game against the program was learnt, for at least one seat. */
  public boolean isFound(Board board) {
    return !findings(board).routes().isEmpty();
  }

  /** Whether all that was found is a game for two people. */
  public boolean isForTwo(Board board) {
    return findings(board).forTwo();
  }

  /** Why no game was learnt, as a clause that can follow a colon. */
  public String whyNot(Board board) {
    List<MoveFailure> doubts = List.copyOf(findings(board).doubts().values());
    return doubts.isEmpty() ? "" : doubts.get(0).getMessage();
  }

  /** The other goals and answers that were seen to lead to a game, one line each. */
  public List<String> otherCandidates(Board board) {
    return findings(board).others().stream()
        .map(
            route ->
                Route.describe(route.start(), route.menu())
                    + ", where it plays "
                    + GamePlayer.order(route.seat()))
        .toList();
  }

  /** A file for {@code --adapter} that says what was found, or one to fill in. */
  public String adapter(Board board) {
    return GameDescription.write(program.source().name(), board, findings(board));
  }

  /** The program as it plays in its game. Where none was learnt, its seats fail with the reason. */
  public Player player() {
    return new GamePlayer(this, program);
  }

  synchronized LoadedProgram bare() {
    if (bare == null) {
      bare = LoadedProgram.of(program, List.of(), new SeededHost(0));
    }
    return bare;
  }

  synchronized GameProgram game() {
    if (game == null) {
      game = new GameProgram(program, bare());
    }
    return game;
  }

  synchronized Findings findings(Board board) {
    return findings.computeIfAbsent(board, each -> GameSearch.run(game(), each));
  }
}
