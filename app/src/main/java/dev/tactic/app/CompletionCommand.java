package dev.tactic.app;

import dev.tactic.app.terminal.Console;
import dev.tactic.app.terminal.ExitStatus;
import java.util.concurrent.Callable;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code tactic completion}. */
@Command(
    name = "completion",
    description = "Print the completion script for bash and zsh.",
    footer = {
      "",
      "Examples:",
      "  tactic completion > ~/.tactic.sh    then source it in ~/.bashrc or ~/.zshrc"
    })
final class CompletionCommand implements Callable<Integer> {
  @Spec private CommandSpec spec = CommandSpec.create();
  private final Console console;

  CompletionCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() {
    String script = AutoComplete.bash("tactic", spec.root().commandLine());
    // picocli stops bash from offering files for a plain word, but a player is most often a file.
    console.write(script.replace("compopt +o default", "compopt -o default"));
    return ExitStatus.SUCCESS;
  }
}
