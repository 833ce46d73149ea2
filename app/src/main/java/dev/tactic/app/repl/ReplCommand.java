package dev.tactic.app.repl;

import dev.tactic.app.command.LoadOptions;
import dev.tactic.app.terminal.Console;
import dev.tactic.app.terminal.ExitStatus;
import dev.tactic.files.ProgramFolders;
import dev.tactic.files.SourceFile;
import dev.tactic.prolog.Limits;
import dev.tactic.prolog.Source;
import dev.tactic.prolog.Stopped;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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
      "",
      "Examples:",
      "  tactic repl mine.pl",
      "  tactic repl -g \"reset, put(1,1,2), make_move(0)\"",
      "  tactic repl mine.pl < queries.txt"
    })
public final class ReplCommand implements Callable<Integer> {
  @Parameters(paramLabel = "FILE", description = "Prolog files to load.")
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
    List<Source> sources = new ArrayList<>(loading.starters());
    for (String file : files) {
      sources.add(SourceFile.read(SourceFile.named(file).orElse(Path.of(file))));
    }
    sources.addAll(loading.adapters());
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
      return run(new TopLevel(console, screen, keyboard, host), sources);
    } finally {
      screen.flush();
    }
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
