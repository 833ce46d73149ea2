package dev.tactic.app.command;

import dev.tactic.analysis.Repair;
import dev.tactic.analysis.SeatResult;
import dev.tactic.app.terminal.Console;
import dev.tactic.app.terminal.ExitStatus;
import dev.tactic.app.terminal.LoadMessages;
import dev.tactic.files.AtomicFile;
import dev.tactic.files.SourceFile;
import dev.tactic.files.UserError;
import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.game.text.Numbers;
import dev.tactic.players.Player;
import dev.tactic.players.Program;
import dev.tactic.prolog.Source;
import dev.tactic.views.json.JsonObject;
import dev.tactic.views.text.Listings;
import dev.tactic.views.text.Style;
import dev.tactic.views.text.StyledLine;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code tactic repair}. It writes only a program that has been proved. */
@Command(
    name = "repair",
    description = "Add to a plans strategy the exceptions that make it sound.",
    footer = {
      "",
      "Examples:",
      "  tactic repair mine.pl --out sound.pl",
      "  tactic repair classic --size 4 --as x --goal wins --out classic4.pl"
    })
public final class RepairCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "WHO",
      description = "A Prolog file that defines plan/3, or a built-in agent.")
  private String who = "";

  @Option(
      names = "--out",
      required = true,
      paramLabel = "FILE",
      description = "Where to write the result. It is never the input.")
  private Path out = Path.of("");

  @Mixin private BoardOptions boardOptions = new BoardOptions();
  @Mixin private GoalOptions goalOptions = new GoalOptions();
  @Mixin private PlayerOptions playerOptions = new PlayerOptions();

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
    Program program = playerOptions.program(source(board), inputs);
    refuseToOverwrite(inputs);
    AtomicFile.prepare(out);
    Repair.Result result = repair(board, program);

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
      return result.report().seats().isEmpty() && !result.report().hasLoadErrors()
          ? ExitStatus.REFUTED
          : result.report().exitStatus();
    }
    // Only now are the files known that the program consults.
    refuseToOverwrite(inputs);
    AtomicFile.write(out, result.text());
    if (json) {
      console.printJson(json(result));
    } else {
      describe(result);
    }
    return ExitStatus.SUCCESS;
  }

  private Source source(Board board) throws IOException {
    Optional<Player> builtIn = playerOptions.builtIn(who);
    return builtIn.isEmpty()
        ? SourceFile.read(PlayerOptions.fileOf(who))
        : builtIn
            .get()
            .source(board)
            .orElseThrow(() -> new UserError(who + " has no plans to repair"));
  }

  private Repair.Result repair(Board board, Program program) {
    try (ThreadWorkers workers = new ThreadWorkers(goalOptions.threads());
        TerminalMonitor monitor = new TerminalMonitor(console)) {
      return new Repair(board)
          .goal(goalOptions.goal())
          .seats(goalOptions.seats())
          .workers(workers)
          .monitor(monitor)
          .repair(program);
    } catch (IllegalArgumentException notPlans) {
      throw new UserError(String.valueOf(notPlans.getMessage()));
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

  private static JsonObject json(Repair.Result result) {
    return new JsonObject()
        .put("exceptions", result.exceptions().size())
        .put("left_alone", result.hopeless().stream().map(Mark::toString).toList())
        .put(
            "causes",
            result.causes().stream()
                .map(
                    cause ->
                        new JsonObject()
                            .put("why", cause.why())
                            .source(cause.source())
                            .put("exceptions", cause.exceptions()))
                .toList());
  }

  private void describe(Repair.Result result) {
    for (SeatResult seat : result.report().seats()) {
      console.println(
          StyledLine.of(Style.STRONG, "As " + seat.seat() + ": ").add(Style.GOOD, seat.headline()));
    }
    console.println(
        "Wrote " + out + " with " + Numbers.counted(result.exceptions().size(), "exception") + ".");
    if (!result.exceptions().isEmpty()) {
      console.println("\nThe plans that needed the most:");
    }
    for (Repair.Cause cause : result.causes()) {
      String count = Numbers.grouped(cause.exceptions());
      console.println(
          new StyledLine()
              .padTo(6 - count.length())
              .add(count + "  " + cause.why())
              .add(Style.FAINT, cause.source() == null ? "" : "  " + cause.source().fileAndLine()));
    }
  }
}
