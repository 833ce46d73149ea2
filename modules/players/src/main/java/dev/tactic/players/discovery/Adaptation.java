package dev.tactic.players.discovery;

import dev.tactic.game.Board;
import dev.tactic.players.NoPlayer;
import dev.tactic.players.Player;
import dev.tactic.players.PlayerEntry;
import dev.tactic.players.Program;
import dev.tactic.players.SeededHost;
import dev.tactic.players.keyboard.OwnGame;
import dev.tactic.players.program.LoadedProgram;
import dev.tactic.players.program.ProgramPlayer;
import dev.tactic.prolog.Diagnostic;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a program would be played, and the same as an adapter to edit.
 *
 * @param entry null where no way in was settled on
 * @param summary the entry's description, or why there is none
 * @param others the other candidates, one line each
 * @param adapter null for a program that needs none
 */
public record Adaptation(
    @Nullable PlayerEntry entry,
    String summary,
    List<String> others,
    @Nullable String adapter,
    List<Diagnostic> diagnostics) {
  public static Adaptation of(Program program, Board board) {
    Player player;
    try {
      player = PlayerFinder.find(program);
    } catch (NoPlayer none) {
      LoadedProgram bare = LoadedProgram.of(program, List.of(), new SeededHost(0));
      SearchOutcome nothing = PredicateFinder.find(program, bare, board);
      String skeleton = new AdapterText(program.source().name(), bare.engine()).of(nothing);
      return new Adaptation(null, none.getMessage(), List.of(), skeleton, none.diagnostics());
    }
    PlayerEntry entry = player.entry(board).orElse(null);
    List<Diagnostic> diagnostics = player.diagnostics(board);
    if (player instanceof ProgramPlayer && entry != null) {
      List<String> others =
          player.ownGame(board).flatMap(game -> game.entry(board)).stream()
              .map(PlayerEntry::description)
              .toList();
      return new Adaptation(entry, entry.description(), others, null, diagnostics);
    }
    if (player instanceof DiscoveredPlayer found && !found.isPlayedByItsGame(board)) {
      return ofPredicate(found, board, entry);
    }
    OwnGame game = player instanceof DiscoveredPlayer found ? found.game() : OwnGame.of(program);
    boolean learnt = game.isFound(board) && entry != null;
    return new Adaptation(
        learnt ? entry : null,
        learnt && entry != null ? entry.description() : unsettled(game.whyNot(board)),
        game.otherCandidates(board),
        game.adapter(board),
        diagnostics);
  }

  private static Adaptation ofPredicate(
      DiscoveredPlayer player, Board board, @Nullable PlayerEntry entry) {
    SearchOutcome finding = player.finding(board);
    List<String> others = new ArrayList<>();
    for (Candidate candidate : finding.candidates()) {
      if (entry == null || !candidate.equals(finding.candidates().get(0))) {
        others.add("`" + candidate.predicate() + "`: " + candidate.describe() + ".");
      }
    }
    String doubt = finding.doubt();
    String summary =
        entry != null
            ? entry.description()
            : unsettled(doubt != null ? doubt : "no predicate was found to play on " + board);
    return new Adaptation(
        entry, summary, others, player.adapterText(board), player.diagnostics(board));
  }

  private static String unsettled(String reason) {
    return "It is not clear how to play it: " + reason + ".";
  }
}
