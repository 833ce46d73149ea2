package dev.tactic.players.program;

import dev.tactic.players.Convention;
import dev.tactic.players.MoveFailure;
import dev.tactic.players.Program;
import dev.tactic.players.library.BundledFiles;
import dev.tactic.prolog.Caveat;
import dev.tactic.prolog.Definition;
import dev.tactic.prolog.Diagnostic;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Source;
import dev.tactic.prolog.Stopped;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A program as it stands when a game begins. Its engine is only ever copied.
 *
 * @param byChance whether loading drew a random number or read the clock
 */
public record LoadedProgram(
    Engine engine, List<Diagnostic> diagnostics, boolean byChance, List<Caveat> caveats) {
  /** What an adapter defines in place of choose/3, where the program has that name itself. */
  public static final Indicator ADAPTER_ENTRY = new Indicator("adapter_choose", 3);

  /**
   * Loads the starters, the source and the adapters.
   *
   * @param defaults predicates that are there unless the program defines them
   */
  public static LoadedProgram of(Program program, List<Source> defaults, Host outside) {
    ProgramHost host = new ProgramHost(program, outside);
    RecordingHost.Recording chance = host.record();
    Engine engine = ProgramPlayer.newEngine(host);
    if (!program.forbidden().isEmpty()) {
      Set<String> trusted = new HashSet<>();
      for (List<Source> given : List.of(defaults, program.starters(), program.adapters())) {
        given.forEach(source -> trusted.add(source.name()));
      }
      engine.forbid(program.forbidden(), trusted);
    }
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

  /** Loads a program beside the homework's predicates, whether or not it has a player. */
  public static LoadedProgram withHomeworkKit(Program program, Host outside) {
    return of(program, List.of(BundledFiles.homeworkKit()), outside);
  }

  /** The conventions whose entries it defines, in their order. A name alone proves nothing. */
  public List<Convention> conventions() {
    return Arrays.stream(Convention.values()).filter(this::defines).toList();
  }

  private boolean defines(Convention convention) {
    return defines(convention.entry()) || (convention == Convention.LIST && defines(ADAPTER_ENTRY));
  }

  private boolean defines(Indicator predicate) {
    Definition entry = engine.definition(predicate);
    return entry.origin() == Definition.Origin.PROGRAM && !entry.rules().isEmpty();
  }

  /**
   * The limit or the gap in Tactic that ended a directive, which leaves the program other than its
   * author meant.
   */
  public @Nullable MoveFailure limitReached() {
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
