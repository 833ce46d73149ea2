package dev.tactic.app.command;

import dev.tactic.app.terminal.Console;
import dev.tactic.app.terminal.ExitStatus;
import dev.tactic.app.terminal.LoadMessages;
import dev.tactic.files.AtomicFile;
import dev.tactic.files.SourceFile;
import dev.tactic.files.UserError;
import dev.tactic.game.Board;
import dev.tactic.players.finding.Adaptation;
import dev.tactic.views.text.Listings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code tactic adapt}. */
@Command(
    name = "adapt",
    description = "Say how a file would be played, and write that as an adapter to edit.",
    footer = {
      "",
      "Exit status: 0 a player was found, 2 bad usage, 3 the adapter needs your hand.",
      "",
      "Examples:",
      "  tactic adapt mine.pl",
      "  tactic adapt mine.pl --out adapter.pl",
      "  tactic verify mine.pl --adapter adapter.pl"
    })
public final class AdaptCommand implements Callable<Integer> {
  @Parameters(paramLabel = "FILE", description = "A Prolog file.")
  private String who = "";

  @Option(
      names = "--out",
      paramLabel = "ADAPTER",
      description = "A file that does not exist yet. Default: NAME-adapter.pl, beside FILE.")
  private @Nullable Path out;

  @Mixin private BoardOptions board = new BoardOptions();
  @Mixin private PlayerOptions playerOptions = new PlayerOptions(board::board);

  private final Console console;

  public AdaptCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    if (SourceFile.named(who).isEmpty() && playerOptions.builtIn(who).isPresent()) {
      throw new UserError("adapt needs a file, and " + who + " is built in");
    }
    Path file = PlayerOptions.fileOf(who);
    Adaptation found =
        Adaptation.of(
            playerOptions.program(playerOptions.source(file, board.board()), new Listings()),
            board.board());
    Board shape = board.board();
    String gravity =
        shape.gravity()
            ? " --gravity --size " + shape.rows() + "x" + shape.cols() + " --line " + shape.line()
            : "";
    new LoadMessages(console).show(found.diagnostics());
    console.println(found.summary());
    if (!found.others().isEmpty()) {
      console.println(found.entry() == null ? "Candidates:" : "Other candidates:");
      found.others().forEach(other -> console.println("  " + other));
    }
    String adapter = found.adapter();
    if (adapter == null) {
      console.println("It needs no adapter, so none was written.");
      return ExitStatus.SUCCESS;
    }
    Path target = out != null ? out : besideOf(Files.isDirectory(file) ? file.toRealPath() : file);
    if (Files.exists(target, LinkOption.NOFOLLOW_LINKS)) {
      throw new UserError(target + " exists, and was left as it is. Name a new file with --out");
    }
    AtomicFile.write(target, adapter);
    console.println(
        "Wrote "
            + target
            + (found.entry() == null ? ". Edit it, then run:" : ". To play through it, run:"));
    console.println("  tactic verify " + file + " --adapter " + target + gravity);
    return found.entry() == null ? ExitStatus.UNDECIDED : ExitStatus.SUCCESS;
  }

  private static Path besideOf(Path file) {
    String name = String.valueOf(file.getFileName());
    int dot = name.lastIndexOf('.');
    return file.resolveSibling((dot > 0 ? name.substring(0, dot) : name) + "-adapter.pl");
  }
}
