package dev.tactic.app.command;

import dev.tactic.app.terminal.Console;
import dev.tactic.app.terminal.ExitStatus;
import dev.tactic.app.terminal.LoadMessages;
import dev.tactic.app.terminal.ProgressLine;
import dev.tactic.game.Dice;
import dev.tactic.game.Notation;
import dev.tactic.game.Position;
import dev.tactic.players.Clue;
import dev.tactic.players.Decision;
import dev.tactic.players.Explanation;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.Player;
import dev.tactic.players.Seat;
import dev.tactic.players.SeededHost;
import dev.tactic.players.WhyNot;
import dev.tactic.players.explain.ExplainedSeat;
import dev.tactic.players.explain.WhyNotSearch;
import dev.tactic.views.json.MoveJson;
import dev.tactic.views.text.Listings;
import dev.tactic.views.text.MoveText;
import dev.tactic.views.text.PlainText;
import dev.tactic.views.text.StyledLine;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * {@code tactic move}. Each position is a fresh game, so the order of positions does not matter.
 */
@Command(
    name = "move",
    description = "Ask a player for its move in a position, and for its reason.",
    footer = {
      "",
      "Examples:",
      "  tactic move classic x../.o./..x --why",
      "  tactic move mine.pl x../.../... --why-not 5",
      "  tactic move homework - --json < positions.txt"
    })
public final class MoveCommand implements Callable<Integer>, Positions.Task {
  @Parameters(index = "0", paramLabel = "WHO", description = PlayerOptions.WHO)
  private String who = "";

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "POSITION",
      description = "Such as x.o/.x./..., or - for one a line from standard input.")
  private List<String> positions = new ArrayList<>();

  @Option(names = "--why", description = "Show the cells that mattered, and the proof.")
  private boolean why;

  @Option(
      names = "--why-not",
      paramLabel = "CELL",
      description = "Say why this cell, or with gravity this column, was not played.")
  private @Nullable String whyNot;

  @Mixin private BoardOptions board = new BoardOptions();

  @Mixin
  private PlayerOptions playerOptions =
      new PlayerOptions(() -> Positions.firstBoard(positions, board));

  @Option(names = "--seed", paramLabel = "N", description = "Repeat a program's random choices.")
  private long seed = System.nanoTime();

  @Option(names = "--json", description = "Print one JSON object a position.")
  private boolean json;

  private final Console console;
  private final LoadMessages messages;
  private @Nullable Player player;
  private @Nullable Dice seeds;

  public MoveCommand(Console console) {
    this.console = console;
    this.messages = new LoadMessages(console);
  }

  @Override
  public Integer call() throws IOException {
    Positions.refuseOption(who);
    player = playerOptions.player(who, new Listings(), messages);
    seeds = new Dice(seed);
    int status = Positions.answerEach(positions, board, console, this);
    return ExitStatus.worse(status, messages.exitStatus());
  }

  @Override
  public int answer(Position position) {
    messages.show(Objects.requireNonNull(player).diagnostics(position.board()));
    long luck = Objects.requireNonNull(seeds).nextLong();
    try {
      ask(player, position, luck);
      return ExitStatus.SUCCESS;
    } catch (MoveFailure failure) {
      List<Clue> clues =
          failure.kind() == MoveFailure.Kind.NO_MOVE ? failures(player, position, luck) : List.of();
      if (json) {
        console.printJson(
            MoveJson.failure(position, failure).putEach("clues", clues, MoveJson::of));
      }
      console.error(position + ": " + MoveText.failure(failure));
      clues.forEach(clue -> console.aside().println(MoveText.clue("  ", clue)));
      return failure.kind().isFault() ? ExitStatus.REFUTED : ExitStatus.UNDECIDED;
    }
  }

  /** Where each clause fails, in a program that has no move. */
  private static List<Clue> failures(Player player, Position position, long luck) {
    Seat seat = player.seat(position.board(), position.toMove(), new SeededHost(luck));
    return seat instanceof ExplainedSeat program
        ? program.inspect(position).map(move -> new WhyNotSearch(move).failures()).orElse(List.of())
        : List.of();
  }

  private void ask(Player player, Position position, long luck) {
    int otherCell = whyNot == null ? 0 : Notation.cell(whyNot, position);
    Seat seat = player.seat(position.board(), position.toMove(), new Printing(luck, console));
    Explanation explanation = why ? seat.explain(position) : null;
    Decision decision = explanation == null ? seat.decide(position) : explanation.decision();
    // A second seat with the same luck makes the same move.
    WhyNot refusal =
        whyNot == null
            ? null
            : player
                .seat(position.board(), position.toMove(), new SeededHost(luck))
                .whyNot(position, otherCell);
    if (json) {
      console.printJson(MoveJson.of(position, decision, explanation, refusal));
    } else {
      for (StyledLine line : MoveText.of(position, decision, explanation, refusal)) {
        console.println(line);
      }
    }
  }

  /** What a program prints goes to standard error, where it helps to debug and spoils no result. */
  private static final class Printing extends SeededHost {
    private final Console console;
    private final ProgressLine line;

    Printing(long seed, Console console) {
      super(seed);
      this.console = console;
      line = new ProgressLine(console);
    }

    @Override
    public void progress(String status) {
      line.update(() -> status);
    }

    @Override
    public void print(String text) {
      console.writeError(PlainText.of(text));
    }
  }
}
