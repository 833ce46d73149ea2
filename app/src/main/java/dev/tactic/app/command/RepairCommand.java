package dev.tactic.app.command;

import dev.tactic.analysis.Repair;
import dev.tactic.analysis.Verifier;
import dev.tactic.analysis.Workers;
import dev.tactic.app.compile.JavaPlayers;
import dev.tactic.app.terminal.Console;
import dev.tactic.app.terminal.ExitStatus;
import dev.tactic.app.terminal.LoadMessages;
import dev.tactic.files.AtomicFile;
import dev.tactic.files.SourceFile;
import dev.tactic.files.UserError;
import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.players.Player;
import dev.tactic.players.Program;
import dev.tactic.prolog.Limits;
import dev.tactic.prolog.Source;
import dev.tactic.views.json.RepairJson;
import dev.tactic.views.text.Listings;
import dev.tactic.views.text.RepairText;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code tactic repair}. It writes only a program that has been proved. */
@Command(
    name = "repair",
    description = "Make a program sound: by one small edit, or else by rules and exceptions.",
    footer = {
      "",
      "Examples:",
      "  tactic repair mine.pl --out sound.pl",
      "  tactic repair classic --size 4 --as x --goal wins --out classic4.pl"
    })
public final class RepairCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "WHO",
      description = "A Prolog file, an agent in a Java file, or a built-in name.")
  private String who = "";

  @Option(
      names = "--out",
      required = true,
      paramLabel = "FILE",
      description = "Where to write the result. It is never the input.")
  private Path out = Path.of("");

  @Mixin private BoardOptions boardOptions = new BoardOptions();
  @Mixin private GoalOptions goalOptions = new GoalOptions();
  @Mixin private PlayerOptions playerOptions = new PlayerOptions(boardOptions::board);

  @Option(names = "--exceptions-only", description = "Make no edit, and add no general rules.")
  private boolean exceptionsOnly;

  @Option(names = "--json", description = "Print one JSON object.")
  private boolean json;

  private final Console console;

  public RepairCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    Board board = boardOptions.board();
    Listings inputs = new Listings();
    AgentRepair java = null;
    if (JavaPlayers.isJava(who)) {
      java = AgentRepair.of(JavaPlayers.load(who, playerOptions.limits(Limits.DEFAULT)), board);
      inputs.add(SourceFile.read(Path.of(who)));
    }
    Source source = java == null ? source(board) : java.agent().source(board).orElseThrow();
    Program program = playerOptions.program(source, inputs);
    refuseToOverwrite(inputs);
    AtomicFile.prepare(out);
    Repair.Result result = repair(board, program, java);

    new LoadMessages(console).show(result.report().diagnostics());
    for (Mark seat : result.hopeless()) {
      (json ? console.aside() : console)
          .println(
              "As "
                  + seat
                  + ": left alone, since even perfect play fails the goal "
                  + goalOptions.goal()
                  + " on "
                  + board
                  + ".");
    }
    if (!result.proved()) {
      result.obstacles().forEach(console::note);
      console.error(who + " was not repaired, and " + out + " was not written");
      return (result.report().seats().isEmpty() || result.report().proved())
              && !result.report().hasLoadErrors()
          ? ExitStatus.REFUTED
          : result.report().exitStatus();
    }
    // Only now are the files known that the program consults.
    refuseToOverwrite(inputs);
    AtomicFile.write(out, result.text());
    if (json) {
      console.printJson(RepairJson.of(result));
    } else {
      RepairText.change(result).forEach(console::println);
      console.println("Wrote " + out + " with " + RepairText.additions(result) + ".");
      if (java != null) {
        console.println(java.advice(out));
      }
      RepairText.causes(result).forEach(console::println);
    }
    return ExitStatus.SUCCESS;
  }

  private Source source(Board board) throws IOException {
    Optional<Player> builtIn = playerOptions.builtIn(who);
    return builtIn.isEmpty()
        ? playerOptions.source(who)
        : builtIn
            .get()
            .source(board)
            .orElseThrow(() -> new UserError(who + " has no rules to repair"));
  }

  private Repair.Result repair(Board board, Program program, @Nullable AgentRepair java) {
    Workers workers = Workers.threads(goalOptions.threads());
    try (TerminalMonitor monitor = new TerminalMonitor(console)) {
      Repair repair =
          new Repair(board)
              .goal(goalOptions.goal())
              .seats(goalOptions.seats())
              .workers(workers)
              .monitor(monitor);
      Repair.Result result =
          (exceptionsOnly || java != null ? repair.exceptionsOnly() : repair).repair(program);
      return java == null
          ? result
          : java.asList(
              result,
              new Verifier(board).goal(goalOptions.goal()).workers(workers).monitor(monitor));
    } catch (IllegalArgumentException unfit) {
      throw new UserError(String.valueOf(unfit.getMessage()));
    }
  }

  private void refuseToOverwrite(Listings inputs) throws IOException {
    for (String path : inputs.paths()) {
      if (Files.exists(out)
          && new File(path).isAbsolute()
          && Files.isSameFile(out, Path.of(path))) {
        throw new UserError(
            "--out names " + out + ", which is an input. Repair never overwrites its input.");
      }
    }
  }
}
