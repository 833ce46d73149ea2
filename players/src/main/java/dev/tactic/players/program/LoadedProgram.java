package dev.tactic.players.program;

import dev.tactic.players.MoveFailure;
import dev.tactic.players.Program;
import dev.tactic.prolog.Caveat;
import dev.tactic.prolog.Diagnostic;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.Source;
import dev.tactic.prolog.Stopped;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A program as it stands when a game begins. Its engine is only ever copied.
 *
 * @param byChance whether loading drew a random number or read the clock
 */
record LoadedProgram(
    Engine engine, List<Diagnostic> diagnostics, boolean byChance, List<Caveat> caveats) {
  /**
   * Loads the starters, the source and the adapters.
   *
   * @param defaults predicates that are there unless the program defines them
   */
  static LoadedProgram of(Program program, List<Source> defaults, Host outside) {
    ProgramHost host = new ProgramHost(program, outside);
    RecordingHost.Recording chance = host.record();
    Engine engine = ProgramPlayer.newEngine(host);
    for (Source source : defaults) {
      engine.provide(source);
    }
    List<Source> sources = new ArrayList<>(program.starters());
    sources.add(program.source());
    sources.addAll(program.adapters());
    List<Diagnostic> diagnostics = new ArrayList<>();
    try {
      for (Source source : sources) {
        diagnostics.addAll(engine.load(source));
      }
    } catch (Stopped stopped) {
      throw Failures.of(stopped);
    }
    return new LoadedProgram(engine, List.copyOf(diagnostics), !chance.isEmpty(), chance.caveats());
  }

  /**
   * The limit or the gap in Tactic that ended a directive, which leaves the program other than its
   * author meant.
   */
  @Nullable MoveFailure limitReached() {
    for (Diagnostic diagnostic : diagnostics) {
      Stopped.Reason stop = diagnostic.stop();
      if (stop == Stopped.Reason.INFERENCES
          || stop == Stopped.Reason.MEMORY
          || stop == Stopped.Reason.UNSUPPORTED) {
        return new MoveFailure(Failures.kind(stop), diagnostic.message(), diagnostic.location());
      }
    }
    return null;
  }
}
