package dev.tactic.app.repl;

import dev.tactic.app.command.LoadOptions;
import dev.tactic.app.compile.JavaPlayers;
import dev.tactic.app.terminal.Console;
import dev.tactic.app.terminal.ExitStatus;
import dev.tactic.files.ProgramFolders;
import dev.tactic.files.SourceFile;
import dev.tactic.files.UserError;
import dev.tactic.game.Board;
import dev.tactic.players.Player;
import dev.tactic.players.Players;
import dev.tactic.players.Program;
import dev.tactic.players.console.ConsoleEngine;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Limits;
import dev.tactic.prolog.Source;
import dev.tactic.prolog.Stopped;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code tactic repl}. */
@Command(
    name = "repl",
    description = "Ask Prolog queries, with the homework's reset, show, put/3 and make_move/1.",
    footer = {
      "",
      "Type ; for the next answer. Ctrl-C aborts a query, and Ctrl-D or halt. leaves.",
      "trace. shows the queries that follow step by step; h lists its keys.",
      "set_position('x../.o./...') sets the board that make_move/1 and the beliefs see.",
      "",
      "Examples:",
      "  tactic repl mine.pl",
      "  tactic repl lecture",
      "  tactic repl -g \"reset, put(1,1,2), make_move(0)\"",
      "  tactic repl mine.pl < queries.txt"
    })
public final class ReplCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "FILE",
      description = "Prolog files to load, or a built-in player such as lecture.")
  private List<String> files = new ArrayList<>();

  @Option(
      names = {"-g", "--goal"},
      paramLabel = "GOAL",
      description = "Run the goal and exit: 0 true, 1 false, 2 error.")
  private List<String> goals = new ArrayList<>();

  @Mixin private LoadOptions loading = new LoadOptions();

  @Option(names = "--seed", paramLabel = "N", description = "Repeat a program's random choices.")
  private long seed = System.nanoTime();

  private final Console console;

  public ReplCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    List<Source> own = new ArrayList<>(loading.starters());
    for (String file : files) {
      own.add(read(file));
    }
    List<Source> adapters = loading.adapters();
    List<Source> sources = new ArrayList<>(own);
    sources.addAll(adapters);
    ProgramFolders folders = loading.folders(sources).with(Path.of(""));
    boolean attended = console.terminals().input() && console.terminals().output();
    // A person can press Ctrl-C, and a script cannot.
    Limits limits =
        loading.limits(attended ? Limits.DEFAULT.withInferences(1L << 60) : Limits.DEFAULT);
    Screen screen = new Screen(console);
    try (Keyboard keyboard = attended ? new TerminalKeyboard() : new PipedKeyboard(console)) {
      if (attended && goals.isEmpty()) {
        console.note("Tactic's Prolog. Try reset. put(1,1,2). make_move(0). Ctrl-D leaves.\n");
      }
      PersonHost host = new PersonHost(console, screen, keyboard, limits, folders, seed);
      Engine engine =
          ConsoleEngine.create(
              host, () -> program(host.loadedAfter(own), adapters, limits, folders));
      return run(new TopLevel(console, screen, keyboard, host, engine), sources);
    } finally {
      screen.flush();
    }
  }

  /** A file comes before a built-in player of the same name. */
  private static Source read(String name) throws IOException {
    Optional<Path> file = SourceFile.named(name).filter(path -> !Files.isDirectory(path));
    Optional<Player> builtIn =
        JavaPlayers.isJava(name)
            ? Optional.of(JavaPlayers.load(name, Limits.DEFAULT))
            : file.isPresent() ? Optional.empty() : Players.builtIn(name);
    if (builtIn.isEmpty()) {
      return SourceFile.read(file.orElse(Path.of(name)));
    }
    return builtIn
        .get()
        .source(Board.square(3))
        .orElseThrow(
            () -> new UserError(name + " is written in Java, so it has no Prolog to load"));
  }

  /** The file that was loaded last as a player, after the others. */
  private static Optional<Program> program(
      List<Source> own, List<Source> adapters, Limits limits, ProgramFolders folders) {
    int last = own.size() - 1;
    return last < 0
        ? Optional.empty()
        : Optional.of(
            new Program(
                own.get(last),
                own.subList(0, last),
                adapters,
                null,
                limits,
                folders::find,
                null,
                List.of(),
                () -> false));
  }

  private int run(TopLevel topLevel, List<Source> sources) {
    int status = ExitStatus.SUCCESS;
    try {
      for (Source source : sources) {
        status = ExitStatus.worse(status, topLevel.load(source));
      }
      for (String goal : goals) {
        int outcome = topLevel.runGoal(goal);
        if (outcome != ExitStatus.SUCCESS) {
          return ExitStatus.worse(status, outcome);
        }
      }
      if (goals.isEmpty()) {
        topLevel.converse();
      }
      return status;
    } catch (Stopped halt) {
      return halt.exitStatus() == ExitStatus.SUCCESS ? status : halt.exitStatus();
    }
  }
}
