package dev.tactic.app.command;

import dev.tactic.app.terminal.LoadMessages;
import dev.tactic.files.UserError;
import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.players.Difficulty;
import dev.tactic.players.Manner;
import dev.tactic.players.Match;
import dev.tactic.players.Player;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say who plays a game, and in what manner. */
public final class GameOptions {
  public static final String PERSON = "human";

  private static final long WATCHABLE_MILLIS = 400;
  private static final long LONGEST_THINK_MILLIS = 3_600_000;

  @Option(names = "--x", paramLabel = "WHO", description = "Who moves first. Default: classic.")
  private @Nullable String whoIsX;

  @Option(names = "--o", paramLabel = "WHO", description = "Who moves second. Default: human.")
  private @Nullable String whoIsO;

  @Option(
      names = "--difficulty",
      paramLabel = "D",
      description =
          "An agent plays a random cell 40%% of the time if clumsy, 15%% if distracted, and never if focused (the default).")
  private String difficulty = Difficulty.FOCUSED.toString();

  @Option(
      names = "--think",
      paramLabel = "MS",
      description =
          "A player's pause before it moves. Default: 400 if a person is watching, else 0.")
  private @Nullable Long think;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Repeat a game. The next game has the next seed.")
  private long seed = System.nanoTime();

  @Option(
      names = "--vary",
      description = "An agent or a plans file picks at random among the cells that tie.")
  private boolean vary;

  /**
   * Shows what loading a player had to say, and refuses a seat that it does not offer.
   *
   * @param player null for a person
   */
  public static @Nullable Player seated(
      @Nullable Player player, Board board, Mark mark, LoadMessages messages) {
    if (player != null) {
      messages.show(player.diagnostics(board));
      Optional<String> refusal = Match.refusal(player, board, mark);
      if (refusal.isPresent()) {
        String itself =
            player
                .entry(board)
                .filter(game -> !player.offers(board, mark.opponent()))
                .map(game -> ". To play it as it is, run " + game.goal() + ". in tactic repl")
                .orElse("");
        throw new UserError(refusal.get() + itself);
      }
    }
    return player;
  }

  public String whoIsX() {
    return whoIsX == null ? "classic" : whoIsX;
  }

  public String whoIsO() {
    return whoIsO == null ? PERSON : whoIsO;
  }

  /**
   * Gives a player the seat that is not named. With neither named, it plays a person.
   *
   * @param preferred its seat then
   */
  void seat(String who, Mark preferred) {
    if (whoIsX != null && whoIsO != null) {
      throw new UserError("--x and --o leave no seat for " + who);
    }
    if (whoIsX == null && (whoIsO != null || preferred == Mark.X)) {
      whoIsX = who;
    } else {
      whoIsX = whoIsX == null ? PERSON : whoIsX;
      whoIsO = who;
    }
  }

  public long seed() {
    return seed;
  }

  public Manner manner(boolean watched) {
    long usual = watched ? WATCHABLE_MILLIS : 0;
    return new Manner(
        OptionValues.oneOf("--difficulty", difficulty, Difficulty.values()),
        think == null ? usual : OptionValues.within("--think", think, 0, LONGEST_THINK_MILLIS),
        vary);
  }
}
