package dev.tactic.players.seats;

import dev.tactic.players.MoveFailure;
import dev.tactic.players.Program;
import dev.tactic.players.SeededHost;
import dev.tactic.players.library.TacticLibrary;
import dev.tactic.players.model.ProgramModel;
import dev.tactic.prolog.Definition;
import dev.tactic.prolog.Diagnostic;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.Indicator;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.Source;
import dev.tactic.prolog.Stopped;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A program as it stands when a game begins. Its engine is only ever copied. */
public final class LoadedProgram {
  final SpareEngines spares = new SpareEngines();
  private final Program program;
  private final List<Source> given;
  private final Engine engine;
  private final List<Diagnostic> diagnostics = new ArrayList<>();
  private final Luck luck;
  private @Nullable ProgramModel model;

  /**
   * Loads the starters, the source and the adapters.
   *
   * @param given predicates that are there unless the program defines them
   * @throws MoveFailure if it is interrupted
   */
  public LoadedProgram(Program program, List<Source> given, Host outside) {
    this.given = given;
    ProgramHost host = new ProgramHost(program, outside);
    luck = host.record();
    engine = TacticLibrary.newEngine(host);
    if (!program.forbidden().isEmpty()) {
      Set<String> trusted = new HashSet<>();
      for (List<Source> files : List.of(given, program.starters(), program.adapters())) {
        files.forEach(source -> trusted.add(source.name()));
      }
      engine.forbid(program.forbidden(), trusted);
    }
    for (Source source : given) {
      engine.provide(source);
    }
    try {
      program.starters().forEach(starter -> diagnostics.addAll(engine.load(starter)));
      diagnostics.addAll(engine.load(program.source()));
      this.program = program.withAdapters(AdapterNames.apart(program, engine));
      this.program.adapters().forEach(adapter -> diagnostics.addAll(engine.load(adapter)));
    } catch (Stopped stopped) {
      throw MoveFailure.of(stopped);
    }
  }

  /** Loads a program with seeded luck. */
  public static LoadedProgram of(Program program, List<Source> given) {
    return new LoadedProgram(program, given, new SeededHost(0));
  }

  /**
   * This load; or, where loading takes luck, a new one with the host's. The host hears its caveats.
   */
  public LoadedProgram forGame(Host host) {
    LoadedProgram own = luck.isEmpty() ? this : new LoadedProgram(program, given, host);
    own.luck.caveats().forEach(host::caveat);
    return own;
  }

  public Program program() {
    return program;
  }

  public List<Source> given() {
    return given;
  }

  /** The files that were loaded, in order. */
  public List<Source> sources() {
    List<Source> sources = new ArrayList<>(program.starters());
    sources.add(program.source());
    sources.addAll(program.adapters());
    return sources;
  }

  public Engine engine() {
    return engine;
  }

  public List<Diagnostic> diagnostics() {
    return List.copyOf(diagnostics);
  }

  public synchronized ProgramModel model() {
    if (model == null) {
      model = new ProgramModel(engine);
    }
    return model;
  }

  /** Whether its own files give a predicate a clause. */
  public boolean defines(Indicator predicate) {
    Definition definition = engine.definition(predicate);
    return definition.origin() == Definition.Origin.PROGRAM && !definition.rules().isEmpty();
  }

  public boolean isInAnAdapter(@Nullable Location place) {
    for (Source adapter : program.adapters()) {
      if (place != null && adapter.name().equals(place.file())) {
        return true;
      }
    }
    return false;
  }

  /**
   * Refuses a program that is not all there, as a limit or a gap in Tactic ended a directive.
   *
   * @throws MoveFailure with that cause
   */
  public void requireWhole() {
    for (Diagnostic diagnostic : diagnostics) {
      if (diagnostic.stop() != null && diagnostic.isUndecided()) {
        throw MoveFailure.of(
            new Stopped(diagnostic.stop(), diagnostic.message(), diagnostic.location(), 0));
      }
    }
  }
}
