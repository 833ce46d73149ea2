package dev.tactic.app.command;

import dev.tactic.analysis.assignment.Assignment;
import dev.tactic.analysis.assignment.LoadRules;
import dev.tactic.app.compile.JavaPlayers;
import dev.tactic.app.terminal.LoadMessages;
import dev.tactic.files.ProgramFolders;
import dev.tactic.files.SourceFile;
import dev.tactic.files.UserError;
import dev.tactic.game.Board;
import dev.tactic.players.Convention;
import dev.tactic.players.Player;
import dev.tactic.players.Players;
import dev.tactic.players.Program;
import dev.tactic.prolog.Limits;
import dev.tactic.prolog.Source;
import dev.tactic.views.text.Listings;
import dev.tactic.views.text.PlainText;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options of every command that takes a WHO, and the player that they make of it. */
public final class PlayerOptions extends LoadOptions {
  static final String WHO =
      "A Prolog or Java file, a folder or zip, or a built-in player: ${sys:tactic.players}.";

  @Option(
      names = "--convention",
      paramLabel = "NAME",
      description = "list, plans, rows or facts. Default: what the file is found to follow.")
  private @Nullable String convention;

  @Option(
      names = "--start",
      paramLabel = "GOAL",
      description = "Play through the program's own game, begun by this goal.")
  private @Nullable String start;

  @Spec(Spec.Target.MIXEE)
  private CommandSpec command = CommandSpec.create();

  /** The folder or zip that was read last. */
  private @Nullable ProgramFolder folder;

  private final Supplier<Board> board;

  /** Where a folder or a zip holds several programs, the best one on this board is taken. */
  public PlayerOptions(Supplier<Board> board) {
    this.board = board;
  }

  public @Nullable String start() {
    if (start != null && convention != null) {
      throw new UserError("--start and --convention name two ways into a program: give one");
    }
    if (start != null && start.isBlank()) {
      throw new UserError("--start takes the goal that begins the game, such as play");
    }
    return start;
  }

  public @Nullable Convention convention() {
    return convention == null
        ? null
        : OptionValues.oneOf("--convention", convention, Convention.values());
  }

  /** The player of a name or a file. Every source that it reads is added to the listings. */
  public Player player(String who, Listings listings) throws IOException {
    return player(who, listings, Players::load);
  }

  /** The same, with syntax errors shown at once, and the search for the player as it goes on. */
  public Player player(String who, Listings listings, LoadMessages messages) throws IOException {
    return player(who, listings, messages::load);
  }

  private Player player(String who, Listings listings, Function<Program, Player> load)
      throws IOException {
    if (JavaPlayers.isJava(who)) {
      if (!extraFiles().isEmpty() || convention != null || start != null) {
        throw new UserError("--with, --adapter, --convention and --start need a Prolog file");
      }
      listings.add(SourceFile.read(Path.of(who)));
      return JavaPlayers.load(who, limits(Limits.DEFAULT));
    }
    Optional<Player> builtIn = builtIn(who);
    if (builtIn.isEmpty()) {
      return load.apply(program(source(who), listings));
    }
    Player player = builtIn.get();
    if (start != null) {
      throw new UserError("--start needs a file, and " + who + " is built in");
    }
    if (extraFiles().isEmpty()
        && (convention == null || convention() == player.convention().orElse(null))) {
      return player;
    }
    // An agent's program differs from board to board, and a file does not.
    if (player.convention().orElse(Convention.PLANS) == Convention.PLANS) {
      throw new UserError(
          "--with, --adapter and --convention need a file, and " + who + " is built in");
    }
    return load.apply(program(player.source(Board.square(3)).orElseThrow(), listings));
  }

  /** Null for a person. An adapter is meant for a file, so a built-in opponent does without it. */
  public @Nullable Player seat(String who) throws IOException {
    if (who.equals(GameOptions.PERSON)) {
      return null;
    } else if (JavaPlayers.isJava(who)) {
      return JavaPlayers.load(who, limits(Limits.DEFAULT));
    }
    Optional<Player> builtIn = builtIn(who);
    return builtIn.isPresent() ? builtIn.get() : player(who, new Listings());
  }

  public Optional<Player> builtIn(String who) {
    return Players.builtIn(who, limits(Limits.DEFAULT));
  }

  /** The program that a WHO names: a file, or the one that is found in a folder or a zip. */
  public Source source(String who) throws IOException {
    return source(fileOf(who), board.get());
  }

  public Source source(Path file, Board playedOn) throws IOException {
    if (!ProgramFolder.isOne(file)) {
      return SourceFile.read(file);
    }
    PrintWriter err = command.commandLine().getErr();
    folder =
        new ProgramFolder(
            file, playedOn, this, warning -> err.println("warning: " + PlainText.line(warning)));
    err.flush();
    return folder.source;
  }

  public Program program(Source source, Listings listings) throws IOException {
    List<Source> starters = starters();
    List<Source> adapters = adapters();
    List<Source> owners = new ArrayList<>(List.of(source));
    owners.addAll(adapters);

    listings.addAll(owners);
    listings.addAll(starters);
    return new Program(
        source,
        starters,
        adapters,
        convention(),
        limits(Limits.DEFAULT),
        listings.watching(finder(owners)),
        start(),
        List.of(),
        () -> false);
  }

  /** Finds what these sources consult. */
  public Program.Finder finder(List<Source> owners) throws IOException {
    ProgramFolders folders = folders(owners);
    ProgramFolder own = folder != null && owners.contains(folder.source) ? folder : null;
    return new Program.Finder() {
      @Override
      public Optional<Source> find(String name, @Nullable Source from) {
        return own == null
            ? folders.find(name, from)
            : own.find(name, from).or(() -> folders.find(name, from));
      }

      @Override
      public List<String> beside(Source file) {
        return own == null ? folders.beside(file) : own.beside(file);
      }
    };
  }

  /** The built-in players' names, with commas between them. */
  public static String builtInNames() {
    StringJoiner names = new StringJoiner(", ");
    for (Players.BuiltIn player : Players.catalogue()) {
      names.add(player.name());
    }
    return names.toString();
  }

  /** The file that a WHO names, with or without its {@code .pl}. */
  public static Path fileOf(String who) {
    Optional<Path> file = SourceFile.named(who);
    if (file.isPresent()) {
      return file.get();
    }
    if (who.equals(GameOptions.PERSON)) {
      throw new UserError("human can only take a seat in play and desktop");
    }
    throw new UserError(
        who + ": no such file, and no such built-in player (" + builtInNames() + ")");
  }

  /** An assignment with the files, the way in and the limits that these options add. */
  public Assignment addTo(Assignment assignment) throws IOException {
    LoadRules own = assignment.loading();
    boolean named = start() != null || convention != null;
    LoadRules loading =
        new LoadRules(
            Stream.concat(own.starters().stream(), starters().stream()).distinct().toList(),
            Stream.concat(own.adapters().stream(), adapters().stream()).distinct().toList(),
            named ? convention() : own.convention(),
            named ? start() : own.start(),
            limits(own.limits()),
            own.forbidden());
    return assignment.with(
        loading, assignment.budget(), assignment.allChoices(), assignment.partial());
  }
}
