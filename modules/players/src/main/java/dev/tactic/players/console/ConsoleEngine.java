package dev.tactic.players.console;

import dev.tactic.players.Program;
import dev.tactic.players.library.BundledFiles;
import dev.tactic.players.library.TacticLibrary;
import dev.tactic.prolog.Engine;
import dev.tactic.prolog.Host;
import dev.tactic.prolog.Location;
import dev.tactic.prolog.Source;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Sets up an engine for a top level: {@code library(tactic)}, the homework's predicates, and the
 * beliefs of {@code plans} and {@code facts} about the current board. {@code make_move/1} plays the
 * program that is loaded, and {@code homework} only while there is none.
 */
public final class ConsoleEngine {
  private static final String KIT = "console-kit.pl";

  private ConsoleEngine() {}

  /** Whether a place is in the top level's own code, so that an error should not name it. */
  public static boolean isOwn(Location place) {
    return place.file().equals(KIT);
  }

  /** An engine in which {@code make_move/1} plays a program that follows a convention. */
  public static Engine create(Host host) {
    return create(host, Optional::empty);
  }

  /**
   * An engine in which {@code make_move/1} plays whatever {@code verify} could. The caller loads
   * the sources into it.
   *
   * @param program what has been loaded; it is asked for at each move
   */
  public static Engine create(Host host, Supplier<Optional<Program>> program) {
    Engine engine = TacticLibrary.newEngine(host);
    // Of two defaults, the first counts.
    engine.provide(BundledFiles.source(KIT));
    engine.provide(BundledFiles.homeworkKit());
    engine.addLibrary("console", BundledFiles.source("console.pl"));
    // As a library, its helpers cannot clash with the user's.
    Source homework = BundledFiles.source("homework.pl");
    String header =
        ":- module(homework, ['$homework_move'/4]). '$homework_move'(B, P, R, C) :- move(B, P, R, C). ";
    engine.addLibrary("homework", Source.of(homework.name(), header + homework.text()));
    BoardTerms.define(engine);
    new FoundPlayer(host, program).define(engine);
    return engine;
  }
}
