package dev.tactic.players.keyboard.play;

import dev.tactic.players.keyboard.terminal.GameProgram;
import dev.tactic.players.keyboard.terminal.StartGoal;
import dev.tactic.players.seats.Entry;
import dev.tactic.players.seats.LoadedProgram;
import java.util.List;

/** An entry that is typed into: a program's own game, and the goal that begins it. */
public interface GameEntry extends Entry {
  GameProgram program();

  StartGoal start();

  /** The lines that answer its questions before the first move. */
  List<String> menu();

  @Override
  default LoadedProgram loaded() {
    return program().loaded();
  }

  @Override
  default boolean needsHistory() {
    return true;
  }
}
