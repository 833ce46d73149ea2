package dev.tactic.app.command;

import dev.tactic.app.terminal.Console;
import dev.tactic.app.terminal.ExitStatus;
import dev.tactic.app.terminal.LoadMessages;
import dev.tactic.game.Mark;
import dev.tactic.game.text.Numbers;
import dev.tactic.players.Manner;
import dev.tactic.players.Match;
import dev.tactic.players.Player;
import dev.tactic.views.json.JsonObject;
import dev.tactic.views.json.MoveJson;
import dev.tactic.views.text.MoveText;
import dev.tactic.views.text.Wording;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code tactic play}. */
@Command(
    name = "play",
    description = "Play in the terminal, or watch two players.",
    footer = {
      "",
      "WHO is human, a Prolog file, or one of ${sys:tactic.players}.",
      "Type a move as 5, as 2 2 or as 2,2. You can also type why, undo or quit.",
      "",
      "Examples:",
      "  tactic play",
      "  tactic play --x human --o mine.pl",
      "  tactic play --size 5 --x unbeatable --o classic --think 800",
      "  tactic play --o random --difficulty clumsy --games 100 --seed 1"
    })
public final class PlayCommand implements Callable<Integer> {
  @Mixin private GameOptions options = new GameOptions();
  @Mixin private BoardOptions board = new BoardOptions();

  @Option(names = "--games", paramLabel = "N", description = "Play N games, and print the tally.")
  private @Nullable Integer games;

  @Mixin private PlayerOptions playerOptions = new PlayerOptions();

  @Option(names = "--json", description = "Print one JSON object a game.")
  private boolean json;

  private final Console console;
  private final LoadMessages messages;
  private final List<@Nullable Mark> winners = new ArrayList<>();

  public PlayCommand(Console console) {
    this.console = console;
    this.messages = new LoadMessages(console);
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    long count = games == null ? 1 : OptionValues.within("--games", games, 1, Integer.MAX_VALUE);
    Player x = player(options.whoIsX());
    Player o = player(options.whoIsO());
    boolean shown = x == null || o == null || (count == 1 && !json);
    Manner manner = options.manner(shown && console.terminals().output());
    int status = ExitStatus.SUCCESS;
    for (int number = 0; number < count && winners.size() == number; number++) {
      TerminalGame game =
          new TerminalGame(
              json ? console.aside() : console,
              shown,
              board.board(),
              manner,
              options.seed() + number);
      Match.Status end = game.play(x, o);
      status = record(game.moves(), end, shown);
    }
    if (games != null) {
      (json ? console.aside() : console).println(tally());
    }
    return ExitStatus.worse(status, messages.exitStatus());
  }

  private @Nullable Player player(String who) throws IOException {
    Player player = playerOptions.seat(who);
    if (player != null) {
      messages.show(player.diagnostics(board.board()));
    }
    return player;
  }

  private int record(List<Integer> moves, Match.Status end, boolean shown) {
    JsonObject result = new JsonObject().put("game", moves);
    if (end instanceof Match.Over over) {
      winners.add(over.winner());
      if (json) {
        console.printJson(result.put("winner", over.winner()));
      } else if (!shown) {
        console.println(
            "Game "
                + winners.size()
                + ": "
                + TerminalGame.outcome(over)
                + " Moves: "
                + Wording.cells(moves));
      }
    } else if (end instanceof Match.Failed failed) {
      if (json) {
        console.printJson(
            MoveJson.withFailure(
                result.put("winner", null).put("seat", failed.mark()), failed.failure()));
      }
      String when =
          moves.isEmpty() ? " cannot open" : " cannot go on after " + Wording.cells(moves);
      console.error(failed.mark() + when + ": " + MoveText.failure(failed.failure()));
      return failed.failure().kind().isFault() ? ExitStatus.REFUTED : ExitStatus.UNDECIDED;
    }
    return ExitStatus.SUCCESS;
  }

  private String tally() {
    return Numbers.counted(winners.size(), "game")
        + (": x (" + options.whoIsX() + ") won " + wonBy(Mark.X))
        + (", o (" + options.whoIsO() + ") won " + wonBy(Mark.O))
        + (", " + Numbers.counted(wonBy(null), "draw") + ".");
  }

  private long wonBy(@Nullable Mark mark) {
    return winners.stream().filter(winner -> winner == mark).count();
  }
}
