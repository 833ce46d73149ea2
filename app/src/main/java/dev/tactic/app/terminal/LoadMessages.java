package dev.tactic.app.terminal;

import dev.tactic.files.UserError;
import dev.tactic.players.NoPlayer;
import dev.tactic.players.Player;
import dev.tactic.players.Players;
import dev.tactic.players.Program;
import dev.tactic.prolog.Diagnostic;
import dev.tactic.views.text.Style;
import dev.tactic.views.text.StyledLine;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;

/** Prints what loading reported, each thing once, and remembers whether anything was an error. */
public final class LoadMessages {
  /** Errors and the rest are counted apart, so that a flood of warnings hides no error. */
  private static final int MOST_OF_A_KIND = 50;

  private final Console console;
  private final Set<String> shown = new HashSet<>();
  private int errors;
  private int others;

  public LoadMessages(Console console) {
    this.console = console;
  }

  public void show(List<Diagnostic> diagnostics) {
    for (Diagnostic diagnostic : diagnostics) {
      if (shown.add(diagnostic.toString())) {
        boolean isError = diagnostic.isError();
        int number = isError ? ++errors : ++others;
        if (number <= MOST_OF_A_KIND) {
          console.note(line(diagnostic));
        } else if (number == MOST_OF_A_KIND + 1) {
          console.note("More " + (isError ? "errors" : "warnings") + " follow, and are not shown.");
        }
      }
    }
  }

  /** Loads a program and looks for its player. A terminal shows how long that has taken. */
  public Player load(Program program) {
    ProgressLine line = new ProgressLine(console);
    long start = System.nanoTime();
    AtomicBoolean searching = new AtomicBoolean(true);
    BooleanSupplier cancelled =
        () -> {
          if (searching.get()) {
            line.update(
                () ->
                    "Looking for the player: "
                        + (System.nanoTime() - start) / 1_000_000_000
                        + " s");
          }
          return program.cancelled().getAsBoolean();
        };
    try {
      return Players.load(program.withCancelled(cancelled), this::show);
    } catch (NoPlayer missing) {
      show(missing.diagnostics());
      throw new UserError(String.valueOf(missing.getMessage()));
    } finally {
      searching.set(false);
    }
  }

  public int exitStatus() {
    return errors > 0 ? ExitStatus.ERROR : ExitStatus.SUCCESS;
  }

  public static StyledLine line(Diagnostic diagnostic) {
    StyledLine line = StyledLine.of(Style.STRONG, diagnostic.location() + ": ");
    switch (diagnostic.severity()) {
      case ERROR -> line.add(Style.BAD, "error: ");
      case WARNING -> line.add(Style.DOUBT, "warning: ");
      case NOTE -> line.add("note: ");
    }
    return line.add(diagnostic.message());
  }
}
