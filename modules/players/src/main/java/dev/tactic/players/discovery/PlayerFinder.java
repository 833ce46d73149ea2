package dev.tactic.players.discovery;

import dev.tactic.game.Board;
import dev.tactic.players.Convention;
import dev.tactic.players.NoPlayer;
import dev.tactic.players.Player;
import dev.tactic.players.Program;
import dev.tactic.players.SeededHost;
import dev.tactic.players.conventions.Protocol;
import dev.tactic.players.keyboard.OwnGame;
import dev.tactic.players.program.LoadedProgram;
import dev.tactic.players.program.ProgramPlayer;
import dev.tactic.prolog.Indicator;
import java.util.List;
import java.util.Optional;

/**
 * Chooses the way into a program. What the user has named comes first, and then nothing is guessed.
 * Next comes an entry that acts as its convention says, then the program's own game, then a
 * predicate that chooses. An entry that failed its trial is the last resort, so that a real one
 * with a bug is refuted.
 */
public final class PlayerFinder {
  private static final Board USUAL_BOARD = Board.square(3);

  private PlayerFinder() {}

  /**
   * The player in a program.
   *
   * @throws NoPlayer if it has none
   */
  public static Player find(Program program) {
    LoadedProgram bare = LoadedProgram.of(program, List.of(), new SeededHost(0));
    OwnGame game = OwnGame.of(program, bare);
    if (program.start() != null || (program.convention() == null && OwnGame.isDescribed(bare))) {
      return game.player();
    } else if (program.convention() != null || !program.adapters().isEmpty()) {
      return named(program, bare);
    }
    List<ProgramPlayer> entries =
        bare.conventions().stream()
            .map(
                convention ->
                    ProgramPlayer.of(
                        program, bare, convention, board -> ownGame(program, bare, game, board)))
            .toList();
    DiscoveredPlayer found = new DiscoveredPlayer(program, bare, game);
    for (ProgramPlayer entry : entries) {
      if (EntryTrial.passes(entry, bare.engine())
          && !hasOtherMarks(entry.convention().orElseThrow(), program, bare, found)) {
        return entry;
      }
    }
    MissingEntry missing = new MissingEntry(program, bare);
    Optional<NoPlayer> lost = missing.lostEntry();
    if (lost.isPresent() && entries.isEmpty()) {
      throw lost.get();
    }
    if (found.hasCandidate(USUAL_BOARD)) {
      return found;
    }
    boolean mayHaveGame = OwnGame.mayExist(program, bare);
    boolean forTwo = mayHaveGame && game.isForTwo(USUAL_BOARD);
    boolean unreadGame = mayHaveGame && !forTwo;
    if (!entries.isEmpty() && !isOnlyAHelper(entries.get(0), bare, unreadGame)) {
      return entries.get(0);
    } else if (forTwo) {
      throw missing.onlyForTwo(game.whyNot(USUAL_BOARD));
    } else if (!entries.isEmpty() || (unreadGame && missing.nearMiss().isEmpty())) {
      return found;
    }
    throw missing.noPlayer();
  }

  /** An entry may give legal moves and yet misread the marks that its convention shows it. */
  private static boolean hasOtherMarks(
      Convention convention, Program program, LoadedProgram bare, DiscoveredPlayer found) {
    return switch (convention) {
      case LIST, PLANS -> false;
      case FACTS ->
          OwnGame.mayExist(program, bare)
              && EntryTrial.isAssertedAsO(bare.engine())
              && found.game().isFound(USUAL_BOARD);
      case ROWS ->
          EntryTrial.namesXAndO(bare.engine())
              && found.isPlayedThrough(convention.entry(), USUAL_BOARD);
    };
  }

  /** By {@code --convention} or {@code --adapter}. */
  static ProgramPlayer named(Program program, LoadedProgram bare) {
    for (Convention convention : bare.conventions()) {
      if (program.convention() == null || program.convention() == convention) {
        return ProgramPlayer.of(program, bare, convention, board -> Optional.empty());
      }
    }
    MissingEntry missing = new MissingEntry(program, bare);
    throw missing.lostEntry().orElseGet(missing::noPlayer);
  }

  /**
   * Whether an entry that failed its trial has some other role, and must not be blamed: it is a
   * part of a game that could not be read, or the program gives it what a real entry would answer.
   */
  private static boolean isOnlyAHelper(
      ProgramPlayer entry, LoadedProgram bare, boolean unreadGame) {
    ProgramOutline outline = new ProgramOutline(bare.engine());
    Convention convention = entry.convention().orElseThrow();
    Indicator name = convention.entry();
    boolean inAGame =
        (outline.isFrontEnd(name) && outline.isRecursive(name))
            || outline.above(name).stream().anyMatch(outline::isFrontEnd);
    CallSites sites = new CallSites(outline);
    int answers = Protocol.moveArguments(convention);
    boolean answersCalls = true;
    for (int index = name.arity() - answers; index < name.arity(); index++) {
      answersCalls &= sites.isOutput(name, index);
    }
    return (unreadGame && inAGame) || (!sites.outside(name).isEmpty() && !answersCalls);
  }

  private static Optional<Player> ownGame(
      Program program, LoadedProgram bare, OwnGame game, Board board) {
    return OwnGame.mayExist(program, bare) && game.isFound(board)
        ? Optional.of(game.player())
        : Optional.empty();
  }
}
