package dev.tactic.app.command;

import dev.tactic.analysis.Monitor;
import dev.tactic.analysis.Report;
import dev.tactic.app.terminal.Console;
import dev.tactic.app.terminal.Interruption;
import dev.tactic.app.terminal.ProgressLine;
import dev.tactic.game.Mark;
import dev.tactic.game.text.Numbers;
import java.util.function.Consumer;

/** Shows a verification's progress on a terminal, and stops it on Ctrl-C. */
public final class TerminalMonitor implements Monitor, AutoCloseable {
  private final Interruption interruption = new Interruption();
  private final ProgressLine line;
  private final Console console;

  private final Consumer<Report> onVerdict;

  public TerminalMonitor(Console console) {
    this(console, soFar -> {});
  }

  /** Also hands on each refutation before its cause is looked for. */
  TerminalMonitor(Console console, Consumer<Report> onVerdict) {
    this.onVerdict = onVerdict;
    this.console = console;
    line = new ProgressLine(console);
  }

  @Override
  public void progress(Mark seat, int ply, long positions) {
    line.update(
        () ->
            "As "
                + seat
                + ": ply "
                + ply
                + ", "
                + Numbers.counted(positions, "position")
                + " (Ctrl-C stops)");
  }

  @Override
  public void diagnosing(Report soFar) {
    onVerdict.accept(soFar);
    console.status("Looking for the cause (Ctrl-C stops)");
  }

  @Override
  public boolean cancelled() {
    return interruption.requested();
  }

  @Override
  public void close() {
    interruption.close();
  }
}
