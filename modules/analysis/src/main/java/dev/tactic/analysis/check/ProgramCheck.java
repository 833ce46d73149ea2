package dev.tactic.analysis.check;

import dev.tactic.game.Board;
import dev.tactic.game.Mark;
import dev.tactic.players.Convention;
import dev.tactic.players.Program;
import dev.tactic.players.conventions.PlansProtocol;
import dev.tactic.players.library.BundledFiles;
import dev.tactic.players.program.LoadedProgram;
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

  private final Engine engine;
  private final List<Diagnostic> diagnostics;

  /**
   * Loads the program.
   *
   * @param host gives it chance and takes its output
   */
  public ProgramCheck(Program program, Board board, Host host) {
    LoadedProgram loaded = LoadedProgram.of(program, List.of(NO_TESTS_YET), host);
    List<Convention> defined = loaded.conventions();
    Convention convention =
        program.convention() != null || defined.isEmpty() ? program.convention() : defined.get(0);
    List<Source> given = new ArrayList<>();
    if (convention == Convention.PLANS) {
      given.add(PlansProtocol.source(board, Mark.X));
    } else if (convention == null
        || convention == Convention.ROWS
        || defined.contains(Convention.ROWS)) {
      given.add(BundledFiles.homeworkKit());
    }
    if (convention == Convention.FACTS) {
      given.add(Source.of("facts", ":- dynamic x/1, o/1.\n"));
    }
    if (!given.isEmpty()) {
      given.add(NO_TESTS_YET);
      loaded = LoadedProgram.of(program, given, host);
    }
    engine = loaded.engine();
    diagnostics = new ArrayList<>(loaded.diagnostics());
    if (convention == Convention.PLANS) {
      diagnostics.addAll(PlansProtocol.warnings(engine));
    }
  }

  /** The engine that holds it, for running another file's unit against it. */
  public Engine engine() {
    return engine;
  }

  /** What loading reported. */
  public List<Diagnostic> diagnostics() {
    return List.copyOf(diagnostics);
  }

  /** The calls that have nothing to call, with the near name. Nothing is run to find them. */
  public List<Diagnostic> undefinedCalls() {
    return Inspector.undefinedCalls(engine);
  }

  /** Runs the program's own unit tests. */
  public List<TestResult> runTests() {
    return UnitTests.runOwn(engine);
  }

  /** All three. */
  public CheckReport report() {
    return new CheckReport(diagnostics(), undefinedCalls(), runTests());
  }
}
