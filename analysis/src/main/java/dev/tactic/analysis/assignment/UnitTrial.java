package dev.tactic.analysis.assignment;

import dev.tactic.analysis.Monitor;
import dev.tactic.players.Program;

/** Runs one of the assignment's units against a submission. */
final class UnitTrial {
  private UnitTrial() {}

  static Finding finding(Assignment assignment, String unit, Program program, Monitor monitor) {
    return Finding.undecided("Tactic cannot run the unit " + unit, null);
  }
}
