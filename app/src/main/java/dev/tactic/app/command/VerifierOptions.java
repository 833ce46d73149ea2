package dev.tactic.app.command;

import dev.tactic.analysis.Verifier;
import dev.tactic.game.Board;
import picocli.CommandLine.Option;

/** The options that {@code verify} and {@code grade} share. */
public final class VerifierOptions extends GoalOptions {
  @Option(
      names = "--all-choices",
      description = "Try every cell of every plan that shares the chosen plan's reason.")
  private boolean allChoices;

  @Option(names = "--no-compile", description = "Compile no plans, and remember no calls.")
  private boolean noCompile;

  public Verifier verifier(Board board) {
    return new Verifier(board)
        .goal(goal())
        .seats(seats())
        .allChoices(allChoices)
        .compile(!noCompile);
  }

  public boolean compiles() {
    return !noCompile;
  }
}
