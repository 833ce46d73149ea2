package dev.tactic.app.command;

import dev.tactic.analysis.Rating;
import dev.tactic.analysis.Tournament;
import dev.tactic.app.terminal.Console;
import dev.tactic.app.terminal.ExitStatus;
import dev.tactic.app.terminal.Interruption;
import dev.tactic.app.terminal.LoadMessages;
import dev.tactic.app.terminal.ProgressLine;
import dev.tactic.files.SourceFile;
import dev.tactic.files.UserError;
import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.grading.intake.Download;
import dev.tactic.grading.intake.SentFiles;
import dev.tactic.grading.intake.Submission;
import dev.tactic.grading.judge.SubmissionJudge;
import dev.tactic.players.NoPlayer;
import dev.tactic.players.Player;
import dev.tactic.players.Players;
import dev.tactic.players.Program;
import dev.tactic.players.Seat;
import dev.tactic.prolog.Host;
import dev.tactic.views.json.RatingJson;
import dev.tactic.views.text.Listings;
import dev.tactic.views.text.RatingText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code tactic rate}. */
@Command(
    name = "rate",
    description = "Play against a ladder of searchers, or hold a tournament.",
    footer = {
      "",
      "Exit status: 0 every game was played, 2 bad usage or an error while loading, 3 some were not.",
      "",
      "Examples:",
      "  tactic rate classic --gravity",
      "  tactic rate mine.pl yours.pl --games 20",
      "  tactic rate submissions.zip --json"
    })
public final class RateCommand implements Callable<Integer> {
  private static final int MOST_GAMES = 1_000_000;

  @Parameters(
      arity = "1..*",
      paramLabel = "WHO",
      description = PlayerOptions.WHO + " A folder or zip with several players is a class.")
  private List<String> whos = new ArrayList<>();

  @Option(names = "--games", paramLabel = "N", description = "Against each opponent. Default: 10.")
  private int games = Tournament.USUAL_GAMES;

  @Option(names = "--seed", paramLabel = "N", description = "Other openings and luck. Default: 0.")
  private long seed;

  @Mixin private BoardOptions boardOptions = new BoardOptions();
  @Mixin private PlayerOptions playerOptions = new PlayerOptions(boardOptions::board);

  @Option(names = "--json", description = "Print one JSON object a player.")
  private boolean json;

  private final Console console;

  public RateCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    OptionValues.within("--games", games, 1, MOST_GAMES);
    List<Player> players = new ArrayList<>();
    for (String who : whos) {
      List<Player> students =
          SourceFile.named(who).filter(ProgramFolder::isOne).isPresent()
              ? students(PlayerOptions.fileOf(who))
              : List.of();
      players.addAll(
          students.isEmpty() ? List.of(playerOptions.player(who, new Listings())) : students);
    }
    Board board = boardOptions.board(players, console);
    LoadMessages messages = new LoadMessages(console);
    players.forEach(player -> messages.show(player.diagnostics(board)));
    ProgressLine line = new ProgressLine(console);
    List<Rating> ratings;
    try (Interruption interruption = new Interruption()) {
      ratings =
          new Tournament(board)
              .games(games)
              .seed(seed)
              .watch(
                  status -> line.update(() -> status + " (Ctrl-C stops)"), interruption::requested)
              .rate(named(players));
    }
    if (json) {
      ratings.forEach(rating -> console.printJson(RatingJson.of(rating)));
    } else {
      RatingText.of(board, ratings).forEach(console::println);
    }
    return ExitStatus.worse(
        ratings.stream().allMatch(Rating::isWhole) ? ExitStatus.SUCCESS : ExitStatus.UNDECIDED,
        messages.exitStatus());
  }

  /**
   * The players of a class, each under its student's name. None unless several students have one.
   */
  private List<Player> students(Path path) throws IOException {
    List<Player> players = new ArrayList<>();
    List<String> warnings = new ArrayList<>();
    SubmissionJudge judge = ProgramFolder.judge(boardOptions.board(), playerOptions);
    try (Download download = ProgramFolder.download(path, playerOptions, warnings::add)) {
      for (Submission sent : download.asClass(null, List.of()).submissions()) {
        try {
          SentFiles files = sent.read();
          Program program =
              playerOptions.program(
                  judge.choose(sent, files, concern -> {}).source(), new Listings());
          players.add(
              new Named(sent.student().toString(), Players.load(program.withFinder(files::find))));
        } catch (NoPlayer | UserError none) {
          warnings.add(sent.student() + " is left out: " + none.getMessage());
        }
      }
    }
    if (players.size() < 2) {
      return List.of();
    }
    warnings.forEach(warning -> console.note("warning: " + warning));
    return players;
  }

  /** Players of one name are told apart by their places. */
  private static List<Player> named(List<Player> players) {
    List<String> names = players.stream().map(Player::name).toList();
    return IntStream.range(0, players.size())
        .<Player>mapToObj(
            at ->
                Collections.frequency(names, names.get(at)) == 1
                    ? players.get(at)
                    : new Named(names.get(at) + " #" + (at + 1), players.get(at)))
        .toList();
  }

  /** A player under another name, with as much of it as a tournament asks for. */
  private record Named(String name, Player player) implements Player {
    @Override
    public Seat seat(Board board, Mark mark, Host host) {
      return player.seat(board, mark, host);
    }

    @Override
    public boolean offers(Board board, Mark mark) {
      return player.offers(board, mark);
    }

    @Override
    public Optional<Board> ownBoard() {
      return player.ownBoard();
    }
  }
}
