package dev.tactic.app.check;

import dev.tactic.analysis.Workers;
import dev.tactic.analysis.assignment.Assignment;
import dev.tactic.analysis.assignment.MarkSheet;
import dev.tactic.analysis.assignment.Marker;
import dev.tactic.analysis.check.CheckReport;
import dev.tactic.analysis.check.ProgramCheck;
import dev.tactic.app.command.BoardOptions;
import dev.tactic.app.command.PlayerOptions;
import dev.tactic.app.command.TerminalMonitor;
import dev.tactic.app.compile.JavaPlayers;
import dev.tactic.app.grade.AssignmentFile;
import dev.tactic.app.terminal.Console;
import dev.tactic.app.terminal.ExitStatus;
import dev.tactic.app.terminal.LoadMessages;
import dev.tactic.app.terminal.Watcher;
import dev.tactic.files.SourceFile;
import dev.tactic.files.UserError;
import dev.tactic.game.Board;
import dev.tactic.players.Program;
import dev.tactic.players.SeededHost;
import dev.tactic.prolog.Limits;
import dev.tactic.prolog.Source;
import dev.tactic.views.assignment.MarkSheetJson;
import dev.tactic.views.assignment.MarkSheetText;
import dev.tactic.views.check.CheckJson;
import dev.tactic.views.check.CheckText;
import dev.tactic.views.text.Listings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code tactic check}. */
@Command(
    name = "check",
    description = "Find load errors and undefined calls, and run a file's unit tests.",
    footer = {
      "",
      "Exit status: 0 all is well, 1 a test or a check fails, 2 a load error or an undefined call, 3 undecided.",
      "",
      "Examples:",
      "  tactic check mine.pl",
      "  tactic check mine.pl --watch",
      "  tactic check mine.pl --assignment hw9.pl"
    })
public final class CheckCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "FILE",
      description = "A Prolog or Java file, or a folder or zip with a program.")
  private String file = "";

  @Option(
      names = "--assignment",
      paramLabel = "FILE",
      description = "Also run the teacher's checks, and show the mark that grade will give.")
  private @Nullable Path assignmentFile;

  @Option(names = "--watch", description = "Run again whenever a source is saved.")
  private boolean watch;

  @Option(names = "--json", description = "Print one JSON object.")
  private boolean json;

  @Mixin private BoardOptions board = new BoardOptions();
  @Mixin private PlayerOptions loading = new PlayerOptions(board::board);

  private final Console console;

  public CheckCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    List<String> named = new ArrayList<>(List.of(file));
    if (assignmentFile != null) {
      named.add(assignmentFile.toString());
    }
    return watch ? Watcher.watch(console, named, this::run) : run(new Listings());
  }

  private int run(Listings listings) throws IOException {
    if (JavaPlayers.isJava(file)) {
      return checkJava(listings);
    }
    Path path = SourceFile.named(file).orElse(Path.of(file));
    if (assignmentFile != null) {
      Assignment assignment = loading.addTo(AssignmentFile.read(assignmentFile, console));
      if (!board.board().equals(Board.square(3)) && !board.board().equals(assignment.board())) {
        throw new UserError(
            "the assignment decides the board, so leave out --size, --line and --gravity");
      }
      return mark(loading.source(path, assignment.board()), assignment, listings);
    }
    Source source = loading.source(path, board.board());
    CheckReport report = check(loading.program(source, listings), board.board());
    if (json) {
      console.printJson(CheckJson.of(report));
    }
    return status(report);
  }

  /** Compiles it, and checks the rules and guards that it has for the board. */
  private int checkJava(Listings listings) throws IOException {
    if (assignmentFile != null) {
      throw new UserError("an assignment marks Prolog files, and " + file + " is Java");
    }
    Source rules = loading.player(file, listings).source(board.board()).orElse(Source.of(file, ""));
    CheckReport report =
        check(Program.of(rules).withLimits(loading.limits(Limits.DEFAULT)), board.board());
    if (json) {
      console.printJson(CheckJson.of(report));
    }
    return status(report);
  }

  private int mark(Source source, Assignment assignment, Listings listings) throws IOException {
    listings.add(source);
    Program.Finder ownFiles = listings.watching(loading.finder(List.of(source)));
    Marker marker = new Marker(assignment);
    CheckReport report = check(marker.program(source, ownFiles), assignment.board());
    MarkSheet sheet;
    Workers workers = Workers.threads(Runtime.getRuntime().availableProcessors());
    try (TerminalMonitor monitor = new TerminalMonitor(console)) {
      sheet = marker.workers(workers).monitor(monitor).mark(source, ownFiles);
    }
    if (json) {
      console.printJson(MarkSheetJson.addTo(CheckJson.of(report), sheet));
    } else {
      int proseWidth = console.terminals().output() ? console.width() : Integer.MAX_VALUE;
      console.println("");
      new MarkSheetText(sheet, listings, console.width(), proseWidth)
          .lines()
          .forEach(console::println);
    }
    return ExitStatus.worse(status(report), sheet.exitStatus());
  }

  private CheckReport check(Program program, Board on) {
    CheckReport report = new ProgramCheck(program, on, new SeededHost(0)).report();
    new LoadMessages(console).show(report.problems());
    if (!json) {
      CheckText.tests(report).forEach(console::println);
      console.println(
          CheckText.summary(
              JavaPlayers.isJava(file)
                  ? String.valueOf(Path.of(file).getFileName())
                  : program.source().name(),
              report));
    }
    return report;
  }

  private static int status(CheckReport report) {
    return switch (report.worst()) {
      case NOTHING -> ExitStatus.SUCCESS;
      case FAILED_TEST -> ExitStatus.REFUTED;
      case ERROR -> ExitStatus.ERROR;
      case UNDECIDED -> ExitStatus.UNDECIDED;
    };
  }
}
