package dev.tactic.analysis.assignment;

import dev.tactic.game.Board;
import dev.tactic.players.NoPlayer;
import dev.tactic.players.Player;
import dev.tactic.players.PlayerEntry;
import dev.tactic.players.Players;
import dev.tactic.players.Program;
import dev.tactic.prolog.Diagnostic;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A student's program and the player in it.
 *
 * @param player null where none was found
 * @param lack why there is no player; else empty
 * @param doubts what a person should know about how it was loaded
 */
public record LoadedSubmission(
    Program program,
    @Nullable Player player,
    @Nullable PlayerEntry entry,
    String lack,
    List<Diagnostic> diagnostics,
    List<String> doubts) {

  public static LoadedSubmission of(Program program, Board board) {
    List<String> doubts = List.of();
    try {
      Player player = Players.load(program);
      PlayerEntry entry = player.entry(board).orElse(null);
      return new LoadedSubmission(program, player, entry, "", player.diagnostics(board), doubts);
    } catch (NoPlayer missing) {
      return new LoadedSubmission(
          program, null, null, missing.getMessage(), missing.diagnostics(), doubts);
    }
  }
}
