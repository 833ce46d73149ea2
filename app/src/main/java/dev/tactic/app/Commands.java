package dev.tactic.app;

import dev.tactic.app.check.CheckCommand;
import dev.tactic.app.command.AdaptCommand;
import dev.tactic.app.command.MoveCommand;
import dev.tactic.app.command.PlayCommand;
import dev.tactic.app.command.PlayerOptions;
import dev.tactic.app.command.RateCommand;
import dev.tactic.app.command.RepairCommand;
import dev.tactic.app.command.RulesCommand;
import dev.tactic.app.command.SolveCommand;
import dev.tactic.app.command.VerifyCommand;
import dev.tactic.app.desktop.DesktopCommand;
import dev.tactic.app.grade.GradeCommand;
import dev.tactic.app.repl.ReplCommand;
import dev.tactic.app.terminal.Console;
import dev.tactic.app.terminal.ExitStatus;
import dev.tactic.app.web.WebCommand;
import dev.tactic.grading.gradebook.Release;
import dev.tactic.prolog.syntax.Spelling;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** The table of commands. Reading a command's options is slow, so only the one named is read. */
final class Commands {
  private static final List<String> NAMES =
      List.of(
          "web",
          "desktop",
          "play",
          "repl",
          "check",
          "adapt",
          "move",
          "rules",
          "verify",
          "solve",
          "rate",
          "repair",
          "grade",
          "completion");

  static {
    // Unless told otherwise, picocli loads these packages, and looks for Groovy.
    System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
    System.setProperty("picocli.disable.closures", "true");
    // An annotation holds only constants, so help texts read the names from a property.
    System.setProperty("tactic.players", PlayerOptions.builtInNames());
  }

  private Commands() {}

  private static Object create(String name, Console console) {
    return switch (name) {
      case "web" -> new WebCommand(console);
      case "desktop" -> new DesktopCommand(console);
      case "play" -> new PlayCommand(console);
      case "repl" -> new ReplCommand(console);
      case "check" -> new CheckCommand(console);
      case "adapt" -> new AdaptCommand(console);
      case "move" -> new MoveCommand(console);
      case "verify" -> new VerifyCommand(console);
      case "solve" -> new SolveCommand(console);
      case "rate" -> new RateCommand(console);
      case "rules" -> new RulesCommand(console);
      case "repair" -> new RepairCommand(console);
      case "grade" -> new GradeCommand(console);
      case "completion" -> new CompletionCommand(console);
      default -> throw new IllegalArgumentException(name);
    };
  }

  /** Parses the arguments, runs their command, and returns its status or throws what it threw. */
  static int run(Console console, String[] args) throws Exception {
    try {
      return new CommandLine.RunLast().execute(forArguments(console, args).parseArgs(args));
    } catch (ParameterException usage) {
      explain(console, usage);
      return ExitStatus.ERROR;
    } catch (CommandLine.ExecutionException wrapped) {
      throw wrapped.getCause() instanceof Exception cause ? cause : wrapped;
    }
  }

  private static void explain(Console console, ParameterException usage) {
    CommandSpec spec = usage.getCommandLine().getCommandSpec();
    String word =
        usage instanceof UnmatchedArgumentException unmatched && !unmatched.getUnmatched().isEmpty()
            ? unmatched.getUnmatched().get(0)
            : "";
    boolean isCommand = spec.parent() == null && !word.isEmpty() && !word.startsWith("-");
    console.error(
        isCommand ? "there is no command '" + word + "'" : String.valueOf(usage.getMessage()));
    if (isCommand || word.startsWith("--")) {
      List<String> known = isCommand ? NAMES : List.copyOf(spec.optionsMap().keySet());
      String name = word.split("=", -1)[0];
      Spelling.nearest(name, known)
          .or(() -> known.stream().filter(each -> each.startsWith(name)).findFirst())
          .ifPresent(meant -> console.note("Did you mean " + meant + "?"));
    }
    console.note("See '" + spec.qualifiedName() + " --help'.");
  }

  private static CommandLine forArguments(Console console, String[] args) {
    CommandLine root = new CommandLine(overview());
    boolean needsOne = NAMES.contains(args[0]) && !args[0].equals("completion");
    for (String name : needsOne ? List.of(args[0]) : NAMES) {
      CommandLine command = new CommandLine(create(name, console));
      // A position may start with a dash.
      command.setUnmatchedOptionsArePositionalParams(name.equals("move") || name.equals("solve"));
      addHelp(command.getCommandSpec());
      root.addSubcommand(name, command);
    }
    // picocli takes no width under 55.
    return root.setUsageHelpWidth(Math.max(55, Math.min(100, console.width())))
        .setOut(console.out())
        .setErr(console.err())
        .setExpandAtFiles(false)
        .setOverwrittenOptionsAllowed(true)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setColorScheme(Help.defaultColorScheme(console.colours() ? Help.Ansi.ON : Help.Ansi.OFF));
  }

  private static CommandSpec overview() {
    CommandSpec spec = CommandSpec.create().name("tactic");
    spec.version("Tactic " + Release.version());
    spec.addOption(
        OptionSpec.builder("-V", "--version")
            .versionHelp(true)
            .description("Show the version.")
            .build());
    addHelp(spec);
    spec.usageMessage()
        .customSynopsis("tactic [COMMAND] [OPTIONS]")
        .description(
            "Write a tic-tac-toe strategy as logic rules, play it, see why it moved, and prove that"
                + " it never loses. With no command, the workbench opens in a browser.")
        .footer(
            "",
            "Examples:",
            "  tactic play                          play against the classic agent",
            "  tactic verify lecture                see a textbook strategy lose",
            "  tactic move mine.pl x../.../... --why",
            "  tactic verify --help                 the options of one command");
    return spec;
  }

  private static void addHelp(CommandSpec spec) {
    if (spec.findOption("--help") == null) {
      spec.addOption(
          OptionSpec.builder("-h", "--help")
              .usageHelp(true)
              .description("Show this help.")
              .build());
    }
    spec.usageMessage().sortOptions(false).abbreviateSynopsis(true);
  }
}
