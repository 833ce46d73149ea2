package dev.tactic.app.command;

import dev.tactic.app.terminal.Console;
import dev.tactic.app.terminal.ExitStatus;
import dev.tactic.app.terminal.LoadMessages;
import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.game.text.Numbers;
import dev.tactic.players.GameAgent;
import dev.tactic.players.Manner;
import dev.tactic.players.Match;
import dev.tactic.players.Player;
import dev.tactic.prolog.Caveat;
import dev.tactic.views.game.MannerFit;
import dev.tactic.views.json.JsonObject;
import dev.tactic.views.json.MoveJson;
import dev.tactic.views.json.VerdictJson;
import dev.tactic.views.text.MoveText;
import dev.tactic.views.text.Style;
import dev.tactic.views.text.StyledLine;
import dev.tactic.views.text.Wording;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code tactic play}. */
@Command(
    name = "play",
    description = "Play in the terminal, or watch two players.",
    footer = {
      "",
      "WHO is human, a Prolog or Java file, or one of ${sys:tactic.players}.",
      "Type a move as 5, as 2 2 or as 2,2; with gravity, a column. You can also type why, why not 3, hint, undo or quit, after the game too.",
      "",
      "Examples:",
      "  tactic play",
      "  tactic play mine.pl",
      "  tactic play --gravity",
      "  tactic play --x human --o mine.pl",
      "  tactic play --x examples/Careful.java --mind",
      "  tactic play --size 5 --x unbeatable --o classic --think 800",
      "  tactic play --o random --difficulty clumsy --games 100 --seed 1"
    })
public final class PlayCommand implements Callable<Integer> {
  @Parameters(
      arity = "0..1",
      paramLabel = "WHO",
      description = "Your opponent. It moves first if it can, unless --x is given.")
  private @Nullable String opponent;

  @Mixin private GameOptions options = new GameOptions();
  @Mixin private BoardOptions boardOptions = new BoardOptions();

  @Option(names = "--games", paramLabel = "N", description = "Play N games, and print the tally.")
  private @Nullable Integer games;

  @Option(
      names = "--mind",
      description = "Print an agent's beliefs, events and intentions with each move.")
  private boolean mind;

  @Mixin private PlayerOptions playerOptions = new PlayerOptions(boardOptions::board);

  @Option(names = "--json", description = "Print one JSON object a game.")
  private boolean json;

  private Board board = Board.square(3);

  private final Console console;
  private final LoadMessages messages;
  private final List<@Nullable Mark> winners = new ArrayList<>();
  private final Map<String, Player> loaded = new HashMap<>();
  private final Set<Caveat> caveatsShown = new HashSet<>();

  public PlayCommand(Console console) {
    this.console = console;
    this.messages = new LoadMessages(console);
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    long count = games == null ? 1 : OptionValues.within("--games", games, 1, Integer.MAX_VALUE);
    List<Player> players = new ArrayList<>();
    for (String who :
        Stream.of(opponent, options.whoIsX(), options.whoIsO()).filter(Objects::nonNull).toList()) {
      Optional.ofNullable(load(who)).ifPresent(players::add);
    }
    board = boardOptions.board(players, console);
    if (opponent != null) {
      Player named = load(opponent);
      boolean onlySecond =
          named != null && !named.offers(board, Mark.X) && named.offers(board, Mark.O);
      options.seat(opponent, onlySecond ? Mark.O : Mark.X);
    }
    Player x = player(options.whoIsX(), Mark.X);
    Player o = player(options.whoIsO(), Mark.O);
    if (mind && !(x instanceof GameAgent || o instanceof GameAgent)) {
      console.note("--mind shows an agent's mind, and neither side is played by an agent.");
    }
    boolean attended = x == null || o == null;
    boolean shown = attended || mind || (count == 1 && !json);
    Manner manner = options.manner(shown && console.terminals().output());
    MannerFit.notes(Stream.of(x, o).filter(Objects::nonNull).toList(), board, manner)
        .forEach(console::note);
    int status = ExitStatus.SUCCESS;
    boolean goesOn = true;
    for (int number = 0; goesOn; number++) {
      // A script's next line is meant for the next game, or it waits for the JSON.
      boolean lingers = attended && (console.terminals().input() || (!json && number + 1 >= count));
      Set<Caveat> caveats = new LinkedHashSet<>();
      Consumer<Caveat> keep = caveats::add;
      var display =
          new TerminalGame.Display(
              prose(), shown, mind, lingers, number + 1 >= count, keep.andThen(this::show));
      var game = new TerminalGame(display, board, x, o, manner, options.seed() + number);
      Match.Status end = game.play();
      status = ExitStatus.worse(status, record(game.moves(), end, shown, List.copyOf(caveats)));
      goesOn =
          game.wantsAnother()
              || (number + 1 < count && end instanceof Match.Over && !game.wasLeft());
    }
    if (games != null) {
      prose().println(tally());
    }
    return ExitStatus.worse(status, messages.exitStatus());
  }

  /** Where text for a person goes. */
  private Console prose() {
    return json ? console.aside() : console;
  }

  private @Nullable Player player(String who, Mark mark) throws IOException {
    Player player = GameOptions.seated(load(who), board, mark, messages);
    if (player != null && playerOptions.builtIn(who).isEmpty()) {
      player
          .entry(board)
          .ifPresent(entry -> prose().println(player.name() + ": " + entry.description()));
    }
    return player;
  }

  /** Null for a person. Finding the way into a program takes time, so each is loaded once. */
  private @Nullable Player load(String who) throws IOException {
    Player player = loaded.get(who);
    if (player == null) {
      player = playerOptions.seat(who);
      if (player != null) {
        loaded.put(who, player);
      }
    }
    return player;
  }

  private void show(Caveat caveat) {
    if (caveatsShown.add(caveat)) {
      prose().println(StyledLine.of(Style.DOUBT, "Caveat: ").add(caveat.toString()));
    }
  }

  private int record(List<Integer> moves, Match.Status end, boolean shown, List<Caveat> caveats) {
    JsonObject result = new JsonObject().put("game", moves);
    if (!caveats.isEmpty()) {
      result.putEach("caveats", caveats, VerdictJson::of);
    }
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
