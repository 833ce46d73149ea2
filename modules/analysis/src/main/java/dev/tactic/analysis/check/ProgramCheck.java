package dev.tactic.analysis.check;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.players.Clue;
import dev.tactic.players.Convention;
import dev.tactic.players.Program;
import dev.tactic.players.seats.LoadedProgram;
import dev.tactic.players.seats.Preset;
import dev.tactic.prolog.Diagnostic;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.Source;
import dev.tactic.prolog.builtins.testing.TestResult;
import dev.tactic.prolog.inspection.Inspector;
import dev.tactic.prolog.inspection.UnitTests;
import java.util.ArrayList;
import java.util.List;

/** A program, loaded with what its convention gives it. It need not have a player. */
public final class ProgramCheck {
  /** A file that runs its tests while it loads would have them run, and reported, twice. */
  private static final Source NO_TESTS_YET = Source.of("check", "run_tests. run_tests(_).");

  private final LoadedProgram loaded;
  private final Board board;
  private final List<Diagnostic> diagnostics;

  /**
   * Loads the program.
   *
   * @param host gives it chance and takes its output
   */
  public ProgramCheck(Program program, Board board, Host host) {
    LoadedProgram bare = new LoadedProgram(program, List.of(NO_TESTS_YET), host);
    // A file with no entry may be the beginning of a homework.
    Preset preset =
        Preset.of(
            program.convention() != null
                ? program.convention()
                : Preset.definedBy(bare).stream().findFirst().orElse(Convention.ROWS));
    List<Source> given = new ArrayList<>(preset.given(Preset.kitFor(bare), board, Mark.X));
    given.add(NO_TESTS_YET);
    this.board = board;
    loaded = given.size() == 1 ? bare : new LoadedProgram(program, given, host);

    diagnostics = new ArrayList<>(loaded.diagnostics());
    diagnostics.addAll(preset.warnings(loaded));
  }

  /** The engine that holds it, for running another file's unit against it. */
  public Engine engine() {
    return loaded.engine();
  }

  /** What loading reported. */
  public List<Diagnostic> diagnostics() {
    return List.copyOf(diagnostics);
  }

  /** The calls that have nothing to call, with the near name. Nothing is run to find them. */
  public List<Diagnostic> undefinedCalls() {
    return Inspector.undefinedCalls(engine());
  }

  /**
   * What {@link ClauseChecks} and {@link HelperTests} find, as warnings.
   *
   * @param everyBoard false for a quicker look, as an editor needs
   */
  public List<Diagnostic> slips(boolean everyBoard) {
    List<Clue> clues = new ArrayList<>(ClauseChecks.of(loaded, loaded.model().predicates()));
    HelperTests.faults(loaded, board, everyBoard).forEach(fault -> clues.add(fault.clue()));
    List<Diagnostic> warnings = new ArrayList<>();
    for (Clue clue : clues) {
      if (clue.source() != null) {
        warnings.add(new Diagnostic(Diagnostic.Severity.WARNING, clue.source(), clue.text()));
      }
    }
    return warnings;
  }

  /** Runs the program's own unit tests. */
  public List<TestResult> runTests() {
    return UnitTests.runOwn(engine());
  }

  /** All of these. */
  public CheckReport report() {
    return new CheckReport(diagnostics(), undefinedCalls(), slips(true), runTests());
  }
}
