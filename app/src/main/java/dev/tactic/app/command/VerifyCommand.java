package dev.tactic.app.command;

import dev.tactic.analysis.Report;
import dev.tactic.analysis.Verifier;
import dev.tactic.analysis.Workers;
import dev.tactic.analysis.proof.SearchSettings;
import dev.tactic.app.terminal.Console;
import dev.tactic.app.terminal.LoadMessages;
import dev.tactic.app.terminal.Watcher;
import dev.tactic.files.UserError;
import dev.tactic.game.Board;
import dev.tactic.players.Convention;
import dev.tactic.players.Player;
import dev.tactic.views.json.VerdictJson;
import dev.tactic.views.text.FiringTable;
import dev.tactic.views.text.Listings;
import dev.tactic.views.text.StyledLine;
import dev.tactic.views.text.VerdictText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code tactic verify}. */
@Command(
    name = "verify",
    description = "Prove that a player meets a goal, or show a shortest game where it does not.",
    footer = {
      "",
      "Exit status: 0 proved, 1 refuted, 2 bad usage or an error while loading, 3 undecided.",
      "",
      "Examples:",
      "  tactic verify lecture",
      "  tactic verify mine.pl --as o --json",
      "  tactic verify mine.pl --certificate proof.pl",
      "  tactic verify classic --size 4 --as x --goal wins --all-choices"
    })
public final class VerifyCommand implements Callable<Integer> {
  @Parameters(paramLabel = "WHO", description = PlayerOptions.WHO)
  private String who = "";

  @Mixin private BoardOptions board = new BoardOptions();
  @Mixin private VerifierOptions verifierOptions = new VerifierOptions();
  @Mixin private PlayerOptions playerOptions = new PlayerOptions(board::board);

  @Option(names = "--verbose", description = "Say which plans ran in the engine, and why.")
  private boolean verbose;

  @Option(
      names = "--certificate",
      paramLabel = "FILE",
      description = "Write the proof or the refutation as a file that SWI-Prolog can check.")
  private @Nullable Path certificate;

  @Option(names = "--watch", description = "Verify again whenever a source is saved.")
  private boolean watch;

  @Option(names = "--json", description = "Print one JSON object.")
  private boolean json;

  @Spec private @Nullable CommandSpec spec;

  private final Console console;

  /** How many lines of the report are out. A verdict does not wait for its clues. */
  private int printed;

  public VerifyCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws Exception {
    if (certificate != null
        && spec != null
        && spec.commandLine().getParseResult().hasMatchedOption("--all-choices")) {
      throw new UserError("a certificate covers the moves that are played, and not --all-choices");
    }
    return watch ? Watcher.watch(console, List.of(who), this::run) : run(new Listings());
  }

  private int run(Listings listings) throws IOException {
    // Options that are wrong are refused before the program is loaded.
    verifierOptions.verifier(board.board());
    int threads = verifierOptions.threads();
    LoadMessages messages = new LoadMessages(console);
    Player player = playerOptions.player(who, listings, messages);
    Board own = board.board(List.of(player), console);
    Verifier verifier = verifierOptions.verifier(own).diagnose(true);
    CertificateFile file = certificate == null ? null : new CertificateFile(certificate, listings);
    messages.show(player.diagnostics(own));

    printed = 0;
    Consumer<Report> early = soFar -> print(text(player, soFar, listings).beforeTheClues());
    Report report;
    try (TerminalMonitor monitor = new TerminalMonitor(console, json ? soFar -> {} : early)) {
      report = verifier.workers(Workers.threads(threads)).monitor(monitor).verify(player);
    }
    messages.show(report.diagnostics());
    if (verbose) {
      compilerNotes(player, report).forEach(console::note);
    }
    if (json) {
      console.printJson(VerdictJson.of(report));
    } else {
      print(text(player, report, listings).lines());
      FiringTable.of(report).forEach(console::println);
    }
    return file == null ? report.exitStatus() : file.write(player, report, console);
  }

  private VerdictText text(Player player, Report report, Listings listings) {
    player.source(report.board()).ifPresent(listings::add);
    // A script may search for a sentence, so only a terminal gets it wrapped.
    int proseWidth = console.terminals().output() ? console.width() : Integer.MAX_VALUE;
    return new VerdictText(report, listings, console.width(), proseWidth);
  }

  private void print(List<StyledLine> lines) {
    lines.subList(printed, lines.size()).forEach(console::println);
    printed = lines.size();
  }

  private List<String> compilerNotes(Player player, Report report) {
    if (!verifierOptions.compiles()) {
      return List.of("Nothing was compiled, as --no-compile asks.");
    }
    if (report.board().gravity()) {
      return List.of("Nothing was compiled: plans are not compiled for a board with gravity.");
    }
    if (report.board().cells() <= SearchSettings.SMALL_BOARD) {
      return List.of("Nothing was compiled: a proof on this board runs just as a game does.");
    }
    return player.convention().orElse(null) == Convention.PLANS
        ? FiringTable.compilerNotes(report)
        : List.of("Nothing was compiled: only a plans program or an agent can be.");
  }
}
