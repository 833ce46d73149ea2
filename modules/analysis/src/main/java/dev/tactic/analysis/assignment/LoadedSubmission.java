package dev.tactic.analysis.assignment;

import dev.tactic.game.Board;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.NoPlayer;
import dev.tactic.players.Player;
import dev.tactic.players.PlayerEntry;
import dev.tactic.players.Players;
import dev.tactic.players.Program;
import dev.tactic.players.finding.AdapterFit;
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

  /** Finds the player. Where the class's adapter does not fit the program, it does without. */
  public static LoadedSubmission of(Program program, Board board) {
    try {
      String misfit = AdapterFit.misfit(program).orElse(null);
      LoadedSubmission loaded =
          misfit == null
              ? of(program, board, List.of())
              : of(
                  program.withAdapters(List.of()).withConvention(null),
                  board,
                  List.of("It was judged without the adapter: " + misfit + "."));
      if (!program.cancelled().getAsBoolean()) {
        return loaded;
      }
    } catch (MoveFailure failure) {
      if (!program.cancelled().getAsBoolean()) {
        throw failure;
      }
    }
    // A search that was cut short may have passed over the real player.
    return new LoadedSubmission(
        program, null, null, "The search for its player was interrupted.", List.of(), List.of());
  }

  private static LoadedSubmission of(Program program, Board board, List<String> doubts) {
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
