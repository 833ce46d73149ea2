package dev.tactic.app.command;

import dev.tactic.app.compile.JavaPlayers;
import dev.tactic.app.terminal.Console;
import dev.tactic.app.terminal.ExitStatus;
import dev.tactic.files.UserError;
import dev.tactic.game.Board;
import dev.tactic.players.GameAgent;
import dev.tactic.players.Player;
import dev.tactic.players.Players;
import dev.tactic.prolog.Limits;
import dev.tactic.prolog.Source;
import dev.tactic.views.json.JsonObject;
import java.io.IOException;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code tactic rules}. */
@Command(
    name = "rules",
    description =
        "Print an agent's or a built-in player's program for a board, as a file that runs.",
    footer = {
      "",
      "Examples:",
      "  tactic rules classic --size 4 > classic4.pl",
      "  tactic rules examples/Careful.java > careful.pl",
      "  tactic rules homework",
      "  tactic rules classic --size 5 --json"
    })
public final class RulesCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "WHO",
      description =
          "An agent in a Java file, or a built-in player that has rules, such as classic.")
  private String who = "";

  @Mixin private BoardOptions boardOptions = new BoardOptions();

  @Option(
      names = "--json",
      description = "Print the counts of an agent's rules and plans, and of the board's lines.")
  private boolean json;

  private final Console console;

  public RulesCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    Board board = boardOptions.board();
    Player player =
        JavaPlayers.isJava(who)
            ? JavaPlayers.load(who, Limits.DEFAULT)
            : Players.builtIn(who).orElseThrow(this::noRules);
    Source source = player.source(board).orElseThrow(this::noRules);
    if (json) {
      GameAgent.Counts counts = player instanceof GameAgent agent ? agent.counts(board) : null;
      console.printJson(
          new JsonObject()
              .put("rules", counts == null ? null : counts.rules())
              .put("plans", counts == null ? null : counts.plans())
              .put("lines", board.lines().size()));
    } else {
      console.write(source.text());
    }
    return ExitStatus.SUCCESS;
  }

  private UserError noRules() {
    if (JavaPlayers.isJava(who)) {
      return new UserError(who + " has no rules: that takes a class with design(Board, Strategy)");
    }
    return new UserError(who + " is not a built-in player with rules: try " + namesWithRules());
  }

  private static String namesWithRules() {
    return Players.catalogue().stream()
        .map(Players.BuiltIn::name)
        .filter(name -> Players.builtIn(name).flatMap(Player::convention).isPresent())
        .collect(Collectors.joining(", "));
  }
}
